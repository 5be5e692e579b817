"""Probabilities, sums, logs and surprise."""

import math

import numpy as np

from tests.fairness.measures import by_row, log, lowest, mean, surprise
from tests.fairness.steps import Step, per_class

# Probabilities


def sums_to_one(s):
    return s.vectors.sum(axis=1) == 1


def is_in_range(s):
    return ((s.vectors >= 0) & (s.vectors <= 1)).all(axis=1)


def is_binary(s):
    return ((s.vectors == 0) | (s.vectors == 1)).all(axis=1)


def is_distribution(s):
    return sums_to_one(s) & is_in_range(s)


VALID_DISTRIBUTION = {
    "distributions": Step(
        is_distribution,
        checked_sum_only=sums_to_one,
        checked_range_only=is_in_range,
        ruled_out_zeros=lambda s: (
            s.right & (s.vectors > 0).all(axis=1),
            s.right & ~is_binary(s),
        ),
    ),
    "one_hots": Step(lambda s: is_binary(s) & sums_to_one(s), several_hot=is_binary),
    "raw_scores": Step(
        lambda s: by_row(lambda v: v.sum() == 0 or min(v / v.sum()) < 0, s.vectors),
        softmax_for_any_fault=lambda s: (~is_distribution(s), ~sums_to_one(s)),
    ),
}
MISSING_PROBABILITY = {
    "accounted": Step(
        lambda s: s.known.sum(),
        multiplied_alternatives=lambda s: s.known.prod(),
        wrong_side_of_complement=lambda s: 1 - s.right,
    ),
    "missing": Step(
        lambda s: 1 - s.accounted,
        wrong_side_of_complement=lambda s: s.known.sum(),
        assumed_uniform=lambda s: 1 / s.pencil.number(len(s.known) + 1),
    ),
    "one_of_two": Step(
        lambda s: s.known[0] + s.missing,
        lambda s: 1 - s.known[1:].sum(),
        multiplied_alternatives=lambda s: s.known[0] * s.missing,
        assumed_independent=lambda s: s.known[0] + s.missing - s.known[0] * s.missing,
    ),
}


def start(s):
    return int(s.paper.given["first"]) - 1


def by_index(s):
    return s.p * np.arange(1, len(s.p) + 1)


WEIGHTED_SUM = {
    "tail": Step(
        lambda s: s.p[start(s) :].sum(),
        lambda s: 1 - s.p[: start(s)].sum(),
        wrong_limits=lambda s: (
            s.p[start(s) + 1 :].sum(),
            s.p[start(s) : -1].sum(),
            s.p.sum(),
            s.p[start(s)] + s.p[-1],
        ),
    ),
    "terms": Step(lambda s: s.p * s.x, unweighted=lambda s: s.x, index_for_value=by_index),
    "expectation": Step(
        lambda s: s.terms.sum(),
        like=per_class(lambda s: s.p),
        unweighted=lambda s: (s.x.sum(), mean(s.x)),
        likeliest_only=lambda s: s.x[s.p.argmax()],
        index_for_value=lambda s: by_index(s).sum(),
    ),
}


# Logs

SIGNS = {
    r"$\log (a / b)$": lambda a, b: a - b,
    r"$\log (b / a)$": lambda a, b: b - a,
    r"$-\log a$": lambda a, b: -a,
    r"$\log (1 - a)$": lambda a, b: -1,
    r"$\log (1 / b)$": lambda a, b: -b,
    r"$\log (b^2 / a)$": lambda a, b: 2 * b - a,
}


def negatives(s):
    return np.array([SIGNS[option.text](s.log_a, s.log_b) < 0 for option in s.step.options])


LOG_RULES = {
    "product": Step(
        lambda s: s.log_a + s.log_b,
        multiplied_logs=lambda s: (s.log_a * s.log_b, -s.log_a * s.log_b),
    ),
    "quotient": Step(
        lambda s: s.power * s.log_a - s.log_b,
        multiplied_logs=lambda s: (s.power * s.log_a / s.log_b, s.log_a**s.power / s.log_b),
        power_of_log=lambda s: s.log_a**s.power - s.log_b,
        power_misplaced=lambda s: (s.power * (s.log_a - s.log_b), s.log_a - s.log_b),
        lost_sign=lambda s: (-s.right, s.power * s.log_a + s.log_b),
    ),
    "negatives": Step(
        negatives,
        lost_sign=lambda s: ~s.right,
        minus_read_as_negative=lambda s: s.right | [o.text[1] == "-" for o in s.step.options],
    ),
    "rebased": Step(
        lambda s: s.log_a / log(s.new_base),
        converted_backwards=lambda s: (s.log_a * log(s.new_base), log(s.new_base) / s.log_a),
        not_converted=lambda s: (s.log_a, s.log_a / s.new_base),
    ),
}


def losses_in_nats(s):
    return np.array([s.a, s.b_in_nats, s.c])


BITS_AND_NATS = {
    "a_in_bits": Step(
        lambda s: s.pencil.nats_to_bits(s.a),
        lambda s: s.a * s.pencil.constant(math.log10(math.e)) / s.pencil.constant(math.log10(2)),
        converted_backwards=lambda s: s.pencil.bits_to_nats(s.a),
        not_converted=lambda s: s.a,
        log10=lambda s: s.a / log(s.pencil.number(2), "base 10"),
    ),
    "b_in_nats": Step(
        lambda s: s.pencil.bits_to_nats(s.b),
        lambda s: s.b * log(s.pencil.number(2)),
        converted_backwards=lambda s: s.pencil.nats_to_bits(s.b),
        not_converted=lambda s: s.b,
        log10=lambda s: s.b * log(s.pencil.number(2), "base 10"),
    ),
    "order": Step(
        losses_in_nats,
        lambda s: np.array([s.a_in_bits, s.b, s.pencil.nats_to_bits(s.c)]),
        not_converted=lambda s: [s.a, s.b, s.c],
    ),
    "best_in_base_ten": Step(lambda s: lowest(s.order), base_changes_ranking=lambda s: 3),
}


# Surprise


def shrinkage(s):
    return s.pencil.number(2 ** s.paper.given["halvings"])


SURPRISE = {
    "first": Step(
        lambda s: surprise(s.p),
        wrong_side_of_complement=lambda s: surprise(1 - s.p),
        weighted_too_soon=lambda s: s.p * surprise(s.p),
        log_not_taken=lambda s: (s.p, 1 - s.p, 1 / s.p),
    ),
    "added": Step(
        lambda s: log(shrinkage(s)),
        lambda s: s.halvings * log(s.pencil.number(2)),
        lambda s: surprise(s.p / shrinkage(s)) - s.first,
        scaled_the_surprise=lambda s: (shrinkage(s) - 1) * s.first,
        total_for_change=lambda s: surprise(s.p / shrinkage(s)),
    ),
    "second": Step(
        lambda s: s.first + s.added,
        lambda s: surprise(s.p / shrinkage(s)),
        scaled_the_surprise=lambda s: (s.first * shrinkage(s), s.first / shrinkage(s)),
    ),
}
INDEPENDENT_SURPRISES = {
    "surprises": Step(lambda s: surprise(s.p), weighted_too_soon=lambda s: s.p * surprise(s.p)),
    "joint": Step(lambda s: s.p.prod(), added_probabilities=lambda s: (s.p.sum(), mean(s.p))),
    "total": Step(
        lambda s: s.surprises.sum(),
        lambda s: surprise(s.joint),
        multiplied_logs=lambda s: s.surprises.prod(),
        added_probabilities=lambda s: (abs(log(s.p.sum())), surprise(mean(s.p))),
        mean_for_sum=lambda s: mean(s.surprises),
        weighted_too_soon=lambda s: (s.p * s.surprises).sum(),
    ),
}

SOLVERS = {
    "valid-distribution": VALID_DISTRIBUTION,
    "missing-probability": MISSING_PROBABILITY,
    "weighted-sum": WEIGHTED_SUM,
    "log-rules": LOG_RULES,
    "bits-and-nats": BITS_AND_NATS,
    "surprise": SURPRISE,
    "independent-surprises": INDEPENDENT_SURPRISES,
}
