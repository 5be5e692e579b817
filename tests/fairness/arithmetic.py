"""A number on a student's page. It remembers how it was worked out, so that can be typed too."""

import math
import operator
from fractions import Fraction
from functools import total_ordering
from typing import NamedTuple

import numpy as np


def _log_key(log):
    return lambda x: log(x) if x > 0 else -math.inf if x == 0 else math.nan


def _power(base, exponent):
    if base < 0 and exponent % 1:
        return math.nan
    if base == 0 and exponent < 0:
        return math.inf
    return base**exponent if abs(exponent) < 200 else math.nan  # Off the calculator's display.


KEYS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else a * math.inf,
    "^": _power,
    "minus": operator.neg,
    "exp": lambda x: _power(math.e, x),
    "ln": _log_key(math.log),
    "log2": _log_key(math.log2),
    "log10": _log_key(math.log10),
}
SUM, PRODUCT, POWER, ATOM = range(4)
BINDING = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "^": POWER}


class Typed(NamedTuple):
    text: str
    value: Fraction | float  # What the text comes to, with no further rounding.

    def operand(self, binding, needed):
        return self.text if binding >= needed else f"({self.text})"


def _with_numbers(method):
    """Lets the other operand be a plain number, and leaves an array to NumPy."""

    def wrapped(self, other):
        if isinstance(other, np.ndarray):
            return NotImplemented
        return method(self, other if isinstance(other, Number) else self.pencil.number(other))

    return wrapped


@total_ordering
class Number:
    """Arithmetic on it is done by its `pencil`, with that student's roundings."""

    __slots__ = ("key", "operands", "pencil", "text", "unconverted", "value")

    def __init__(self, pencil, value, key=None, operands=(), text=None):
        self.pencil, self.value, self.key, self.operands = pencil, value, key, operands
        self.text = text  # Of a number that was copied down, and not worked out.
        self.unconverted = False  # It is still in the base of the calculator's log key.

    def __repr__(self):
        return self.typed().text

    def __float__(self):
        return float(self.pencil.converted(self).value)

    def __bool__(self):
        return not self.is_exactly(0)

    def __eq__(self, other):
        return math.isclose(float(self), float(other), rel_tol=1e-12, abs_tol=1e-12)

    def __lt__(self, other):
        return self != other and float(self) < float(other)

    def __neg__(self):
        if not self:
            return self
        return self.operands[0] if self.key == "minus" else self.pencil.work("minus", self)

    def __abs__(self):
        return -self if self.value < 0 else self

    @_with_numbers
    def __add__(self, other):
        return self.pencil.work("+", self, other) if self and other else self or other

    @_with_numbers
    def __sub__(self, other):
        return self.pencil.work("-", self, other) if self and other else self or -other

    @_with_numbers
    def __mul__(self, other):
        if not (self and other):  # This takes in 0 log 0.
            return self.pencil.number(0)
        if self.is_exactly(1) or other.is_exactly(1):
            return other if self.is_exactly(1) else self
        return self.pencil.work("*", self, other)

    @_with_numbers
    def __truediv__(self, other):
        return self if other.is_exactly(1) else self.pencil.divide(self, other)

    @_with_numbers
    def __pow__(self, other):
        return self.pencil.work("^", self, other)

    __radd__ = _with_numbers(lambda self, other: other + self)
    __rsub__ = _with_numbers(lambda self, other: other - self)
    __rmul__ = _with_numbers(lambda self, other: other * self)
    __rtruediv__ = _with_numbers(lambda self, other: other / self)
    __rpow__ = _with_numbers(lambda self, other: other**self)

    def is_exactly(self, whole):
        is_plain = not (whole and self.unconverted) and self.text != self.pencil.VARIABLE
        return is_plain and self.value == whole and self.exact == whole

    @property
    def exact(self):
        """What the same working gives with nothing rounded."""
        return KEYS[self.key](*(x.exact for x in self.operands)) if self.key else self.value

    def typed(self, depth=math.inf):
        """The last `depth` stages of the working, on the numbers that were noted before them."""
        return self._typed(depth)[0]

    def _typed(self, depth, in_sum=False):
        binding = BINDING.get(self.key, ATOM)
        is_free = self.key == "minus" or (in_sum and binding == SUM)
        if not self.key or (depth < 1 and not is_free):
            noted = Typed(self.text, self.value) if self.text else self.pencil.write(self.value)
            return noted, SUM if "-" in noted.text else PRODUCT if "/" in noted.text else ATOM
        below = depth if is_free else depth - 1
        parts = [x._typed(below, in_sum=binding == SUM) for x in self.operands]
        value = KEYS[self.key](*(typed.value for typed, _ in parts))
        if self.key == "minus":
            return Typed(f"-{Typed.operand(*parts[0], PRODUCT)}", value), SUM
        if binding == ATOM:
            return Typed(f"{self.key}({parts[0][0].text})", value), ATOM
        left = Typed.operand(*parts[0], ATOM if binding == POWER else binding)
        right = Typed.operand(*parts[1], binding + 1)
        return Typed(f"{left}{self.key}{right}".replace("+-", "-"), value), binding
