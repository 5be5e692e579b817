# Mistakes in summing the KL divergence of `p` from `q` term by term.

unsigned-terms:
  name: Made every term of a divergence positive
  when: any(0 < p < q)
  gives: sum(abs(p * log(p / q)))
  feedback: >
    It looks as if you dropped the signs of the terms. A term is negative where the ratio inside its
    log is below 1. Only the total is sure not to be negative.

ratio-of-logs:
  name: Divided the logs, not the probabilities
  when: min(p) > 0 and min(q) > 0
  gives: sum(p * log(p) / log(q))
  feedback: >
    It looks as if you divided one log by another. Divide the probabilities first and take the log
    of the ratio, which is the same as subtracting the logs.

entropies-subtracted:
  name: Subtracted the wrong entropy for a divergence
  gives_any: "[abs(entropy(p) - entropy(q)), cross_entropy(p, q) - entropy(q)]"
  feedback: >
    It looks as if the entropy of the second distribution went into this. A divergence is the
    cross-entropy less the entropy of the first, which gives the weights in both sums.
