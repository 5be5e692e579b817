"""The right and the wrong ways to work each step, from the textbook definitions.

A method takes a student, `s`, and does its arithmetic with their roundings. A wrong one gives None
where it does not apply: where, by the nature of the scenario, it is the right method.
"""

import math
from typing import NamedTuple

from tests.fairness.students import flat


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


# Pairs of distributions

LOSS_MISTAKES = loss_mistakes("p", "q")
ENTROPY = Step(
    [lambda s: entropy(s, s.p)],
    {
        "unweighted": lambda s: sum(surprises(s, s.p)),
        "averaged-over-classes": lambda s: s.over(entropy(s, s.p), len(s.p)),
    },
)
KL = Step(
    [
        lambda s: s.cross_entropy - s.entropy,
        lambda s: kl_by_ratios(s, s.p, s.q),
        lambda s: kl_by_log_differences(s, s.p, s.q),
    ],
    {"reversed-kl": lambda s: kl(s, s.q, s.p)},
)
MISMATCHED = {
    "surprises": Step([lambda s: surprises(s, s.q)]),
    "cross_entropy": Step(
        [lambda s: weighted(s, s.p, s.surprises), lambda s: cross_entropy(s, s.p, s.q)],
        LOSS_MISTAKES | {"unweighted": lambda s: sum(s.surprises)},
    ),
    "entropy": ENTROPY._replace(
        mistakes=ENTROPY.mistakes | {"entropy-of-q": lambda s: entropy(s, s.q)}
    ),
    "kl": KL,
}
CROSS_ENTROPY = MISMATCHED | {
    "reverse_kl": Step([lambda s: kl(s, s.q, s.p)], {"reversed-kl": lambda s: kl(s, s.p, s.q)})
}
ONE_HOT = {
    "true_probability": Step(
        [lambda s: s.q[hot(s.p)]],
        {"predicted-class": lambda s: None if favours(s.q, s.p) else max(s.q)},
        is_information=False,
    ),
    "cross_entropy": Step(
        [lambda s: -s.log(s.true_probability)],
        LOSS_MISTAKES | {"binary-over-classes": lambda s: sum(binary_losses(s, s.p, s.q))},
    ),
}
UNIFORM = {
    "cross_entropy": Step(
        [lambda s: s.log(len(s.p)), lambda s: cross_entropy(s, s.p, s.q)],
        without(LOSS_MISTAKES, "entropy-of-q", "predicted-class"),
    ),
    "entropy": ENTROPY,
    "kl": KL,
}
ZERO_PROBABILITY = {
    "terms": Step([lambda s: products(s, s.p, surprises(s, s.q))]),
    "cross_entropy": Step([lambda s: sum(s.terms)], LOSS_MISTAKES),
}


# Label smoothing


def smoothed(s):
    share = s.over(s.epsilon, len(s.y))
    return [(1 - s.epsilon) * label + share for label in s.y]


def smoothed_over(s, classes):
    """The true class keeps 1 − ε, and each of the others gets ε / `classes`."""
    return [1 - s.epsilon if label else s.over(s.epsilon, classes) for label in s.y]


def blended_loss(s):
    parts = [-s.log(s.q[hot(s.y)]), mean(s, surprises(s, s.q))]
    return weighted(s, [1 - s.epsilon, s.epsilon], parts)


WRONG_TARGETS = {
    "unsmoothed": lambda s: s.y,
    "other-smoothing": lambda s: smoothed_over(s, len(s.y) - 1),
    "mixed-smoothing": lambda s: smoothed_over(s, len(s.y)),
}
SMOOTHING = {
    "target": Step([smoothed], WRONG_TARGETS, is_information=False),
    "cross_entropy": Step(
        [lambda s: cross_entropy(s, s.target, s.q), blended_loss],
        loss_mistakes("target", "q")
        | {
            code: lambda s, target=target: cross_entropy(s, target(s), s.q)
            for code, target in WRONG_TARGETS.items()
        },
    ),
    "floor": Step(
        [lambda s: entropy(s, s.target)],
        {
            code: lambda s, target=target: entropy(s, target(s))
            for code, target in WRONG_TARGETS.items()
        },
    ),
    "plain_loss": Step(
        [lambda s: -s.log(s.q[hot(s.y)])],
        {"predicted-class": loss_mistakes("y", "q")["predicted-class"]},
    ),
}


# Classifiers


def binary_losses(s, y, q):
    return surprises(s, [x if label else 1 - x for label, x in zip(y, q, strict=True)])


def by_log_sum_exp(s):
    return s.from_nats(s.ln(sum(map(s.exp, s.logits))) - s.logits[hot(s.y)])


WRONG_PREDICTIONS = {
    "softmax-twice": lambda s: softmax(s, softmax(s, s.logits)),
    "logits-as-probabilities": lambda s: s.logits,
    "logits-over-sum": lambda s: normalised(s, s.logits) if sum(s.logits) else None,
}


def loss_of(prediction):
    return lambda s: (q := prediction(s)) and -s.log(q[hot(s.y)])


SOFTMAX_LOSS = {
    "q": Step(
        [lambda s: softmax(s, s.logits), lambda s: softmax(s, s.logits, shift=max(s.logits))],
        WRONG_PREDICTIONS,
        is_information=False,
    ),
    "cross_entropy": Step(
        [loss_of(lambda s: s.q), loss_of(lambda s: softmax(s, s.logits)), by_log_sum_exp],
        loss_mistakes("y", "q")
        | {code: loss_of(prediction) for code, prediction in WRONG_PREDICTIONS.items()}
        | {"binary-over-classes": lambda s: sum(binary_losses(s, s.y, s.q))},
    ),
}


def favoured_losses(s):
    on_truth = [x if label else 1 - x for label, x in zip(s.y, s.q, strict=True)]
    return surprises(s, [max(x, 1 - x) for x in s.q]) if min(on_truth) < 0.5 else None


def mean_of(losses):
    return lambda s: (values := losses(s)) and mean(s, values)


WRONG_BINARY_LOSSES = {
    "zero-label-dropped": lambda s: products(s, s.y, surprises(s, s.q)),
    "sigmoid-twice": lambda s: binary_losses(s, s.y, [s.ratio(1, 1 + s.exp(-x)) for x in s.q]),
    "predicted-class": favoured_losses,
}
BINARY_BATCH = {
    "losses": Step([lambda s: binary_losses(s, s.y, s.q)], WRONG_BINARY_LOSSES),
    "cross_entropy": Step(
        [lambda s: mean(s, s.losses), lambda s: sum(s.over(x, len(s.y)) for x in s.losses)],
        {code: mean_of(losses) for code, losses in WRONG_BINARY_LOSSES.items()}
        | {
            "sum-for-mean": lambda s: sum(s.losses),
            "averaged-twice": lambda s: s.over(mean(s, s.losses), len(s.y)),
            "averaged-over-classes": lambda s: s.over(mean(s, s.losses), 2),
            "entropy-of-q": mean_of(lambda s: [entropy(s, [x, 1 - x]) for x in s.q]),
            "unweighted": mean_of(lambda s: [sum(surprises(s, [x, 1 - x])) for x in s.q]),
        },
    ),
}


def row_losses(s):
    return [cross_entropy(s, y, q) for y, q in zip(s.y, s.q, strict=True)]


def favoured_row_losses(s):
    if all(favours(q, y) or not real for y, q, real in zip(s.y, s.q, s.mask, strict=True)):
        return None
    return products(s, s.mask, surprises(s, map(max, s.q)))


def per_real_row(losses):
    return lambda s: (values := losses(s)) and s.over(weighted(s, s.mask, values), sum(s.mask))


BATCH_MEAN = {
    "losses": Step(
        [lambda s: products(s, s.mask, row_losses(s))],
        {"padding-scored": row_losses, "predicted-class": favoured_row_losses},
    ),
    "total": Step(
        [lambda s: sum(s.losses)],
        {
            "padding-scored": lambda s: sum(row_losses(s)),
            "predicted-class": lambda s: (losses := favoured_row_losses(s)) and sum(losses),
            "mean-for-sum": per_real_row(lambda s: s.losses),
        },
    ),
    "cross_entropy": Step(
        [lambda s: s.over(s.total, sum(s.mask)), per_real_row(lambda s: s.losses)],
        {
            "padding-scored": mean_of(row_losses),
            "padding-counted": lambda s: s.over(s.total, len(s.mask)),
            "predicted-class": per_real_row(favoured_row_losses),
            "sum-for-mean": lambda s: s.total,
            "averaged-twice": lambda s: s.over(s.over(s.total, sum(s.mask)), sum(s.mask)),
            "averaged-over-classes": lambda s: s.over(s.total, sum(s.mask) * len(s.q[0])),
            "entropy-of-q": per_real_row(lambda s: [entropy(s, q) for q in s.q]),
            "unweighted": per_real_row(lambda s: [sum(surprises(s, q)) for q in s.q]),
        },
    ),
}


# Perplexity


def in_stated_unit(s):
    """The cross-entropy as the student typed it, or would have."""
    return float(s.answer("cross_entropy")) if s.logs.at_the_end else s.cross_entropy


BASES = {"nats": math.e, "bits": 2}
OTHER_BASES = {"nats": 2, "bits": math.e}
PERPLEXITY = {
    "cross_entropy": Step(
        [
            lambda s: mean(s, surprises(s, s.q)),
            lambda s: s.over(-s.log(math.prod(s.q)), len(s.q)),
        ],
        {
            "sum-for-mean": lambda s: sum(surprises(s, s.q)),
            "averaged-twice": lambda s: s.over(mean(s, surprises(s, s.q)), len(s.q)),
        },
    ),
    "perplexity": Step(
        [
            lambda s: s.reading(s.base**s.cross_entropy),
            lambda s: s.reading(math.prod(s.q) ** -s.ratio(1, len(s.q))),
            lambda s: s.reading(s.ratio(1, math.prod(s.q)) ** s.ratio(1, len(s.q))),
            lambda s: s.over(1, s.reading(math.prod(s.q) ** (1 / len(s.q)))),
        ],
        {
            "wrong-exponent-base": lambda s: s.reading(OTHER_BASES[s.unit] ** in_stated_unit(s)),
            "root-not-taken": lambda s: s.ratio(1, math.prod(s.q)),
            "mean-of-inverses": lambda s: mean(s, [s.ratio(1, x) for x in s.q]),
        },
        is_information=False,
    ),
    "from_loss": Step(
        [lambda s: s.reading(BASES[s.unit] ** s.loss)],
        {"wrong-exponent-base": lambda s: s.reading(OTHER_BASES[s.unit] ** s.loss)},
        is_information=False,
    ),
}


# A joint table: X is the row and Y the column


def columns(table):
    return [list(column) for column in zip(*table, strict=True)]


def rows_given(s, table):
    return [normalised(s, row) for row in table]


def left_given_rows(s, table):
    return weighted(s, map(sum, table), [entropy(s, row) for row in rows_given(s, table)])


def mean_row_entropy(s):
    return mean(s, [entropy(s, row) for row in s.conditionals])


def unless_rows_weigh_alike(method):
    return lambda s: None if math.isclose(min(s.marginal_x), max(s.marginal_x)) else method(s)


def against_independence(s):
    independent = [s.times(x, y) for x in s.marginal_x for y in s.marginal_y]
    return kl_by_ratios(s, flat(s.joint), independent)


JOINT_TABLE = {
    "marginal_x": Step([lambda s: list(map(sum, s.joint))], is_information=False),
    "marginal_y": Step([lambda s: list(map(sum, columns(s.joint)))], is_information=False),
    "entropy_x": Step(
        [lambda s: entropy(s, s.marginal_x)],
        {"unweighted": lambda s: sum(surprises(s, s.marginal_x))},
    ),
    "entropy_y": Step(
        [lambda s: entropy(s, s.marginal_y)],
        {"unweighted": lambda s: sum(surprises(s, s.marginal_y))},
    ),
    "joint_entropy": Step(
        [lambda s: entropy(s, flat(s.joint))],
        {"zero-log-zero": lambda s: math.inf if 0 in flat(s.joint) else None},
    ),
    "conditionals": Step(
        [lambda s: rows_given(s, s.joint)],
        {"reversed-condition": lambda s: columns(rows_given(s, columns(s.joint)))},
        is_information=False,
    ),
    "conditional_entropy": Step(
        [
            lambda s: s.joint_entropy - s.entropy_x,
            lambda s: weighted(s, s.marginal_x, [entropy(s, row) for row in s.conditionals]),
            lambda s: cross_entropy(s, flat(s.joint), flat(s.conditionals)),
        ],
        {
            "reversed-condition": lambda s: (
                left_given_rows(s, columns(s.joint))
                if s.habits.route % 2
                else s.joint_entropy - s.entropy_y
            ),
            "unweighted-branches": unless_rows_weigh_alike(mean_row_entropy),
        },
    ),
    "mutual_information": Step(
        [
            lambda s: s.entropy_y - s.conditional_entropy,
            lambda s: s.entropy_x + s.entropy_y - s.joint_entropy,
            against_independence,
            lambda s: s.entropy_x - left_given_rows(s, columns(s.joint)),
        ],
        {"remainder-for-gain": lambda s: s.conditional_entropy},
    ),
}

METHODS = {
    "one-hot": ONE_HOT,
    "mismatched": MISMATCHED,
    "uniform": UNIFORM,
    "smoothing": SMOOTHING,
    "zero-probability": ZERO_PROBABILITY,
    "cross-entropy": CROSS_ENTROPY,
    "softmax-loss": SOFTMAX_LOSS,
    "binary-batch": BINARY_BATCH,
    "batch-mean": BATCH_MEAN,
    "perplexity": PERPLEXITY,
    "joint-table": JOINT_TABLE,
}
