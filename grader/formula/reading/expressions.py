"""The grammar of one expression: sums, products, powers and brackets.

Where school conventions disagree, as on `1/2ln2`, the parser offers both readings and picks
neither. Functions and their arguments are in `functions`.
"""

from grader.formula.reading import advice, cells
from grader.formula.reading.cursor import Cursor
from grader.formula.reading.functions import ONE, function, two_arguments
from grader.formula.reading.readings import unsigned
from grader.formula.reading.refusal import MAX_BRACKET_DEPTH, MAX_TREE_HEIGHT
from grader.formula.reading.tokens import END, Tokens, is_number
from grader.formula.reading.values import evaluate
from grader.formula.reading.vocabulary import (
    AGGREGATES,
    BRACKETS,
    CLOSERS,
    CONSTANTS,
    DIGITS,
    FUNCTIONS,
    LOGARITHMS,
    TWO_ARGUMENTS,
)
from grader.formula.tree import Apply, Name, Node, Number, Unit

_STARTS_FACTOR = FUNCTIONS | TWO_ARGUMENTS | AGGREGATES | CONSTANTS | set(BRACKETS) | {"frac"}
_ENDS_PRODUCT = CLOSERS | {"+", "-", END}
_AFTER_PLAIN_NUMBER = _ENDS_PRODUCT | {"*", "/", "^", "ln", "log"}
# A level of brackets may also hold a function and a power, and each recurses.
_MAX_NESTING = 2 * MAX_BRACKET_DEPTH + 2
# A named tuple's own constructor takes twice as long, and nodes are most of a parser's work.
_new = tuple.__new__


def parse(tokens: Tokens, start: int, stop: int, unit: Unit, nesting: int = 0) -> Node:
    """The expression in a range of tokens. A bare `log` is in the base of `unit`."""
    is_long = stop - start > MAX_BRACKET_DEPTH
    if is_long:
        tokens.check_brackets()
    parser = Parser(tokens, start, stop)
    parser.unit, parser.nesting = unit, nesting
    tree = parser.sum()
    if start + parser.at < stop:
        raise advice.out_of_place(tokens, start + parser.at)
    if is_long and not nesting and _height(tree) > MAX_TREE_HEIGHT:
        raise tokens.too_deep(start)
    return tree


def _height(tree: Node) -> int:
    height, level = 0, [tree]
    while level := [arg for node in level if type(node) is Apply for arg in node.args]:
        height += 1
    return height


def _product(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Apply("mul", tuple(factors))


def _is_whole(node: Node) -> bool:
    number = unsigned(node)
    return type(number) is Number and number.digits.isdecimal()


class Parser(Cursor):
    unit: Unit
    nesting: int
    within_bars = False

    def sum(self) -> Node:
        words = self.words
        term = self.product()
        sign = words[self.at]
        if sign != "+" and sign != "-":
            return term
        terms = [term]
        while sign == "+" or sign == "-":
            self.at += 1
            term = self.product()
            terms.append(term if sign == "+" else _new(Apply, ("neg", (term,))))
            sign = words[self.at]
        return _new(Apply, ("add", tuple(terms)))

    def product(self) -> Node:
        words, first = self.words, self.at
        factor = self.factor()
        if words[self.at] in _ENDS_PRODUCT:
            return factor
        factors = [factor]
        quotients = 0  # how many of the factors are finished, and stay out of the next numerator
        while (word := words[self.at]) not in _ENDS_PRODUCT:
            if word == "*" or (word == "x" and not self.tokens.vocabulary.variables):
                if words[self.at + 1] not in FUNCTIONS:
                    self.check_times(self.at)
                self.at += 1
            elif word == "/":
                factors[quotients:] = self._quotient(first, _product(factors[quotients:]))
                quotients += 1
                continue
            elif not self.starts_factor(self.at):
                break
            elif word not in FUNCTIONS:
                self._check_implied_product()
            factors.append(self.factor())
        return _new(Apply, ("mul", tuple(factors))) if len(factors) > 1 else factors[0]

    def starts_factor(self, at: int) -> bool:
        word = self.words[at]
        if word in _STARTS_FACTOR or word in self.tokens.vocabulary.variables:
            return True
        return not self.within_bars if word == "|" else is_number(word)

    def _quotient(self, first: int, above: Node) -> list[Node]:
        """The quotient and, in a textbook's -2/5 log(2/5), the log that it weighs."""
        words, below = self.words, []
        while words[self.at] == "/":
            self.at += 1
            start = self.at
            below.append(self.factor())
        end = self.at
        if words[end - 1] == "%" and words[start - 2] != "%" and words[start - 2].isdecimal():
            fraction = self.quote(first, end - 1)
            over = f"{self.quote(first, start)}({self.quote(start, end)})"
            raise self.ambiguity(first, end, f"({fraction})/100", over)
        weighed = []
        if self.starts_factor(end):
            self._check_implied_product()
            weighed.append(self.factor())
            is_coefficient = _is_whole(above) and _is_whole(_product(below))
            if not (is_coefficient and self._is_log_of_probability(weighed[0], end)):
                rest = self.quote(end, self.at)
                beside = f"({self.quote(first, end)})*{rest}"
                under = f"{self.quote(first, start)}({self.quote(start, end)}*{rest})"
                raise self.ambiguity(first, self.at, beside, under)
        if type(above) is Apply and above.op == "neg":
            return [Apply("neg", (Apply("div", (above.args[0], _product(below))),)), *weighed]
        return [_new(Apply, ("div", (above, _product(below)))), *weighed]

    def _is_log_of_probability(self, factor: Node, start: int) -> bool:
        if type(factor) is not Apply or factor.op not in ("ln", "log"):
            return False
        constant = self.tokens.vocabulary.variables.keys().isdisjoint(self.words[start : self.at])
        return constant and 0 <= evaluate(factor.args[0], {}) <= 1

    def _check_implied_product(self) -> None:
        words, at = self.words, self.at
        before, word = words[at - 1], words[at]
        if before.isdecimal() and words[at - 2] not in ("^", ","):
            self._check_mixed_number()
        if is_number(word) and not (before in CLOSERS and "." in word[1:]):
            if is_number(before):
                raise self.refusal(
                    at - 1,
                    "{it} is two numbers with nothing between them. Type one number with no "
                    "spaces and one decimal point, or put + or * between them.",
                    at + 1,
                )
            raise self.refusal(at, "A sign is missing before {it}. Type * or ^ there.")
        if word == "e" and before in CONSTANTS and self.touch(at - 1, at):
            raise advice.out_of_place(self.tokens, self.start + at)

    def _check_mixed_number(self) -> None:
        at = self.at
        shape = ["n" if word.isdecimal() else word for word in self.words[at : at + 7]]
        for form in (["n", "/", "n"], ["frac", "{", "n", "}", "{", "n", "}"], ["frac", "n"]):
            if shape[: len(form)] == form:
                stop = at + len(form)
                whole, part = self.words[at - 1], self.quote(at, stop)
                raise self.ambiguity(at - 1, stop, f"{whole} + {part}", f"{whole} * {part}")

    def factor(self) -> Node:
        """An atom with its signs and its exponent: -2^2 is -(2^2), and 2^3^2 is 2^(3^2)."""
        words, first = self.words, self.at
        word = words[first]
        # Most factors are an ordinary decimal, which needs none of the checks.
        if (
            word[0] in DIGITS
            and words[first + 1] in _AFTER_PLAIN_NUMBER
            and word[-1] != "."
            and "e" not in word
        ):
            self.at = first + 1
            node: Node = _new(Number, (word,))
            if words[first + 1] != "^":
                return node
            return self._power(first, node)
        self.nesting += 1
        if self.nesting > _MAX_NESTING:
            raise self.tokens.too_deep(self.start + first)
        if word == "-" or word == "+":
            if first:
                self.check_signs(first)
            self.at = first + 1
            node = self.factor()
            if word == "-":
                node = _new(Apply, ("neg", (node,)))
        else:
            node = function(self) if word in FUNCTIONS else self.atom()
            if words[self.at] == "^":
                node = self._power(first, node)
        self.nesting -= 1
        return node

    def _power(self, first: int, base: Node) -> Node:
        words = self.words
        self.at = start = self.at + 1
        self.nesting += 1
        if self.nesting > _MAX_NESTING:
            raise self.tokens.too_deep(self.start + first)
        exponent = self.factor()
        self.nesting -= 1
        if words[first] in LOGARITHMS and not self.touch(first, first + 1):
            # In print, the space in "ln (1/2)^2" puts the power inside the logarithm.
            name, rest = self.quote(first, first + 1), self.quote(first + 1, self.at)
            raise self.ambiguity(first, self.at, name + rest, f"{name}({rest})")
        if words[self.at - 1] not in CLOSERS:
            self._check_bare_exponent(first, start, base, exponent)
        return _new(Apply, ("pow", (base, exponent)))

    def _check_bare_exponent(self, first: int, start: int, base: Node, exponent: Node) -> None:
        """Refuse "8^1/3" and "e^2z": that is how a longer exponent is typed without brackets."""
        words, end = self.words, self.at
        if words[end - 1] == "%":
            raise self.refusal(end - 1, "{it} can't follow an exponent. Type a plain decimal.")
        if words[end] == "/" and exponent in (ONE, ("neg", (ONE,))):
            # A softmax has e^1/11, which is no root.
            is_root = words[end + 1] == "2" if base == ("e",) else words[end + 1].isdecimal()
            if is_root and self.touch(start, end + 1):
                raise self._long_exponent(first, start, end + 1)
        runs_on = words[end] not in BRACKETS or base == ("e",)
        if runs_on and self.starts_factor(end) and self.touch(end - 1, end):
            self._check_implied_product()
            raise self._long_exponent(first, start, end)

    def _long_exponent(self, first: int, start: int, next_factor: int) -> Exception:
        end, self.at = self.at, next_factor
        self.factor()
        short = f"({self.quote(first, end)}){self.quote(end, self.at)}"
        long = f"{self.quote(first, start)}({self.quote(start, self.at)})"
        return self.ambiguity(first, self.at, short, long)

    def atom(self) -> Node:
        word = self.words[self.at]
        if word in BRACKETS:
            return self.group()
        if is_number(word):
            return self.number()
        if word in CONSTANTS:
            self.at += 1
            return Name(word)
        if word in self.tokens.vocabulary.variables:
            return self._variable(self.tokens.vocabulary.variables[word])
        if word == "frac":
            return self._perhaps_percent(self._fraction())
        if word == "|":
            return self._absolute()
        if word in TWO_ARGUMENTS:
            return two_arguments(self)
        if word in AGGREGATES and self.words[self.at + 1] == "(":
            return self._aggregate()
        raise advice.missing_value(self.tokens, min(self.start + self.at, self.stop), self.stop)

    def _aggregate(self) -> Node:
        """SUM(1, 2) and np.mean([1, 2])."""
        tokens, name = self.tokens, self.words[self.at]
        closing = self.closing(self.at + 1)
        span = cells.inside(tokens, self.start + self.at + 1, self.start + closing + 1)
        terms = []
        for start, stop in cells.split(tokens, *span, bracketed=True, length=None):
            terms.append(parse(tokens, start, stop, self.unit, self.nesting + 1))
        self.at = closing + 1
        total = Apply("add", tuple(terms)) if terms[1:] else terms[0]
        return total if name == "sum" else Apply("div", (total, Number(str(len(terms)))))

    def group(self) -> Node:
        opening = self.at
        self.at += 1
        within_bars, self.within_bars = self.within_bars, False
        node = self.sum()
        if self.words[self.at] == "over":
            self.at += 1
            node = Apply("div", (node, self.sum()))
        self.within_bars = within_bars
        self.expect(BRACKETS[self.words[opening]])
        return node

    def expect(self, word: str) -> None:
        if self.words[self.at] != word:
            if self.start + self.at >= self.stop or self.words[self.at] in CLOSERS:
                raise advice.missing_value(self.tokens, self.start + self.at, self.stop)
            raise advice.out_of_place(self.tokens, self.start + self.at)
        self.at += 1

    def _variable(self, names: list[str]) -> Node:
        initial = self.spelling(self.at)[0] if names[1:] else ""
        self.at += 1
        return Name(next((name for name in names if name[0] == initial), names[-1]))

    def _absolute(self) -> Node:
        opening = self.at
        self.at += 1
        within_bars, self.within_bars = self.within_bars, True
        node = self.sum()
        self.within_bars = within_bars
        if self.words[self.at] != "|":
            raise self.refusal(opening, "{it} is never closed. Add the missing |, or use abs().")
        self.at += 1
        return Apply("abs", (node,))

    def _perhaps_percent(self, fraction: Node) -> Node:
        if self.words[self.at] != "%":
            return fraction
        self.at += 1
        return Apply("div", (fraction, Number("100")))

    def _fraction(self) -> Node:
        r"""LaTeX's \frac, whose braces may be left off a single character: \frac12, \frac1{10}."""
        first = self.at
        self.at += 1
        word = self.words[self.at]
        if len(word) == 2 and word.isdecimal():
            self.at += 1
            return Apply("div", (Number(word[0]), Number(word[1])))
        parts = []
        for _ in range(2):
            word = self.words[self.at]
            if not self.starts_factor(self.at) or word == "frac" or (is_number(word) and word[1:]):
                raise self.refusal(first, r"{it} needs two parts in braces, as in \frac{1}{4}.")
            parts.append(self.atom())
        return Apply("div", tuple(parts))
