# Slips of arithmetic that come up in many settings. Each step says where they lead, and how to
# put them right in its own words.

converted-backwards:
  name: Converted the base the wrong way

not-converted:
  name: Did not convert the base
  feedback: The number has not been converted. A change of unit changes the number too.

wrong-side-of-complement:
  name: Used the complement of the share that was needed

multiplied-alternatives:
  name: Multiplied the probabilities of alternatives

multiplied-logs:
  name: Multiplied or divided the logs themselves

total-for-change:
  name: Gave a whole value for a difference

ratio-for-gap:
  name: Gave a ratio for a difference
