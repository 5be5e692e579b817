title: The price of overconfidence
topic: classifiers
difficulty: 3
builds_on: [cross-entropy]
practice: true

settings:
  - {model: A review sorter, question: whether a review is positive or negative, items: reviews}
  - {model: A screening model, question: whether or not a scan shows a fracture, items: scans}
  - {model: A tennis model, question: which of two players will win, items: matches}
  - {model: A forecaster, question: whether or not it will rain, items: days}
  - {model: A photo checker, question: whether a photo is real or generated, items: photos}

given:
  hit_rate: {number: {range: 0.7..0.85, step: 0.05, allow: 0..1}}
  caution: {hidden: true, number: {range: 0.04..0.15, step: 0.01}}
  early: {derived: {formula: "max(hit_rate - caution, 0.51)", allow: 0.5..1}}
  late: {number: {range: 0.92..0.99, step: 0.01, allow: 0.5..1}}
let:
  names: "['favoured answer', 'other answer']"
  p: "[hit_rate, 1 - hit_rate]"
  q_early: "[early, 1 - early]"
  q_late: "[late, 1 - late]"
valid:
  - check: min(early, late) > 0.5
    otherwise: The favoured answer needs a probability above 0.5.
require:
  - late_loss > early_loss + 0.02

no_calculator:
  given:
    hit_rate: {number: {among: [7/10, 3/4, 4/5]}}
    early: {number: {among: [5/9, 4/7, 3/5, 5/8, 2/3]}}
    late: {number: {among: [9/10, 14/15, 15/16, 20/21, 24/25]}}

statement:
  - >
    {{ model }} decides {{ question }}. The answer that it favours is right on {{ 100 * hit_rate }}% of
    the test {{ items }}.
  - >
    Early in training it always gives its favoured answer probability {{ early }}. Late in training it
    favours the very same answers, but gives them {{ late }}.
  - when: no_calculator
    text: Take $\log_2 3 = 1.5850$, $\log_2 5 = 2.3219$ and $\log_2 7 = 2.8074$, and work to 4 decimals.

figures:
  - caption: The loss is lowest where confidence equals accuracy. The late model is marked.
    when: late < 1
    sweep: {p: hit_rate, q: late}

steps:
  - id: early_loss
    ask: Find the mean test loss early in training.
    answer: -sum(p * log(q_early))
    symbol: L_\text{early}
    hints:
      - There are two kinds of case. What probability does the true answer get in each?
      - >
        When the model is right it pays ${{= -log(early) }}$, and when it is wrong ${{= -log(1 - early) }}$.
        Weight each by how often that happens.
    mistakes:
      - {code: swapped, using: &early {q: q_early}}
      - {code: entropy-of-p, using: *early}
      - {code: entropy-of-q, using: *early}
      - {code: kl-for-cross-entropy, using: *early}
      - {code: unweighted, using: *early}
      - &always-right
        code: predicted-class
        using: *early
        gives_any: "[p[0] * surprise(q[0])]"
        feedback: This is the loss when the favoured answer is right. The cases where it is wrong count too.
      - lost-sign
      - other-unit
      - log10
      - averaged-over-classes
    explain: The true answer gets {{ early }} when the model is right, and {{ 1 - early }} when it is wrong.

  - id: late_loss
    ask: Find the mean test loss late in training.
    answer: -sum(p * log(q_late))
    symbol: L_\text{late}
    hints:
      - The model is right and wrong just as often as before, so the weights stay.
      - Use the same sum, with {{ late }} and {{ 1 - late }} inside the logs.
    mistakes:
      - {code: swapped, using: &late {q: q_late}}
      - {code: entropy-of-p, using: *late}
      - {code: entropy-of-q, using: *late}
      - {code: kl-for-cross-entropy, using: *late}
      - {code: unweighted, using: *late}
      - {<<: *always-right, using: *late}
      - lost-sign
      - other-unit
      - log10
      - averaged-over-classes
      - {code: clipped-infinity, using: *late}
      - {code: dropped-infinite-term, using: *late}
    explain: Near certainty, more confidence saves little on the right answers, and costs much on the wrong ones.

  - id: accuracy
    quantity: probability
    ask: What is the test accuracy late in training?
    answer: hit_rate
    symbol: \text{accuracy}
    hints:
      - Accuracy looks only at which answer is favoured.
      - Has any favoured answer changed?
    mistakes:
      - code: confidence-for-accuracy
        name: Took confidence for accuracy
        gives: late
        feedback: That is how sure the model says it is. Accuracy counts how often it is right.
    explain: The favoured answers have not changed, so neither has the accuracy.

  - id: floor
    ask: Keep the favoured answers, and choose the one probability that they all get. How low can the loss go?
    answer: -sum(p * log(p))
    symbol: H(p)
    hints:
      - A cross-entropy is lowest when the guess equals the truth. How often is the favoured answer true?
      - Set the confidence equal to the accuracy, and use the same sum again.
    mistakes:
      - code: zero-floor
        feedback: A loss of 0 needs a model that is never wrong. Full confidence would cost this one dearly.
      - {code: predicted-class, gives: surprise(hit_rate), feedback: The cases where the model is wrong count too.}
      - code: cross-entropy-for-entropy
        using: *early
        feedback: This is the early loss. Another confidence does better still.
      - lost-sign
      - other-unit
      - log10
    clues:
      - when: typed > min(early_loss, late_loss)
        feedback: The lowest loss can't be above one that you have already found.
    explain: The loss is lowest when the model is calibrated, that is, just as sure as it is accurate.

conclusion: >
  **Check.** Neither {{ early_loss }} nor {{ late_loss }} is below the floor, {{ floor }}. The accuracy is
  the same throughout, which is how a test loss can climb while the accuracy stands still.

examples:
  - given: {hit_rate: 0.7, early: 0.65, late: 0.99}
    answers: {early_loss: 0.6165, late_loss: 1.3886, accuracy: 0.7, floor: 0.6109}
    expect: {early_loss: correct, late_loss: correct, accuracy: correct, floor: correct}
  - given: {hit_rate: 0.7, early: 0.66, late: 0.99}
    answers: {floor: 0.6145}
    expect: {floor: incorrect}
    mistakes: {floor: cross-entropy-for-entropy}
