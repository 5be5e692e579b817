# The calculator's tabs. Each is a template of the bank, with the parameters that it pins.
cross-entropy:
  title: Two distributions
  summary: Cross-entropy, entropy, and KL divergence in both directions.
  inputs:
    p: {label: The truth $p$, example: "0.7, 0.2, 0.1"}
    q: {label: The guess $q$, example: "0.5, 0.3, 0.2"}
entropy:
  title: One distribution
  summary: The entropy of a distribution.
  inputs:
    p: {label: The distribution $p$, example: "1/2, 1/3, 1/6"}
softmax-loss:
  title: Logits
  summary: From a classifier's raw scores, through softmax, to its loss.
  inputs:
    logits: {label: The logits $z$, example: "2, 1, 0.1"}
    y: {label: "The label $y$: one-hot, or the true class’s index from 0", example: "1, 0, 0"}
binary-batch:
  title: A batch
  summary: The mean binary cross-entropy of several examples.
  inputs:
    y: {label: "The labels $y$, each 0 or 1", example: "1, 0, 1, 1"}
    q: {label: The probabilities given to $y = 1$, example: "0.9, 0.2, 0.6, 0.75"}
smoothing:
  title: Label smoothing
  summary: The loss against a label that shares $\varepsilon$ among all the classes.
  inputs:
    y: {label: "The label $y$: one-hot, or the true class’s index from 0", example: "0, 1, 0, 0"}
    epsilon: {label: The smoothing $\varepsilon$, example: "0.1"}
    q: {label: The guess $q$, example: "0.1, 0.6, 0.2, 0.1"}
joint-table:
  title: A joint table
  summary: Joint and conditional entropies, and mutual information.
  inputs:
    joint: {label: "The joint probabilities, one row a line", example: "0.4, 0.1\n0.2, 0.3"}
