"""Functions and their arguments: logarithms to any base, with brackets or without, and roots."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from grader.formula.reading.tokens import is_number
from grader.formula.reading.vocabulary import BRACKETS, FUNCTIONS, LOGARITHMS
from grader.formula.tree import Apply, Name, Node, Number

if TYPE_CHECKING:
    from grader.formula.reading.expressions import Parser

ONE, TWO, TEN = Number("1"), Number("2"), Number("10")
_E = Name("e")
_OPERATORS = frozenset("*/^x")
_BASE_RUN_INTO_VALUE = re.compile(r"(2|10)(0\.\d+|[1-9]\d*(?:\.\d*)?)")


def _apply(op: str, *args: Node) -> Node:
    return Apply(op, args)


def _logarithm(value: Node, base: Node) -> Node:
    return Apply("ln", (value,)) if base == _E else Apply("log", (value, base))


def _root(value: Node, degree: Node) -> Node:
    return _apply("pow", value, _apply("div", ONE, degree))


_MEANINGS: dict[str, Callable[[Node], Node]] = {
    "ln": lambda x: tuple.__new__(Apply, ("ln", (x,))),
    "lb": lambda x: _apply("log", x, TWO),
    "log10": lambda x: _apply("log", x, TEN),
    "log1p": lambda x: _apply("ln", _apply("add", ONE, x)),
    "exp": lambda x: _apply("exp", x),
    "expm1": lambda x: _apply("sub", _apply("exp", x), ONE),
    "sqrt": lambda x: _apply("sqrt", x),
    "√": lambda x: _apply("sqrt", x),
    "cbrt": lambda x: _root(x, Number("3")),
    "abs": lambda x: _apply("abs", x),
    "sigmoid": lambda x: _apply("div", ONE, _apply("add", ONE, _apply("exp", _apply("neg", x)))),
}


def function(parser: Parser) -> Node:
    """The function at the parser's place, applied to its argument."""
    words, first = parser.words, parser.at
    name = words[first]
    parser.at += 1
    if words[first + 1] == "(" and name in _MEANINGS:
        return _MEANINGS[name](parser.group())
    if name == "lg":
        raise parser.ambiguity(first, first + 1, "log2", "log10")
    if words[first + 1] == "^":
        raise parser.refusal(
            first,
            "The raised number after {it} could mean a base or a power. Type log2(8) for a base, "
            "and (ln(8))^2 for a power.",
        )
    if name in ("log", "math.log"):
        return _log(parser, first)
    if parser.words[first + 1] == "[" and parser.spelling(first) == r"\sqrt":
        degree = parser.group()
        return _root(_argument(parser, first), degree)
    return _MEANINGS[name](_argument(parser, first))


def two_arguments(parser: Parser) -> Node:
    """pow(2, 3) and Fraction(1, 3)."""
    first = parser.at
    parser.at += 1
    separator = _separator(parser, parser.at) if parser.words[parser.at] == "(" else None
    if separator is None:
        raise parser.refusal(first, "{it} needs two numbers in brackets, as in pow(2, 3).")
    return Apply("pow" if parser.words[first] == "pow" else "div", _pair(parser, separator))


def _argument(parser: Parser, first: int) -> Node:
    """What a function works on. Without brackets that is one value, if no more could be meant."""
    words = parser.words
    if words[parser.at] == "of":
        parser.at += 1
    start = parser.at
    if words[start] in BRACKETS:
        return parser.group()
    if words[start] in FUNCTIONS:
        argument = parser.factor()
    elif words[start] == "-":
        parser.at += 1
        argument = _apply("neg", parser.atom())
    else:
        argument = parser.atom()
    if _may_run_on(parser, first, argument):
        raise _unclear_argument(parser, first, start)
    return argument


def _may_run_on(parser: Parser, first: int, argument: Node) -> bool:
    """Whether what follows could belong to the argument: it could in ln 2/3, not in ln 2/ln 3."""
    words, following = parser.words, parser.at
    if words[following] == "^":
        return True
    if words[following] in _OPERATORS:
        if words[first] == "√" and argument != ONE:
            return False  # the radical sign covers one number, as in √2/2
        following += 1
    elif not parser.starts_factor(following) or words[first] == words[following] == "√":
        return False
    while words[following] in BRACKETS or words[following] == "-":
        following += 1
    return words[following] not in LOGARITHMS


def _unclear_argument(parser: Parser, first: int, start: int) -> Exception:
    end = parser.at
    operator = parser.words[end] in _OPERATORS
    parser.at += operator
    parser.factor()
    name, value = parser.quote(first, start), parser.quote(start, end)
    rest = ("" if operator else "*") + parser.quote(end, parser.at)
    if name.lower() == "log" and not operator and value.isdecimal():
        base_reading = f"log{value}({parser.quote(end, parser.at).strip('()')})"
        return parser.ambiguity(first, parser.at, base_reading, f"log({value}){rest}")
    return parser.ambiguity(first, parser.at, f"{name}({value}){rest}", f"{name}({value}{rest})")


def _log(parser: Parser, first: int) -> Node:
    words = parser.words
    if (base := _written_base(parser, first)) is not None:
        return _logarithm(_argument(parser, first), base)
    opening = parser.at
    if words[opening] in BRACKETS and parser.has_separators:
        separator = _separator(parser, opening)
        if separator is not None and _separates_base(parser, first, separator):
            return _with_second_argument(parser, first, separator)
    value = _argument(parser, first)
    if words[opening] in BRACKETS and value in (TWO, TEN, _E) and words[parser.at] in BRACKETS:
        rest = parser.quote(parser.at, parser.closing(parser.at) + 1)
        stop = parser.closing(parser.at) + 1
        raise parser.ambiguity(first, stop, f"log{value[0]}{rest}", f"log({value[0]})*{rest}")
    if words[first] == "math.log":
        return _logarithm(value, _E)
    if parser.tokens.text.lstrip()[0] == "=" and parser.spelling(first) == "LOG":
        # A spreadsheet's LOG is to base 10, and the problem's is not.
        own = "LN" if parser.unit == "nats" else "LOG2"
        rest = parser.quote(opening, parser.at)
        raise parser.ambiguity(first, parser.at, own + rest, f"a spreadsheet's LOG10{rest}")
    return _logarithm(value, TWO if parser.unit == "bits" else _E)


def _with_second_argument(parser: Parser, first: int, separator: int) -> Node:
    value, base = _pair(parser, separator)
    # Mathematica and some calculators put the base first: Log[2, 8], log(2, 0.25).
    is_fraction = type(base) is Number and base.digits.startswith("0.")
    by_hand = parser.words[first] == "log" and parser.words[separator] == ","
    square = parser.words[first + 1] == "["
    like_a_base = value in (TWO, TEN, _E) and (square or is_fraction)
    if by_hand and (like_a_base or (square and parser.spelling(first) == "Log")):
        left, right = parser.quote(first + 2, separator), parser.quote(separator + 1, parser.at - 1)
        readings = f"log({right})/log({left})", f"log({left})/log({right})"
        raise parser.ambiguity(first, parser.at, *readings)
    return _logarithm(value, base)


def _written_base(parser: Parser, first: int) -> Node | None:
    """The base in log_2 8, log base 2 of 8, log2(8) and log2 8. In log3/log2 there is none."""
    words, at = parser.words, parser.at
    word = words[at]
    if word in ("_", "base"):
        parser.at += 1
        run = _BASE_RUN_INTO_VALUE.fullmatch(words[at + 1])
        if run and not parser.starts_factor(at + 2):
            if run[1] != "2" or parser.spelling(first) != r"\log":
                raise parser.refusal(first, "{it} needs brackets, as in log_2(8).", at + 2)
            words[at + 1] = run[2]  # LaTeX lowers one character, so \log_28 is log₂ 8
            return TWO
        return parser.atom()
    if not (word == "e" or is_number(word)) or not parser.touch(first, at):
        return None
    if word == "e" or word.isdecimal():
        following = words[at + 1]
        apart = word == "e" or following in BRACKETS or not parser.touch(at, at + 1)
        if following == "of" or (apart and parser.starts_factor(at + 1)):
            if following in FUNCTIONS:
                readings = f"log{word}({following}…)", f"log({word})*{following}…"
                raise parser.ambiguity(first, at + 2, *readings)
            parser.at += 1
            return _E if word == "e" else Number(word)
    if word in ("2", "10") and parser.stop - parser.start == 2:
        raise parser.ambiguity(first, at + 1, f"log({word})", f"the start of log{word}(…)")
    # Pasting flattens log₂0.25 to log20.25.
    stop = at + 3 if parser.is_decimal_comma(at + 1) else at + 1
    digits = "".join(words[at:stop]).replace(",", ".")
    if run := _BASE_RUN_INTO_VALUE.fullmatch(digits):
        raise parser.ambiguity(first, stop, f"log{run[1]}({run[2]})", f"log({digits})")
    return None


def _separator(parser: Parser, opening: int) -> int | None:
    """The comma or semicolon in a bracket that is likeliest to separate two arguments."""
    tokens, start = parser.tokens, parser.start
    inside = tokens.outside_brackets(start + opening + 1, start + parser.closing(opening))
    marks = [index - start for index in inside if tokens.words[index] in (",", ";")]
    certain = [mark for mark in marks if not parser.is_decimal_comma(mark)]
    if certain:
        return certain[0]
    return marks[0] if len(marks) == 1 else None


def _separates_base(parser: Parser, first: int, comma: int) -> bool:
    """Tell the comma of log(8,2) from that of log(0,7)."""
    if parser.words[first] == "math.log" and parser.words[comma - 1] != "0":
        return True
    if not parser.is_decimal_comma(comma):
        return True
    words, closing = parser.words, parser.closing(first + 1)
    whole, tail = words[comma - 1], words[comma + 1]
    alone = comma == first + 3
    usual_base = tail in ("2", "10") and closing == comma + 2
    if (whole == "0" and not usual_base) or tail[0] == "0":
        return False
    if usual_base and whole != "0" and not parser.tokens.has_decimal_commas:
        return True
    if alone and closing == comma + 2 and _is_power(whole, tail):
        return True
    before, after = parser.quote(first + 2, comma), parser.quote(comma + 1, closing)
    raise parser.ambiguity(first, closing + 1, f"log({before}.{after})", f"log({before}, {after})")


def _is_power(value: str, base: str) -> bool:
    """Whether log(81,3) comes out whole, which no decimal 81,3 would by chance."""
    if not base.isdecimal() or not 1 < int(base) < int(value):
        return False
    return bool(int(base) ** round(math.log(int(value), int(base))) == int(value))


def _pair(parser: Parser, separator: int) -> tuple[Node, Node]:
    closer = BRACKETS[parser.words[parser.at]]
    parser.at += 1
    outer, parser.base_comma = parser.base_comma, separator
    left = parser.sum()
    parser.base_comma = outer
    parser.expect(parser.words[separator])
    right = parser.sum()
    parser.expect(closer)
    return left, right
