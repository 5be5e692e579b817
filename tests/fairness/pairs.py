"""How the templates on a truth and a guess are worked, rightly and wrongly."""

from tests.fairness.methods import (
    Step,
    binary_losses,
    cross_entropy,
    entropy,
    favours,
    hot,
    kl,
    kl_by_log_differences,
    kl_by_ratios,
    loss_mistakes,
    mean,
    products,
    surprises,
    weighted,
    without,
)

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


METHODS = {
    "one-hot": ONE_HOT,
    "mismatched": MISMATCHED,
    "uniform": UNIFORM,
    "smoothing": SMOOTHING,
    "zero-probability": ZERO_PROBABILITY,
    "cross-entropy": CROSS_ENTROPY,
}
