title: Is it a distribution?
topic: foundations
difficulty: 1
practice: true
units: [nats]

settings:
  - {program: an image classifier, outcomes: [cat, dog, fox]}
  - {program: a weather model, outcomes: [sun, cloud, rain]}
  - {program: a mail filter, outcomes: [work, spam, advert]}
  - {program: a language detector, outcomes: [Dutch, Danish, German]}
  - {program: a triage model, outcomes: [cold, flu, allergy]}

given:
  soft: {hidden: true, distribution: {rows: 3, classes: 3, step: 0.05, min: 0.15}}
  sparse: {hidden: true, distribution: {classes: 3, step: 0.1, zeros: 1}}
  hot: {hidden: true, one_hot: {rows: 4, classes: 3}}
  miss: {hidden: true, number: {among: [-0.1, -0.05, 0.05, 0.1, 0.2]}}
  scores: {hidden: true, number: {range: 0.5..4, step: 0.5, rows: 2, length: 3}}
  extras: {hidden: true, number: {range: 5..8, length: 2, distinct: true}}
  shuffle: {hidden: true, number: {range: 0..6, length: 7, distinct: true}}
  # The first five rows always come: a distribution, a one-hot one, a wrong sum, a negative entry
  # in a sum of 1, and two 1s. Two of the other four join them.
  vectors:
    derived:
      kind: table
      formula: >
        [soft[0], hot[0], soft[1] + miss * hot[1],
         soft[2] + (min(soft[2]) + abs(miss)) * (1 - 3 * one_hot(argmin(soft[2]), 3)), 1 - hot[2],
         sparse, hot[3], scores[0] * (1 - 2 * hot[1]), scores[1] * (1 - 2 * hot[2])
        ][join(range(5), extras)[shuffle]]
let:
  rows: labels(["A", "B", "C", "D", "E", "F", "G"], vectors, "vector")
  totals: row_sums(vectors)
  has_negative: "[min(v) < 0 for v in vectors]"
  is_distribution: totals == 1 and not has_negative
  is_binary: "[all(v == 0 or v == 1) for v in vectors]"
  is_one_hot: is_binary and totals == 1
  resists_division: "[sum(v) == 0 or any(v * sum(v) < 0) for v in vectors]"
valid:
  - check: len(vectors) <= 12
    otherwise: There can be at most 12 vectors.
  - check: any(is_one_hot) and any(resists_division)
    otherwise: Each question needs an answer, so include a one-hot vector and one with mixed signs.
require:
  - "[sum([all(v == w) for w in vectors]) == 1 for v in vectors]"
no_calculator:
  units: [nats]
  given:
    soft: {hidden: true, distribution: {rows: 3, classes: 3, step: 1/8}}
    sparse: {hidden: true, distribution: {classes: 3, step: 1/4, zeros: 1}}
    miss: {hidden: true, number: {among: [-1/8, 1/8, 1/4]}}

statement:
  - >
    While debugging {{ program }}, you print some of its vectors. Each row below is one vector, with
    an entry for each class.
  - table: {columns: "labels(outcomes, vectors[0])", labels: rows, cells: vectors, corner: Vector}

steps:
  - id: distributions
    kind: multi
    points: 2
    ask: Which vectors are probability distributions?
    options_from: rows
    answer: is_distribution
    hints:
      - A distribution passes two tests. One is on each entry, and one is on all of them together.
      - No entry may be negative, and the entries must sum to exactly 1.
    mistakes:
      - code: checked-sum-only
        name: Checked only that the sum is 1
        gives: totals == 1
        feedback: All of these sum to 1, but that is only one of the tests. Can a probability be negative?
      - code: checked-range-only
        name: Checked only that each entry is between 0 and 1
        gives: "[all(0 <= v <= 1) for v in vectors]"
        feedback: >
          Each entry of these could be a probability, but together they must account for everything
          exactly once. Add up each row.
      - code: ruled-out-zeros
        name: Thought that a distribution can't hold a 0
        gives_any: "[is_distribution and [min(v) > 0 for v in vectors], is_distribution and not is_one_hot]"
        feedback: Probabilities of 0 and 1 are allowed. They just mean “never” and “always”.
    explain:
      - A distribution has no negative entry, and sums to 1.
      - table:
          columns: rows
          rows: {Sum: totals, Smallest entry: "[min(v) for v in vectors]"}

  - id: one_hots
    kind: multi
    ask: Which vectors are one-hot?
    options_from: rows
    answer: is_one_hot
    hints:
      - A one-hot vector is how a label is written. It names one class, with no doubt.
      - Look for a single 1, with 0 everywhere else.
    mistakes:
      - code: several-hot
        name: Took a vector with several 1s for one-hot
        gives: is_binary
        feedback: Holding only 0s and 1s is not enough. A one-hot vector names exactly one class, so count the 1s.
    explain: A one-hot vector puts all of the probability on one class, so it has a single 1 among 0s.

  - id: raw_scores
    kind: multi
    ask: >
      Which vectors can only be raw scores that need softmax, because even dividing by their sum
      would not give a distribution?
    options_from: rows
    answer: resists_division
    hints:
      - Dividing by the sum mends a wrong total. Which fault does it leave?
      - Entries of opposite signs still have opposite signs after they are divided by the same number.
    mistakes:
      - code: softmax-for-any-fault
        name: Did not tell a wrong sum from raw scores
        gives_any: "[not is_distribution, totals != 1]"
        feedback: >
          Dividing by the sum mends a vector whose only fault is its total. Look for the fault that
          no rescaling removes.
    explain: >
      Division can't remove a mix of signs. Softmax can, because it first turns every score $z$ into
      $e^z$, which is positive, and only then divides by the sum. A model's logits always go through
      softmax, even when they all happen to be positive.

conclusion: >
  **Check.** Every one-hot vector should also be on your list of distributions, and no vector of raw
  scores should be.

examples:
  - given: {vectors: [[0.2, 0.5, 0.3], [0.7, 0.5, -0.2], [0, 1, 0], [1, 0, 1]]}
    answers: {distributions: [a, b, c], one_hots: [c], raw_scores: [b]}
    expect: {distributions: incorrect, one_hots: correct, raw_scores: correct}
    mistakes: {distributions: checked-sum-only}
