"""Random expressions in each spelling against mpmath, and random text against the contract."""

import math
import random
from typing import NamedTuple

import mpmath
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz.contract import FRAGMENTS, check
from grader.formula.printing import to_latex, to_text
from grader.formula.reading import UnreadableError, read_number, read_vector
from grader.formula.tree import Apply, Name, Number

MPMATH = {
    "add": lambda *terms: mpmath.fsum(terms),
    "sub": lambda a, b: a - b,
    "mul": lambda *factors: mpmath.fprod(factors),
    "div": lambda a, b: a / b,
    "pow": mpmath.power,
    "neg": lambda a: -a,
    "ln": mpmath.ln,
    "log": mpmath.log,
    "exp": mpmath.exp,
    "sqrt": mpmath.sqrt,
    "abs": abs,
}
UNARY = ("neg", "ln", "exp", "sqrt", "abs")


def random_leaf(rng):
    return rng.choice(
        [
            Number(str(rng.randint(1, 12))),
            Number(f"{rng.uniform(0.01, 0.99):.{rng.randint(2, 4)}f}"),
            Number(f"{rng.uniform(1, 20):.{rng.choice([1, 2, 4])}f}"),
            rng.choice([Name("e"), Name("pi"), Number("1e-3"), Number("2.5e2"), Number("10")]),
        ]
    )


def random_expression(rng, depth):
    """A tree whose every part is real and of ordinary size, and its value by mpmath."""
    if not depth or rng.random() < 0.2:
        leaf = random_leaf(rng)
        return leaf, +getattr(mpmath, leaf.id) if type(leaf) is Name else mpmath.mpf(leaf.digits)
    while True:
        op = rng.choice(list(MPMATH))
        count = 1 if op in UNARY else rng.randint(2, 3) if op in ("add", "mul") else 2
        parts = [random_expression(rng, depth - 1) for _ in range(count)]
        if op == "log" and rng.random() < 0.7:
            base = rng.choice([2, 10])
            parts[1] = Number(str(base)), mpmath.mpf(base)
        trees, values = zip(*parts, strict=True)
        if op in ("ln", "log", "sqrt", "pow") and (values[0] < 0 or abs(values[-1] - 1) < 1e-9):
            continue
        value = MPMATH[op](*values)
        if isinstance(value, mpmath.mpf) and 1e-6 < abs(value) < 1e4:
            return Apply(op, trees), value


class Spelling(NamedTuple):
    """Format strings by operator. Every compound argument is put in `brackets`."""

    forms: dict
    brackets: str = "({})"
    letters: dict | None = None

    def write(self, node):
        return self._write(node).translate(self.letters or {})

    def _write(self, node):
        if type(node) is not Apply:
            return self.forms.get(node[0], node[0])
        form = (PLAIN | self.forms)[node.op]
        args = [
            self.brackets.format(self._write(arg)) if type(arg) is Apply else self._write(arg)
            for arg in node.args
        ]
        return form.join(args) if node.op in ("add", "mul") else form.format(*args)


PLAIN = {"add": "+", "sub": "{} - {}", "mul": "*", "div": "{}/{}", "pow": "{}^{}", "neg": "-{}"}
PLAIN |= {"log": "log({}; {})"} | {name: name + "({})" for name in ("ln", "exp", "sqrt", "abs")}
SPELLINGS = {
    "plain": Spelling({}),
    "no brackets": Spelling({"ln": "ln {}", "log": "log_{1} {0}", "sqrt": "√{}", "exp": "e^{}"}),
    "square brackets": Spelling({"mul": " x ", "abs": "|{}|"}, "[{}]"),
    "python": Spelling(
        {"pow": "{}**{}", "ln": "np.log({})", "log": "math.log({}, {})", "exp": "torch.exp({})"}
        | {"sqrt": "math.sqrt({})", "e": "np.e", "pi": "math.pi"}
    ),
    "spreadsheet": Spelling(
        {"pow": "POWER({};{})", "ln": "LN({})", "log": "LOG({};{})", "e": "EXP(1)", "pi": "PI()"},
        letters=str.maketrans(".e", ",E"),
    ),
    "pasted": Spelling(
        {"add": "\xa0+\u2009", "mul": " × ", "div": "{}÷{}", "ln": "ln\u2061({})", "pi": "π"},
        "\u200b({})",
        str.maketrans("-", "−"),
    ),
    "full width": Spelling({}, letters={code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    "latex": Spelling(
        {"mul": r" \cdot ", "div": r"\dfrac{{{}}}{{{}}}", "pow": "{}^{{{}}}", "pi": r"\pi"}
        | {"ln": r"\ln{{{}}}", "log": r"\log_{{{1}}}\,{0}", "sqrt": r"\sqrt{{{}}}"},
        r"\left({}\right)",
    ),
}
WRITERS = {name: spelling.write for name, spelling in SPELLINGS.items()}
WRITERS |= {"to_text": to_text, "to_latex": to_latex}


@pytest.fixture(scope="module")
def expressions():
    rng = random.Random(3)
    with mpmath.workdps(60):
        return [random_expression(rng, rng.randint(1, 4)) for _ in range(1500)]


@pytest.mark.parametrize("spelling", WRITERS)
def test_expression_reads_back_to_the_value_mpmath_gives(expressions, spelling):
    for tree, value in expressions:
        text = WRITERS[spelling](tree)
        if len(text) <= 1000:
            assert math.isclose(read_number(text).value, value, rel_tol=1e-9), text


def extreme_expression(rng, depth):
    """Text that overflows, underflows or cancels in floats, and its value by mpmath."""
    if not depth:
        text = rng.choice(["1", "1", "2", "0.3", "0.7", "0.9999999", "1e-17", "1e-200", "1e200"])
        return text, mpmath.mpf(text)
    while True:
        op = rng.choice(["add", "add", "sub", "sub", "mul", "div", "ln", "exp"])
        parts = [extreme_expression(rng, rng.randrange(depth)) for _ in range(2 - (op in UNARY))]
        texts, values = zip(*parts, strict=True)
        if (op == "ln" and values[0] < 0) or (op == "exp" and abs(values[0]) > 1e4):
            continue
        if abs(values[-1]) > mpmath.mpf("1e-1500"):
            texts = [f"({text})" for text in texts]
            text = PLAIN[op].join(texts) if op in ("add", "mul") else PLAIN[op].format(*texts)
            return text, MPMATH[op](*values)


def test_where_floats_fail_the_value_is_right_or_refused():
    rng, read = random.Random(7), 0
    for _ in range(3000):
        with mpmath.workdps(2000):
            text, value = extreme_expression(rng, 4)
        try:
            reading = read_number(text)
        except UnreadableError:
            continue
        read += 1
        assert math.isclose(reading.value, value, rel_tol=1e-8, abs_tol=1e-21), text
    assert read > 2700


@pytest.mark.parametrize("separator", [", ", "; ", "\t", "\n"], ids=ascii)
def test_vector_of_expressions_reads_back(expressions, separator):
    for start in range(0, 600, 3):
        trees, values = zip(*expressions[start : start + 3], strict=True)
        cells = read_vector(separator.join(map(to_text, trees)))
        assert [cell.value for cell in cells] == pytest.approx(list(map(float, values)), rel=1e-9)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=30))
def test_any_text_gets_a_value_or_a_refusal(text):
    check(text)


def test_any_jumble_of_notation_gets_a_value_or_a_refusal():
    rng = random.Random(5)
    for _ in range(10_000):
        check("".join(rng.choices(FRAGMENTS, k=rng.randint(1, 9))))
