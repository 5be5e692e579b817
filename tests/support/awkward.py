"""Values that a template may be pinned to, chosen to be hard on exact arithmetic."""

import math
import random
from fractions import Fraction
from functools import partial

from grader.bank.parameters import Distribution, OneHot
from grader.formula.arrays import shape
from grader.problems import generate
from grader.problems.pinning import is_distribution

# Each gives a number between 0 and 1.
FAMILIES = {
    "floats": lambda rng: Fraction(str(rng.random())),
    "two digits": lambda rng: Fraction(rng.randrange(1, 100), 100),
    "long fractions": lambda rng: Fraction(rng.randrange(10**35), rng.randrange(10**35, 10**36)),
    "small fractions": lambda rng: Fraction(rng.randrange(1, 50), rng.randrange(50, 999)),
    "halves": lambda rng: Fraction(1, 2 ** rng.randrange(1, 100)),
    "nearly 0": lambda rng: Fraction(rng.randrange(1, 10**9), 10**36),
    "nearly 1": lambda rng: 1 - Fraction(rng.randrange(1, 10**9), 10**36),
    "nearly equal": lambda rng: Fraction(1, 2) + Fraction(rng.randrange(10**9), 10**36),
    "equal": lambda rng: Fraction(10**35 + 69, 10**36 + 67),
}


def awkward_values(template, family, length=None):
    """Every parameter, with lists of about this length or as drawn. They may not be valid."""
    rng, sizes = random.Random(1), {name: shape(x) for name, x in _drawn(template).items()}
    if length:
        has_table = any(len(size) == 2 for size in sizes.values())
        side = max(2, math.isqrt(length)) if has_table else length
        sizes = {name: [side] * len(size) for name, size in sizes.items()}
    number = partial(FAMILIES[family], rng)
    return {
        name: _spelled(_value(template.spec.given[name].source, size, number))
        for name, size in sizes.items()
    }


def awkward_cases(template, family, lengths):
    """All parameters at each length; then each alone, for templates with narrow requirements."""
    for length in lengths:
        yield awkward_values(template, family, length)
    drawn = {name: _spelled(value) for name, value in _drawn(template).items()}
    for name, value in awkward_values(template, family).items():
        yield drawn | {name: value}


def _drawn(template):
    return generate(template, 0).variant.given


def _value(source, size, number):
    if len(size) == 2 and isinstance(source, Distribution) and source.joint:
        cells = iter(_value(source, [math.prod(size)], number))
        return [[next(cells) for _ in range(size[1])] for _ in range(size[0])]
    if len(size) == 1 and type(source) is OneHot:
        return [1] + [0] * (size[0] - 1)
    if len(size) == 1 and is_distribution(source):
        weights = [number() for _ in range(size[0])]
        total = sum(weights)
        return [(weight / total).limit_denominator(10**39) for weight in weights]
    if size:
        return [_value(source, size[1:], number) for _ in range(size[0])]
    low, high = getattr(source, "allow", None) or (-math.inf, math.inf)
    low, high = Fraction(max(low, -50)), Fraction(min(high, 10**9 if low >= 0 else 50))
    value = (low + (high - low) * number()).limit_denominator(10**40 // int(high - low + 1))
    return round(value) if getattr(source, "whole", False) else value


def _spelled(value):
    return list(map(_spelled, value)) if isinstance(value, list) else str(value)
