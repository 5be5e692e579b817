import math

import pytest
import sympy

import grader
from tests.support.templates import pinned, shipped, verdict


def solved(step, id="cross-entropy", unit="nats", **given):
    return grader.solve(pinned(id, unit, **given)).steps[step]


def test_the_exact_form_reads_as_a_teacher_writes_it():
    step = solved("cross_entropy", p=[0.7, 0.3], q=[0.65, 0.35])
    assert step.latex == r"-0.7 \ln 0.65 - 0.3 \ln 0.35"
    assert step.answer == "0.6165"
    assert r"0.7 \times 0.4308 + 0.3 \times 1.0498 \approx 0.6165" in step.working
    assert float(step.exact) == step.value == pytest.approx(0.616494678614)


def test_logs_that_come_out_even_give_a_fraction():
    p = ["1/2", "1/4", "1/4"]
    step = solved("entropy", unit="bits", p=p, q=p)
    assert (step.exact, step.exact_text, step.latex) == (sympy.S(3) / 2, "3/2", r"\frac{3}{2}")


def test_a_perfect_match_has_no_divergence_at_all():
    assert solved("kl", p=[0.7, 0.3], q=[0.7, 0.3]).exact == 0


def test_vanishing_terms_are_left_out():
    assert solved("cross_entropy", "one-hot", p=[0, 1, 0], q=[0, 0.7, 0.3]).latex == r"-\ln 0.7"
    assert solved("cross_entropy", "uniform", p=[0.7, 0.3]).latex == r"\ln 2"


def test_infinity_is_an_ordinary_answer():
    step = solved("kl", p=[0.5, 0.5], q=[1, 0])
    assert (step.answer, step.value, step.exact, step.tolerance) == ("inf", math.inf, sympy.oo, 0)


@pytest.mark.parametrize("unit", ["nats", "bits"])
def test_the_tolerance_is_the_least_that_covers_all_that_passes(unit):
    for seed in range(15):
        problem = grader.generate(shipped("mismatched"), seed, unit)
        for id in ("cross_entropy", "kl"):
            step = grader.solve(problem).steps[id]
            nearby = {
                f"{step.value + n / 10_000:.{d}f}" for n in range(-130, 131) for d in (2, 3, 4)
            }
            passing = [float(text) for text in nearby if verdict(problem, id, text).score == 1]
            assert max(abs(x - step.value) for x in passing) == pytest.approx(step.tolerance)
