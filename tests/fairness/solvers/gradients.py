"""Slopes of the loss. A formula is a function of its variable."""

import math

import numpy as np

from tests.fairness.measures import in_unit, lowest, sigmoid, surprise
from tests.fairness.steps import Step, of_a_mean, through


def loss_at(s, q):
    return surprise(q if s.y else 1 - q)


def slope_for(s, label):
    return lambda q: in_unit(s, -1 / q if label else 1 / (1 - q))


WRONG_DERIVATIVES = {
    "labels_flipped": lambda s: slope_for(s, not s.y),
    "gradient_in_logit": lambda s: lambda q: in_unit(s, q - s.y),
}
LOSS_SLOPE = {
    "limits": Step(
        lambda s: np.array([loss_at(s, s.pencil.number(end)) for end in (0, 1)]),
        labels_flipped=lambda s: s.right[::-1],
        clipped_infinity=lambda s: np.where(
            s.right == math.inf, surprise(s.pencil.number(1e-7)), 0
        ),
    ),
    "derivative": Step(lambda s: slope_for(s, s.y), like=WRONG_DERIVATIVES),
    "slope": Step(
        lambda s: s.derivative(s.guess),
        like=through(lambda s, derivative: derivative(s.guess), WRONG_DERIVATIVES),
        loss_for_slope=lambda s: loss_at(s, s.guess),
    ),
    "change": Step(
        lambda s: s.slope * s.nudge,
        exact_for_estimate=lambda s: loss_at(s, s.guess + s.nudge) - loss_at(s, s.guess),
    ),
}


WRONG_GRADIENTS = {
    "gradient_in_probability": lambda s: -s.y / s.q,
    "wrong_classes_left_out": lambda s: s.y * (s.q - s.y),
    "label_not_subtracted": lambda s: s.q,
}
SOFTMAX_GRADIENT = {
    "gradient": Step(
        lambda s: s.q[0] - s.y[0],
        like=through(lambda s, rows: rows[0], WRONG_GRADIENTS),
        mean_for_sum=lambda s: s.right / len(s.y),
    ),
    "lowered": Step(lambda s: lowest(-s.gradient), gradient_reversed=lambda s: lowest(s.gradient)),
    "batch_gradient": Step(
        lambda s: (s.q - s.y) / len(s.y),
        lambda s: np.array([s.gradient, *(s.q - s.y)[1:]]) / len(s.y),
        like=through(lambda s, rows: rows / len(s.y), WRONG_GRADIENTS)
        | of_a_mean(lambda s: len(s.y)),
        averaged_over_classes=lambda s: (s.q - s.y) / len(s.y[0]),
    ),
}


def parameters(s):
    return np.array([*s.weights, s.bias])


def inputs(s, for_bias=1):
    return np.array([*s.x, for_bias])


def stepped(s, gradient):
    return parameters(s) - s.rate * gradient


WRONG_UPDATES = {
    "gradient_reversed": lambda s: (s.y - s.q) * inputs(s),
    "input_left_out": lambda s: np.full(len(s.x) + 1, s.q - s.y),
    "sigmoid_slope_kept": lambda s: (s.q - s.y) * (s.q * (1 - s.q)) * inputs(s),
    "wrong_input": lambda s: ((s.q - s.y) * parameters(s), (s.q - s.y) * inputs(s, s.bias)),
}
LOGISTIC_STEP = {
    "logit": Step(
        lambda s: (s.weights * s.x).sum() + s.bias, bias_left_out=lambda s: (s.weights * s.x).sum()
    ),
    "q": Step(
        lambda s: sigmoid(s.logit),
        logits_negated=lambda s: sigmoid(-s.logit),
        sigmoid_twice=lambda s: sigmoid(s.right),
        logits_as_probabilities=lambda s: s.logit,
        bias_left_out=lambda s: sigmoid((s.weights * s.x).sum()),
    ),
    "gradient": Step(lambda s: (s.q - s.y) * inputs(s), like=WRONG_UPDATES),
    "updated": Step(
        lambda s: stepped(s, s.gradient),
        like=through(stepped, WRONG_UPDATES),
        rate_left_out=lambda s: parameters(s) - s.gradient,
        step_for_result=lambda s: -s.rate * s.gradient,
        bias_not_updated=lambda s: [*s.right[:-1], s.bias],
    ),
}


def squared_slope(s):
    """Of the squared error in q."""
    return (s.q - s.y) * (1 if s.halved else 2)


VERSUS_SQUARED_ERROR = {
    "sigmoid_slope": Step(
        lambda s: s.q * (1 - s.q), sigmoid_twice=lambda s: sigmoid(s.q) * (1 - sigmoid(s.q))
    ),
    "cross_entropy_gradient": Step(
        lambda s: (s.q - s.y) * s.x,
        lambda s: slope_for(s, s.y)(s.q) * s.sigmoid_slope * s.x,
        input_left_out=lambda s: s.q - s.y,
        sigmoid_slope_kept=lambda s: (s.q - s.y) * s.sigmoid_slope * s.x,
        sigmoid_slope_dropped=lambda s: slope_for(s, s.y)(s.q) * s.x,
    ),
    "squared_gradient": Step(
        lambda s: squared_slope(s) * s.sigmoid_slope * s.x,
        input_left_out=lambda s: squared_slope(s) * s.sigmoid_slope,
        sigmoid_slope_dropped=lambda s: squared_slope(s) * s.x,
        factor_of_two=lambda s: s.right * 2 if s.halved else s.right / 2,
    ),
    "ratio": Step(
        lambda s: s.cross_entropy_gradient / s.squared_gradient,
        lambda s: 1 / (s.sigmoid_slope * (1 if s.halved else 2)),
        ratio_inverted=lambda s: s.squared_gradient / s.cross_entropy_gradient,
    ),
}

SOLVERS = {
    "loss-slope": LOSS_SLOPE,
    "softmax-gradient": SOFTMAX_GRADIENT,
    "logistic-step": LOGISTIC_STEP,
    "versus-squared-error": VERSUS_SQUARED_ERROR,
}
