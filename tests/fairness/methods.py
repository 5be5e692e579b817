"""The pieces of right and wrong methods, from the textbook definitions.

A method takes a student, `s`, and does its arithmetic with their roundings. A wrong one gives None
where it does not apply: where, by the nature of the scenario, it is the right method.
"""

import math
from typing import NamedTuple


class Step(NamedTuple):
    routes: list
    mistakes: dict = {}
    is_information: bool = True  # If so, it is also open to a lost sign and to the wrong logs.


def surprises(s, q):
    return [-s.log(x) for x in q]


def products(s, weights, values):
    return [s.times(weight, x) for weight, x in zip(weights, values, strict=True)]


def weighted(s, weights, values):
    return sum(products(s, weights, values))


def mean(s, values):
    return s.over(sum(values), len(values))


def cross_entropy(s, p, q):
    return weighted(s, p, surprises(s, q))


def entropy(s, p):
    return cross_entropy(s, p, p)


def kl_by_ratios(s, p, q):
    return weighted(s, p, [s.log(s.ratio(a, b)) for a, b in zip(p, q, strict=True)])


def kl_by_log_differences(s, p, q):
    return weighted(s, p, [s.log(a) - s.log(b) for a, b in zip(p, q, strict=True)])


def kl_by_difference(s, p, q):
    return cross_entropy(s, p, q) - entropy(s, p)


def kl(s, p, q):
    routes = (kl_by_ratios, kl_by_difference, kl_by_log_differences)
    return routes[s.habits.route % len(routes)](s, p, q)


def normalised(s, values):
    return [s.ratio(x, sum(values)) for x in values]


def softmax(s, logits, shift=0):
    return normalised(s, [s.exp(z - shift) for z in logits])


def binary_losses(s, y, q):
    return surprises(s, [x if label else 1 - x for label, x in zip(y, q, strict=True)])


def hot(y):
    return y.index(1)


def favours(q, y):
    """Whether scoring the predicted class is scoring the true one."""
    return 1 in y and q[hot(y)] == max(q)


def is_infinite(p, q):
    return any(a and not b for a, b in zip(p, q, strict=True))


def has_zero_log_zero(p, q):
    return any(not a and not b for a, b in zip(p, q, strict=True))


def loss_mistakes(truth, guess):
    """The mistakes open to any cross-entropy. `truth` and `guess` name its two distributions."""

    def clipped(s, p, q):
        floor = 10.0 ** -(7 + s.habits.route % 9)
        return cross_entropy(s, p, [max(x, floor) for x in q]) if is_infinite(p, q) else None

    def dropped(s, p, q):
        return cross_entropy(s, p, [x or 1 for x in q]) if is_infinite(p, q) else None

    methods = {
        "swapped": lambda s, p, q: cross_entropy(s, q, p),
        "entropy-of-p": lambda s, p, q: entropy(s, p),
        "entropy-of-q": lambda s, p, q: entropy(s, q),
        "kl-for-cross-entropy": lambda s, p, q: None if 1 in p else kl(s, p, q),
        "unweighted": lambda s, p, q: sum(surprises(s, q)),
        "averaged-over-classes": lambda s, p, q: s.over(cross_entropy(s, p, q), len(p)),
        "predicted-class": lambda s, p, q: None if favours(q, p) else -s.log(max(q)),
        "clipped-infinity": clipped,
        "dropped-infinite-term": dropped,
        "zero-log-zero": lambda s, p, q: math.inf if has_zero_log_zero(p, q) else None,
    }
    return {
        code: lambda s, method=method: method(s, getattr(s, truth), getattr(s, guess))
        for code, method in methods.items()
    }


def without(mistakes, *codes):
    return {code: method for code, method in mistakes.items() if code not in codes}
