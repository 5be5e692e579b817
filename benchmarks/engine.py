"""Drawing and marking through the Python API, beside SymPy doing less than the same work."""

import math
import random
import time

import sympy
from sympy.core.cache import clear_cache
from sympy.parsing.sympy_parser import parse_expr

import grader
from benchmarks.report import compare

PROBLEMS = 300
ROUNDS = 5


def best_time(prepare, work):
    """Microseconds for one item, in the best of several rounds. No round repeats an item."""
    times = []
    for round_number in range(ROUNDS):
        items = prepare(range(round_number * PROBLEMS, (round_number + 1) * PROBLEMS))
        clear_cache()
        started = time.process_time()
        for item in items:
            work(item)
        times.append((time.process_time() - started) / len(items) * 1e6)
    return min(times)


def decimal(rng):
    return f"{rng.uniform(0.05, 3):.4f}"


def log_expression(rng):
    a, b = rng.randrange(1, 100), rng.randrange(1, 1000)
    return f"-{a / 100}*log({b / 1000}) - {(100 - a) / 100}*log({(1000 - b) / 1000})"


def wrong_answers(problem, write):
    rng = random.Random(problem.seed)
    surprises = [write(rng) for _ in problem.given["q"]]
    return {"surprises": surprises} | {id: write(rng) for id in ("cross_entropy", "entropy", "kl")}


def texts(answers):
    return [*answers["surprises"], answers["cross_entropy"], answers["entropy"], answers["kl"]]


def keys_in_sympy(problem):
    """The right answers and the commonest wrong ones, built and evaluated."""
    p, q = ([sympy.Rational(*x.as_integer_ratio()) for x in problem.given[n]] for n in "pq")

    def loss(weights, guess):
        return -sum(w * sympy.log(g) for w, g in zip(weights, guess, strict=True))

    right, entropy, swapped, own = loss(p, q), loss(p, p), loss(q, p), loss(q, q)
    surprises = [-sympy.log(x) for x in q]
    wrong = [swapped, own, swapped - own, sum(surprises), right / sympy.log(2)]
    return [float(sympy.N(x)) for x in (*surprises, right, entropy, right - entropy, *wrong)]


def marking(template, name, write):
    def sheets(seeds):
        problems = [grader.generate(template, seed) for seed in seeds]
        return [(problem, wrong_answers(problem, write)) for problem in problems]

    ours = best_time(sheets, lambda sheet: grader.grade(*sheet))
    peer = best_time(sheets, lambda sheet: [sympy.N(parse_expr(t)) for t in texts(sheet[1])])
    compare(f"Read, mark and diagnose: {name}", ours, "SymPy, reading only", peer, target=8)
    try:
        from calc import evaluator
    except ImportError:
        print("  For a second peer: pip install openedx-calc")
        return
    functions = {"log": math.log}
    peer = best_time(sheets, lambda s: [evaluator({}, functions, t) for t in texts(s[1])])
    compare(f"Read, mark and diagnose: {name}", ours, "openedx-calc, reading only", peer)


def drawing(template):
    ours = best_time(list, lambda seed: grader.generate(template, seed))
    peer = best_time(lambda seeds: [grader.generate(template, s) for s in seeds], keys_in_sympy)
    compare("Draw a screened variant with its keys", ours, "SymPy, one draw", peer, target=10)


def main():
    template = grader.load_bank()["mismatched"]
    marking(template, "decimals", decimal)
    marking(template, "log expressions", log_expression)
    drawing(template)


if __name__ == "__main__":
    main()
