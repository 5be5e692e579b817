"""Comparing formulas by their values at a few points."""

import math
from collections.abc import Mapping

from grader.bank.fields import Range
from grader.formula.bounds import Span
from grader.problems.tolerance import around

_SAMPLES = 8
# Irrational strides spread the points without ever landing on a round number.
_STRIDES = [math.sqrt(prime) % 1 for prime in (2, 3, 7, 11, 13, 19)]


def sample_points(variables: Mapping[str, Range]) -> list[dict[str, float]]:
    domains = list(zip(variables.items(), _STRIDES, strict=False))
    return [
        {
            name: float(low) + float(high - low) * (n * stride % 1)
            for (name, (low, high)), stride in domains
        }
        for n in range(1, _SAMPLES + 1)
    ]


def formula_spans(values: list[float]) -> list[Span]:
    """Room for constants typed to 4 decimals, such as 1.4427 or 0.3333."""
    floor = min(2e-4, 1e-3 * max(map(abs, values))) + 1e-12
    return [around(value, 5e-4 * abs(value) + floor) for value in values]
