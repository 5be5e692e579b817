"""What a statement says about how to work, and the values that it supplies for work by hand."""

import re
from fractions import Fraction
from typing import NamedTuple


class Rubric(NamedTuple):
    unit: str
    by_hand: bool
    decimals: int | None
    logs: dict  # Texts, by key and prime.
    sigmoids: dict  # Texts, by logit.
    root_two: str | None
    shown_as_logs: list  # The k of each value that a table shows as “ln k”.

    @classmethod
    def of(cls, statement, unit, by_hand):
        decimals = re.search(r"[Ww]ork to (\d+) decimals", statement)
        logs = re.findall(r"\\(ln|log_2) (\d+) = (\d+\.\d+)", statement)
        sigmoids = zip(_row("$z$", statement), _row(r"$\sigma(z)$", statement), strict=True)
        root_two = re.search(r"\\sqrt\{2\} = (\d+\.\d+)", statement)
        return cls(
            unit,
            by_hand,
            decimals and int(decimals[1]),
            {(key.replace("_", ""), int(prime)): text for key, prime, text in logs},
            {Fraction(logit): text for logit, text in sigmoids},
            root_two and root_two[1],
            [int(k) for k in re.findall(r"\| ln (\d+)", statement)],
        )


def _row(heading, statement):
    found = re.search(rf"^\| {re.escape(heading)} \| (.*) \|$", statement, re.MULTILINE)
    return found[1].split(" | ") if found else []
