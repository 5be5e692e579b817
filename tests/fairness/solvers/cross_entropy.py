"""The cross-entropy of a truth and a guess."""

import math
import re
from fractions import Fraction

import numpy as np

from tests.fairness.arithmetic import Typed
from tests.fairness.habits import BASES
from tests.fairness.measures import (
    by_row,
    cross_entropy,
    entropy,
    kl,
    log,
    mean,
    normalised,
    on_truth,
    pick,
    size,
    surprise,
)
from tests.fairness.steps import (
    CROSS_ENTROPY,
    ENTROPY,
    KL,
    SURPRISES,
    Step,
    clipped,
    kl_mistakes,
    loss_mistakes,
    nonzero,
    of_a_mean,
    p_and_q,
)
from tests.fairness.students import cells

LOSS_MISTAKES = loss_mistakes(p_and_q)
FROM_SURPRISES = Step(
    lambda s: (s.p * s.surprises).sum(), *CROSS_ENTROPY.routes, like=LOSS_MISTAKES
)

MISMATCHED = {"surprises": SURPRISES, "cross_entropy": FROM_SURPRISES, "entropy": ENTROPY, "kl": KL}
BOTH_WAYS = MISMATCHED | {
    "reverse_kl": Step(lambda s: kl(s.q, s.p), like=kl_mistakes(lambda s: (s.q, s.p)))
}
CLOSE_GUESS = {"cross_entropy": CROSS_ENTROPY, "entropy": ENTROPY, "kl": KL}
UNIFORM = CLOSE_GUESS | {
    "cross_entropy": Step(lambda s: log(size(s.p)), *CROSS_ENTROPY.routes, like=LOSS_MISTAKES)
}
PERFECT_MATCH = {
    "surprises": Step(lambda s: surprise(s.p), weighted_too_soon=lambda s: s.p * surprise(s.p)),
    "cross_entropy": Step(
        lambda s: (s.p * s.surprises).sum(), like=loss_mistakes(lambda s: (s.p, s.p))
    ),
    "kl": Step(lambda s: 0, cross_entropy_for_kl=lambda s: s.cross_entropy),
}


# One-hot labels


def higher(first, second):
    return "equal" if first == second else "first" if first > second else "second"


ONE_HOT = {
    "true_probability": Step(lambda s: on_truth(s.p, s.q), predicted_class=lambda s: s.q.max()),
    "cross_entropy": Step(lambda s: surprise(s.true_probability), like=LOSS_MISTAKES),
}
CONFIDENTLY_WRONG = {
    "cross_entropy": Step(
        *CROSS_ENTROPY.routes,
        like=LOSS_MISTAKES,
        complement_of_favourite=lambda s: surprise(1 - s.q.max()),
    ),
    "penalty": Step(
        lambda s: s.cross_entropy - log(size(s.p)),
        lambda s: s.cross_entropy - surprise(1 / size(s.p)),
        total_for_change=lambda s: log(size(s.p)),
        ratio_for_gap=lambda s: s.cross_entropy / log(size(s.p)),
    ),
    "worse": Step(
        lambda s: higher(on_truth(s.p, s.r), on_truth(s.p, s.q)),
        predicted_class=lambda s: higher(s.q.max(), s.r.max()) if s.q.max() != s.r.max() else None,
    ),
}


def mean_surprises(table):
    return by_row(lambda row: mean(surprise(row)), table)


RANK_MODELS = {
    "accuracy": Step(
        lambda s: int(sum(s.q[0] > 0.5)) / size(s.q[0]),
        like=of_a_mean(lambda s: len(s.q[0])),
        mean_probability=lambda s: tuple(by_row(mean, s.q)),
        wrong_side_of_complement=lambda s: 1 - s.right,
    ),
    "losses": Step(
        lambda s: mean_surprises(s.q),
        lambda s: surprise(s.q.prod(axis=1)) / len(s.q[0]),
        like=of_a_mean(lambda s: len(s.q[0])),
        log_of_mean=lambda s: surprise(by_row(mean, s.q)),
        predicted_class=lambda s: mean_surprises(np.maximum(s.q, 1 - s.q)),
        entropy_of_q=lambda s: (by_row(entropy, s.q), by_row(entropy, s.q) / len(s.q[0])),
    ),
    "order": Step(lambda s: s.losses, mean_probability=lambda s: -s.q.sum(axis=1)),
}


# Guesses that hold a zero

ZERO_PROBABILITY = {
    "terms": Step(
        lambda s: s.p * surprise(s.q),
        swapped=lambda s: s.q * surprise(s.p),
        unweighted=lambda s: surprise(s.q),
        zero_log_zero=lambda s: np.where(s.q == 0, math.inf, s.right),
        dropped_infinite_term=lambda s: s.p * surprise(nonzero(s.q)),
        clipped_infinity=lambda s: tuple(s.p * surprise(q) for q in clipped(s.q)),
    ),
    "cross_entropy": Step(
        lambda s: s.terms.sum(),
        like=LOSS_MISTAKES,
        unweighted=lambda s: (surprise(s.q).sum(), surprise(nonzero(s.q)).sum()),
    ),
}


def radix(s):
    return s.pencil.number(int(re.search(r"varepsilon = (\d+)\^", s.paper.statement)[1]))


def clipped_at(s, exponent):
    floor = s.pencil.copy(Typed(f"{radix(s)}^-{exponent}", radix(s).exact ** -exponent.exact))
    return cells(lambda x: x or floor, s.q)


def clipped_surprises(s, exponent):
    """The surprise at 10⁻⁸ is also 8 log 10."""
    return pick(
        s.q,
        lambda: surprise(clipped_at(s, exponent)),
        lambda: np.where(s.q == 0, exponent * log(radix(s)), surprise(s.q)),
    )


def ruled_out(s):
    return s.p[s.q == 0].sum()


def clipping_mistakes(exponent):
    return {
        "not_clipped": lambda s: math.inf,
        "dropped_infinite_term": lambda s: cross_entropy(s.p, nonzero(s.q)),
        "exponent_for_log": lambda s: cross_entropy(s.p, nonzero(s.q)) + ruled_out(s) * exponent(s),
    }


def cap(s, exponent):
    return clipped_surprises(s, exponent)[s.q == 0][0]


CLIPPING = {
    "surprises": Step(
        lambda s: clipped_surprises(s, s.power),
        not_clipped=lambda s: surprise(s.q),
        dropped_infinite_term=lambda s: surprise(nonzero(s.q)),
        exponent_for_log=lambda s: np.where(s.q == 0, s.power, surprise(s.q)),
        surprise_from_truth=lambda s: surprise(s.p),
        weighted_too_soon=lambda s: s.p * s.right,
    ),
    "cross_entropy": Step(
        lambda s: (s.p * s.surprises).sum(),
        like=loss_mistakes(lambda s: (s.p, clipped_at(s, s.power)))
        | clipping_mistakes(lambda s: s.power),
        swapped=LOSS_MISTAKES["swapped"],
        entropy_of_q=LOSS_MISTAKES["entropy_of_q"],
    ),
    "other_loss": Step(
        lambda s: (s.p * clipped_surprises(s, s.other_power)).sum(),
        lambda s: (s.p * np.where(s.q == 0, cap(s, s.other_power), s.surprises)).sum(),
        lambda s: s.cross_entropy + ruled_out(s) * (cap(s, s.other_power) - cap(s, s.power)),
        like=clipping_mistakes(lambda s: s.other_power),
        clipping_thought_harmless=lambda s: s.cross_entropy,
        unweighted=lambda s: s.cross_entropy + cap(s, s.other_power) - cap(s, s.power),
        clipped_term_only=lambda s: ruled_out(s) * cap(s, s.other_power),
    ),
}


def hardened(s):
    return cells(s.pencil.number, (s.q == s.q.max()).astype(int).tolist())


def cures(s):
    label = s.paper.given["relabel"]
    return {
        "smooth-labels": False,
        "smooth-guess": True,
        "hard-label": label == s.q.argmax(),
        "change-base": False,
        "clip-guess": True,
    }


HARD_GUESS = {
    "cross_entropy": Step(
        *CROSS_ENTROPY.routes,
        like=LOSS_MISTAKES,
        predicted_class=lambda s: (surprise(s.q.max()), s.p[s.q.argmax()] * surprise(s.q.max())),
    ),
    "hard_loss": Step(
        lambda s: cross_entropy(s.p, hardened(s)), like=loss_mistakes(lambda s: (s.p, hardened(s)))
    ),
    "cures": Step(cures, smoothing_cures_zero=lambda s: s.right | {"smooth-labels": True}),
}


# Finding the distributions


def source_of_truth(s):
    """In two of the four tellings, the counts are what happened."""
    return "counted" if s.telling < 2 else "stated"


def told(s, source):
    return normalised(s.counts) if source == "counted" else s.shares


def other(source):
    return "stated" if source == "counted" else "counted"


WORD_PROBLEM = {
    "truth": Step(source_of_truth, swapped=lambda s: other(s.right)),
    "p": Step(
        lambda s: told(s, s.truth),
        swapped=lambda s: told(s, other(s.truth)),
        counts_not_normalised=lambda s: s.counts if s.truth == "counted" else None,
    ),
    "q": Step(
        lambda s: told(s, other(s.truth)),
        swapped=lambda s: told(s, s.truth),
        counts_not_normalised=lambda s: s.counts if s.truth == "stated" else None,
    ),
    "cross_entropy": Step(
        *CROSS_ENTROPY.routes,
        like=LOSS_MISTAKES,
        counts_not_normalised=lambda s: (
            cross_entropy(s.counts, s.q) if s.truth == "counted" else None
        ),
    ),
}


def guess_by_trial(s):
    """Tries round numbers, and then less round ones, until the loss is in the range."""
    p, low, high = (s.paper.given[name] for name in ("p", "low", "high"))
    for parts in (8, 16, 32, 64, 256) if s.by_hand else (10, 20, 100, 1000):
        for _ in range(200):
            cuts = sorted(s.pencil.random.sample(range(1, parts), len(p) - 1))
            q = np.diff([0, *cuts, parts]).tolist()
            nats = sum(float(weight) * math.log(parts / x) for weight, x in zip(p, q, strict=True))
            if low <= round(nats / math.log(BASES[s.unit]), 12) <= high:
                return [Fraction(x, parts) for x in q]
    raise AssertionError("No guess was found.")


BUILD_A_GUESS = {"entropy": ENTROPY, "guess": Step(guess_by_trial, copied_the_truth=lambda s: s.p)}

SOLVERS = {
    "mismatched": MISMATCHED,
    "cross-entropy": BOTH_WAYS,
    "close-guess": CLOSE_GUESS,
    "uniform": UNIFORM,
    "perfect-match": PERFECT_MATCH,
    "one-hot": ONE_HOT,
    "confidently-wrong": CONFIDENTLY_WRONG,
    "rank-models": RANK_MODELS,
    "zero-probability": ZERO_PROBABILITY,
    "clipping": CLIPPING,
    "hard-guess": HARD_GUESS,
    "word-problem": WORD_PROBLEM,
    "build-a-guess": BUILD_A_GUESS,
}
