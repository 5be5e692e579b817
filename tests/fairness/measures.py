"""The measures, from their textbook definitions. Where there are several ways, a student picks one.

A value is a student's `Number` or an array of them, so all of this is done with their roundings.
"""

import math

import numpy as np

from tests.fairness.students import Stuck, cells, flat


def pencil_of(x):
    return flat(x)[0].pencil


def pick(x, *ways):
    """One of `ways`, worked by the student whose number `x` is."""
    return pencil_of(x).random.choice(ways)()


def size(x):
    return pencil_of(x).number(len(x))


def log(x, unit=None):
    return cells(lambda x: x.pencil.log(x, unit), x)


def ln(x):
    return log(x, "nats")


def exp(x):
    return cells(lambda x: x.pencil.exp(x), x)


def power(x, unit=None):
    """The inverse of `log`."""
    return x.pencil.power(x, unit)


def surprise(q):
    return cells(_surprise, q)


def _surprise(q):
    habits = q.pencil.habits
    if habits.splits_logs and q.key == "/" and 0 < q.value < 1:
        return log(q.operands[1]) - log(q.operands[0])
    return log(1 / q) if habits.uses_reciprocals else -log(q)


def mean(x):
    return pick(x, lambda: x.sum() / len(x), lambda: x.sum() / len(x), lambda: (x / len(x)).sum())


def normalised(x):
    return x / x.sum()


def by_row(measure, table):
    return np.array([measure(row) for row in table], dtype=object)


def cross_entropy(p, q):
    return pick(p, lambda: (p * surprise(q)).sum(), lambda: -(p * log(q)).sum())


def entropy(p):
    return cross_entropy(p, p)


def entropy_of_counts(counts):
    total = counts.sum()
    if pencil_of(counts).rubric.by_hand or counts.max() == total:
        return entropy(counts / total)
    return pick(
        counts,
        lambda: entropy(counts / total),
        lambda: (counts / total * log(total / counts)).sum(),
        lambda: log(total) - (counts * log(counts)).sum() / total,
    )


def kl_terms(p, q):
    return pick(p, lambda: p * log(p / q), lambda: p * (log(p) - log(q)))


def kl(p, q):
    return pick(
        p,
        lambda: kl_terms(p, q).sum(),
        lambda: kl_terms(p, q).sum(),
        lambda: cross_entropy(p, q) - entropy(p),
    )


def softmax(logits):
    return normalised(exp(pick(logits, lambda: logits, lambda: logits - logits.max())))


def sigmoid(logits):
    return cells(_sigmoid, logits)


def _sigmoid(z):
    if text := z.pencil.rubric.sigmoids.get(abs(z.exact)):
        return z.pencil.supplied(text) if z > 0 else 1 - z.pencil.supplied(text)
    return pick(z, lambda: 1 / (1 + exp(-z)), lambda: exp(z) / (1 + exp(z)))


def in_unit(s, nats):
    if s.unit == "base 10":
        return nats / ln(s.pencil.number(10))
    return s.pencil.nats_to_bits(nats) if s.unit == "bits" else nats


def both(x):
    """The distribution on two outcomes, of which the first has probability `x`."""
    return np.array([x, 1 - x])


def on_truth(y, q):
    """The probability of the true label, for one-hot `y`."""
    return (y * q).sum(axis=-1)


def on_label(y, q):
    """The same for binary `y`."""
    return np.where(y == 1, q, 1 - q)


def binary_losses(y, q):
    return surprise(on_label(y, q))


def is_infinite(p, q):
    return any((p > 0) & (q == 0))


def lowest(scores):
    """The position of the lowest."""
    first, second = sorted(map(float, scores))[:2]
    if not second - first > 1e-12 or any(math.isnan(float(score)) for score in scores):
        raise Stuck
    return int(np.argmin(scores))
