"""A closing bracket that parses as a factor, but may be none: "0.693 (ln 2)" and "0.1(6)"."""

import math
import re

from grader.formula.reading.expressions import parse
from grader.formula.reading.refusal import UnreadableError
from grader.formula.reading.tokens import Span, Tokens, ends_value
from grader.formula.reading.values import evaluate
from grader.formula.tree import Unit

_RECURRING = re.compile(r"-?\d+[.,]\d*(?:[38]\(3|[16]\(6)\)")
_ROUNDED = 0.02  # how near, relatively, a value and its rounding are
# Most brackets follow an operator, ln or log, and a text with no others is let through quickly.
_has_bracket_after_value = re.compile(r"[(\[](?<![-+*/^(ng].)").search


def check_last_bracket(tokens: Tokens, start: int, stop: int, unit: Unit, value: float) -> None:
    """Refuse a range whose `value` as a product is not the only one that could be meant."""
    if not _has_bracket_after_value(tokens.lower, 1):
        return
    *_, opening = tokens.outside_brackets(start, stop)
    if opening == start or not ends_value(tokens.words[opening - 1]):
        return
    if tokens.words[opening - 2] in ("log", "_"):
        return  # the bracket of "log2 (8)" is the logarithm's
    apart = tokens.gap(opening)
    recurs = not apart and _RECURRING.fullmatch("".join(tokens.words[start:stop]))
    if recurs or (apart and _is_restated(tokens, (start, opening), (opening, stop), unit, value)):
        before, bracket = tokens.quote(start, opening), tokens.quote(opening, stop)
        alone = before + tokens.words[opening + 1] * 5 if recurs else before
        raise tokens.ambiguity(start, stop, alone, f"{before}*{bracket}")


def _is_restated(tokens: Tokens, before: Span, bracket: Span, unit: Unit, product: float) -> bool:
    try:
        first, again = [evaluate(parse(tokens, *span, unit), {}) for span in (before, bracket)]
    except UnreadableError:
        return False
    return math.isclose(first, again, rel_tol=_ROUNDED) and not math.isclose(first, product)
