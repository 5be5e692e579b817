"""The shipped templates' answers vary enough that none can be learnt by heart."""

from collections import Counter

import pytest

import grader
from tests.support.templates import shipped

VARIANTS = 60


def drawn(id, by_hand=False):
    return [grader.generate(shipped(id), seed, no_calculator=by_hand) for seed in range(VARIANTS)]


@pytest.mark.parametrize(
    ("id", "step", "by_hand"),
    [
        ("log-rules", "negatives", False),
        ("rank-models", "accuracy", False),
        ("class-weights", "divisor", False),
        ("information-gain", "parent", True),
        ("logistic-step", "q", True),
        ("huffman", "excess", True),
        ("joint-table", "entropy_y", True),
        ("jensen-shannon", "js", True),
    ],
)
def test_no_key_comes_up_in_half_the_variants(id, step, by_hand):
    keys = (problem.keys[step].values for problem in drawn(id, by_hand))
    counts = Counter(tuple(round(x, 9) for x in values) for values in keys)
    assert max(counts.values()) < VARIANTS / 2


def test_the_loss_per_token_is_no_guide_to_the_better_model():
    lowest = [min(range(2), key=p.given["losses"].__getitem__) for p in drawn("bits-per-character")]
    pairs = zip(drawn("bits-per-character"), lowest, strict=True)
    right = sum(grader.grade(p, {"better": "ab"[pick]}).score > 0 for p, pick in pairs)
    assert 0.35 < right / VARIANTS < 0.65


def test_a_split_leans_the_way_of_its_story_and_cannot_be_read_sideways():
    for problem in drawn("information-gain"):
        for (a, b), (c, d) in (problem.given["first"], problem.given["second"]):
            assert b != c
            assert a / (a + b) > c / (c + d)


@pytest.mark.parametrize("id", ["softmax-loss", "temperature"])
def test_by_hand_a_softmax_comes_out_in_fractions(id):
    for problem in drawn(id, by_hand=True)[:10]:
        assert "| ln " in problem.statement
        exact = grader.solve(problem).steps["q"].exact
        assert all(cell.is_Rational for cell in exact)


def test_a_problem_without_logs_does_not_say_which_to_use():
    statement = grader.generate(shipped("decomposition"), 0).statement
    assert "Answers are in nats." in statement
    assert "logarithms" not in statement


def test_by_hand_the_statement_supplies_its_logs_and_a_precision():
    statement = grader.generate(shipped("entropy"), 0, no_calculator=True).statement
    assert statement.endswith(
        r"Take $\log_2 3 = 1.5850$ and $\log_2 5 = 2.3219$. Give fractions, or work to 4 decimals."
    )
