"""A small run of the simulation. `python -m benchmarks.fair_marks` makes the full one."""

from functools import cache

import pytest

import grader
from tests.fairness.simulation import METHODS, simulate, with_flat_tolerance

VARIANTS = 40


@cache
def template(id):
    return grader.load_bank([], only=id)[id]


@pytest.mark.parametrize("id", METHODS)
def test_marks_are_fair(id):
    assert list(METHODS[id]) == list(template(id).steps)
    outcome = simulate(template(id), "nats", range(VARIANTS))
    outcome += simulate(template(id), "bits", range(VARIANTS, 2 * VARIANTS))
    assert outcome.answers["honest"] > 1000
    assert outcome.answers["mistaken"] > 500
    assert outcome.broken_promises == []


def test_the_simulation_catches_a_flat_tolerance_out():
    outcome = simulate(template("uniform"), "bits", range(VARIANTS), mark=with_flat_tolerance)
    assert outcome.unfair["near miss"]
    assert outcome.unfair["carried"]


def test_the_simulation_catches_unscreened_variants_out(monkeypatch):
    monkeypatch.setattr("grader.problems.generator.screen", lambda keys: None)
    assert simulate(template("uniform"), "nats", range(VARIANTS)).unfair["mistaken"]


def test_the_simulation_catches_a_tolerance_that_ignores_rounded_working_out(monkeypatch):
    monkeypatch.setattr(
        "grader.problems.keys.Key.spans_at", lambda key, _: [(x, x, x) for x in key.values]
    )
    assert simulate(template("uniform"), "bits", range(VARIANTS)).unfair["honest"]
