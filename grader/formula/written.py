"""A formula with its numbers put in, tidied as a teacher would write it on the board."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from grader.formula import reals
from grader.formula.arithmetic import Arithmetic, FormulaError, Real, difference
from grader.formula.numerals import decimal_text, rounded_text
from grader.formula.tree import Apply, Name, Node, Number, Unit

_MAX_SIZE = 20_000
_ZERO, _ONE = Number("0"), Number("1")


class Working(NamedTuple):
    tree: Node
    value: float
    size: int = 1


def number_tree(number: Real, as_fraction: bool = False, decimals: int = 4) -> Node:
    """An exact number as a decimal or a fraction; a float to so many decimals."""
    if number < 0:
        return Apply("neg", (number_tree(-number, as_fraction, decimals),))
    if isinstance(number, float):
        return Name("inf") if math.isinf(number) else Number(rounded_text(number, decimals))
    digits = decimal_text(number)
    if digits is None or (as_fraction and number.denominator > 1):
        return Apply("div", (Number(str(number.numerator)), Number(str(number.denominator))))
    return Number(digits)


def _is(op: str, tree: Node) -> tuple[Node, ...]:
    """The arguments of `tree` if it applies `op`, else none."""
    return tree.args if isinstance(tree, Apply) and tree.op == op else ()


def _negated(tree: Node) -> Node:
    if inner := _is("neg", tree):
        return inner[0]
    if terms := _is("add", tree):
        return Apply("add", tuple(map(_negated, terms)))
    return tree if tree == _ZERO else Apply("neg", (tree,))


def _product(a: Node, b: Node) -> Node:
    if _ZERO in (a, b):
        return _ZERO
    if inner := _is("neg", a):
        return _negated(_product(inner[0], b))
    if inner := _is("neg", b):
        return _negated(_product(a, inner[0]))
    return b if a == _ONE else a if b == _ONE else Apply("mul", (a, b))


def _working(tree: Node, value: float, *parts: Working) -> Working:
    size = 1 if tree == _ZERO else 1 + sum(part.size for part in parts)
    if size > _MAX_SIZE:
        raise FormulaError("The formula is too long to write out.")
    return Working(tree, value, size)


def _applied(op: str, function: Callable[..., float], *parts: Working) -> Working:
    tree = Apply(op, tuple(part.tree for part in parts))
    return _working(tree, function(*(part.value for part in parts)), *parts)


class Written(Arithmetic):
    def __init__(self, unit: Unit, fractions: bool) -> None:
        super().__init__(unit)
        self._fractions = fractions

    def of(self, number: Real) -> Working:
        exact = Fraction(number) if isinstance(number, int) else number
        return Working(number_tree(exact, self._fractions), float(number))

    def constant(self, name: str) -> Working:
        return Working(Name(name), reals.CONSTANTS[name])

    def value(self, x: Working) -> float:
        return x.value

    def sum(self, terms: list[Working]) -> Working:
        trees = [term.tree for term in terms if term.tree != _ZERO] or [_ZERO]
        tree = trees[0] if len(trees) == 1 else Apply("add", tuple(trees))
        return _working(tree, sum(term.value for term in terms), *terms)

    def add(self, a: Working, b: Working) -> Working:
        return self.sum([a, b])

    def sub(self, a: Working, b: Working) -> Working:
        if _ZERO in (a.tree, b.tree):
            return self.add(a, self.neg(b))
        return _applied("sub", difference, a, b)

    def neg(self, x: Working) -> Working:
        return Working(_negated(x.tree), -x.value, x.size)

    def mul(self, a: Working, b: Working) -> Working:
        return _working(_product(a.tree, b.tree), reals.mul(a.value, b.value), a, b)

    def div(self, a: Working, b: Working) -> Working:
        if a.tree == _ZERO and b.value:
            return a
        if _is("neg", a.tree) and not _is("neg", b.tree):
            return self.neg(self.div(self.neg(a), b))
        return a if b.tree == _ONE else _applied("div", reals.div, a, b)

    def pow(self, a: Working, b: Working) -> Working:
        return a if b.tree == _ONE else _applied("pow", reals.power, a, b)

    def ln(self, x: Working) -> Working:
        return _applied("ln", reals.ln, x)

    def log2(self, x: Working) -> Working:
        return _applied("log", reals.log, x, self.of(2))

    def log10(self, x: Working) -> Working:
        return _applied("log", reals.log, x, self.of(10))

    def exp(self, x: Working) -> Working:
        return _applied("exp", reals.exp, x)

    def sqrt(self, x: Working) -> Working:
        return _applied("sqrt", reals.sqrt, x)

    def abs(self, x: Working) -> Working:
        # The sign of a formula in a variable is known at one sample point only.
        plain: Working = super().abs(x)
        return plain if type(plain.tree) is Number else _applied("abs", abs, x)


@cache
def written(unit: Unit, fractions: bool) -> Written:
    return Written(unit, fractions)
