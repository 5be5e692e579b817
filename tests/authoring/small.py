"""A small template that tests bend into the shape they need."""

SMALL = """\
title: A small one
topic: cross-entropy
settings:
  - {outcomes: [sun, cloud, rain]}
given:
  p: {distribution: {classes: 3, step: 0.05}}
  q: {distribution: {like: p, step: 0.05}}
let:
  names: labels(outcomes, p)
statement: The truth is ${{ p }}$ and the guess is ${{ q }}$.
steps:
  - id: surprises
    kind: vector
    ask: Give each surprise.
    answer: -log(q)
  - id: loss
    ask: Find the loss.
    answer: sum(p * surprises)
    mistakes: [swapped, lost-sign]
"""


def edited(*changes, text=SMALL):
    """`text` with each (old, new) pair replaced."""
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def line_of(text, fragment):
    (line,) = [n for n, content in enumerate(text.splitlines(), 1) if fragment in content]
    return line
