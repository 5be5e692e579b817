"""How classifiers, perplexity and joint tables are worked, rightly and wrongly."""

import math

from tests.fairness.methods import (
    Step,
    binary_losses,
    cross_entropy,
    entropy,
    favours,
    hot,
    kl_by_ratios,
    loss_mistakes,
    mean,
    normalised,
    products,
    softmax,
    surprises,
    weighted,
)
from tests.fairness.students import flat

# Classifiers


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
    "softmax-loss": SOFTMAX_LOSS,
    "binary-batch": BINARY_BATCH,
    "batch-mean": BATCH_MEAN,
    "perplexity": PERPLEXITY,
    "joint-table": JOINT_TABLE,
}
