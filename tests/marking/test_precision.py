"""The allowance is for rounding that happened, and a problem asks for the decimals it needs."""

import math
import re

import pytest

import grader
from grader.problems import Variant, restore
from tests.support.templates import pinned, shipped, template, verdict

CHANNEL = """
- {id: capacity, ask: Capacity., answer: "1 - entropy([f, 1 - f])"}
- {id: uses, quantity: number, ask: Uses., answer: ceil(1000 / capacity)}
"""
CONTRASTIVE = """
- id: loss
  ask: Loss.
  answer: mean([-ln(softmax(S[i] / tau)[i]) for i in range(3)])
"""


@pytest.fixture(scope="module")
def close():
    """In bits the divergence is 0.008123, and the other way round it is 0.008338."""
    return pinned("cross-entropy", "bits", p=[0.7, 0.3], q=[0.65, 0.35])


@pytest.mark.parametrize(
    ("text", "status", "mistakes"),
    [
        ("0.008123", "correct", []),
        ("0.00812", "correct", []),
        ("0.0081", "correct", []),
        ("0.7*log2(0.7/0.65)+0.3*log2(0.3/0.35)", "correct", []),
        ("0.65*log2(0.65/0.7)+0.35*log2(0.35/0.3)", "incorrect", ["reversed-kl"]),
        ("0.0083", "incorrect", ["reversed-kl"]),
        ("0.0073", "incorrect", []),
        ("0.0088", "incorrect", []),
    ],
)
def test_pinned_values_are_told_from_a_close_mistake(close, text, status, mistakes):
    step = verdict(close, "kl", text)
    assert (step.status, step.mistakes) == (status, mistakes)


def test_the_statement_asks_for_the_decimals_and_the_variant_keeps_them(close):
    assert close.decimals > 4
    assert f"Work to {close.decimals} decimals" in close.statement
    again = restore(close.template, Variant.from_json(close.variant.to_json()))
    assert again.statement == close.statement


def test_a_variant_stored_without_decimals_has_four():
    stored = '["bits",false,0,{"p":["0.7","0.3"],"q":["0.65","0.35"]},["p","q"]]'
    assert Variant.from_json(stored).decimals == 4


def test_a_close_mistake_does_not_pass_by_following_rounded_answers(close):
    step = verdict(close, "kl", "0.008338", cross_entropy="0.8894", entropy="0.881")
    assert step.mistakes == ["reversed-kl"]


def test_an_answer_too_short_to_tell_from_a_mistake_is_imprecise():
    problem = pinned("cross-entropy", p=[0.7, 0.3], q=[0.695, 0.305])  # 0.610923 and 0.610864
    assert "give them all" in problem.statement
    assert verdict(problem, "cross_entropy", "0.611").status == "imprecise"
    assert verdict(problem, "cross_entropy", "0.6109235").status == "correct"


def test_feedback_says_when_the_numbers_cannot_tell_two_methods_apart():
    step = verdict(pinned("cross-entropy", p=[0.7, 0.3], q=[0.3, 0.7]), "kl", "0.3389")
    assert (step.status, step.score, step.mistakes) == ("correct", 1, [])
    assert "can't tell" in step.feedback


@pytest.mark.parametrize(
    ("unit", "classes", "text", "status"),
    [
        ("nats", 77, "ln(77)", "correct"),
        ("nats", 77, "ln(76)", "incorrect"),
        ("nats", 9000, "ln(8999)", "incorrect"),  # It is off by 0.0001.
        ("nats", 77, "-ln(0.0130)", "correct"),
        ("bits", 77, "ln(77)/0.6931", "correct"),
        ("bits", 77, "ln(77)/0.69", "imprecise"),
        ("bits", 77, "ln(76)/0.6931", "incorrect"),
    ],
)
def test_a_calculation_gets_only_the_margin_of_its_rounded_numbers(unit, classes, text, status):
    problem = pinned("loss-at-start", unit, classes=classes, batch=32, reported=1)
    assert verdict(problem, "cross_entropy", text).status == status


def test_a_calculation_is_not_failed_for_noise_or_for_its_last_rounding():
    problem = pinned("huge-logits", logits=[-2997.3, -2997.2], y=[1, 0])
    assert verdict(problem, "shifted", ["-2997.3-(-2997.2)", "0"]).status == "correct"
    problem = pinned("entropy-from-counts", counts=[6, 2, 4])
    assert verdict(problem, "p", ["1/(0.3333+1+0.6666)", "1/6", "1/3"]).status == "correct"


@pytest.mark.parametrize(
    ("unit", "text"),
    [
        ("nats", "1.3010/0.4343"),
        ("nats", "2.9956"),
        ("nats", "1.301*2.3026"),
        ("bits", "1.3010*3.3219"),
        ("bits", "4.3218"),
    ],
)
def test_logs_through_base_ten_are_honest(unit, text):
    problem = pinned("one-hot", unit, p=[1, 0, 0], q=[0.05, 0.9, 0.05])
    assert verdict(problem, "cross_entropy", text).status == "correct"


@pytest.mark.parametrize("unit", ["nats", "bits"])
def test_dropping_the_easy_example_earns_nothing(unit):
    for seed in range(30):
        problem = grader.generate(shipped("focal"), seed, unit)
        hard_only = max(grader.solve(problem).steps["focal"].value) / 2
        assert verdict(problem, "loss", f"{hard_only:.4f}").score == 0


def test_a_dropped_term_earns_nothing_in_any_template():
    given = "{x: {number: {among: [0.0005, 0.003, 0.011, 0.02, 1, 1.5], length: 3}}}"
    total = template("- {id: total, ask: Total., answer: sum(x * ln(3))}", given)
    for problem in (grader.generate(total, seed) for seed in range(30)):
        dropped = (sum(problem.given["x"]) - min(problem.given["x"])) * math.log(3)
        assert verdict(problem, "total", f"{dropped:.{problem.decimals}f}").score == 0


def test_a_whole_number_is_one_that_honest_working_reaches():
    channel = template(CHANNEL, "{f: {number: {range: 0.02..0.3, step: 0.01}}}", "units: [bits]")
    problem = grader.generate(channel, given={"f": 0.29})
    texts = ["7610", "7617", "7617.4", "7618", "7630", "7700"]
    assert [text for text in texts if verdict(problem, "uses", text).score] == ["7617", "7618"]


def test_no_drawn_variant_has_a_wide_range():
    given = """{S: {number: {range: -0.2..0.9, step: 0.1, rows: 3, length: 3}},
                tau: {number: {among: [0.07, 0.1, 0.5]}}}"""
    contrastive = template(CONTRASTIVE, given)
    for problem in (grader.generate(contrastive, seed) for seed in range(100)):
        key = problem.keys["loss"].values[0]
        for factor in (0.985, 1.015):
            assert verdict(problem, "loss", f"{factor * key:.8f}").status != "correct"


def test_a_template_whose_answers_are_always_small_asks_for_more_decimals():
    small = template("- {id: x, ask: X., answer: 'kl(p, (9 * p + q) / 10)'}")
    problem = grader.generate(small, 0)
    solved = grader.solve(problem).steps["x"]
    assert int(re.search(r"Work to (\d+) decimals", problem.statement)[1]) > 4
    assert solved.tolerance < 0.02 * solved.value
    assert verdict(problem, "x", solved.answer).status == "correct"
