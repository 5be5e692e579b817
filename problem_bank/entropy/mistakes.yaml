# Mistakes about the entropy of one distribution, `p`, whose outcomes are called `names`.

assumed-uniform:
  name: Treated the outcomes as equally likely
  gives: log(len(p))
  feedback: >
    This is $\log {{ len(p) }}$, the entropy of {{ len(p) }} equally likely outcomes. These are not
    equally likely, so work out each term from its own probability.

likeliest-only:
  name: Counted only the likeliest outcome
  gives_any: "[surprise(max(p)), max(p) * surprise(max(p))]"
  feedback: >
    This comes from “{{ names[argmax(p)] }}” alone. Entropy averages the surprise over all that can
    happen, so every outcome has a term.

reversed-order:
  name: Ranked in the opposite order
  gives: -answer
  feedback: >
    Your order runs from the highest to the lowest. If that is not what you meant, look for a lost
    minus sign, which turns a ranking round.
