"""One student's arithmetic: the keys that they press, and what they note down of each result."""

import math
from fractions import Fraction
from random import Random

from tests.fairness.arithmetic import KEYS, Number, Typed
from tests.fairness.habits import BASES, LOGS, Finish

USUAL_DECIMALS = 4
READINGS = {"/", "^", "exp", "ln", "log2", "log10"}
LARGEST_INVERTED = 10  # The reciprocal of more would have too few figures to be worth using.


class Pencil:
    VARIABLE = "q"  # The one letter that a formula is asked in.

    def __init__(self, rubric, habits):
        self.rubric, self.habits, self.unit = rubric, habits, rubric.unit
        self.random = Random(habits.seed)
        self._decimals = (rubric.decimals or USUAL_DECIMALS) + habits.spare_decimals
        self._rounds = habits.rounds if rubric.decimals else "never"

    # Writing

    def number(self, value):
        value = value if isinstance(value, float) else Fraction(value)
        text = str(value) if self.rubric.by_hand else as_given(value)
        if "/" in text:
            return self.work("/", self.number(value.numerator), self.number(value.denominator))
        return Number(self, value, text=text)

    def given(self, value):
        """A number as the statement shows it."""
        for k in self.rubric.shown_as_logs:
            if value and math.isclose(value, math.log(k)):
                whole = self.number(k)
                return Number(self, self.log(whole, "nats").value, "ln", (whole,))
        return self.number(value)

    def unrounded(self, x):
        return self.copy(Typed(str(x.exact), x.exact))

    def supplied(self, text):
        return self.copy(Typed(text, Fraction(text)), is_rounded=True)

    def copy(self, typed, is_rounded=False):
        """What follows from a rounded number is never an exact fraction, so that is a float."""
        return Number(self, float(typed.value) if is_rounded else typed.value, text=typed.text)

    def write(self, value, finish=None):
        if not math.isfinite(value):
            return Typed(str(value), value)
        if finish is None and isinstance(value, Fraction) and not self.rubric.decimals:
            return Typed(str(value), value)
        text = finish.text(value) if finish else self._shortened(value)
        if self.habits.drops_zeros and "." in text:
            text = text.rstrip("0").removesuffix(".")
        return Typed(text, Fraction(text))

    def _shortened(self, value):
        """Nobody goes on with 0.0000 for a number that is not 0."""
        text = Finish(self.habits.rounding, decimals=self._decimals).text(value)
        noise = 0 if isinstance(value, Fraction) else 1e-11
        is_wiped_out = not float(text) and abs(value) > noise
        return Finish(self.habits.rounding, figures=3).text(value) if is_wiped_out else text

    # Arithmetic

    def work(self, key, *operands):
        waits = self._conversion_can_wait(key, [x.unconverted for x in operands])
        operands = operands if waits else tuple(map(self.converted, operands))
        result = self._press(key, *operands)
        result.unconverted = waits
        return result

    def _press(self, key, *operands):
        value = KEYS[key](*(x.value for x in operands))
        if self._notes_down(key) and math.isfinite(value):
            value = Fraction(self._shortened(value))
        return Number(self, value, key, operands)

    def _notes_down(self, key):
        if self._rounds == "now and then":
            return self.random.random() < 0.5
        return self._rounds == "always" or (self._rounds == "readings" and key in READINGS)

    def divide(self, a, b):
        inverts = self.habits.uses_reciprocals and not self.rubric.by_hand and not b.unconverted
        if inverts and 0 < abs(b.value) <= LARGEST_INVERTED and not self._comes_out_evenly(a, b):
            return a * self.work("/", self.number(1), b)
        return self.work("/", a, b)

    def _comes_out_evenly(self, a, b):
        """Nobody multiplies by 0.3333 to find a third of 0.24."""
        return a.value / b.value * 10**self._decimals % 1 == 0

    # Logs and powers

    def log(self, x, unit=None):
        unit, x = unit or self.unit, self.converted(x)
        if self.rubric.by_hand:
            return self._log_by_hand(x, LOGS[unit][0].key)
        logs = self._logs(unit)
        shown = self._press(logs.key, x)
        if logs.conversion and self.habits.converts_last and unit == self.unit:
            shown.unconverted = True
            return shown
        return self._convert(shown, logs, unit)

    def _logs(self, unit):
        return LOGS[unit][self.habits.logs % len(LOGS[unit])]

    @staticmethod
    def _conversion_can_wait(key, unconverted):
        """It can through sums of logs, and through multiples of them."""
        if key == "*":
            return sum(unconverted) == 1
        if key == "/":
            return unconverted == [True, False]
        return key in ("+", "-", "minus") and all(unconverted)

    def converted(self, x):
        return self._convert(x, self._logs(self.unit), self.unit) if x.unconverted else x

    def _convert(self, shown, logs, unit):
        if not logs.conversion:
            return shown
        if not logs.is_rounded:
            return self._press("/", shown, self._press(logs.key, self.number(BASES[unit])))
        divisor = KEYS[logs.key](BASES[unit])
        factor = divisor if logs.conversion == "/" else 1 / divisor
        return self._press(logs.conversion, shown, self.constant(factor))

    def constant(self, value):
        return self.copy(self.write(value), is_rounded=True)

    def _log_by_hand(self, x, key):
        """From the powers of 2 and the logs that the statement supplies, where those will do."""
        rest, total = x.exact, self.number(0)
        if isinstance(rest, Fraction) and rest > 0:
            for prime, its_log in self._known_logs(key).items():
                times = _multiplicity(prime, rest)
                rest /= Fraction(prime) ** times
                total += times * its_log
        if rest != 1:
            return self._press(key, x)
        if self.habits.logs % 2:
            return total
        # The log is typed as it stands, and of the fraction, since no decimal was needed for it.
        inside = x if self.habits.depth == math.inf else self.unrounded(x)
        return Number(self, total.value, key, (inside,))

    def _known_logs(self, key):
        known = {2: self.number(1)} if key == "log2" else {}
        for (of, prime), text in self.rubric.logs.items():
            if of == key:
                known[prime] = self.supplied(text)
        return known

    def exp(self, x):
        if self.rubric.by_hand:
            return self._exp_by_hand(x)
        if self.habits.rounds_bases:
            return self.constant(math.e) ** x
        return self.work("exp", x) if x else self.number(1)

    def _exp_by_hand(self, x):
        """It undoes a log, if there is one."""
        if math.isfinite(power := KEYS["exp"](x.exact)):
            fraction = Fraction(power).limit_denominator(100)
            if math.isclose(fraction, power, rel_tol=1e-11):
                return self.number(fraction)
        return self.work("exp", x)

    def power(self, x, unit=None):
        """Undoes a log."""
        unit = unit or self.unit
        if unit == "nats":
            return self.exp(x)
        if unit == "bits" and self.habits.rounds_bases and not self.rubric.by_hand:
            return self.work("exp", self.constant(math.log(2)) * x)
        if unit == "bits" and self.rubric.root_two and x.exact % 1 == 0.5:
            whole = self.number(Fraction(2) ** math.floor(x.exact))
            return whole * self.supplied(self.rubric.root_two)
        return self.number(BASES[unit]) ** x

    def nats_to_bits(self, x):
        return self._with_ln2(x, "/", "*")

    def bits_to_nats(self, x):
        return self._with_ln2(x, "*", "/")

    def _with_ln2(self, x, by_ln2, by_its_reciprocal):
        way = self.habits.logs % 3
        if way == 0 or self.rubric.by_hand:
            return self.work(by_ln2, x, self._press("ln", self.number(2)))
        if way == 1:
            return self.work(by_ln2, x, self.constant(math.log(2)))
        return self.work(by_its_reciprocal, x, self.constant(1 / math.log(2)))


def as_given(value):
    """A decimal if there is a short one, and otherwise a fraction."""
    if not isinstance(value, Fraction) or 10**30 % value.denominator:
        return str(value)
    return f"{float(value):.15g}"


def _multiplicity(prime, fraction):
    if fraction.numerator % prime == 0:
        return _multiplicity(prime, fraction / prime) + 1
    return _multiplicity(prime, fraction * prime) - 1 if fraction.denominator % prime == 0 else 0
