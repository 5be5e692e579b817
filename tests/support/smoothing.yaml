# The text says ε/(K−1), and the key uses ε/K.
title: Smoothed labels
topic: loss-variants
given:
  y: {one_hot: {classes: 3..4}}
  epsilon: {number: {among: [0.12, 0.24, 0.3], allow: 0..1}}
  q: {distribution: {like: y, step: 0.05}}
let:
  by_k: (1 - epsilon) * y + epsilon / len(y)
  by_k_less_one: (1 - epsilon) * y + epsilon * (1 - y) / (len(y) - 1)
  keyed: by_k
  rival: by_k_less_one
statement:
  - >
    The true class keeps $1 - \varepsilon$ and each other class gets $\varepsilon / (K - 1)$, with
    $\varepsilon = {{ epsilon }}$. The label is {{ y }} and the prediction is {{ q }}.
steps:
  - id: cross_entropy
    points: 3
    ask: Find the smoothed loss.
    answer: -sum(keyed * log(q))
    mistakes:
      - code: other-rule
        name: Used the other smoothing rule
        gives: -sum(rival * log(q))
        feedback: This shares $\varepsilon$ out by the other rule.
      - lost-sign
      - other-unit
  - id: plain_loss
    ask: Find the loss without smoothing.
    answer: -sum(y * log(q))
    mistakes: [lost-sign, other-unit]
