title: Reading a Σ, and taking an expectation
topic: foundations
difficulty: 1
practice: true
units: [nats]

settings:
  - {subject: the number of minutes by which a bus is late, average: delay}
  - {subject: the number of points that a spin of a prize wheel wins, average: prize}
  - {subject: the number of spam messages that arrive in a day, average: number of messages}
  - {subject: the number of eggs in a duck's nest, average: number of eggs}
  - {subject: the number of nights that a patient stays on a ward, average: stay}

given:
  p: {distribution: {classes: 4..5, step: 0.05}}
  values: {hidden: true, number: {range: 1..12, like: p, distinct: true}}
  x: {derived: {formula: sort(values), kind: list}}
  first: {number: {range: 2..3, allow: 1..200, whole: true}}
let:
  indices: range(1, len(p) + 1)
valid:
  - check: len(x) == len(p)
    otherwise: p and x must be the same length.
  - check: first <= len(p)
    otherwise: The sum must start at one of the outcomes, so first can be at most {{ len(p) }}.
no_calculator:
  units: [nats]
  given:
    p: {distribution: {classes: 4, step: 1/20}}

statement:
  - Let $X$ be {{ subject }}. It takes the value $x_i$ with probability $p_i$.
  - table:
      corner: $i$
      columns: indices
      rows: {Value $x_i$: x, Probability $p_i$: p}

figures:
  - caption: The probability of each value. The expectation, {{ expectation }}, is their balance point.
    bars: {labels: x, series: {Probability p: p}}

steps:
  - id: tail
    quantity: probability
    ask: Find $\sum_{i={{ first }}}^{ {{ len(p) }} } p_i$.
    answer: sum(p[first - 1:])
    symbol: \sum_{i={{ first }}}^{ {{ len(p) }} } p_i
    hints:
      - The numbers below and above the $\Sigma$ say where $i$ starts and where it stops.
      - Add one probability for each $i$ from {{ first }} to {{ len(p) }}, with both ends included.
    mistakes:
      - code: wrong-limits
        name: Misread the limits of a sum
        gives_any: >
          [sum(p * (indices > first)), sum(p * (first <= indices < len(p))), sum(p),
           p[first - 1] + p[-1]]
        feedback: >
          You have added the wrong columns. The sum starts at $i = {{ first }}$ and stops at
          $i = {{ len(p) }}$, and unlike a range in Python it includes both, and all between.
    explain: A $\Sigma$ is an instruction to add one term for each $i$, from the lower limit to the upper one.

  - id: terms
    kind: vector
    role: working
    quantity: number
    ask: Write out $\sum_{i=1}^{ {{ len(p) }} } p_i x_i$. Give each of its terms.
    labels: numbered("Term", p)
    answer: p * x
    hints:
      - Each term uses one column of the table.
      - In each column, multiply the value by its probability.
    mistakes:
      - code: unweighted
        gives: x
        feedback: These are the values alone. Each term is a value times its probability.
      - &by-index
        code: index-for-value
        name: Used the index in place of the value
        gives: p * indices
        feedback: You multiplied by $i$, which only numbers the columns. The values are in the row $x_i$.
    explain: Each value is weighted by how often it comes.

  - id: expectation
    points: 2
    quantity: number
    ask: Find the expected {{ average }}, $E[X] = \sum_i p_i x_i$.
    answer: sum(terms)
    symbol: E[X]
    hints:
      - It is an average in which the likelier values count for more.
      - Add the terms $p_i x_i$. The weights sum to 1, so there is nothing to divide by.
    mistakes:
      - code: unweighted
        gives: sum(x)
        gives_any: "[mean(x)]"
        feedback: This counts every value equally. Weight each by its probability, so that the likelier ones count for more.
      - code: averaged-over-classes
        feedback: >
          It looks as if you divided by {{ len(p) }} at the end. The weights already sum to 1, so the
          weighted sum is an average as it stands.
      - code: likeliest-only
        gives_any: "[x[argmax(p)]]"
        feedback: This is the likeliest value. The expectation is the long-run average of them all.
      - {<<: *by-index, gives: sum(p * indices)}
    clues:
      - when: not min(x) <= typed <= max(x)
        feedback: An average must lie between the smallest value, {{ min(x) }}, and the largest, {{ max(x) }}.
    explain: >
      The sum of the weighted values is the long-run average. Entropy and cross-entropy are sums of
      just this kind, with a surprise in place of $x_i$.

conclusion: >
  **Check.** An average lies between the smallest and the largest value, and {{ expectation }} lies
  between {{ min(x) }} and {{ max(x) }}. It need not be a value that $X$ can take.

examples:
  - given: {p: [0.1, 0.4, 0.3, 0.2], x: [1, 3, 6, 10], first: 2}
    answers: {tail: 0.9, terms: [0.1, 1.2, 1.8, 2], expectation: 5.1}
    expect: {tail: correct, terms: correct, expectation: correct}
  - given: {p: [0.1, 0.4, 0.3, 0.2], x: [1, 3, 6, 10], first: 2}
    answers: {tail: 0.7, expectation: 5}
    expect: {tail: incorrect, expectation: incorrect}
    mistakes: {tail: wrong-limits, expectation: unweighted}
  - given: {p: [0.1, 0.4, 0.3, 0.2], x: [1, 3, 6, 10], first: 2}
    answers: {tail: 0.6}
    expect: {tail: incorrect}
    mistakes: {tail: wrong-limits}
