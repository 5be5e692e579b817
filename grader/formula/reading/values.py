"""The value of a tree: in floats where they can be trusted, and in long decimals where not.

Floats make ln(1 - 0.7 - 0.3) about -37 and ln(exp(-1000)) infinite. So at the first sign of
cancellation, underflow, overflow or infinity, the whole tree goes to `estimates` instead.
"""

import math
from collections.abc import Mapping
from sys import float_info

from grader.formula.reading.estimates import NoValueError, precise_value
from grader.formula.reals import CONSTANTS
from grader.formula.tree import Apply, Node, Number

_TINY, _HUGE = float_info.min * 1e20, float_info.max / 1e20
_CANCELLATION = 1e-3  # a result this much smaller than its terms has lost too many digits
_LONGEST_POWER = 1_000


def evaluate(tree: Node, variables: Mapping[str, float]) -> float:
    """The tree's value on the extended reals, or NaN where it has none."""
    try:
        return value_of(tree, variables)
    except NoValueError:
        return math.nan


def value_of(tree: Node, variables: Mapping[str, float]) -> float:
    """Like `evaluate`, but raises NoValueError with the reason."""
    try:
        return _in_floats(tree, variables) + 0.0  # never -0.0
    except (ArithmeticError, ValueError):
        return precise_value(tree, variables)


def _in_floats(node: Node, variables: Mapping[str, float]) -> float:
    if type(node) is Number:
        value = float(node[0])
        if _TINY < value < _HUGE or not node[0].strip("0."):
            return value
        raise ArithmeticError
    if type(node) is not Apply:
        return float(variables[node[0]]) if node[0] in variables else _constant(node[0])
    op, args = node
    value = _in_floats(args[0], variables)
    if op == "neg":
        return -value
    if op == "mul":
        return _product(value, args, variables)
    if op == "add" or op == "sub":
        return _sum(value, args, variables, 1.0 if op == "add" else -1.0)
    if op == "ln" or op == "log":
        value = _ln(value, args[0])
        return value if op == "ln" else _rebased(value, args, variables)
    value = _other(op, value, args, variables)
    if _TINY < abs(value) < _HUGE:
        return value
    raise ArithmeticError


def _constant(name: str) -> float:
    if name == "inf":
        raise ArithmeticError
    return CONSTANTS[name]


def _sum(
    total: float, args: tuple[Node, ...], variables: Mapping[str, float], sign: float
) -> float:
    size = abs(total)
    for arg in args[1:]:
        term = _in_floats(arg, variables)
        total += sign * term
        size += abs(term)
    if size * _CANCELLATION <= abs(total) < _HUGE:
        return total
    raise ArithmeticError


def _product(product: float, args: tuple[Node, ...], variables: Mapping[str, float]) -> float:
    for arg in args[1:]:
        factor = _in_floats(arg, variables)
        exactly_zero = not (product and factor)
        product *= factor
        if not (_TINY < abs(product) < _HUGE or (exactly_zero and product == 0)):
            raise ArithmeticError
    return product


def _ln(value: float, node: Node) -> float:
    logarithm = math.log(value)
    if _CANCELLATION < abs(logarithm) < _HUGE or node == ("1",):
        return logarithm
    raise ArithmeticError


def _rebased(natural: float, args: tuple[Node, ...], variables: Mapping[str, float]) -> float:
    base = _in_floats(args[1], variables)
    value = natural / _ln(base, args[1])
    whole = round(value)
    # log2(2^29) must come out as 29, and not as its neighbour among the floats.
    return float(whole) if whole and abs(value - whole) < 4e-16 * abs(whole) else value


def _other(op: str, value: float, args: tuple[Node, ...], variables: Mapping[str, float]) -> float:
    if op == "div":
        return value / _in_floats(args[1], variables)
    if op == "pow":
        exponent = _in_floats(args[1], variables)
        if abs(exponent) > _LONGEST_POWER or (value < 0 and type(args[1]) is not Number):
            raise ArithmeticError
        return math.exp(exponent) if args[0] == ("e",) else math.pow(value, exponent)
    if op == "exp":
        return math.exp(value)
    return math.sqrt(value) if op == "sqrt" else abs(value)
