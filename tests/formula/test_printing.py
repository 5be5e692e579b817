"""That printed formulas keep their value is tested in reading/test_properties.py."""

import pytest

from grader.formula.printing import to_latex, to_text
from grader.formula.tree import Apply, Name, Number


def tree(node):
    if isinstance(node, str):
        return Number(node) if node[0].isdigit() else Name(node)
    return Apply(node[0], tuple(map(tree, node[1:])))


def term(p, q):
    return ("mul", p, ("ln", q))


@pytest.mark.parametrize(
    ("node", "latex", "text"),
    [
        (
            ("sub", term(("neg", "0.7"), "0.65"), term("0.3", "0.35")),
            r"-0.7 \ln 0.65 - 0.3 \ln 0.35",
            "-0.7*ln(0.65) - 0.3*ln(0.35)",
        ),
        (("log", ("div", "1", "4"), "2"), r"\log_2 \frac{1}{4}", "log2(1/4)"),
        (("log", ("add", "1", "q"), "16"), r"\log_{16}(1 + q)", "log_(16)(1 + q)"),
        (("mul", "0.7", "1.6094"), r"0.7 \times 1.6094", "0.7*1.6094"),
        (("mul", "2", ("neg", "3")), r"2 \times (-3)", "2*(-3)"),
        (("mul", ("ln", "2"), "3"), r"\ln(2) \times 3", "ln(2)*3"),
        (("mul", "q", ("sub", "1", "q")), "q (1 - q)", "q*(1 - q)"),
        (("exp", "2"), "e^{2}", "exp(2)"),
        ("1e-7", "10^{-7}", "1e-7"),
        (("pow", "2.5e3", "2"), r"(2.5 \times 10^{3})^{2}", "2.5e3^2"),
        (("pow", ("neg", "2"), "2"), "(-2)^{2}", "(-2)^2"),
        (("neg", ("pow", "2", "2")), "-2^{2}", "-2^2"),
        (("pow", ("div", "1", "2"), "3"), r"\left(\frac{1}{2}\right)^{3}", "(1/2)^3"),
        (("sub", "1", ("sub", "2", "3")), "1 - (2 - 3)", "1 - (2 - 3)"),
        (("sub", "1", ("neg", "2")), "1 - (-2)", "1 - (-2)"),
        (("add", "1", ("neg", "2")), "1 - 2", "1 - 2"),
        (("div", "1", ("mul", "2", "pi")), r"\frac{1}{2 \pi}", "1/(2*pi)"),
        (("add", "epsilon", "q1", "inf"), r"\varepsilon + q_1 + \infty", "epsilon + q1 + inf"),
        (("sqrt", ("abs", "z_max")), r"\sqrt{\left|z_{\mathrm{max}}\right|}", "sqrt(abs(z_max))"),
    ],
)
def test_formula_is_written_as_a_teacher_would(node, latex, text):
    assert (to_latex(tree(node)), to_text(tree(node))) == (latex, text)


def test_a_sum_may_have_thousands_of_terms():
    assert to_text(tree(("add", *["1"] * 5000))) == " + ".join(["1"] * 5000)
