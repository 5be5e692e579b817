title: Every kind of step
topic: cross-entropy
difficulty: 5
practice: true
settings:
  - outcomes: [rain, cloud, sun]
given:
  p: {distribution: {classes: 3, step: 0.05}}
  q: {distribution: {like: p, step: 0.05}}
let:
  names: labels(outcomes, p)
statement:
  - table:
      columns: names
      rows: {Truth $p$: p, Guess $q$: q}
steps:
  - {id: surprises, kind: vector, role: working, ask: Give each surprise., labels: names, answer: -log(q)}
  - {id: loss, ask: Find the loss., answer: sum(p * surprises), evaluated: true}
  - id: products
    kind: table
    quantity: probability
    ask: Give each $p_i q_j$.
    labels: names
    columns: names
    answer: "[[a * b for b in q] for a in p]"
  - {id: likeliest, kind: choice, ask: "Which is likeliest?", options_from: names, rank: highest, answer: p}
  - {id: overrated, kind: multi, ask: "Which are overrated?", options_from: names, answer: q > p}
  - {id: order, kind: ordering, ask: Order them by guess., options_from: names, rank: lowest, answer: q}
  - {id: slope, kind: formula, ask: Differentiate $-\ln x$., variables: {x: 0.1..0.9}, answer: -1/x}
  - id: better
    kind: construct
    ask: Give a better guess.
    labels: names
    answer: p
    conditions:
      - {check: abs(sum(typed) - 1) < 0.001 and min(typed) > 0, otherwise: It must be a distribution.}
      - {check: -sum(p * log(typed)) < loss, otherwise: Its loss is no lower.}
