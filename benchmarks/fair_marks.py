"""How fairly simulated students are marked, beside a flat 1% tolerance on unscreened draws."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product

import grader
from grader.bank import Template
from grader.problems import Problem
from grader.problems.generator import draws
from tests.fairness.simulation import METHODS, Outcome, simulate, with_flat_tolerance

VARIANTS = 1_000
UNITS = ("nats", "bits")
HEADINGS = {
    "honest": "honest rejected",
    "mistaken": "wrong accepted",
    "named": "not named",
    "carried": "not carried",
    "near miss": "0.003 off accepted",
}
FLAT_KINDS = ("honest", "mistaken", "near miss")  # A flat tolerance names and carries nothing.


def unscreened(template: Template, seed: int, unit: str) -> Problem:
    """The first draw that meets the template's own constraints."""
    return next(
        problem
        for problem, objection in draws(template, seed, unit)
        if problem and (objection is None or objection.place[0] == "steps")
    )


def outcomes(id: str, unit: str) -> tuple[Outcome, Outcome]:
    template = grader.load_bank([], only=id)[id]
    first = UNITS.index(unit) * VARIANTS
    seeds = range(first, first + VARIANTS)
    flat = simulate(template, unit, seeds, unscreened, with_flat_tolerance)
    return simulate(template, unit, seeds), flat


def print_table(title: str, rows: dict[str, Outcome], kinds: tuple[str, ...]) -> None:
    print(f"\n{title}\n{'':17}" + "".join(f"{HEADINGS[kind]:>20}" for kind in kinds))
    for name, outcome in {**rows, "all": sum(rows.values(), Outcome())}.items():
        counts = (f"{outcome.unfair[kind]:,} / {outcome.answers[kind]:,}" for kind in kinds)
        print(f"{name:17}" + "".join(f"{count:>20}" for count in counts))


def main() -> None:
    ours, flat = dict.fromkeys(METHODS, Outcome()), dict.fromkeys(METHODS, Outcome())
    jobs = list(product(METHODS, UNITS))
    with ProcessPoolExecutor() as pool:
        results = pool.map(outcomes, *zip(*jobs, strict=True))
        for (id, _), (by_grader, by_tolerance) in zip(jobs, results, strict=True):
            ours[id] += by_grader
            flat[id] += by_tolerance
    print(f"Answers of simulated students, on {VARIANTS:,} variants of each template in each unit.")
    print_table("The grader", ours, tuple(HEADINGS))
    print_table("A flat 1% tolerance, on unscreened draws", flat, FLAT_KINDS)
    if cases := [case for outcome in ours.values() for case in outcome.broken_promises]:
        raise SystemExit("\n".join(["Marked unfairly:", *cases]))


if __name__ == "__main__":
    main()
