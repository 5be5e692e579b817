"""What the reader makes of one typed value."""

from sys import float_info
from typing import NamedTuple

from grader.formula.printing import to_latex
from grader.formula.tree import Apply, Node, Number

_LONGEST_EXPONENT = 3


class Reading(NamedTuple):
    """`value` is never NaN. For a formula in variables it is 0, and means nothing.

    `place` is the power of ten of the last digit typed, if the answer is one written number.
    """

    value: float
    tree: Node
    place: int | None

    @property
    def latex(self) -> str:
        return to_latex(self.tree)

    @property
    def evaluated(self) -> bool:
        """Whether this is a number, a fraction of two numbers or infinity, and not a formula."""
        tree = unsigned(self.tree)
        if type(tree) is Apply:
            return tree.op == "div" and all(type(unsigned(arg)) is Number for arg in tree.args)
        return type(tree) is Number or tree == ("inf",)


def unsigned(tree: Node) -> Node:
    return tree.args[0] if type(tree) is Apply and tree.op == "neg" else tree


def place_of(tree: Node) -> int | None:
    number = unsigned(tree)
    if type(number) is not Number:
        return None
    mantissa, _, exponent = number.digits.partition("e")
    return min(int(exponent or 0) - len(mantissa.partition(".")[2]), float_info.max_10_exp)


def with_scientific_notation(tree: Node) -> Node:
    """The tree, or the single number that it spells out as 6.9×10^-1 or 10^-7."""
    if type(tree) is not Apply or tree.op == "add":
        return tree
    if tree.op == "neg":
        inner = with_scientific_notation(tree.args[0])
        return tree if inner is tree.args[0] else Apply("neg", (inner,))
    signed, power = tree.args if tree.op == "mul" and len(tree.args) == 2 else (Number("1"), tree)
    if type(power) is not Apply or power.op != "pow" or power.args[0] != ("10",):
        return tree
    mantissa, exponent = unsigned(signed), unsigned(power.args[1])
    if type(mantissa) is not Number or "e" in mantissa.digits or type(exponent) is not Number:
        return tree
    if not exponent.digits.isdecimal() or len(exponent.digits) > _LONGEST_EXPONENT:
        return tree
    sign = 1 if exponent is power.args[1] else -1
    number = Number(f"{mantissa.digits}e{sign * int(exponent.digits)}")
    return number if mantissa is signed else Apply("neg", (number,))
