"""A student's own numbers, from the calculator's boxes to values that a template can pin."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from grader.bank import Template
from grader.bank.parameters import Distribution, OneHot, Source
from grader.errors import InputError
from grader.formula.numerals import exact_text, parse_exact
from grader.formula.reading import Reading, read_table, read_vector
from grader.formula.tree import Apply, Node, Number
from grader.problems.pinning import dimensions, is_distribution, read_pinned

# The API takes more, but a softmax written out in full grows with the square of its length.
MAX_NUMBERS = 64

Rows = list[list[Fraction]]


class Offer(NamedTuple):
    """Numbers that would be a distribution if they were divided by their sum."""

    cause: str
    normalised: str  # As it would be typed.


class NeedsNormalisingError(InputError):
    def __init__(self, offer: Offer) -> None:
        super().__init__(offer.cause)
        self.offer = offer


def read_parameter(template: Template, name: str, text: str) -> Any:
    """The exact value that was typed, if the template takes it. Nothing is normalised unasked."""
    depth = dimensions(template, name)
    typed = read_table(text) if depth == 2 else [read_vector(text)]
    if sum(map(len, typed)) > MAX_NUMBERS:
        raise InputError(f"At most {MAX_NUMBERS} numbers fit here. The API takes more.")
    rows = [[_exact(cell) for cell in row] for row in typed]
    value = rows if depth == 2 else rows[0] if depth or len(rows[0]) > 1 else rows[0][0]
    try:
        return read_pinned(template, {name: value})[name]
    except InputError:
        if offer := _offer(template.spec.given[name].source, rows):
            raise NeedsNormalisingError(offer) from None
        raise


def class_index(template: Template, name: str, text: str) -> int | None:
    """The one whole number in the box of a one-hot label, if that is what it holds."""
    is_label = type(template.spec.given[name].source) is OneHot and dimensions(template, name) == 1
    found = re.fullmatch(r"(?:tensor)?[(\[]*(\d{1,4})[)\]]*", text.strip())
    return int(found[1]) if is_label and found else None


def one_hot(index: int, others: dict[str, Any]) -> str:
    """The label as it would be typed, as long as the lists in the other boxes."""
    classes = max((len(value) for value in others.values() if isinstance(value, list)), default=1)
    if index >= classes:
        raise InputError(f"Classes are counted from 0, so the last one here is {classes - 1}.")
    return ", ".join("1" if at == index else "0" for at in range(classes))


def _exact(cell: Reading) -> Fraction:
    if not cell.evaluated or cell.value in (float("inf"), float("-inf")):
        raise InputError("Type each value as a decimal or a fraction, such as 0.25 or 1/3.")
    return _fraction(cell.tree)


def _fraction(tree: Node) -> Fraction:
    if isinstance(tree, Number):
        return parse_exact(tree.digits)
    assert isinstance(tree, Apply)
    first, *divisors = map(_fraction, tree.args)
    return first / divisors[0] if divisors else -first


def _offer(source: Source, rows: Rows) -> Offer | None:
    cells = [cell for row in rows for cell in row]
    if not is_distribution(source) or type(source) is OneHot:
        return None
    joint = isinstance(source, Distribution) and source.joint
    totals = [sum(cells if joint else row, Fraction()) for row in rows]
    odd = next((total for total in totals if total != 1), None)
    if odd is None or min(cells) < 0 or 0 in totals:
        return None
    normalised = "\n".join(
        ", ".join(exact_text(cell / total) for cell in row)
        for row, total in zip(rows, totals, strict=True)
    )
    return Offer(
        f"These sum to {exact_text(odd)}, not to 1.{_likely_cause(cells, odd)}", normalised
    )


def _likely_cause(cells: list[Fraction], total: Fraction) -> str:
    if abs(total - 100) <= 1:
        return " They look like percentages."
    if all(cell.denominator == 1 for cell in cells):
        return " They look like counts."
    return " They look rounded." if abs(total - 1) <= Fraction(1, 50) else ""
