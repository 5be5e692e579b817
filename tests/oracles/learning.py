"""Oracles for the templates on classifiers, their losses and their gradients."""

import numpy as np
from scipy import optimize, special, stats
from scipy.differentiate import derivative

from tests.oracles.measures import oracle

# Classifiers


@oracle
def softmax_loss(u, logits, y):
    q = special.softmax(logits)
    return {"q": q, "cross_entropy": u.log_loss(y[None], q[None])}


@oracle
def huge_logits(u, logits, y):
    return {
        "shifted": logits - logits.max(),
        "total": 1 / special.softmax(logits).max(),
        "log_sum_exp": special.logsumexp(logits),
        "cross_entropy": u.of(-y @ special.log_softmax(logits)),
    }


@oracle
def temperature(u, logits, temperature):
    q, plain, cold, hot = (special.softmax(logits / t) for t in (temperature, 1, 1e-9, 1e12))
    spread = "higher" if u.entropy(q) > u.entropy(plain) else "lower"
    return {"scaled": logits / temperature, "q": q, "spread": spread, "cold": cold, "hot": hot}


@oracle
def binary_batch(u, y, q):
    return {"losses": u.log_losses(y, q), "cross_entropy": u.log_loss(y, q)}


@oracle
def binary_from_logit(u, y, logits):
    return {"q": special.expit(logits), **binary_batch(u, y, special.expit(logits))}


@oracle
def batch_mean(u, y, q, mask):
    return {
        "losses": mask * u.log_losses(y, q),
        "total": u.log_loss(y, q, sample_weight=mask, normalize=False),
        "cross_entropy": u.log_loss(y, q, sample_weight=mask),
    }


@oracle
def likelihood(u, counts, q):
    record = np.repeat(np.eye(len(q)), counts.astype(int), axis=0)
    predicted = np.tile(q, (len(record), 1))
    return {
        "total": u.log_loss(record, predicted, normalize=False),
        "empirical": record.mean(axis=0),
        "cross_entropy": u.log_loss(record, predicted),
        "best": u.entropy(counts),
    }


@oracle
def loss_at_start(u, classes, **_):
    q = special.softmax(np.zeros(int(classes)))
    return {"probability": q[0], "cross_entropy": u.surprise(q[0])}


@oracle
def loss_to_probability(u, classes, loss, drop):
    def undone(x):
        return optimize.brentq(lambda q: u.surprise(q) - x, 1e-12, 2, xtol=1e-15)

    q = undone(loss)
    verdict = "top" if q > 0.5 else "beaten" if q < 1 / classes else "unknown"
    return {"probability": q, "verdict": verdict, "factor": undone(loss - drop) / q}


@oracle
def noise_floor(u, y, noise):
    p = np.where(y, 1 - noise, noise / (len(y) - 1))
    return {"p": p, "floor": u.entropy(p), "accuracy": p.max()}


@oracle
def overconfidence(u, hit_rate, early, late):
    def loss(q):
        return u.log_loss(np.array([1, 0]), [q, q], sample_weight=[hit_rate, 1 - hit_rate])

    floor = u.of(stats.bernoulli.entropy(hit_rate))
    return {
        "early_loss": loss(early),
        "late_loss": loss(late),
        "accuracy": hit_rate,
        "floor": floor,
    }


# Variations on the loss


def against(u, target, y, q):
    losses = {"cross_entropy": u.loss(target, q), "plain_loss": u.log_loss(y[None], q[None])}
    return losses | {"target": target, "floor": u.entropy(target)}


@oracle
def smoothing(u, y, epsilon, q):
    blind = np.ones_like(y) / len(y)
    return against(u, np.average([y, blind], axis=0, weights=[1 - epsilon, epsilon]), y, q)


@oracle
def smoothing_others(u, y, epsilon, q):
    return against(u, np.where(y, 1 - epsilon, epsilon / (len(y) - 1)), y, q)


@oracle
def class_weights(u, y, q, weights, by_weight):
    own = y @ weights
    loss = u.log_loss(y, q, sample_weight=own, normalize=bool(by_weight))
    return {
        "terms": own * u.log_losses(y, q),
        "divisor": own.sum() if by_weight else len(y),
        "cross_entropy": loss if by_weight else loss / len(y),
    }


@oracle
def focal(u, y, q, alpha, gamma):
    plain, factors = u.log_losses(y, q), np.abs(y - q) ** gamma
    losses = stats.bernoulli.pmf(y, alpha) * factors * plain
    return {"plain": plain, "factors": factors, "focal": losses, "loss": losses.mean()}


@oracle
def distillation(u, teacher, student, temperature):
    p, q = special.softmax(np.array([teacher, student]) / temperature, axis=1)
    return {"p": p, "q": q, "kl": u.kl(p, q), "loss": temperature**2 * u.kl(p, q)}


# Gradients, by numerical differentiation


def slope(function, x):
    return float(derivative(np.vectorize(function), x, initial_step=0.01).df)


def gradient(function, x):
    directions = np.eye(x.size).reshape(-1, *x.shape)
    return np.reshape([slope(lambda t, d=d: function(x + t * d), 0) for d in directions], x.shape)


def binary_loss(y, q):
    return -special.xlogy(y, q) - special.xlogy(1 - y, 1 - q)


@oracle
def loss_slope(u, y, guess, nudge):
    found = u.of(slope(lambda q: binary_loss(y, q), guess))
    return {
        "limits": u.of(binary_loss(y, np.array([0, 1]))),
        "derivative": lambda formula: np.isclose(formula(guess), found),
        "slope": found,
        "change": found * nudge,
    }


@oracle
def softmax_gradient(u, y, q):
    def losses(logits):
        return -(y * special.log_softmax(logits, axis=1)).sum(axis=1)

    first = gradient(lambda logits: losses(logits)[0], np.log(q))[0]
    batch = gradient(lambda logits: losses(logits).mean(), np.log(q))
    return {"gradient": first, "lowered": [first.argmax()], "batch_gradient": batch}


@oracle
def versus_squared_error(u, y, q, x, halved):
    def by_weight(loss):
        return slope(lambda w: loss(special.expit(special.logit(q) + w * x)), 0)

    cross = by_weight(lambda guess: binary_loss(y, guess))
    squared = by_weight(lambda guess: (guess - y) ** 2 / (1 + halved))
    return {
        "sigmoid_slope": stats.logistic.pdf(special.logit(q)),
        "cross_entropy_gradient": cross,
        "squared_gradient": squared,
        "ratio": cross / squared,
    }


@oracle
def logistic_step(u, x, weights, bias, y, rate):
    inputs, start = np.r_[x, 1], np.r_[weights, bias]
    found = gradient(lambda w: binary_loss(y, special.expit(w @ inputs)), start)
    forward = {"logit": start @ inputs, "q": special.expit(start @ inputs)}
    return forward | {"gradient": found, "updated": start - rate * found}
