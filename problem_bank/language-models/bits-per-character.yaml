title: Bits per character
topic: language-models
difficulty: 3
builds_on: [classifiers]
practice: true

settings:
  - {text: a page of a novel}
  - {text: a news report}
  - {text: a short computer program}
  - {text: an encyclopedia entry}
  - {text: a letter of complaint}

given:
  characters: {number: {range: 1000..1500, step: 50, allow: 1..1e12, whole: true}}
  tokens: {number: {range: 240..400, step: 10, length: 2, allow: 1..1e12, whole: true}}
  losses: {number: {range: 2.4..3.6, step: 0.1, like: tokens, allow: 0..100}}
let:
  names: labels(["Model A", "Model B", "Model C", "Model D"], tokens, "Model")
  units_per_bit: ln(2) if unit == "nats" else 1
valid:
  - check: 2 <= len(tokens) <= 26
    otherwise: There must be from 2 to 26 models.
require:
  - distinct(tokens) and distinct(losses)
balance:  # So that the loss per token is no guide to the better model.
  - argmin(losses) == argmin(tokens * losses)
  - argmin(losses) != argmin(tokens * losses)
no_calculator:
  given:
    characters: {number: {among: [800, 1000, 1200, 2000]}}
    tokens: {number: {range: 200..400, step: 20, length: 2}}
    losses: {number: {range: 3..7, like: tokens}}

statement:
  - >
    Language models are tested on {{ text }}, {{ characters }} characters long. Each cuts it into tokens in
    its own way, and reports its mean loss per token in **{{ unit }}**.
  - table:
      columns: names
      rows: {Tokens: tokens, Loss per token: losses}

steps:
  - id: totals
    kind: vector
    role: working
    points: 5
    quantity: bits
    ask: How many **bits** does each model need for the whole text?
    labels: names
    answer: tokens * losses / units_per_bit
    routes:
      - tokens * (losses / units_per_bit)
    hints:
      - The loss is a mean. What was the total before it was divided?
      - - Multiply each loss by that model's number of tokens.
        - {when: unit == "nats", text: Then divide by $\ln 2$ to turn nats into bits.}
    mistakes:
      - &unit
        code: other-unit
        gives: answer * ln(2) if unit == "nats" else answer / ln(2)
        feedback:
          - {when: unit == "nats", text: This is still in nats. Divide by $\ln 2$ to get bits.}
          - {when: unit == "bits", text: "The losses are already in bits, so nothing needs converting."}
      - &backwards
        code: converted-backwards
        name: Converted the base the wrong way
        when: unit == "nats"
        gives: answer * ln(2)^2
        feedback: You multiplied by $\ln 2$. A bit is smaller than a nat, so there are more of them. Divide.
      - code: wrong-length
        name: Mixed up tokens and characters
        gives: characters * losses / units_per_bit
        feedback: You multiplied by the number of characters. The loss is paid once for each token.
    explain:
      - The total surprise is the mean per token, times the number of tokens.
      - {when: unit == "nats", text: One bit is $\ln 2$ nats.}

  - id: bits_per_character
    kind: vector
    points: 6
    quantity: bits
    ask: Give each model's bits per character.
    labels: names
    answer: totals / characters
    routes:
      - tokens * losses / characters / units_per_bit
      - losses / units_per_bit / (characters / tokens)
      - losses / units_per_bit * (tokens / characters)
      - losses * (tokens / characters) / units_per_bit
    hints:
      - The models differ in their tokens, but the characters are the same for all.
      - Find each model's total bits for the text, and divide by {{ characters }}.
    mistakes:
      - *unit
      - *backwards
      - code: wrong-length
        name: Mixed up tokens and characters
        gives: losses / units_per_bit
        gives_any: "[losses / units_per_bit * characters / tokens]"
        feedback: Tokens and characters are mixed up here. Count the total by tokens, and then share it among the {{ characters }} characters.
    explain: Sharing the total among the characters gives a measure that does not depend on the tokens.

  - id: better
    kind: choice
    ask: Which model predicts this text {{ "better" if len(tokens) == 2 else "best" }}?
    options_from: names
    rank: lowest
    answer: bits_per_character
    hints:
      - A model with shorter tokens has less to predict each time, but must do it more often.
      - Compare the models on a measure whose length is the same for all. Fewer bits is better.
    clues:
      - when: losses[typed] == min(losses)
        feedback: That one has the lowest loss per token, but the tokens differ in size. Compare like with like.
      - when: 1
        feedback: The less a model is surprised by the whole text, the better it predicts it.
    explain: Losses per token can't be compared when the tokens differ. Bits per character can.

conclusion: >
  **Check.** Going back, {{ names[0] }} has {{ characters / tokens[0] if no_calculator else round(characters / tokens[0], 4) }} characters a token, at
  {{ bits_per_character[0] if no_calculator else round(bits_per_character[0], 4) }} bits each. That makes {{ losses[0] / units_per_bit }} bits a token,
  which agrees with the loss that it reports.

examples:
  - given: {characters: 1000, tokens: [250, 400], losses: [3, 2.5]}
    answers: {totals: [1082.02, 1442.7], bits_per_character: [1.0820, 1.4427], better: a}
    expect: {totals: correct, bits_per_character: correct, better: correct}
  - given: {characters: 1000, tokens: [250, 400], losses: [3, 2.5]}
    answers: {bits_per_character: [0.75, 1]}
    expect: {bits_per_character: incorrect}
    mistakes: {bits_per_character: other-unit}
