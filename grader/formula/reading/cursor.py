"""A place in an answer's tokens, and the reading of the written number that stands there."""

import re
from decimal import Decimal

from grader.formula.reading.tokens import END, Tokens, is_number
from grader.formula.reading.vocabulary import BRACKETS, CLOSERS
from grader.formula.tree import Number

_LONGEST_EXPONENT = 4
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}(?:e.*)?")


def tidy(digits: str) -> str:
    """A number as the tree holds it: ".5" is "0.5", "2." is "2" and "1e+05" is "1e5"."""
    mantissa, _, exponent = digits.partition("e")
    mantissa = ("0" + mantissa if mantissa[0] == "." else mantissa).removesuffix(".")
    return f"{mantissa}e{int(exponent)}" if exponent else mantissa


class Cursor:
    """Walks the tokens from `start` to `stop`. `at` counts from `start`, in `words`."""

    def __init__(self, tokens: Tokens, start: int, stop: int) -> None:
        self.tokens = tokens
        self.start = start
        self.stop = stop
        self.words = tokens.words[start:stop]
        self.words += (END, END, END)  # room to look ahead, and behind the first token
        self.has_separators = "," in self.words or ";" in self.words
        self.at = 0
        self.base_comma = -1  # the comma of log(8,2), which is not a decimal comma

    def touch(self, first: int, last: int) -> bool:
        inside = first >= 0 and self.start + last < self.stop
        return inside and self.tokens.touch(self.start + first, self.start + last)

    def spelling(self, at: int) -> str:
        return self.tokens.spelling(self.start + at)

    def quote(self, first: int, stop: int) -> str:
        return self.tokens.quote(self.start + first, self.start + stop)

    def refusal(self, first: int, message: str, stop: int | None = None) -> Exception:
        return self.tokens.refusal(self.start + first, message, stop and self.start + stop)

    def ambiguity(self, first: int, stop: int, one: str, other: str) -> Exception:
        return self.tokens.ambiguity(self.start + first, self.start + stop, one, other)

    def closing(self, opening: int) -> int:
        return self.tokens.partners[self.start + opening] - self.start

    def number(self) -> Number:
        """A decimal with a point or a comma, perhaps in e-notation or as a percentage."""
        first = self.at
        digits = self.words[first]
        if first != self.base_comma - 1 and self.is_decimal_comma(first + 1):
            digits = self._with_comma(first)
            self.at += 2
        self.at += 1
        if len(digits.partition("e")[2].lstrip("+-")) > _LONGEST_EXPONENT:
            raise self.refusal(first, "The exponent of {it} is too large. Check it.", self.at)
        self._check_surroundings(first, digits)
        digits = tidy(digits)
        if self.words[self.at] == "%":
            self.at += 1
            mantissa, e, exponent = digits.partition("e")
            digits = f"{Decimal(mantissa + 'e-2'):f}{e}{exponent}"
        return Number(digits)

    def is_decimal_comma(self, at: int) -> bool:
        inside = self.words[at] == "," and self.words[at + 1] != END
        return inside and self.tokens.may_be_decimal_comma(self.start + at)

    def _with_comma(self, first: int) -> str:
        whole, fraction = self.words[first], self.words[first + 2].removesuffix(".")
        if whole != "0" and self.words[first - 2] == "ln" and "." in self.spelling(first - 2):
            raise self.refusal(first - 2, "{it} takes no base. Type log(8, 2) or log2(8).")
        if self.words[first + 3] == "," and self.base_comma != first + 3:
            raise self.refusal(
                first,
                "{it} has more than one comma. Type one number, with a point for its decimals "
                "and nothing between its thousands.",
                first + 4 + is_number(self.words[first + 4]),
            )
        if whole != "0" and (self.words[first - 1], self.words[first + 3]) == ("[", "]"):
            raise self.refusal(first - 1, "{it} looks like a list. Work out each value.", first + 4)
        if _THOUSANDS.fullmatch(f"{whole},{fraction}") and not self.tokens.has_decimal_commas:
            raise self.ambiguity(first, first + 3, f"{whole}.{fraction}", whole + fraction)
        return f"{whole}.{fraction}"

    def _check_surroundings(self, first: int, digits: str) -> None:
        """Refuse what looks like a single number mistyped, though it would parse as a formula."""
        words, after = self.words, self.at
        if digits[-1] == "." and words[after] in BRACKETS:
            raise self.refusal(
                first, "{it} has no digits after its point. Type a decimal such as 0.3333."
            )
        if digits.startswith("10e") and words[first - 1] in ("*", "x"):
            power = digits[3:]
            raise self.ambiguity(first, after, f"10^{power}", f"(10*10^{power})")
        if words[after] == "e" and "e" not in digits:
            self._check_euler(first, digits)

    def _check_euler(self, first: int, digits: str) -> None:
        words, e = self.words, self.at
        sign, power = words[e + 1 : e + 3]
        if sign in ("+", "-") and power.isdecimal():
            if self.touch(e, e + 1) or self.touch(e + 1, e + 2):
                scientific = f"{digits}e{sign}{power}"
                raise self.ambiguity(first, e + 3, scientific, f"{digits}*e {sign} {power}")
        elif sign == "{" and (power in ("+", "-") or power.isdecimal()):
            raise self.ambiguity(first, e + 2, f"{digits}*10^…", f"{digits}*e^…")
        elif sign in ("^", "(") and self.touch(e - 1, e + 1):
            readings = f"{digits}*10^…", f"{digits}*e{'^' if sign == '^' else '*'}…"
            if digits == "1" or sign == "(" or self.spelling(e) == "E":
                raise self.ambiguity(first, e + 2, *readings)

    def check_times(self, at: int) -> None:
        """Refuse a times sign that may be a raised decimal point, an unknown or a lost power."""
        before, sign, after, following = [self.words[index] for index in range(at - 1, at + 3)]
        if not is_number(before):
            return
        if self.words[at - 2] == "/" and (after, following) == ("10", "^"):
            self._check_scientific_divisor(at)
        if after == "10" and following == "-" and self.words[at + 3].isdecimal():
            if self.touch(at + 1, at + 3) and ("." in before or self.quote(at, at + 1) != "*"):
                power = self.words[at + 3]
                readings = f"{before}*10^-{power}", f"{before}*10 - {power}"
                raise self.ambiguity(at - 1, at + 4, *readings)
        elif before.isdecimal() and self.words[at - 2] != "," and self.touch(at - 1, at + 1):
            if sign == "x" and (after in ("+", "-") or (before == "0" and after.isdecimal())):
                raise self.refusal(at, "{it} may be an unknown. To multiply, type * instead.")
            looks_decimal = after.isdecimal() and (before == "0" or len(after) > 1)
            if looks_decimal and following not in ("^", ",") and self._is_dot(at):
                raise self.ambiguity(at - 1, at + 2, f"{before}.{after}", f"{before}*{after}")

    def _check_scientific_divisor(self, at: int) -> None:
        if self.quote(at, at + 1) != "*":
            raise self.refusal(
                at - 1,
                "{it} could mean dividing by all of it or only by its first number. Put brackets "
                "around what you divide by.",
                at + 2,
            )

    def _is_dot(self, at: int) -> bool:
        return not self.tokens.typed.isascii() and self.quote(at, at + 1) in "·⋅∙•・･‧⸱\u0387"

    def check_signs(self, at: int) -> None:
        """Refuse "+-0.01" where it ends an expression: that is how ± is typed."""
        words = self.words
        pair = {words[at - 1], words[at]} == {"+", "-"} and self.touch(at - 1, at)
        if pair and (at == 1 or is_number(words[at + 1])):
            rest = words[at + 2]
            if at == 1 or rest in (END, "%", ",") or rest in CLOSERS:
                raise self.refusal(
                    at - 1,
                    "{it} could mean ± or adding a negative number. Type one value, without a "
                    "margin, and put a negative number in brackets.",
                    at + 1,
                )
