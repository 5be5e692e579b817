"""What the calculator refuses during a timed attempt, and what it must not."""

from fractions import Fraction

import pytest

from grader.courses import sitting
from grader.courses.fingerprints import fingerprints
from grader.courses.guard import is_guarded
from grader.problems import generate
from tests.support.campus import shipped_bank

P, Q, OTHER = [0.6, 0.05, 0.35], [0.05, 0.8, 0.15], [0.123, 0.456, 0.421]
HOT, EVEN = [0, 1, 0], ["1/3"] * 3
RUNNING = {
    "mismatched": {"p": P, "q": Q},
    "one-hot": {"p": HOT, "q": [0.1, 0.3, 0.6]},
    "uniform": {"p": [0.2, 0.45, 0.35], "q": EVEN},
    "binary-batch": {"y": [0, 1, 1, 0], "q": [0.1, 0.8, 0.3, 0.25]},
    "smoothing": {"y": HOT, "epsilon": 0.2, "q": [0.1, 0.75, 0.15]},
    "entropy-from-counts": {"counts": [9, 27, 24]},
    "huge-logits": {"logits": [-1099.5, -1097, -1098], "y": HOT},
    "joint-table": {"joint": [[0.1, 0.15], [0.3, 0.45]]},
    "rank-entropies": {"p": [[0.6, 0.4, 0], [0.25, 0.7, 0.05], [0.5, 0.3, 0.2], [0.85, 0, 0.15]]},
    "coin-entropy": {"bias": 0.2, "count": 4},
    "noise-floor": {"y": HOT, "noise": 0.12},
}


def pin(template, seed=0, **given):
    return generate(shipped_bank()[template], seed, given=given)


@pytest.fixture
def exam(classroom, monkeypatch):
    problems = [pin(template, **given) for template, given in RUNNING.items()]
    monkeypatch.setattr(sitting, "_draw", lambda slots: problems)
    classroom.start(classroom.quiz(time_limit=30, problems=[{"template": id} for id in RUNNING]))
    return classroom.database


def test_a_running_attempts_numbers_are_refused_in_any_disguise(exam):
    requests = [
        *RUNNING.items(),
        ("cross-entropy", {"p": Q[::-1], "q": P[::-1]}),
        ("entropy", {"p": ["3/5", "0.050", "7/20"]}),
        ("entropy", {"p": [0.6000001, 0.05, 0.3499999]}),
        ("entropy", {"p": [0, *P]}),
        ("entropy", {"p": [0.599999, 0.000001, 0.05, 0.35]}),
        ("entropy-from-counts", {"counts": [12, 1, 7]}),
        ("cross-entropy", {"p": P, "q": OTHER}),
        ("cross-entropy", {"p": EVEN, "q": [0.6, 0.3, 0.1]}),
        ("one-hot", {"q": [0.6, 0.3, 0.1]}),
        ("binary-batch", {"y": [1, 1, 1, 1], "q": [0.1, 0.8, 0.3, 0.25]}),
        ("entropy", {"p": [0.15, 0.45, 0.4]}),  # The counts' shares.
        ("softmax-loss", {"logits": [0, 2.5, 1.5], "y": HOT}),
        ("joint-table", {"joint": [[0.1, 0.3], [0.15, 0.45]]}),
        ("entropy", {"p": [0.1, 0.15, 0.3, 0.45]}),
        ("entropy", {"p": [0.25, 0.7, 0.05]}),  # One of those to be ranked.
        ("entropy", {"p": [0.8, 0.2]}),  # The coin.
        ("coin-entropy", {"bias": 0.2}),
    ]
    assert [each for each in requests if not is_guarded(exam, pin(each[0], **each[1]))] == []


def test_what_identifies_no_problem_is_allowed(exam):
    requests = [
        ("entropy", {"p": HOT}),
        ("entropy", {"p": EVEN}),
        ("entropy", {"p": [0.3333, 0.3333, 0.3334]}),
        ("entropy-from-counts", {"counts": [5, 5, 5]}),
        ("cross-entropy", {"p": HOT, "q": EVEN}),
        ("cross-entropy", {"p": HOT, "q": OTHER}),
        ("cross-entropy", {"p": OTHER, "q": EVEN}),
        ("binary-batch", {"y": [0, 1, 1, 0]}),
        ("binary-batch", {"y": [0, 1, 1, 0], "q": [0.2, 0.9, 0.4, 0.35]}),
        ("smoothing", {"epsilon": 0.2}),
        ("smoothing", {"y": HOT, "epsilon": 0.2, "q": OTHER}),
        ("smoothing", {"y": HOT, "epsilon": 0.12, "q": EVEN}),
        ("coin-entropy", {"bias": 0.31, "count": 4}),
        ("entropy", {"p": [0.6, 0.06, 0.34]}),
    ]
    assert [each for each in requests if is_guarded(exam, pin(each[0], **each[1]))] == []


def test_values_that_were_drawn_beside_pinned_ones_do_not_count(exam):
    problems = (pin("one-hot", seed, p=HOT) for seed in range(2000))
    shares = [Fraction(n, 10) for n in (1, 3, 6)]
    by_chance = next(problem for problem in problems if sorted(problem.given["q"]) == shares)
    assert not is_guarded(exam, by_chance)
    assert is_guarded(exam, pin("one-hot", **by_chance.given))


def test_every_shipped_problem_has_a_fingerprint():
    for template in shipped_bank().values():
        for by_hand in {False, template.has_no_calculator}:
            for seed in range(3):
                given = generate(template, seed, no_calculator=by_hand).given
                assert fingerprints(given, given), (template.id, given)


def test_only_a_running_timed_attempt_is_guarded(any_classroom, set_clock):
    room = any_classroom
    set_clock("09:00")

    def guarded(attempt):
        return is_guarded(room.database, pin("one-hot", **room.problem(attempt).given))

    assert not guarded(room.start(room.quiz()))
    quiz = room.quiz(time_limit=30)
    assert guarded(handed_in := room.start(quiz, "a"))
    assert not guarded(sitting.finish(room.database, handed_in))
    assert guarded(runs_out := room.start(quiz, "b"))
    set_clock("09:31")
    assert not guarded(runs_out)
