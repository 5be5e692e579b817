"""Where one cell of a list ends and the next begins."""

from itertools import pairwise

from grader.formula.reading.chains import Span
from grader.formula.reading.tokens import Tokens, is_number
from grader.formula.reading.vocabulary import BRACKETS, CLOSERS, CONSTANTS, FUNCTIONS

_MARKS = frozenset({";", "&", "\n", "and"})
_ENDS_VALUE = CLOSERS | CONSTANTS | {"%", "nats", "bits", "nan"}
_STARTS_FORMULA = FUNCTIONS | set(BRACKETS) | {"e", "pi", "frac"}


def split(tokens: Tokens, start: int, stop: int, bracketed: bool, length: int | None) -> list[Span]:
    """The cells of a list. Spaces separate them only where nothing else does."""
    words = tokens.words
    outside = list(tokens.outside_brackets(start, stop))
    marks = [index for index in outside if words[index] in _MARKS]
    commas = [index for index in outside if words[index] == ","]
    # Python wraps a long list, so inside brackets a new line is only a space.
    breaks = "\t" if bracketed else "\t\r\n"
    gaps = [index for index in outside[1:] if any(c in breaks for c in tokens.gap(index))]
    if any(words[index] != "and" for index in marks):
        return cut(tokens, start, stop, marks, gaps)
    certain = [index for index in commas if not _may_be_decimal(tokens, index)]
    if certain:
        commas = _separating_commas(tokens, start, stop, commas, certain)
    if certain or marks or gaps:
        return cut(tokens, start, stop, sorted(marks + commas) if certain else marks, gaps)
    if spaces := _separating_spaces(tokens, outside):
        return cut(tokens, start, stop, [], spaces)
    if length == 1:
        return [(start, stop)]
    _check_whole_numbers(tokens, start, stop, commas, length)
    return cut(tokens, start, stop, commas, [])


def cut(tokens: Tokens, start: int, stop: int, marks: list[int], gaps: list[int]) -> list[Span]:
    """Cut a range at the tokens `marks`, and in the white space before the tokens `gaps`."""
    marked = set(marks)
    cuts = [(index, index + 1) for index in marks]
    cuts += [(index, index) for index in gaps if index not in marked and index - 1 not in marked]
    spans = []
    for (_, first), (end, _) in pairwise([(start, start), *sorted(cuts), (stop, stop)]):
        if first < end:
            spans.append((first, end))
        elif end < stop and tokens.words[end] != "and":
            raise tokens.refusal(end, "A value is missing before {it}. Type it, even if it is 0.")
    return spans


def _may_be_decimal(tokens: Tokens, comma: int) -> bool:
    words = tokens.words
    return (
        words[comma - 1].isdecimal()
        and words[comma + 1].partition("e")[0].isdecimal()
        and tokens.touch(comma - 1, comma + 1)
        and not words[comma - 2] == words[comma + 2] == "/"
    )


def _separating_commas(
    tokens: Tokens, start: int, stop: int, commas: list[int], certain: list[int]
) -> list[int]:
    """Some commas certainly separate cells. The others do too, unless as in "0,25, 0,75"."""
    words = tokens.words
    doubtful = sorted(set(commas) - set(certain))
    if not doubtful:
        return commas
    if any(index + 1 < stop and not tokens.gap(index + 1) for index in certain):
        if any(_looks_decimal(tokens, index) for index in doubtful):
            raise _unclear_commas(tokens, start, stop)
        return commas
    in_every_cell = len(doubtful) == len(certain) + 1 and commas[::2] == doubtful
    one_hot = all(words[index + side] in ("0", "1") for index in doubtful for side in (-1, 1))
    if (in_every_cell and not one_hot) or all(_looks_decimal(tokens, i) for i in doubtful):
        return certain
    raise _unclear_commas(tokens, start, stop)


def _looks_decimal(tokens: Tokens, comma: int) -> bool:
    whole, fraction = tokens.words[comma - 1], tokens.words[comma + 1]
    digits = len(fraction)
    return (digits > 1 and "0" in (whole, fraction[0])) or (digits > 2 and len(whole) == 1)


def _check_whole_numbers(
    tokens: Tokens, start: int, stop: int, commas: list[int], length: int | None
) -> None:
    """Take "2,1,0" as three numbers, but refuse "0,25,0,75" and "0,5,0,5"."""
    words = tokens.words
    pairs_up = len(commas) % 2 == 1 and not (length == len(commas) + 1 and length > 2)
    for count, comma in enumerate(commas):
        tenths = words[comma - 1] == "0" and words[comma + 1] not in ("0", "1")
        if _looks_decimal(tokens, comma) or (tenths and pairs_up and count % 2 == 0):
            raise _unclear_commas(tokens, start, stop)


def _unclear_commas(tokens: Tokens, start: int, stop: int) -> Exception:
    return tokens.refusal(
        start,
        "In {it} a comma could be a decimal comma or could separate two values. Type decimals "
        "as 0.25; 0.75, and whole numbers as 0; 25; 0; 75.",
        stop,
    )


def _separating_spaces(tokens: Tokens, outside: list[int]) -> list[int]:
    """The tokens that start a new cell after a space, as in "[-0.3 0.2 -0.1]"."""
    words, starts = tokens.words, []
    cell = outside[0]
    for index in outside[1:]:
        before, word = words[index - 1], words[index]
        if not tokens.gap(index) or not (is_number(before) or before in _ENDS_VALUE):
            continue
        if words[index - 2] == "_" or (words[index - 2] == "log" and not tokens.gap(index - 1)):
            continue  # the base of a logarithm
        if word in _STARTS_FORMULA:
            if word != words[cell + (words[cell] == "-")]:
                raise tokens.refusal(
                    index,
                    "{it} could start a new value or multiply the one before it. Put commas "
                    "between the values.",
                )
        elif not (is_number(word) or word in ("inf", "nan") or _is_sign(tokens, index)):
            continue
        starts.append(cell := index)
    return starts


def _is_sign(tokens: Tokens, index: int) -> bool:
    return tokens.words[index] in ("+", "-") and not tokens.gap(index + 1)
