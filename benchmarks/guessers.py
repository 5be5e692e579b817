"""What students who know nothing earn, and how often a random number is named as a mistake.

`python -m benchmarks.guessers [VARIANTS]`
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import grader
from grader.authoring.guessers import STRATEGIES, play
from tests.marking.chance import named_by_chance


def _measured(variants, id, by_hand):
    template = grader.load_bank([], only=id)[id]
    problems = [
        grader.generate(template, seed, ("nats", "bits")[seed % 2], no_calculator=by_hand)
        for seed in range(variants)
    ]
    # A friend's problem is in the same unit.
    by_unit = [play(problems[first::2]) for first in (0, 1)]
    scores = {name: fmean(played[name] for played in by_unit) for name in STRATEGIES}
    return scores | named_by_chance(problems)


def main(variants=400):
    bank = grader.load_bank([])
    for by_hand in (False, True):
        ids = [id for id, template in bank.items() if template.has_no_calculator or not by_hand]
        with ProcessPoolExecutor() as pool:
            rows = pool.map(partial(_measured, int(variants), by_hand=by_hand), ids)
            results = dict(zip(ids, rows, strict=True))
        print(f"\n{len(ids)} templates, {'no calculator' if by_hand else 'with a calculator'}")
        for name in results[ids[0]]:
            shares = {id: row[name] for id, row in results.items() if name in row}
            worst = max(shares, key=shares.get)
            print(f"  {name:40} {fmean(shares.values()):5.1%}; {shares[worst]:5.1%} in {worst}")


if __name__ == "__main__":
    main(*sys.argv[1:])
