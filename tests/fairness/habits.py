"""The ways in which honest students differ."""

import math
from decimal import MAX_PREC, ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple


class Logs(NamedTuple):
    """A way to take logs: a calculator key, and perhaps a conversion of what it shows."""

    key: str
    conversion: str | None = None  # "/" or "*".
    is_rounded: bool = True  # The conversion is by 0.6931, say, and not by ln(2).


LOGS = {
    "nats": [
        Logs("ln"),
        Logs("ln"),
        Logs("log10", "/"),  # 0.4343
        Logs("log10", "*"),  # 2.3026
    ],
    "bits": [
        Logs("log2"),
        Logs("log2"),
        Logs("ln", "/"),  # 0.6931
        Logs("ln", "*"),  # 1.4427
        Logs("ln", "/", is_rounded=False),
        Logs("log10", "/"),  # 0.3010
        Logs("log10", "*"),  # 3.3219
        Logs("log10", "/", is_rounded=False),
    ],
    "base 10": [Logs("log10")],
}
BASES = {"nats": math.e, "bits": 2, "base 10": 10}
ROOMY = Context(prec=MAX_PREC)


class Finish(NamedTuple):
    """How a number is shortened."""

    rounding: str
    decimals: int | None = None
    figures: int | None = None

    def text(self, x):
        if math.isinf(x):
            return str(x)
        shown = Decimal(f"{x + 0.0:.12g}")  # As a calculator's display has it.
        place = -self.decimals if self.decimals else shown.adjusted() + 1 - self.figures
        return f"{shown.quantize(Decimal(1).scaleb(place), self.rounding, ROOMY):zf}"


def finishes(decimals):
    """The ways to shorten an answer, for a problem that says to work to `decimals`."""
    lengths = [{"decimals": decimals}, {"decimals": decimals + 2}, {"figures": 3}, {"figures": 4}]
    return [Finish(way, **length) for way in (ROUND_HALF_UP, ROUND_DOWN) for length in lengths]


class Habits(NamedTuple):
    """The defaults are a student who rounds nothing and shows everything."""

    seed: int = 0  # For the choice among the routes to each step.
    logs: int = 0  # Counts round the ways in LOGS.
    converts_last: bool = False  # Adds up the calculator's logs, and converts once at the end.
    rounds: str = "never"  # Or "readings" (logs, powers and quotients), "always", "now and then".
    rounding: str = ROUND_HALF_UP
    spare_decimals: int = 0  # Works to more than the problem asks.
    uses_reciprocals: bool = False  # Has × 0.3333 for ÷ 3, and log(1 / p) for −log p.
    splits_logs: bool = False  # Has log 80 − log 4 for −log(4 / 80).
    rounds_bases: bool = False  # Has 2.7183^x for e^x, and e^(0.6931 x) for 2^x.
    types: str = "numbers"  # Or "fractions", or "calculations".
    depth: float = math.inf  # How many stages a typed calculation goes back.
    finish: int | None = None  # Counts round the `finishes`.
    drops_zeros: bool = False  # Has 0.301 for 0.3010.
    shows_working: bool = True
    goes_on_from_typed: bool = False

    @classmethod
    def random(cls, random):
        def chance(share):
            return random.random() < share

        return cls(
            seed=random.randrange(10**6),
            logs=random.randrange(8),
            converts_last=chance(0.4),
            rounds=random.choice(["never", "readings", "always", "always", "now and then"]),
            rounding=ROUND_DOWN if chance(0.3) else ROUND_HALF_UP,
            spare_decimals=random.choice([0, 0, 0, 0, 0, 1, 2]),
            uses_reciprocals=chance(0.2),
            splits_logs=chance(0.3),
            rounds_bases=chance(0.15),
            types=random.choice(
                ["numbers", "numbers", "numbers", "fractions", *["calculations"] * 2]
            ),
            depth=random.choice([1, 2, 3, math.inf, math.inf]),
            finish=random.choice([0, 0, 0, *range(8)]),
            drops_zeros=chance(0.5),
            shows_working=chance(0.6),
            goes_on_from_typed=chance(0.5),
        )

    def __str__(self):
        usual = self._field_defaults
        return ", ".join(f"{k}={v}" for k, v in self._asdict().items() if v != usual[k])
