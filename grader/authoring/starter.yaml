# A template is an exercise whose numbers are drawn at random. Its id is the name of this file.
# After each change, run `grader check` on the file. `grader schema` describes every key.

title: The cost of a wrong forecast
topic: cross-entropy
difficulty: 2        # From 1 to 5.
builds_on: [entropy]
practice: false      # With true, anyone can practise on it, and see its solutions.

# Each problem gets one of these stories. They all give the same names a word, or a list of words.
settings:
  - {subject: tomorrow's weather, outcomes: [sun, cloud, rain, snow]}
  - {subject: the next animal at a waterhole, outcomes: [zebra, gnu, lion, rhino]}

# The numbers that are drawn.
given:
  p: {distribution: {classes: 3..4, step: 0.05}}
  q: {distribution: {like: p, step: 0.05}}

# Names for formulas that are used more than once.
let:
  names: labels(outcomes, p)

# A draw is thrown away unless these hold. So is one on which a mistake could pass for the answer.
require:
  - kl(p, q) > 0.05

# Text is Markdown with $LaTeX$. A formula in double braces is replaced by its value.
statement:
  - A model forecasts {{ subject }} with the distribution $q$. The truth is $p$.
  - table:
      columns: names
      rows: {Truth $p$: p, Forecast $q$: q}

steps:
  - id: surprises
    kind: vector     # One box for each outcome.
    role: working    # Left blank, it is still earned by a right result.
    ask: Give the model's surprise, $-\log q_i$, at each outcome.
    labels: names
    answer: -log(q)  # `log` is ln or log2, as the problem's unit has it.
    hints:
      - Only the forecast matters here. Take the log of each probability, and change its sign.
    mistakes: [lost-sign, other-unit, log10]
    explain: The less likely the model thought an outcome, the more surprised it is.

  - id: loss
    points: 2
    ask: Find the cross-entropy $H(p, q)$.
    # It uses the step above, so a student who slipped there is marked on their own values.
    answer: sum(p * surprises)
    symbol: H(p, q)
    hints:
      - Which distribution says how often each surprise happens?
      - Multiply each surprise by its true probability, and add.
    mistakes:
      # Shared mistakes go by their codes.
      - swapped
      - lost-sign
      - other-unit
      # One of your own says which answer it gives.
      - code: plain-mean
        name: Averaged the surprises without weights
        gives: mean(surprises)
        feedback: The outcomes are not equally common. Weight each surprise by $p_i$.
    explain: Outcomes arrive according to the truth, so each surprise is weighted by $p_i$.

conclusion: "**Check.** A cross-entropy is never below the entropy, which is {{ entropy(p) }}."

# Tests that `grader check` runs.
examples:
  - given: {p: [0.7, 0.3], q: [0.2, 0.8]}
    answers: {loss: 1.1935}
    expect: {loss: correct}
  - given: {p: [0.7, 0.3], q: [0.2, 0.8]}
    answers: {loss: 0.9163}
    expect: {loss: incorrect}
    mistakes: {loss: plain-mean}
