"""A mistake is named only where it was likely made."""

from statistics import fmean

import grader
from tests.marking.chance import AT_ANY, AT_FOUR, named_by_chance

UNITS = ["nats", "bits"] * 2


def test_random_numbers_are_seldom_named_as_a_mistake():
    shares = [
        named_by_chance([grader.generate(each, seed, unit) for seed, unit in enumerate(UNITS)])
        for each in grader.load_bank([]).values()
    ]
    assert fmean(share[AT_FOUR] for share in shares if share) <= 0.03
    assert fmean(share[AT_ANY] for share in shares if share) <= 0.06
