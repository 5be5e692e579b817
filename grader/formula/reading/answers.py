"""One answer: an expression with whatever label, working and unit are typed around it."""

import contextlib
import re
from collections.abc import Collection
from itertools import pairwise

from grader.formula.reading import cells, chains
from grader.formula.reading.estimates import NoValueError
from grader.formula.reading.expressions import parse
from grader.formula.reading.notations import in_usual_notation
from grader.formula.reading.readings import Reading, place_of, with_scientific_notation
from grader.formula.reading.refusal import MAX_ANSWER_LENGTH, UnreadableError, too_long
from grader.formula.reading.restatements import check_last_bracket
from grader.formula.reading.tokens import Span, Tokens
from grader.formula.reading.values import value_of
from grader.formula.reading.vocabulary import vocabulary
from grader.formula.tree import Apply, Name, Node, Number, Unit

NUMBERS_ONLY = vocabulary(frozenset())
_UNITS: dict[str, Unit] = {"nats": "nats", "bits": "bits"}
_PUNCTUATION = frozenset({".", ",", ";", "\n"})
_BEYOND_AN_EXPRESSION = _PUNCTUATION | {"=", ":", "[", *_UNITS}
_PER_WHAT = re.compile(r"(?:/|per )\s*[a-z]{3,12}(?: (?:point|symbol|use))?|\(s\)")
_LIKE_A_SUBTRACTION = re.compile(
    r"\s*+(?:\[\s*+-?[\d.]++(?:\s++-[\d.]++)+\s*+\]|-?[\d.,]++(?: *+[\t\r\n]\s*+-[\d.,]++)+)\s*"
)
_match_bare_exponent = re.compile(r"\s*+(-?\d\.\d++) *+-0(\d)\s*+").fullmatch
_LIST = "{it} looks like a list. Type one number, such as 0.6931."
_match_decimal = re.compile(r"(-?)([0-9]{1,30}(?:\.([0-9]{1,30}))?)").fullmatch
_new = tuple.__new__  # twice as fast as a named tuple's own constructor


def read_number(text: str, unit: Unit = "nats") -> Reading:
    """Read one value, or raise UnreadableError. A bare `log` is in the base of `unit`."""
    if match := _match_decimal(text):
        sign, digits, decimals = match.groups("")
        tree: Node = _new(Number, (digits,))
        if sign:
            tree = _new(Apply, ("neg", (tree,)))
        return _new(Reading, (float(text) + 0.0, tree, -len(decimals)))
    if len(text) > MAX_ANSWER_LENGTH:
        raise too_long(MAX_ANSWER_LENGTH)
    try:
        return _read_typed(text, unit)
    except UnreadableError:
        if usual := in_usual_notation(text):
            with contextlib.suppress(UnreadableError):  # the first refusal quotes what was typed
                return _read_typed(usual, unit)
        raise


def _read_typed(text: str, unit: Unit) -> Reading:
    tokens = Tokens(text, NUMBERS_ONLY)
    stop = len(tokens.words) - 1
    if _LIKE_A_SUBTRACTION.fullmatch(tokens.text):
        raise tokens.refusal(0, _LIST, stop)
    if display := _match_bare_exponent(tokens.text):  # an older calculator shows no E
        raise tokens.ambiguity(0, stop, display.expand(r"\1e-\2"), display.expand(r"\1 - \2"))
    if stop and _BEYOND_AN_EXPRESSION.isdisjoint(tokens.words):
        return _expression(tokens, 0, stop, unit)
    return read_span(tokens, 0, stop, unit)


def read_formula(text: str, variables: Collection[str], unit: Unit = "nats") -> Reading:
    """Read an expression in the named variables, or raise UnreadableError."""
    if len(text) > MAX_ANSWER_LENGTH:
        raise too_long(MAX_ANSWER_LENGTH)
    tokens = Tokens(text, vocabulary(frozenset(variables)))
    return read_span(tokens, 0, len(tokens.words) - 1, unit)


def read_span(tokens: Tokens, start: int, stop: int, unit: Unit) -> Reading:
    """The answer in a range of tokens: the last value of its chain."""
    start, stop = _unwrapped(tokens, start, stop)
    spans = chains.links(tokens, start, stop)
    if not spans:
        raise UnreadableError("There is no value here. Type a number, such as 0.6931.")
    in_label = [word for word in tokens.words[start : spans[0][0]] if word in _UNITS]
    end, stated = without_unit(tokens, *spans[-1])
    check_unit(tokens, end, stated or (_UNITS[in_label[-1]] if in_label else None), unit)
    answer = later = _expression(tokens, spans[-1][0], end, unit)
    # A unit covers the working before it, as in "log(2) = 1 bit = 0.6931 nats".
    for other, one in pairwise(reversed(spans)):
        end, stated = without_unit(tokens, *one)
        earlier = _expression(tokens, one[0], end, stated or unit)
        comparable = chains.converted(earlier, unit) if stated and stated != unit else earlier
        check_agreement(tokens, comparable, later, one, other)
        later, unit = earlier, stated or unit
    return answer


def check_agreement(
    tokens: Tokens, earlier: Reading, later: Reading, one: Span, other: Span
) -> None:
    if _has_variables(earlier.tree) or _has_variables(later.tree):
        names = [name for names in tokens.vocabulary.variables.values() for name in names]
        agree = chains.agree_as_formulas(earlier.tree, later.tree, names)
    else:
        agree = chains.agree(earlier, later)
    if not agree:
        raise tokens.refusal(
            other[0],
            f"{{it}} is not equal to “{tokens.quote(*one)}” before it. Type only the one you "
            "mean as your answer.",
            other[1],
        )


def without_unit(tokens: Tokens, start: int, stop: int) -> tuple[int, Unit | None]:
    """Where a value ends, and the unit after it: `nats`, `(bits)`, `in nats`, `bits/symbol`."""
    words = tokens.words
    index = next((i for i in range(start + 1, stop) if words[i] in _UNITS), None)
    if index is None:
        return stop, None
    end, last = index, stop
    if tokens.partners.get(index - 1 - (words[index - 1] == "in")) == stop - 1:
        end, last = index - 1, stop - 1
    end -= words[index - 1] == "in"
    tail = tokens.lower[tokens.spans[index][1] : tokens.spans[last - 1][1]].strip()
    if end <= start or (tail and not _PER_WHAT.fullmatch(tail)):
        return stop, None
    return end, _UNITS[words[index]]


def check_unit(tokens: Tokens, index: int, stated: Unit | None, unit: Unit) -> None:
    if stated and stated != unit:
        how = "multiply bits" if unit == "nats" else "divide nats"
        raise UnreadableError(
            f"You wrote {stated}, but this answer is asked for in {unit}. "
            f"To convert, {how} by ln 2 = 0.6931.",
            tokens.position(index),
        )


def _unwrapped(tokens: Tokens, start: int, stop: int) -> Span:
    """The range without closing punctuation, or brackets around the whole of it."""
    while True:
        while stop > start and tokens.words[stop - 1] in _PUNCTUATION:
            stop -= 1
        if tokens.partners.get(start) != stop - 1 or stop - start < 3:
            return start, stop
        inside = tokens.outside_brackets(start + 1, stop - 1)
        if any(tokens.words[index] == "over" for index in inside):
            return start, stop
        is_pair = stop - start == 5 and tokens.words[start + 2] == ","
        if is_pair and not cells.looks_decimal(tokens, start + 2):
            raise tokens.refusal(start, _LIST, stop)
        start, stop = start + 1, stop - 1


def _expression(tokens: Tokens, start: int, stop: int, unit: Unit) -> Reading:
    tree = with_scientific_notation(parse(tokens, start, stop, unit))
    if tokens.vocabulary.variables and _has_variables(tree):
        return Reading(0.0, tree, None)
    reading = reading_of(tokens, start, stop, tree)
    if tokens.words[stop - 1] in (")", "]"):
        check_last_bracket(tokens, start, stop, unit, reading.value)
    return reading


def reading_of(tokens: Tokens, start: int, stop: int, tree: Node) -> Reading:
    try:
        return _new(Reading, (value_of(tree, {}), tree, place_of(tree)))
    except NoValueError as reason:
        raise tokens.refusal(start, f"{{it}} {reason}", stop) from None


def _has_variables(tree: Node) -> bool:
    if type(tree) is Apply:
        return any(map(_has_variables, tree.args))
    return type(tree) is Name and tree.id not in ("e", "pi", "inf")
