"""Small accidents in writing one number down. Each gives the texts that it could leave."""

from fractions import Fraction

from tests.fairness.arithmetic import Typed
from tests.fairness.pencil import as_given
from tests.fairness.students import Answer, Stuck, cells, each, flat


def _figures(text):
    """The positions of the digits, from the first that is not 0."""
    first = len(text) - len(text.lstrip("-0."))
    return [at for at in range(first, len(text)) if text[at].isdigit()]


def digits_swapped(text, neighbours):
    figures = _figures(text)
    return [
        text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in figures if at + 1 in figures
    ]


def wrong_digit(text, neighbours):
    return [text[:at] + digit + text[at + 1 :] for at in _figures(text) for digit in "123456789"]


def lost_sign(text, neighbours):
    return [text[1:] if text.startswith("-") else f"-{text}"]


def factor_of_ten(text, neighbours):
    return [as_given(Fraction(text) * 10), as_given(Fraction(text) / 10)]


def neighbouring_number(text, neighbours):
    return neighbours


SLIPS = [digits_swapped, wrong_digit, lost_sign, factor_of_ten, neighbouring_number]


def slipping(slip):
    """The error of making `slip` in one cell of a step, and going on from what is written."""

    def error(student):
        right = student.give(student.right)
        texts = flat(right.typed)
        slipped = [
            (at, text)
            for at, own in enumerate(texts)
            if "inf" not in own
            for text in slip(own, texts[max(at - 1, 0) : at + 2])
            if "inf" not in text and Fraction(text) != Fraction(own)
        ]
        if not slipped:
            raise Stuck
        at, text = student.pencil.random.choice(slipped)

        def replaced(items, item):
            items = iter([*flat(items)[:at], item, *flat(items)[at + 1 :]])
            return each(lambda _: next(items), right.typed)

        result = replaced(right.result, student.pencil.copy(Typed(text, Fraction(text))))
        value = replaced(right.value, Fraction(text))
        return Answer(replaced(right.typed, text), value, cells(lambda x: x, result))

    return error
