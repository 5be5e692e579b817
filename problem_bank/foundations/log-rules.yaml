title: Working with log-probabilities
topic: foundations
difficulty: 2
practice: true

settings:
  - {model: A language model, things: two words of a sentence}
  - {model: A spam filter, things: two phrases in a message}
  - {model: A speech recogniser, things: two sounds in a recording}
  - {model: A diagnostic model, things: two symptoms of an illness}
  - {model: A birdsong classifier, things: two notes of a song}

given:
  log_a: {number: {range: -1.3..-0.2, step: 0.05, allow: -50..-0.001}}
  log_b: {number: {range: -1.6..-0.2, step: 0.05, allow: -50..-0.001}}
  power: {number: {range: 2..3, allow: 2..100, whole: true}}
  new_base: {number: {among: [3, 5, 8, 10], allow: 2..1000, whole: true}}
let:
  a: base^log_a
  b: base^log_b
  # Some students find a and b first, which works while 4 decimals can hold the result.
  log_floor: log(0.02)
require:
  - log_a != log_b and power * log_a != log_b
balance:  # Each of the three answers to `negatives`.
  - log_b < log_a
  - 2 * log_b < log_a < log_b
  - log_a <= 2 * log_b
no_calculator:
  given:
    log_a: {number: {range: -12..-2, step: 1/2}}
    log_b: {number: {range: -10..-1, step: 1/2}}
    power: {number: {range: 2..5}}
    new_base: {number: {among: [4, 8, 16, 32]}}

statement:
  - >
    {{ model }} keeps its probabilities as logs, so that tiny ones are not rounded to 0. It gives
    {{ things }} the probabilities $a$ and $b$, and stores
    $$\log a = {{ log_a }}, \qquad \log b = {{ log_b }}.$$
  - >
    Here $\log$ is {{ "the natural logarithm" if unit == "nats" else "the base-2 logarithm" }}. Use
    the rules of logs, without finding $a$ or $b$.

steps:
  - id: product
    points: 3
    quantity: number
    ask: Find $\log (ab)$.
    answer: log_a + log_b
    routes:
      - log(a * b) if log_a + log_b > log_floor else log_a + log_b
    symbol: \log (ab)
    hints:
      - A log is an exponent. What happens to exponents when powers are multiplied?
      - The log of a product is the sum of the logs.
    mistakes:
      - &multiplied
        code: multiplied-logs
        gives_any: "[log_a * log_b, -log_a * log_b]"
        feedback: You multiplied the logs. When probabilities are multiplied, their logs are added.
      - &sign
        code: lost-sign
        feedback: Check the sign. This is the log of a number below 1, so it is negative.
    explain: Logs turn a product into a sum, $\log (ab) = \log a + \log b$.

  - id: quotient
    points: 3
    quantity: number
    ask: Find $\log (a^{ {{ power }} } / b)$.
    answer: power * log_a - log_b
    routes:
      - log(a^power / b) if min(power * log_a, log_b) > log_floor else power * log_a - log_b
    symbol: \log (a^{ {{ power }} } / b)
    hints:
      - $a^{ {{ power }} }$ is a product of {{ power }} equal factors, and dividing undoes multiplying.
      - Use $\log (a^n) = n \log a$ and $\log (x / y) = \log x - \log y$. Mind that $\log b$ is negative.
    mistakes:
      - <<: *multiplied
        gives_any: "[power * log_a / log_b, log_a^power / log_b]"
        feedback: You divided by $\log b$. When probabilities are divided, their logs are subtracted.
      - code: power-of-log
        name: Raised the log to the power
        gives: log_a^power - log_b
        feedback: You raised $\log a$ to the power {{ power }}. A power inside a log comes out as a factor in front.
      - code: power-misplaced
        name: Applied the power to the wrong factors
        gives_any: "[power * (log_a - log_b), log_a - log_b]"
        feedback: The power {{ power }} belongs to $a$, and to $a$ alone.
      - code: lost-sign
        slip: false
        gives_any: "[power * log_a + log_b]"
        feedback: Check the signs. Dividing by $b$ takes $\log b$ away, and $\log b$ is itself negative.
    explain: A power becomes a factor and a division a subtraction, so this is ${{ power }} \log a - \log b$.

  - id: negatives
    kind: multi
    ask: Which of these are negative?
    options:
      a: $\log (a / b)$
      b: $-\log a$
      c: $\log (1 - a)$
      d: $\log (b / a)$
      e: $\log (1 / b)$
      f: $\log (b^2 / a)$
    answer: "[log_a < log_b, 0, 1, log_b < log_a, 0, 2 * log_b < log_a]"
    hints:
      - A log is negative exactly when the number inside it is below 1.
      - Both $a$ and $b$ lie between 0 and 1. Turn each ratio into a difference of logs, and look at its sign.
    mistakes:
      - code: lost-sign
        slip: false
        gives: not answer
        feedback: You have picked just the ones that are not negative. The log of a number below 1 is negative.
      - code: minus-read-as-negative
        name: Took a minus sign to mean a negative value
        gives: answer or [0, 1, 0, 0, 0, 0]
        feedback: A minus sign in front does not make a value negative. What is the sign of $\log a$ itself?
    explain: >
      A probability below 1 has a negative log. So $\log (1 - a)$ is negative, while $-\log a$ and
      $\log (1 / b) = -\log b$ are positive. The ratios are differences:
      $\log (a / b) = {{ log_a - log_b }}$, $\log (b / a) = {{ log_b - log_a }}$ and
      $\log (b^2 / a) = {{ 2 * log_b - log_a }}$.

  - id: rebased
    points: 3
    quantity: number
    ask: Change the base to find $\log_{ {{ new_base }} } a$.
    answer: log_a / log(new_base)
    routes:
      - ln(a) / ln(new_base) if log_a > log_floor else log_a / log(new_base)
      - log_a * (ln(base) / ln(new_base))
    symbol: \log_{ {{ new_base }} } a
    hints:
      - Logs in two bases differ only by a constant factor.
      - Use $\log_c a = \log a / \log c$, with the same base on the top and the bottom.
    mistakes:
      - code: converted-backwards
        gives_any: "[log_a * log(new_base), log(new_base) / log_a]"
        feedback: The conversion is upside down. Divide the log that you have by the log of the new base.
      - code: not-converted
        gives_any: "[log_a, log_a / new_base]"
        feedback: The new base has to enter through its own log. Divide by $\log {{ new_base }}$.
      - *sign
    explain: Dividing by the log of the new base rescales every log by the same factor.

conclusion: >
  **Check.** The product $ab$ is smaller than either probability, so its log, {{ product }}, is below
  both {{ log_a }} and {{ log_b }}. A change of base keeps the sign, and {{ rebased }} is still negative.

examples:
  - given: {log_a: -0.5, log_b: -1.2, power: 3, new_base: 10}
    answers: {product: -1.7, quotient: -0.3, negatives: [c, d, f], rebased: -0.2171}
    expect: {product: correct, quotient: correct, negatives: correct, rebased: correct}
  - given: {log_a: -3, log_b: -4, power: 2, new_base: 4}
    unit: bits
    answers: {product: 12, rebased: -6}
    expect: {product: incorrect, rebased: incorrect}
    mistakes: {product: multiplied-logs, rebased: converted-backwards}
  - given: {log_a: -0.5, log_b: -1.2, power: 3, new_base: 5}
    answers: {quotient: 2.1}
    expect: {quotient: incorrect}
    mistakes: {quotient: power-misplaced}
