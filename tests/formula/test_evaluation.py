import math
import random
from fractions import Fraction

import pytest
import sympy

from grader.errors import InputError
from grader.formula.arithmetic import FormulaError, floats, rationals
from grader.formula.bounds import bounds
from grader.formula.evaluation import Formula, Scope
from grader.formula.exact import to_sympy
from grader.formula.printing import to_text
from grader.formula.written import written

F = Fraction
GIVEN = {
    "p": [F("0.5"), F("0.5"), F(0)],
    "q": [F("0.25"), F("0.75"), F(0)],
    "t": [[F(1), F(2)], [F(3), F(4)]],
    "words": ["sun", "rain", "no"],
}


def value(text, numbers=None, **given):
    return Formula(text)(Scope(numbers or floats("nats"), GIVEN | given, {}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-2^2", -4),
        ("2^3^2", 512),
        ("log(0)", -math.inf),
        ("1 / 0", math.inf),
        ("0 * log(0)", 0),
        ("ln(1 - 0.7 - 0.3)", -math.inf),
        ("0.1 + 0.2 == 0.3", 1),
        ("1e-15 > 0", 1),
        ("entropy(p)", math.log(2)),
        ("kl(p, q)", 0.5 * math.log(4 / 3)),
        ("cross_entropy([0.5, 0.5], [1, 0])", math.inf),
        ("softmax([1000, 1000])", [0.5, 0.5]),
        ("logsumexp([-1000, -1000])", math.log(2) - 1000),
        ("sigmoid([-800, 0, 800])", [0, 0.5, 1]),
        ("huffman([0.4, 0.3, 0.2, 0.1])", [1, 2, 3, 3]),
        ("row_sums(t)", [3, 7]),
        ("column_sums(t * [10, 1])", [40, 6]),
        ("argmax(t)", [1, 1]),
        ("argmax([0.3, 0.1 + 0.2])", 0),
        ("q[argsort(q)]", [0, 0.25, 0.75]),
        ("q[1:]", [0.75, 0]),
        ("q[-1]", 0),
        ("[q[i] * i for i in range(3) if i > 0]", [0.75, 0]),
        ("where(p > 0, q, 9)", [0.25, 0.75, 9]),
        ("p > 0 and q < 0.5", [1, 0, 0]),
        ("len(p) < 3 and p[7] > 0", 0),
        ("0 < q[0] < 0.25", 0),
        ("round(0.125, 2)", 0.13),
        ("one_hot(1, p)", [0, 1, 0]),
        ("distinct(p) or not distinct(q)", 0),
    ],
)
def test_values(text, expected):
    assert value(text) == pytest.approx(expected)


def test_words():
    assert value("capital(words[2]) if unit == 'nats' else 'a^b'") == "No"
    assert value("'a^b'") == "a^b"
    assert value("labels(words, 4)") == ["class 1", "class 2", "class 3", "class 4"]


def test_log_follows_the_unit():
    assert value("[log(8), base]", floats("bits")) == [3, 2]


def test_parameters_stay_exact():
    assert value("(1 - 0.10) * p[0] + 0.1 / 3", rationals("nats")) == F(29, 60)


@pytest.mark.parametrize("text", ["9^9^9^9", "0 / 0", "inf - inf", "ln(-1)", "exp(1000)"])
def test_what_has_no_value_is_nan_at_once(text):
    assert math.isnan(value(text))
    assert math.isnan(value(text, rationals("nats")))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("__import__('os')", "no function '__import__'"),
        ("p.__class__", "not part of the formula language"),
        ("(lambda: 1)()", "not part of the formula language"),
        ("softmx(p)", "Did you mean 'softmax'"),
        ("kl(p)", "takes 2"),
        ("2 p", "write products with"),
        ("-" * 100 + "1", "nests at most"),
        ("1+" * 600 + "1", "at most 1,000 characters"),
        ("1e999", "more than 40 digits"),
    ],
)
def test_refused_when_read(text, message):
    with pytest.raises(InputError, match=message):
        Formula(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("p + [1, 2]", "list of 3 can't be combined with a list of 2"),
        ("p[3]", r"no item \[3\]"),
        ("words[0] + words[1]", "uses a word"),
        ("range(10^9)", "from 1 to 1,000"),
        ("[[t]]", "single values, or rows"),
        ("[sum([sum(range(999)) for i in range(999)]) for j in range(999)]", "too much work"),
    ],
)
def test_refused_when_worked(text, message):
    with pytest.raises(FormulaError, match=message):
        value(text)


@pytest.mark.parametrize(
    ("text", "unit", "form", "exact"),
    [
        (
            "-sum(p * log(q))",
            "nats",
            "-0.5*ln(0.25) - 0.5*ln(0.75)",
            sympy.log(sympy.S(16) / 3) / 2,
        ),
        ("entropy([0.5, 0.25, 0.25])", "bits", None, sympy.Rational(3, 2)),
        ("log(0.4) - log(0.1)", "bits", None, sympy.Integer(2)),
        ("cross_entropy([0, 1], [0, 0.7])", "nats", "-ln(0.7)", sympy.log(sympy.S(10) / 7)),
        ("cross_entropy([0.5, 0.5], [1, 0])", "bits", None, sympy.oo),
    ],
)
def test_written_and_exact_forms(text, unit, form, exact):
    working = value(text, written(unit, False))
    found = to_sympy(working.tree, working.value)
    assert form in (None, to_text(working.tree))
    assert found == exact or (not exact.is_Rational and sympy.simplify(found - exact) == 0)


def test_a_huge_power_is_not_multiplied_out():
    working = value("(1 + 1e-9)^1e9", written("nats", False))
    assert float(to_sympy(working.tree)) == pytest.approx(math.e)


@pytest.mark.parametrize("decimals", [4, 5])
@pytest.mark.parametrize("rule", [round, math.trunc])
def test_bounds_hold_working_that_is_rounded_or_cut_off(rule, decimals):
    def kept(x):
        return rule(x * 10**decimals) / 10**decimals

    rng = random.Random(1)
    for _ in range(300):
        z = [F(rng.randrange(-15, 25), 10) for _ in range(3)]
        powers = [kept(math.exp(x)) for x in z]
        by_hand = kept(-0.3 * kept(math.log(kept(powers[0] / sum(powers)))))
        _, low, high = value("-0.3 * log(softmax(z)[0])", bounds("nats", 4), z=z)
        assert low - 1e-12 <= by_hand <= high + 1e-12
        assert high - low < 0.01


def test_exact_working_has_no_margin():
    assert value("0.9 * 1 + 0.1 / 4", bounds("nats", 4)) == pytest.approx((0.925,) * 3, abs=1e-15)


def test_a_tiny_probability_is_not_rounded_away_before_its_log():
    exact, low, high = value("-log(softmax([0, 15])[0])", bounds("nats", 4))
    assert exact - 0.01 < low < high < exact + 0.01
