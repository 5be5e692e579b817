"""Written working as an exact SymPy expression. Text never reaches SymPy's own parsers."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

import sympy
from sympy import Expr, S

from grader.formula.tree import Apply, Name, Node, Number

_MAX_POWER_BITS = 4096
_CONSTANTS = {"e": S.Exp1, "pi": S.Pi, "inf": S.Infinity}


def _ln(x: Expr) -> Expr:
    if x.is_Rational and x.p > 1:
        return sympy.log(x, evaluate=False)  # Nothing simplifies, and trying takes a millisecond.
    return S.NegativeInfinity if x is S.Zero else sympy.log(x)


def _log(x: Expr, base: Expr) -> Expr:
    if x.is_Rational and x.p == 1:
        return -sympy.log(x.q, base)  # SymPy spots whole powers of the base only in integers.
    return sympy.log(x, base) if x.is_Integer and x.p else _ln(x) / _ln(base)


def _product(*factors: Expr) -> Expr:
    return S.Zero if S.Zero in factors else sympy.Mul(*factors)


def _quotient(a: Expr, b: Expr) -> Expr:
    return a * S.Infinity if b is S.Zero else a / b


def _power(base: Expr, exponent: Expr) -> Expr:
    bits = sum(max(abs(n.p), n.q).bit_length() for n in base.atoms(sympy.Rational))
    huge = exponent.is_Rational and bits * max(abs(exponent.p), exponent.q) > _MAX_POWER_BITS
    return sympy.Pow(base, exponent, evaluate=not huge)


_OPERATIONS: dict[str, Callable[..., Expr]] = {
    "add": sympy.Add,
    "sub": lambda a, b: a - b,
    "neg": lambda x: -x,
    "mul": _product,
    "div": _quotient,
    "pow": _power,
    "ln": _ln,
    "log": _log,
    "exp": sympy.exp,
    "sqrt": sympy.sqrt,
    "abs": sympy.Abs,
}


@lru_cache(maxsize=1024)  # Every cell of a softmax holds the same long sum.
def _convert(tree: Node) -> Expr:
    if isinstance(tree, Number):
        return sympy.Rational(*Fraction(tree.digits).as_integer_ratio())
    if isinstance(tree, Name):
        return _CONSTANTS.get(tree.id) or sympy.Symbol(tree.id, real=True)
    assert isinstance(tree, Apply)
    return _OPERATIONS[tree.op](*map(_convert, tree.args))


def to_sympy(tree: Node, value: float | None = None) -> Expr:
    """The exact value. If the float `value` looks rational, logs get their chance to cancel."""
    expression = _convert(tree)
    if value is None or expression.is_Atom or not _looks_rational(value):
        return expression
    simplified = sympy.expand(_in_primes(expression), multinomial=False)
    return simplified if simplified.is_Rational else expression


def to_float(expression: Expr) -> float:
    factors = sympy.Mul.make_args(expression)
    return float(sympy.Mul(*map(_digits, factors)))


@lru_cache(maxsize=1024)
def _digits(factor: Expr) -> Expr:
    return factor.evalf(20)


def _looks_rational(value: float) -> bool:
    return abs(value) < 1e6 and abs(Fraction(value).limit_denominator(2000) - value) < 1e-13


def _in_primes(expression: Expr) -> Expr:
    """Each log of a rational as a sum of logs of primes, the form in which equal ones cancel."""
    sums = {
        log: sum(
            power * sympy.log(prime)
            for prime, power in sympy.factorrat(log.args[0], limit=1000).items()
        )
        for log in expression.atoms(sympy.log)
        if log.args[0].is_Rational
    }
    return expression.xreplace(sums)
