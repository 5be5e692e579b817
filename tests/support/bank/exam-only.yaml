title: Kept for the exam
topic: entropy
practice: false
given:
  p: {distribution: {classes: 3, step: 0.05}}
statement: The distribution is {{ p }}.
steps:
  - {id: entropy, ask: Find the entropy., answer: -sum(p * log(p))}
