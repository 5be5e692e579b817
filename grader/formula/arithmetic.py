"""Number systems. One formula runs in any of them, so its mathematics is written once.

`Floats` gives values quickly and `Rationals` keeps parameters exact. `bounds.Bounds` redoes
a student's rounded working, and `written.Written` records the working for print and for SymPy.
"""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import Any, TypeAlias

from grader.errors import InputError
from grader.formula import reals
from grader.formula.tree import Unit

# A number of some system, a word, or a list (or list of lists) of those.
Value: TypeAlias = Any
Real: TypeAlias = float | Fraction

_MAX_EXACT_BITS = 400


class FormulaError(InputError):
    """An author's formula can't be read or worked out."""

    formula = ""


# Equal but for floating-point noise, so that 0.1 + 0.2 ties with 0.3.
same = partial(math.isclose, rel_tol=1e-12)


def agree(a: float, b: float) -> bool:
    """Whether two routes, each with its own cancellations, reached one number."""
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)


def difference(a: float, b: float) -> float:
    """a − b, where what is left of 1 − 0.7 − 0.3 is a true zero."""
    result = a - b
    return 0.0 if abs(result) < 1e-14 * abs(a) else result


class Arithmetic(ABC):
    """The operations on single numbers that every formula comes down to."""

    # Whether it matters by which route a number was reached. If not, the first is enough.
    follows_routes = False

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.log = self.log2 if unit == "bits" else self.ln

    @abstractmethod
    def of(self, number: Real) -> Value:
        """A plain number, in this system."""

    @abstractmethod
    def value(self, x: Value) -> float:
        """The true value, for decisions such as comparing and sorting."""

    @abstractmethod
    def add(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def sub(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def mul(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def div(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def pow(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def neg(self, x: Value) -> Value: ...

    @abstractmethod
    def ln(self, x: Value) -> Value: ...

    @abstractmethod
    def log2(self, x: Value) -> Value: ...

    @abstractmethod
    def exp(self, x: Value) -> Value: ...

    @abstractmethod
    def sum(self, terms: list[Value]) -> Value: ...

    def constant(self, name: str) -> Value:
        return self.of(reals.CONSTANTS[name])

    def base(self) -> Value:
        """The base of `log`."""
        return self.of(2) if self.unit == "bits" else self.constant("e")

    def log10(self, x: Value) -> Value:
        return self.div(self.ln(x), self.ln(self.of(10)))

    def sqrt(self, x: Value) -> Value:
        return self.pow(x, self.of(Fraction(1, 2)))

    def abs(self, x: Value) -> Value:
        return self.neg(x) if self.value(x) < 0 else x

    def mean(self, terms: list[Value]) -> Value:
        return self.div(self.sum(terms), self.of(len(terms)))

    def snapped(self, x: Value, snap: Callable[[float], Fraction]) -> Value:
        """`x` after `floor`, `ceil` or `round`, whose rule is `snap`."""
        return self.of(snap(self.value(x)))

    def either(self, first: Value, other: Value) -> Value:
        """One number that a student may reach by either of two routes."""
        return first


class Floats(Arithmetic):
    of = value = staticmethod(float)  # type: ignore[assignment]
    neg = staticmethod(operator.neg)  # type: ignore[assignment]
    sum = staticmethod(sum)  # type: ignore[assignment]
    sub = staticmethod(difference)
    mul = staticmethod(reals.mul)
    div = staticmethod(reals.div)
    pow = staticmethod(reals.power)  # type: ignore[assignment]
    ln = staticmethod(reals.ln)
    log2 = staticmethod(reals.log2)
    exp = staticmethod(reals.exp)

    def add(self, a: Value, b: Value) -> Value:
        return a - -b  # Unlike +, this refuses words, which could otherwise double without end.


class Rationals(Floats):
    """Exact for as long as it can be: a logarithm, or a fraction grown huge, gives a float."""

    def of(self, number: Real) -> Value:  # type: ignore[override]
        return Fraction(number) if isinstance(number, int) else number

    sub = staticmethod(operator.sub)  # type: ignore[assignment]

    def sum(self, terms: list[Value]) -> Value:  # type: ignore[override]
        return self._modest(sum(terms))

    def mul(self, a: Value, b: Value) -> Value:
        return self._modest(a * b) if a and b else Fraction(0)

    def div(self, a: Value, b: Value) -> Value:
        return self._modest(reals.div(a, b))

    def pow(self, a: Value, b: Value) -> Value:
        if isinstance(a, Fraction) and a and abs(b) <= 64 and b == int(b):
            approximate = reals.power(float(a), b)
            return self._modest(a ** int(b)) if math.isfinite(approximate) else approximate
        return reals.power(a, b)

    def _modest(self, x: Value) -> Value:
        if isinstance(x, Fraction) and (abs(x.numerator) | x.denominator) >> _MAX_EXACT_BITS:
            return float(x)
        return self.of(x)


@cache
def floats(unit: Unit) -> Floats:
    return Floats(unit)


@cache
def rationals(unit: Unit) -> Rationals:
    return Rationals(unit)
