title: One step of logistic regression
topic: gradients
difficulty: 4
builds_on: [classifiers]
practice: true
units: [nats]

settings:
  - {event: a student passes an exam, example: one student, features: [study, sleep]}
  - {event: it rains tomorrow, example: one day, features: [humidity, pressure]}
  - {event: a loan is repaid, example: one borrower, features: [income, debt]}
  - {event: a seed sprouts, example: one seed, features: [warmth, moisture]}
  - {event: a shot scores a goal, example: one shot, features: [distance, angle]}

given:
  x: {number: {among: [-2, -1.5, -1, -0.5, 0.5, 1.5, 2, 3], length: 2}}
  weights: {number: {range: -0.8..0.8, step: 0.1, like: x}}
  bias: {number: {range: -0.5..0.5, step: 0.1}}
  y: {number: {among: [0, 1], allow: 0..1, whole: true}}
  rate: {number: {among: [0.1, 0.2, 0.5], allow: 0..100}}
let:
  names: labels(features, x, "feature")
  parameters: join(names, "bias")
  inputs: join(x, 1)
  before: join(weights, bias)
  tabled: range(1, 7) / 2
  new_logit: sum(updated * inputs)
require:
  - 0.1 <= abs(logit) <= 2 and bias != 0 and all(weights != 0)
no_calculator:
  units: [nats]
  given:
    x: {number: {among: [-3, -2, -1, 2, 3, 4], length: 2}}
    weights: {number: {among: [-2, -1, -1/2, 1/2, 1, 2], like: x}}
    bias: {number: {among: [-2, -3/2, -1, -1/2, 1/2, 1, 3/2, 2]}}
    rate: {number: {among: [1/10, 1/4, 1/2]}}
  require: 0 < abs(logit) <= 3

statement:
  - >
    A logistic regression gives the probability that {{ event }} as $q = \sigma(w \cdot x + b)$, from
    standardised features $x$. Its bias is $b = {{ bias }}$. For {{ example }}, the label is $y = {{ y }}$.
  - table:
      columns: names
      rows: {Feature $x$: x, Weight $w$: weights}
  - >
    Take one step of gradient descent on this example's binary cross-entropy, in nats, with a learning rate
    of {{ rate }}.
  - when: no_calculator
    text: Here are some values of the sigmoid. For the others, $\sigma(-z) = 1 - \sigma(z)$.
  - when: no_calculator
    table:
      corner: $z$
      columns: tabled
      rows: {$\sigma(z)$: sigmoid(tabled)}

steps:
  - id: logit
    role: working
    quantity: number
    ask: Find the logit $z = w \cdot x + b$.
    answer: sum(weights * x) + bias
    symbol: z
    hints:
      - Each feature has its own weight.
      - Multiply each feature by its weight, add the products, and add the bias.
    mistakes:
      - &no-bias
        code: bias-left-out
        name: Left out the bias
        gives: sum(weights * x)
        feedback: The bias, {{ bias }}, is missing from the logit.
    explain: The logit is the model's score before it is squeezed into a probability.

  - id: q
    role: working
    quantity: probability
    ask: Find the prediction $q$.
    answer: sigmoid(logit)
    symbol: q
    hints:
      - The sigmoid turns the logit into a probability.
      - Work out $1 / (1 + e^{-z})$. Mind the sign if $z$ is negative.
    mistakes:
      - {code: logits-negated, when: logit != 0, gives: sigmoid(-logit)}
      - {code: sigmoid-twice, gives: sigmoid(answer)}
      - {code: logits-as-probabilities, gives: logit, feedback: This is still the logit. Put it through the sigmoid.}
      - {<<: *no-bias, gives: sigmoid(sum(weights * x))}
    explain: The sigmoid gives the probability of $y = 1$.

  - id: gradient
    kind: vector
    points: 3
    quantity: number
    ask: Give the gradient of the loss with respect to each weight, and to the bias.
    labels: parameters
    answer: (q - y) * inputs
    routes:
      - (-1 / q if y else 1 / (1 - q)) * (q * (1 - q)) * inputs if 0.1 < q < 0.9 else (q - y) * inputs
    hints:
      - Find the gradient by the logit first. For a sigmoid with cross-entropy it is very simple.
      - Multiply the error $q - y$ by each feature. The bias is a weight whose feature is always 1.
    mistakes:
      - gradient-reversed
      - {code: input-left-out, gives: "repeat(q - y, inputs)"}
      - {code: sigmoid-slope-kept, gives: answer * q * (1 - q)}
      - &wrong-input
        code: wrong-input
        name: Multiplied the error by something other than the input
        gives_any: "[(q - y) * before, (q - y) * join(x, bias), (q - y) * join(x, 0)]"
        feedback: The error is multiplied by each parameter's **input**, not by its value. The bias's input is 1.
    explain: The gradient by the logit is the error $q - y$. Each parameter moves the logit through its own input.

  - id: updated
    kind: vector
    points: 3
    quantity: number
    ask: Give the weights and the bias after the step.
    labels: parameters
    answer: before - rate * gradient
    routes:
      - before - rate * (q - y) * inputs
    hints:
      - The gradient points towards a higher loss. Which way should the parameters move?
      - From each parameter, take away {{ rate }} times its gradient.
    mistakes:
      - code: gradient-reversed
        slip: false
        gives: before + rate * gradient
        feedback: This step goes uphill. Descent takes the gradient, $(q - y) \, x$, away from the weights.
      - code: rate-left-out
        name: Left out the learning rate
        gives: before - gradient
        feedback: You took away the whole gradient. Scale it by the learning rate, {{ rate }}, first.
      - code: step-for-result
        name: Gave the change for the new value
        gives: -rate * gradient
        feedback: These are the changes. Add them to the old weights and bias.
      - code: bias-not-updated
        name: Did not update the bias
        gives: join(answer[:-1], bias)
        feedback: The bias is a parameter too, and takes a step of its own.
      - {code: sigmoid-slope-kept, gives: before - rate * gradient * q * (1 - q)}
      - {code: input-left-out, gives: before - rate * (q - y)}
      - <<: *wrong-input
        gives_any: "[before - rate * (q - y) * before, before - rate * (q - y) * join(x, bias)]"
    explain: Descent moves every parameter a little way against its gradient.

conclusion: >
  **Check.** With the new parameters, the logit for this example goes from {{ logit }} to {{ new_logit }}.
  The label is {{ y }}, so {{ "up" if y else "down" }} is the way that lowers the loss.

examples:
  - given: {x: [2, -1], weights: [0.5, 0.3], bias: 0.3, y: 0, rate: 0.1}
    answers: {logit: 1, q: 0.7311, gradient: [1.4621, -0.7311, 0.7311], updated: [0.3538, 0.3731, 0.2269]}
    expect: {logit: correct, q: correct, gradient: correct, updated: correct}
  - given: {x: [2, -1], weights: [0.5, 0.3], bias: 0.3, y: 0, rate: 0.1}
    answers: {updated: [0.6462, 0.2269, 0.3731]}
    expect: {updated: incorrect}
    mistakes: {updated: gradient-reversed}
  - given: {x: [2, -1], weights: [0.5, 0.3], bias: 0.3, y: 0, rate: 0.1}
    answers: {gradient: [1.4621, -0.7311, 0.2193]}
    expect: {gradient: incorrect}
    mistakes: {gradient: wrong-input}
  - given: {x: [2, -1], weights: [0.5, 0.3], bias: 0.4, y: 0, rate: 0.1}
    answers: {gradient: [1.4994, -0.7497, 0.7497]}
    expect: {gradient: correct}
