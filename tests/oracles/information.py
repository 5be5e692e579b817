"""Oracles for the templates on probabilities, entropy, cross-entropy and KL divergence."""

import numpy as np
from scipy import optimize, special, stats
from scipy.spatial.distance import jensenshannon
from sklearn import metrics

from tests.oracles.measures import oracle

# Foundations


@oracle
def missing_probability(u, known):
    missing = optimize.brentq(lambda x: known.sum() + x - 1, 0, 1)
    return {"accounted": known.sum(), "missing": missing, "one_of_two": known[0] + missing}


@oracle
def valid_distribution(u, vectors):
    valid = (vectors >= 0).all(axis=1) & np.isclose(vectors.sum(axis=1), 1)
    return {
        "distributions": np.flatnonzero(valid),
        "one_hots": np.flatnonzero(valid & (vectors.max(axis=1) == 1)),
        "raw_scores": np.flatnonzero((vectors.min(axis=1) < 0) & (vectors.max(axis=1) > 0)),
    }


@oracle
def weighted_sum(u, p, x, first):
    mean = np.average(x, weights=p)
    return {"tail": p[int(first) - 1 :].sum(), "terms": p * x, "expectation": mean}


@oracle
def log_rules(u, log_a, log_b, power, new_base):
    a, b = u.base**log_a, u.base**log_b
    logs = -u.surprise(np.array([a / b, 1 / a, 1 - a, b / a, 1 / b, b**2 / a]))
    return {
        "product": -u.surprise(a * b),
        "quotient": -u.surprise(a**power / b),
        "negatives": np.flatnonzero(logs < -1e-12),
        "rebased": np.emath.logn(new_base, a),
    }


@oracle
def surprise(u, p, halvings):
    first, second = u.surprise(p), u.surprise(p / 2**halvings)
    return {"first": first, "added": second - first, "second": second}


@oracle
def independent_surprises(u, p):
    return {"surprises": u.surprise(p), "joint": p.prod(), "total": u.surprise(p.prod())}


@oracle
def bits_and_nats(u, a, b, c):
    order = np.argsort([np.exp(a), 2**b, np.exp(c)])
    converted = {"a_in_bits": np.log2(np.exp(a)), "b_in_nats": np.log(2**b)}
    return converted | {"order": order, "best_in_base_ten": order[:1]}


# Entropy


@oracle
def entropy(u, p):
    return {"terms": u.of(special.entr(p)), "entropy": u.entropy(p)}


@oracle
def coin_entropy(u, bias, count):
    fair, rigged = u.of(stats.bernoulli.entropy([0.5, bias]))
    return {"fair": fair, "rigged": rigged, "shortfall": count * (fair - rigged)}


@oracle
def entropy_from_counts(u, counts):
    return {"p": counts / counts.sum(), "entropy": u.entropy(counts)}


@oracle
def uniform_maximum(u, p):
    flat = np.ones_like(p)
    return {"ceiling": u.entropy(flat), "entropy": u.entropy(p), "gap": u.kl(p, flat)}


@oracle
def rank_entropies(u, p):
    return {"entropies": u.entropy(p), "order": np.argsort(u.entropy(p))}


@oracle
def merge_outcomes(u, p):
    merged = np.r_[p[:2].sum(), p[2:]]
    lost = merged[0] * u.entropy(p[:2])
    return {"merged": merged, "after": u.entropy(merged), "before": u.entropy(p), "lost": lost}


# Cross-entropy


@oracle
def mismatched(u, p, q):
    return {"surprises": u.surprise(q), **u.split(p, q)}


@oracle
def cross_entropy(u, p, q):
    return {**mismatched(u, p, q), "reverse_kl": u.kl(q, p)}


@oracle
def uniform(u, p, q):
    return u.split(p, q)


@oracle
def close_guess(u, p, q):
    return u.split(p, q)


@oracle
def one_hot(u, p, q):
    return {"true_probability": p @ q, "cross_entropy": u.log_loss(p[None], q[None])}


@oracle
def confidently_wrong(u, p, q, r):
    first, second, blind = (u.log_loss(p[None], x[None]) for x in (q, r, np.ones_like(q) / len(q)))
    worse = "equal" if np.isclose(first, second) else "first" if first > second else "second"
    return {"cross_entropy": first, "penalty": first - blind, "worse": worse}


@oracle
def perfect_match(u, p):
    return {"surprises": u.surprise(p), "cross_entropy": u.loss(p, p), "kl": u.kl(p, p)}


@oracle
def zero_probability(u, p, q):
    return {"terms": u.of(-special.xlogy(p, q)), "cross_entropy": u.loss(p, q)}


@oracle
def clipping(u, p, q, power, other_power):
    radix = 2 if u.no_calculator else 10
    first, other = (u.surprise(np.clip(q, radix**-k, 1)) for k in (power, other_power))
    return {"surprises": first, "cross_entropy": p @ first, "other_loss": p @ other}


@oracle
def word_problem(u, telling, counts, shares):
    p, q = (counts / counts.sum(), shares)[:: 1 if telling < 2 else -1]
    return {"p": p, "q": q, "cross_entropy": u.loss(p, q)}


@oracle
def hard_guess(u, p, q, **_):
    return {"cross_entropy": u.loss(p, q), "hard_loss": u.loss(p, q.round())}


@oracle
def rank_models(u, q):
    y = np.ones(q.shape[1])
    losses = [u.log_loss(y, row) for row in q]
    accuracy = metrics.accuracy_score(y, q[-1] > 0.5)
    return {"accuracy": accuracy, "losses": losses, "order": np.argsort(losses)}


@oracle
def build_a_guess(u, p, low, high):
    return {"entropy": u.entropy(p), "guess": lambda q: low <= round(u.loss(p, q), 9) <= high}


# KL divergence


@oracle
def decomposition(u, unknown, known, removed):
    """The cross-entropy, the entropy and the divergence solve three linear equations."""
    stated = np.delete(np.eye(3), int(unknown), axis=0)
    parts = np.linalg.solve([[1, -1, -1], *stated], [0, *known])
    return {"third": parts[int(unknown)], "improved": parts[0] - parts[2] * removed / 100}


@oracle
def kl_both_ways(u, p, q):
    terms = {"terms": u.of(special.rel_entr(p, q)), "reverse_terms": u.of(special.rel_entr(q, p))}
    return terms | {"kl": u.kl(p, q), "reverse_kl": u.kl(q, p)}


@oracle
def not_a_distance(u, p, q, r):
    first, second, direct = u.kl(p, q), u.kl(q, r), u.kl(p, r)
    legs = {"first_leg": first, "second_leg": second}
    return legs | {"direct": direct, "excess": direct - first - second}


@oracle
def jensen_shannon(u, p, q):
    m = np.mean([p, q], axis=0)
    js = jensenshannon(p, q, base=u.base) ** 2
    return {"m": m, "from_p": u.kl(p, m), "from_q": u.kl(q, m), "js": js}
