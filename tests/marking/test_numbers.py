"""With p = (0.7, 0.3) and q = (0.2, 0.8), the surprises are 1.609438 and 0.223144, the
cross-entropy is 1.193550, the entropy 0.610864 and the divergence 0.582685."""

import pytest

import grader
from grader.errors import InputError
from tests.support.templates import pinned, template, verdict


@pytest.fixture(scope="module")
def problem():
    return pinned("mismatched", p=[0.7, 0.3], q=[0.2, 0.8])


@pytest.mark.parametrize(
    ("text", "status", "score"),
    [
        ("  ", "blank", 0),
        ("1.19 +", "unreadable", 0),
        ("1.1935 bits", "unreadable", 0),
        ("1.1935", "correct", 1),
        ("1.19354960", "correct", 1),
        ("1.194", "correct", 1),
        ("1.193", "correct", 1),
        ("1.19", "correct", 1),
        ("-0.7 ln 0.2 - 0.3 ln 0.8", "correct", 1),
        ("0.7*1.6094 + 0.3*0.2231", "correct", 1),
        (1.1935, "correct", 1),
        ("1.2", "imprecise", 0.5),
        ("1.1965", "imprecise", 0.5),
        ("1.1900", "imprecise", 0.5),
        ("1.1", "incorrect", 0),
        ("1", "incorrect", 0),
        ("1.25", "incorrect", 0),
        ("inf", "incorrect", 0),
        ("1e300", "incorrect", 0),
    ],
)
def test_verdicts(problem, text, status, score):
    step = verdict(problem, "cross_entropy", text)
    assert (step.status, step.score) == (status, score)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("-1.1935", ["lost-sign"]),
        ("1.7219", ["other-unit"]),
        ("0.5184", ["log10"]),
        ("1.0345", ["swapped"]),
        ("0.6109", ["entropy-of-p"]),
        ("0.50", ["entropy-of-q"]),
        ("0.5827", ["kl-for-cross-entropy"]),
        ("1.8326", ["unweighted"]),
        ("0.5968", ["averaged-over-classes"]),
        ("0.2231", ["predicted-class"]),
        ("1.4925", ["swapped", "other-unit"]),
        ("-0.5184", ["log10", "lost-sign"]),
        ("3.3333", []),
    ],
)
def test_mistakes_are_named_without_giving_the_key(problem, text, codes):
    step = verdict(problem, "cross_entropy", text)
    assert (step.status, step.score, step.mistakes) == ("incorrect", 0, codes)
    assert step.feedback
    assert "1.19" not in step.feedback


def test_feedback_uses_the_problems_own_words_and_numbers(problem):
    feedback = verdict(problem, "cross_entropy", "1.0345").feedback
    assert f"“{problem.steps[0].labels[0]}”, weight the log of 0.2 by 0.7" in " ".join(
        feedback.split()
    )


def test_a_clue_speaks_only_of_the_students_own_answers(problem):
    assert (
        "above the cross-entropy"
        in verdict(problem, "entropy", "0.66", cross_entropy="0.41").feedback
    )
    assert "the one you found" not in verdict(problem, "kl", "7.77").feedback
    assert "negative" in verdict(problem, "kl", "-7.77").feedback


@pytest.mark.parametrize(
    ("earlier", "step", "text", "status"),
    [
        ({"cross_entropy": "1.19", "entropy": "0.611"}, "kl", "0.579", "correct"),
        ({}, "kl", "0.579", "imprecise"),
        ({"surprises": "1.61, 0.223"}, "cross_entropy", "1.1939", "correct"),
        ({"surprises": "1.5, 0.3"}, "cross_entropy", "1.14", "carried"),
        ({"surprises": "1.5, 0.3"}, "cross_entropy", "1.1935", "correct"),
        ({"surprises": "1.5, 0.3"}, "kl", "0.5291", "carried"),
        ({"cross_entropy": "1.45"}, "kl", "0.8391", "carried"),
        ({"cross_entropy": "1.2"}, "kl", "0.5891", "carried"),
        # A known mistake is carried, though it is impossible or makes the next step trivial.
        ({"surprises": "-1.6094, -0.2231"}, "cross_entropy", "-1.1935", "carried"),
        ({"cross_entropy": "0.6109", "entropy": "0.6109"}, "kl", "0", "carried"),
        # Anything else like that is not.
        ({"surprises": "-3, -1"}, "cross_entropy", "-2.4", "incorrect"),
        ({"surprises": "2, 2"}, "cross_entropy", "2", "incorrect"),
        ({"surprises": "0, 0"}, "cross_entropy", "0", "incorrect"),
        ({"surprises": "inf, 1"}, "cross_entropy", "inf", "incorrect"),
        ({"cross_entropy": "3", "entropy": "3"}, "kl", "0", "incorrect"),
        ({"cross_entropy": "3", "entropy": "0"}, "kl", "3", "incorrect"),
    ],
)
def test_follow_through(problem, earlier, step, text, status):
    assert verdict(problem, step, text, **earlier).status == status


def test_a_mistake_made_on_the_students_own_rounded_answers_is_named(problem):
    step = verdict(problem, "cross_entropy", "1.823", surprises="1.60, 0.223")
    assert step.mistakes == ["unweighted"]


def test_a_slip_on_top_of_carried_working_is_named(problem):
    assert verdict(problem, "kl", "-0.839", cross_entropy="1.45").mistakes == ["lost-sign"]


def test_a_vector_is_marked_cell_by_cell(problem):
    step = verdict(problem, "surprises", ["1.6094", "0.9"])
    assert (step.status, step.score, step.cells) == ("incorrect", 0.5, ["correct", "incorrect"])
    first, second = problem.steps[0].labels
    assert f"**{second}** is off" in step.feedback
    assert first not in step.feedback
    assert "missing" in verdict(problem, "surprises", ["1.6094", ""]).feedback
    assert verdict(problem, "surprises", ["1.6094", "0.22"]).score == 0.75
    assert verdict(problem, "surprises", "1, 2, 3").status == "unreadable"
    assert verdict(problem, "surprises", ["", " "]).status == "blank"


def test_a_right_result_earns_the_working_left_blank_beneath_it(problem):
    assert grader.grade(problem, {"cross_entropy": "1.1935", "kl": "0.5827"}).score == 1
    assert grader.grade(problem, {"cross_entropy": "1.1935"}).score == 0.5
    wrong_working = {"surprises": "7, 8", "cross_entropy": "1.1935", "kl": "0.5827"}
    assert grader.grade(problem, wrong_working).score == 5 / 6
    assert grader.grade(problem, {}).score == 0


def test_half_the_working_earns_no_less_than_none(problem):
    results = {"cross_entropy": "1.1935", "kl": "0.5827"}
    assert grader.grade(problem, results | {"surprises": ["1.6094", ""]}).score == 1
    assert grader.grade(problem, results | {"surprises": ["7.7", ""]}).score == 5.5 / 6


@pytest.mark.parametrize(
    ("unit", "p", "q", "step", "text"),
    [
        # 0.16 ln 6.25 + 0.84 ln 1.1904, with everything cut off
        ("nats", [0.16, 0.84], [0.5, 0.5], "entropy", "0.4395"),
        # −0.95 ln 0.0526 − 0.05 ln 19
        ("nats", [0.95, 0.05], [0.05, 0.95], "kl", "2.6506"),
        # 1.3010 / 0.3010
        ("bits", [1, 0], [0.05, 0.95], "cross_entropy", "4.3223"),
        ("nats", [1, 0], ["0.999999999998", "2e-12"], "cross_entropy", "2.000000000002e-12"),
    ],
)
def test_less_usual_routes(unit, p, q, step, text):
    assert verdict(pinned("cross-entropy", unit, p=p, q=q), step, text).status == "correct"


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("∞", []),
        ("3.754", ["clipped-infinity"]),
        ("7.438", ["clipped-infinity"]),
        ("1000", ["clipped-infinity"]),
        ("0.5303", ["dropped-infinite-term"]),
        ("-inf", ["lost-sign"]),
    ],
)
def test_infinity(text, codes):
    problem = pinned("zero-probability", p=[0.5, 0.3, 0.2], q=[0.6, 0.4, 0])
    step = verdict(problem, "cross_entropy", text)
    assert (step.score, step.mistakes) == (0 if codes else 1, codes)


def fixed(options):
    steps = f"- {{id: x, ask: X., answer: a, {options}}}"
    return grader.generate(template(steps, given="{a: {number: {among: [1.75]}}}"), 0)


@pytest.mark.parametrize(
    ("rule", "passing", "failing"),
    [
        ("absolute: 0.01", ["1.74", "1.76"], ["1.7399", "1.76001"]),
        ("relative: 0.02", ["1.715", "1.785"], ["1.71", "1.79"]),
        ("decimals: 1", ["1.7", "1.8"], ["1.69", "1.81"]),
        ("figures: 4", ["1.7505"], ["1.751"]),
    ],
)
def test_an_authors_tolerance_is_inclusive_and_exact(rule, passing, failing):
    problem = fixed(f"tolerance: {{{rule}}}")
    assert all(verdict(problem, "x", text).status == "correct" for text in passing)
    assert all(verdict(problem, "x", text).status == "incorrect" for text in failing)


def test_a_wrong_answer_stands_for_no_more_than_its_steps_tolerance():
    steps = """
    - {id: total, ask: Total., answer: a + 1000, tolerance: {absolute: 0.001}}
    - {id: rest, ask: Rest., answer: total - 1000}
    """
    problem = grader.generate(template(steps, given="{a: {number: {among: [1.25]}}}"), 0)
    assert verdict(problem, "rest", "2", total="1002").status == "carried"
    assert verdict(problem, "rest", "2.6", total="1002").status == "incorrect"


@pytest.mark.parametrize(
    ("text", "right"), [("1170", True), ("1171", True), ("1170.0", False), ("1200", False)]
)
def test_a_large_answer_may_be_rounded_to_three_figures(text, right):
    steps = "- {id: x, ask: X., answer: a}"
    problem = grader.generate(template(steps, given="{a: {number: {among: [1171.47]}}}"), 0)
    assert (verdict(problem, "x", text).status == "correct") == right


def test_a_step_may_ask_for_an_evaluated_number():
    problem = fixed("evaluated: true")
    assert verdict(problem, "x", "7/4").status == "correct"
    for formula in ("1 + 0.75", "1 + 5"):
        assert "asks for a number" in verdict(problem, "x", formula).feedback


def test_one_problem_can_be_marked_without_end(problem, monkeypatch):
    monkeypatch.setattr("grader.formula.evaluation.MAX_WORK", 100)
    for _ in range(100):
        assert verdict(problem, "cross_entropy", "1.0345").mistakes == ["swapped"]


def test_bad_answers_are_errors(problem):
    with pytest.raises(InputError, match=r"no step 'crossentropy'\. Did you mean 'cross_entropy'"):
        grader.grade(problem, {"crossentropy": "1"})
    with pytest.raises(InputError, match=r"answers\.kl"):
        grader.grade(problem, {"kl": {"a": 1}})
