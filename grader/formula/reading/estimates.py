"""A tree's value in long decimals, together with a bound on its error."""

import decimal
from collections.abc import Callable, Mapping
from decimal import Decimal
from sys import float_info
from typing import NamedTuple

from grader.formula.tree import Apply, Node, Number

_CONTEXT = decimal.Context(prec=38, Emax=999_999, Emin=-999_999, traps=[])
_ROUNDING = Decimal("1e-35")  # relative, and well above the last digit, so that it can be added
_RELATIVE_ENOUGH, _ABSOLUTE_ENOUGH = Decimal("1e-11"), Decimal("1e-22")
_ZERO, _INFINITY = Decimal(0), Decimal("inf")
_CONSTANTS = {
    "e": _CONTEXT.exp(1),
    "pi": Decimal("3.1415926535897932384626433832795028842"),
    "inf": _INFINITY,
}

_TOO_LARGE = "is too large to work out. Check its exponents, or type inf if you mean infinity."
_TOO_SMALL = "is too close to zero to work out. Check its exponents, or type 0."
_TOO_DELICATE = "can't be worked out reliably, as its terms all but cancel. Type it more simply."
_UNDEFINED = {
    "add": "has no value, because it takes infinity from infinity. Check the signs.",
    "div": "has no value, because it holds 0/0 or ∞/∞. Leave out a term that counts as 0.",
    "ln": "has no value, because it takes the log of a negative number. Check the signs.",
    "log": "has no value. A log needs a number that is not negative, and a base such as 2.",
    "sqrt": "has no value, because it takes the root of a negative number. Check the signs.",
    "pow": "has no value. It raises a negative number to a fraction, or holds 1^∞ or ∞^0.",
}


class NoValueError(ArithmeticError):
    """The message finishes a sentence that starts with the expression."""


class Estimate(NamedTuple):
    value: Decimal
    error: Decimal


def precise_value(tree: Node, variables: Mapping[str, float]) -> float:
    value, error = estimate(tree, variables)
    with decimal.localcontext(_CONTEXT):
        if error.is_infinite() or error > max(abs(value) * _RELATIVE_ENOUGH, _ABSOLUTE_ENOUGH):
            raise NoValueError(_TOO_DELICATE)
        if abs(value) <= error:
            return 0.0
        if value.is_finite() and abs(value) > float_info.max:
            raise NoValueError(_TOO_LARGE)
        if abs(value) < float_info.min:
            raise NoValueError(_TOO_SMALL)
    return float(value)


def estimate(tree: Node, variables: Mapping[str, float], decimals: int | None = None) -> Estimate:
    """With `decimals`, the error also covers working by hand to that many decimals."""
    with decimal.localcontext(_CONTEXT) as context:
        return _Estimator(context, variables, decimals).estimate(tree, outermost=True)


def _log(value: Decimal, base: Decimal) -> Decimal:
    return value.ln() / base.ln() if 0 < base < _INFINITY and base != 1 else Decimal("nan")


def _power(base: Decimal, exponent: Decimal) -> Decimal:
    if (base == 1 and exponent.is_infinite()) or (base.is_infinite() and not exponent):
        return Decimal("nan")
    return base**exponent if exponent else Decimal(1)


_OPERATIONS: dict[str, Callable[..., Decimal]] = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b if a and b else _ZERO,
    "div": lambda a, b: a / b,
    "pow": _power,
    "neg": lambda a: -a,
    "ln": Decimal.ln,
    "log": _log,
    "exp": Decimal.exp,
    "sqrt": Decimal.sqrt,
    "abs": abs,
}


class _Estimator(NamedTuple):
    context: decimal.Context
    variables: Mapping[str, float]
    decimals: int | None

    def estimate(self, node: Node, outermost: bool = False) -> Estimate:
        if type(node) is Number:
            return self._number(node.digits)
        if type(node) is not Apply:
            return self._name(node[0])
        op, args = node
        result = self.estimate(args[0], outermost and op == "neg")
        if len(args) == 1:
            result = self._apply(op, result)
        for arg in args[1:]:
            result = self._apply(op, result, self.estimate(arg))
        if self.decimals is None or outermost or op in ("neg", "add", "sub"):
            return result
        was_rounded = result.value.is_finite() and result.value.scaleb(self.decimals) % 1
        return Estimate(result.value, result.error + self._by_hand()) if was_rounded else result

    def _by_hand(self) -> Decimal:
        return Decimal(5).scaleb(-1 - (self.decimals or 0))

    def _number(self, digits: str) -> Estimate:
        exact = Decimal(digits)
        value = +exact
        place = int(exact.as_tuple().exponent)
        if self.decimals is not None and -place >= self.decimals:
            return Estimate(value, Decimal(5).scaleb(place - 1))
        return Estimate(value, _ZERO if value == exact else value * _ROUNDING)

    def _name(self, name: str) -> Estimate:
        if name in self.variables:
            value = Decimal(repr(float(self.variables[name])))
            if value.is_nan():
                raise NoValueError("has no value.")
            return Estimate(value or _ZERO, _ZERO)
        return Estimate(_CONSTANTS[name], _ZERO if name == "inf" else _ROUNDING)

    def _apply(self, op: str, *args: Estimate) -> Estimate:
        operation, flags = _OPERATIONS[op], self.context.flags
        values = [arg.value for arg in args]
        self.context.clear_flags()
        value = operation(*values) or _ZERO  # never -0, or 1/0 could come out negative
        if flags[decimal.Overflow] or flags[decimal.Underflow]:
            raise NoValueError(_TOO_LARGE if flags[decimal.Overflow] else _TOO_SMALL)
        if value.is_nan():
            raise NoValueError(_UNDEFINED["add" if op == "sub" else op])
        inexact = flags[decimal.Inexact] or any(arg.error for arg in args)
        error = abs(value) * _ROUNDING if inexact and value.is_finite() else _ZERO
        # Each argument is moved by its own error, to see how far the result moves.
        for index, arg in enumerate(args):
            if arg.error:
                shifts = (
                    (arg.error, -arg.error) if arg.error > abs(arg.value) / 100 else (arg.error,)
                )
                moved = [
                    operation(*values[:index], arg.value + s, *values[index + 1 :]) for s in shifts
                ]
                error += max(_distance(value, other) for other in moved)
        if op == "mul":
            error += _OPERATIONS[op](args[0].error, args[1].error)
        if error.is_infinite() and self.decimals is None:
            raise NoValueError(_TOO_DELICATE)
        return Estimate(value, error)


def _distance(a: Decimal, b: Decimal) -> Decimal:
    return _INFINITY if b.is_nan() else _ZERO if a == b else abs(a - b)
