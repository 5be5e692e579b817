# Mistakes with conditional entropies. Each gets `gives` from its step.

unweighted-branches:
  name: Averaged entropies without weights
  feedback: You gave the branches' entropies equal weight. Weight each by its share of the examples.

remainder-for-gain:
  name: Gave the remaining entropy as the gain
  feedback: This is the uncertainty that is left after the split. The gain is the part that has gone.
