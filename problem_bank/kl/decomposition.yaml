title: Floor plus waste
topic: kl
difficulty: 1
builds_on: [cross-entropy]
practice: true

settings:
  - {model: language model, subject: the next word of a sentence}
  - {model: forecaster, subject: tomorrow's weather}
  - {model: classifier, subject: the species of a bird from its song}
  - {model: triage model, subject: a diagnosis from a list of symptoms}
  - {model: recommender, subject: the next film that a viewer picks}

given:
  noise: {hidden: true, number: {range: 0.6..2.4, step: 0.01}}
  waste: {hidden: true, number: {range: 0.12..0.96, step: 0.04}}
  # Which is asked for: 0 is the cross-entropy, 1 the entropy and 2 the divergence.
  unknown: {number: {range: 0..2, allow: 0..2, whole: true}}
  # The other two, in that same order.
  known:
    derived:
      kind: list
      allow: 0..1000
      formula: "[[noise, waste], [noise + waste, waste], [noise + waste, noise]][unknown]"
  removed: {number: {among: [25, 75, 80, 90], allow: 0..100}}
let:
  loss: third if unknown == 0 else known[0]
  entropy: "[known[0], third, known[1]][unknown]"
  kl: third if unknown == 2 else known[1]
  share: round(removed / 100, 8)
valid:
  - check: len(known) == 2
    otherwise: known must hold two numbers.
  - check: unknown == 0 or known[0] >= known[1]
    otherwise: The cross-entropy comes first in known, and can't be below either of its parts.
no_calculator:
  units: [bits, nats]
  given:
    noise: {hidden: true, number: {range: 1..4, step: 1/8}}
    waste: {hidden: true, number: {range: 1/4..2, step: 1/4}}
    removed: {number: {among: [25, 75]}}

statement:
  - A {{ model }} predicts {{ subject }}. Its guess is $q$, and the truth is $p$. In {{ unit }},
  - when: unknown == 0
    text: $$H(p) = {{ known[0] }}, \qquad D_\text{KL}(p \parallel q) = {{ known[1] }}.$$
  - when: unknown == 1
    text: $$H(p, q) = {{ known[0] }}, \qquad D_\text{KL}(p \parallel q) = {{ known[1] }}.$$
  - when: unknown == 2
    text: $$H(p, q) = {{ known[0] }}, \qquad H(p) = {{ known[1] }}.$$

figures:
  - caption: The cross-entropy is the entropy, with the divergence on top.
    stack: {entropy: entropy, kl: kl}

steps:
  - id: third
    points: 2
    ask:
      - {when: unknown == 0, text: "Find the cross-entropy $H(p, q)$."}
      - {when: unknown == 1, text: Find the entropy $H(p)$.}
      - when: unknown == 2
        text: Find the divergence $D_\text{KL}(p \parallel q)$.
    answer: sum(known) if unknown == 0 else known[0] - known[1]
    hints:
      - One of the three is the whole loss, one is the part that can't be avoided, and one is the waste.
      - Use $H(p, q) = H(p) + D_\text{KL}(p \parallel q)$.
    mistakes:
      - code: decomposition-muddled
        name: Mixed up the whole loss and its parts
        gives: known[0] - known[1] if unknown == 0 else sum(known)
        feedback: >
          You {{ "subtracted" if unknown == 0 else "added" }} the two. The cross-entropy is the whole,
          and the entropy and the divergence are its two parts.
      - code: ratio-for-gap
        gives_any: "[known[0] / known[1], known[1] / known[0]]"
        feedback: This is a ratio. The three are in the same unit, and are related by a sum.
      - code: lost-sign
        feedback: None of the three is ever negative. The cross-entropy is the largest, so subtract from it.
    explain:
      - The loss is the entropy plus the divergence, $H(p, q) = H(p) + D_\text{KL}(p \parallel q)$.
      - {when: unknown == 0, text: "Both parts are known, so add them."}
      - {when: unknown > 0, text: "The whole and one part are known, so subtract."}

  - id: improved
    ask: More training removes {{ removed }}% of the divergence. What is the cross-entropy then?
    answer: entropy + (1 - share) * kl
    routes:
      - loss - share * kl
    symbol: H(p, q_\text{new})
    hints:
      - Training changes $q$. Which of the two parts does not depend on $q$?
      - Work out how much of the divergence is left, and add it to the entropy.
    mistakes:
      - code: floor-ignored
        name: Thought that training shrinks the whole loss
        gives: (1 - share) * loss
        feedback: You took {{ removed }}% off the whole loss. The entropy belongs to the data, and training can't touch it.
      - code: kl-for-cross-entropy
        when: unknown != 0 or known[0] > 0
        gives: (1 - share) * kl
        feedback: This is the divergence that is left. The cross-entropy also includes the entropy beneath it.
      - code: wrong-side-of-complement
        gives: entropy + share * kl
        feedback: You kept {{ removed }}% of the divergence. That is the part that goes.
      - code: entropy-of-p
        gives: entropy
        feedback: This is the floor, which is reached only when all of the divergence has gone. Some is left.
    explain: The entropy stays at {{ entropy }}, and {{ 100 - removed }}% of the divergence is left on top of it.

conclusion: >
  **Check.** The new loss, {{ improved }}, lies between the floor, {{ entropy }}, and the old loss,
  {{ loss }}. Since the floor never moves, minimising the cross-entropy is the same as minimising
  the divergence.

examples:
  - given: {unknown: 2, known: [1.5, 1.1], removed: 75}
    answers: {third: 0.4, improved: 1.2}
    expect: {third: correct, improved: correct}
  - given: {unknown: 1, known: [1.5, 0.4], removed: 75}
    answers: {third: 1.9, improved: 0.375}
    expect: {third: incorrect, improved: incorrect}
    mistakes: {third: decomposition-muddled, improved: floor-ignored}
