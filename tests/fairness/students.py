"""Simulated students, with a calculator and a pencil. They share no code with the grader."""

import math
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from typing import NamedTuple


class Logs(NamedTuple):
    """A way to take logs: a calculator key, and perhaps a conversion of what it shows."""

    key: object
    convert: object = None
    at_the_end: bool = False  # Works in nats throughout, and converts only the answer.


def _over_ln2(nats):
    return nats / 0.6931


def _times_log2e(nats):
    return nats * 1.4427


LOGS = {
    "nats": {"ln": Logs(math.log)},
    "bits": {
        "log2": Logs(math.log2),
        "each ln / 0.6931": Logs(math.log, _over_ln2),
        "each ln × 1.4427": Logs(math.log, _times_log2e),
        "the answer / 0.6931": Logs(math.log, _over_ln2, at_the_end=True),
        "the answer × 1.4427": Logs(math.log, _times_log2e, at_the_end=True),
    },
    "base 10": {"log10": Logs(math.log10)},
}


class Finish(NamedTuple):
    """How an answer is typed."""

    rounding: str
    decimals: int | None = None
    figures: int | None = None

    def text(self, x):
        if math.isinf(x):
            return str(x)
        shown = Decimal(f"{x + 0.0:.12g}")  # As a calculator's display has it.
        place = -self.decimals if self.decimals else shown.adjusted() + 1 - self.figures
        return f"{shown.quantize(Decimal(1).scaleb(place), self.rounding):zf}"


FINISHES = [
    Finish(rounding, **digits)
    for rounding in (ROUND_HALF_UP, ROUND_DOWN)
    for digits in ({"decimals": 4}, {"decimals": 6}, {"figures": 3}, {"figures": 4})
]


class Habits(NamedTuple):
    """The defaults are a student who makes no rounding error."""

    logs: int = 0  # This and `route` count round the ways that there are.
    route: int = 0
    rounds_readings: bool = False  # Logs, powers and ratios are noted to 4 decimals.
    rounds_terms: bool = False  # So are products and quotients.
    finish: Finish = Finish(ROUND_HALF_UP, figures=12)
    shows_working: bool = False
    goes_on_from_typed: bool = False

    @classmethod
    def random(cls, random):
        shows_working = random.random() < 0.6
        return cls(
            logs=random.randrange(60),
            route=random.randrange(60),
            rounds_readings=random.random() < 0.75,
            rounds_terms=random.random() < 0.75,
            finish=random.choice(FINISHES),
            shows_working=shows_working,
            goes_on_from_typed=shows_working and random.random() < 0.5,
        )


def each(function, x):
    return [each(function, item) for item in x] if isinstance(x, list) else function(x)


def flat(x):
    return [cell for item in x for cell in flat(item)] if isinstance(x, list) else [x]


def to_four_decimals(x):
    if not math.isfinite(x):
        return x
    return math.copysign(math.floor(abs(x) * 10_000 + 0.5 + 1e-9) / 10_000, x)


class Student:
    """A given value or a step's result is an attribute. A step is worked when first needed."""

    def __init__(self, steps, given, unit, habits):
        self.steps, self.given, self.unit, self.habits = steps, given, unit, habits
        ways = list(LOGS[unit].values())
        self.logs = ways[habits.logs % len(ways)]
        self._typed = {}

    def __getattr__(self, name):
        if name in self.given:
            setattr(self, name, each(self.reading, self.given[name]))
        else:
            self.answer(name)
        return vars(self)[name]

    def in_unit(self, unit):
        """The same student, starting again with other logs."""
        return Student(self.steps, self.given, unit, self.habits._replace(goes_on_from_typed=False))

    # Arithmetic

    def reading(self, x):
        return to_four_decimals(x) if self.habits.rounds_readings else x

    def term(self, x):
        return to_four_decimals(x) if self.habits.rounds_terms else x

    def times(self, a, b):
        return self.term(a * b) if a and b else 0.0

    def over(self, a, b):
        return self.term(a / b)

    def ratio(self, a, b):
        return self.reading(a / b) if b else math.inf

    def exp(self, x):
        return self.reading(math.exp(x))

    def ln(self, x):
        return self.reading(math.log(x))

    def log(self, x):
        if not x > 0:
            return -math.inf if x == 0 else math.nan
        shown = self.reading(self.logs.key(x))
        return self.from_nats(shown) if self.logs.key is math.log else shown

    def from_nats(self, x):
        """In the unit that the student works in."""
        if self.logs.at_the_end:
            return x
        convert = self.logs.convert or (lambda nats: nats * self.logs.key(math.e))
        return self.reading(convert(x))

    @property
    def base(self):
        return 2 if self.unit == "bits" and not self.logs.at_the_end else math.e

    # Answering

    def answer(self, id):
        """The text that the student types for a step."""
        if id not in self._typed:
            routes = self.steps[id].routes
            self.settle(id, routes[self.habits.route % len(routes)](self))
        return self._typed[id]

    def settle(self, id, value):
        """Takes `value` for a step's result, to be typed and gone on from."""
        converts = self.logs.at_the_end and self.steps[id].is_information
        result = each(lambda x: self.term(self.logs.convert(x)), value) if converts else value
        if any(map(math.isnan, flat(result))):
            self._typed[id] = None
        else:
            self._typed[id] = each(self.habits.finish.text, result)
            if self.habits.goes_on_from_typed and not converts:
                value = each(float, self._typed[id])
        setattr(self, id, value)
