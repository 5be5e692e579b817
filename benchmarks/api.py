"""The open routes on two workers, beside a bare Flask echo. No request is sent twice."""

import random
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import grader
from benchmarks.engine import decimal, log_expression, wrong_answers
from benchmarks.report import compare
from benchmarks.wrk import echo_rate, post_rate
from grader.problems import ProblemIds
from grader.settings import Settings
from grader.store import open_database
from tests.support.server import serve

REQUESTS = 30_000


def gradings(data):
    template = grader.load_bank(only="mismatched")["mismatched"]
    with closing(open_database(Settings(data))) as database:
        ids = ProblemIds(database.secret(ProblemIds.SECRET), lambda version: template)
    for seed in range(REQUESTS):
        problem = grader.generate(template, seed)
        path = f"/api/v1/problems/{ids.encode(problem)}/grade"
        yield path, {"answers": wrong_answers(problem, decimal)}


def main():
    rng = random.Random(0)
    drawings = [
        ("/api/v1/problems", {"template": "mismatched", "seed": n}) for n in range(REQUESTS)
    ]
    readings = [("/api/v1/read", {"text": log_expression(rng)}) for _ in range(3 * REQUESTS)]
    with TemporaryDirectory() as folder:
        jobs = [
            ("POST .../grade, four wrong steps", list(gradings(Path(folder))), 0.5),
            ("POST /problems", drawings, 0.25),
            ("POST /read", readings, None),
        ]
        with serve(Path(folder), workers=2) as server:
            post_rate(server.url, readings, seconds=2)  # Both workers are up and warm.
            rates = [post_rate(server.url, requests).rate for _, requests, _ in jobs]
    echo = echo_rate()
    for (work, _, target), rate in zip(jobs, rates, strict=True):
        compare(work, rate, "Flask echo", echo, target, unit="/s")


if __name__ == "__main__":
    main()
