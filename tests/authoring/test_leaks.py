"""`grader check` reads the finished hints and feedback, whatever names they were written with."""

import pytest

from grader.authoring.checking import check_template
from tests.support.templates import template

STEPS = """
- id: surprises
  kind: vector
  ask: Surprises.
  answer: -log(q)
- id: loss
  ask: Loss.
  answer: sum(p * surprises)
  {text}
- id: slope
  kind: formula
  ask: Slope.
  variables: {{x: 0.1..0.9}}
  answer: -p[0] / x
"""


def leaks(steps):
    messages = (fault.message for fault in check_template(template(steps), 24).faults)
    return [message.split()[5].rstrip(",") for message in messages if "prints" in message]


@pytest.mark.parametrize(
    ("text", "leaked"),
    [
        ("hints: ['It is {{ cross_entropy(p, q) }}.']", ["loss"]),
        ("hints: ['It is about {{ round(cross_entropy(p, q), 3) }}.']", ["loss"]),
        ("hints: ['Work out ${{= cross_entropy(p, q) }}$.']", ["loss"]),
        ("hints: ['Think of $-{{ p[0] }} / x$.']", ["slope"]),
        ("mistakes: [{code: swapped, feedback: 'Use {{ -log(q[1]) }}.'}]", ["surprises"]),
        ("clues: [{when: typed > 9, feedback: 'Not {{ cross_entropy(p, q) }}.'}]", ["loss"]),
        ("clues: [{when: typed > 9, feedback: 'Your largest was {{ max(surprises) }}.'}]", []),
        ("mistakes: [swapped, unweighted, lost-sign]", []),
    ],
)
def test_a_printed_key_is_a_fault(text, leaked):
    assert leaks(STEPS.format(text=text)) == leaked


def test_the_calculation_for_one_cell_is_only_a_note():
    report = check_template(template(STEPS.format(text="hints: ['Try ${{= -log(q[0]) }}$.']")), 24)
    assert report.passed
    assert any("prints the answer to surprises" in note.message for note in report.notes)


def test_a_condition_may_not_work_a_key_out_for_the_student():
    steps = """
    - {id: floor, ask: Entropy., answer: entropy(p)}
    - id: guess
      kind: construct
      ask: A worse guess.
      answer: q
      conditions:
        - check: cross_entropy(p, typed) >= cross_entropy(p, q)
          otherwise: Its loss is only {{ cross_entropy(p, typed) }}.
    """
    assert leaks(steps) == ["floor"]
