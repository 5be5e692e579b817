"""Which steps of a template may have an infinite answer."""

import math
from functools import lru_cache

from grader.bank import Template
from grader.bank.steps import NUMERIC
from grader.problems import Problem, generate

_SURVEYED = 64


def may_be_infinite(problem: Problem) -> frozenset[str]:
    """The same for all of a template's variants, whatever the export's seed and size.

    It is read from a fixed run of draws. An infinity too rare to show there is never exported.
    """
    return _survey(problem.template, problem.variant.no_calculator)


@lru_cache(maxsize=256)
def _survey(template: Template, no_calculator: bool) -> frozenset[str]:
    problems = (generate(template, seed, no_calculator=no_calculator) for seed in range(_SURVEYED))
    return frozenset(
        id
        for problem in problems
        for id, key in problem.keys.items()
        if key.kind in NUMERIC and any(map(math.isinf, key.values))
    )
