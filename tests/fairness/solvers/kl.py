"""Divergences."""

from fractions import Fraction

from tests.fairness.measures import entropy, kl, kl_terms, log, surprise
from tests.fairness.steps import Step, kl_mistakes, p_and_q, reading


def divergence(pair, *routes, **mistakes):
    return Step(lambda s: kl(*pair(s)), *routes, like=kl_mistakes(pair), **mistakes)


def terms_of(pair):
    mistakes = {
        "reversed_kl": lambda p, q: kl_terms(q, p),
        "unweighted": lambda p, q: log(p / q),
        "weights_not_swapped": lambda p, q: q * log(p / q),
        "cross_entropy_for_kl": lambda p, q: p * surprise(q),
        "unsigned_terms": lambda p, q: abs(kl_terms(p, q)),
        "ratio_of_logs": lambda p, q: p * (log(p) / log(q)),
    }
    return Step(lambda s: kl_terms(*pair(s)), like=reading(pair, mistakes))


def q_and_p(s):
    return s.q, s.p


KL_BOTH_WAYS = {
    "terms": terms_of(p_and_q),
    "kl": divergence(p_and_q, lambda s: s.terms.sum()),
    "reverse_terms": terms_of(q_and_p),
    "reverse_kl": divergence(q_and_p, lambda s: s.reverse_terms.sum()),
}
NOT_A_DISTANCE = {
    "first_leg": divergence(p_and_q),
    "second_leg": divergence(lambda s: (s.q, s.r)),
    "direct": divergence(lambda s: (s.p, s.r), legs_added=lambda s: s.first_leg + s.second_leg),
    "excess": Step(
        lambda s: s.direct - (s.first_leg + s.second_leg),
        leg_left_out=lambda s: (
            s.direct - s.first_leg,
            s.direct - s.second_leg,
            s.direct - s.first_leg + s.second_leg,
        ),
        total_for_change=lambda s: s.first_leg + s.second_leg,
    ),
}
JENSEN_SHANNON = {
    "m": Step(
        lambda s: (s.p + s.q) / 2, lambda s: s.p / 2 + s.q / 2, sum_for_mean=lambda s: s.p + s.q
    ),
    "from_p": divergence(
        lambda s: (s.p, s.m),
        mixture_not_used=lambda s: kl(s.p, s.q),
        zero_log_zero=lambda s: float("inf") if any(s.p == 0) else None,
    ),
    "from_q": divergence(
        lambda s: (s.q, s.m),
        mixture_not_used=lambda s: kl(s.q, s.p),
        zero_log_zero=lambda s: float("inf") if any(s.q == 0) else None,
    ),
    "js": Step(
        lambda s: (s.from_p + s.from_q) / 2,
        lambda s: s.from_p / 2 + s.from_q / 2,
        lambda s: entropy(s.m) - (entropy(s.p) + entropy(s.q)) / 2,
        sum_for_mean=lambda s: s.from_p + s.from_q,
        mixture_not_used=lambda s: (kl(s.p, s.q) + kl(s.q, s.p)) / 2,
        reversed_kl=lambda s: (kl(s.m, s.p) + kl(s.m, s.q)) / 2,
        root_of_divergence=lambda s: s.right ** Fraction(1, 2),
        one_side_only=lambda s: (s.from_p, s.from_q),
    ),
}


# Two of the cross-entropy, the entropy and the divergence are given, in that order.


def parts(s):
    known = list(s.known)
    known.insert(int(s.paper.given["unknown"]), s.third)
    return known


def after_training(method):
    return lambda s: method(*parts(s), s.removed / 100)


DECOMPOSITION = {
    "third": Step(
        lambda s: s.known.sum() if s.unknown == 0 else s.known[0] - s.known[1],
        decomposition_muddled=lambda s: (
            s.known[0] - s.known[1] if s.unknown == 0 else s.known.sum()
        ),
        ratio_for_gap=lambda s: (s.known[0] / s.known[1], s.known[1] / s.known[0]),
    ),
    "improved": Step(
        after_training(lambda loss, floor, kl, share: floor + (1 - share) * kl),
        after_training(lambda loss, floor, kl, share: loss - share * kl),
        floor_ignored=after_training(lambda loss, floor, kl, share: (1 - share) * loss),
        kl_for_cross_entropy=after_training(lambda loss, floor, kl, share: (1 - share) * kl),
        wrong_side_of_complement=after_training(lambda loss, floor, kl, share: floor + share * kl),
        entropy_of_p=after_training(lambda loss, floor, kl, share: floor),
    ),
}

SOLVERS = {
    "kl-both-ways": KL_BOTH_WAYS,
    "not-a-distance": NOT_A_DISTANCE,
    "jensen-shannon": JENSEN_SHANNON,
    "decomposition": DECOMPOSITION,
}
