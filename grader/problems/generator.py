"""From a template and a seed to a problem."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from grader.bank.names import NO_CALCULATOR
from grader.bank.template import Template
from grader.errors import InputError
from grader.formula.arithmetic import FormulaError, Value, rationals
from grader.formula.arrays import shape
from grader.formula.evaluation import Formula, Scope
from grader.formula.tree import Unit
from grader.problems.drawing import Dice, NoRoomError, draw
from grader.problems.pinning import read_pinned
from grader.problems.problem import Problem
from grader.problems.screening import Objection, screen, undefined
from grader.problems.variant import Variant
from grader.problems.wording import fill

MAX_DRAWS = 3_000
MAX_WORK = 2_000_000
MAX_SEED = 2**128
_DRAWS_BESIDE_PINNED = 20


class Draw(NamedTuple):
    """One attempt. It has a problem if its values are valid, and an objection unless it is kept."""

    problem: Problem | None
    objection: Objection | None


def generate(
    template: Template,
    seed: int | None = None,
    unit: str = "nats",
    given: Mapping[str, Any] | None = None,
    no_calculator: bool = False,
) -> Problem:
    """A fair problem. `given` pins parameters to the caller's own values."""
    if seed is None:
        seed = secrets.randbelow(10**9)
    attempts = draws(template, seed, unit, given, no_calculator)
    if given:
        return _best_pinned(template, attempts, given)
    objections: Counter[Objection] = Counter()
    for problem, objection in attempts:
        if objection is None:
            assert problem
            return problem
        objections[objection] += 1
    (place, reason, _), _ = objections.most_common(1)[0]
    message = f"None of {objections.total():,} draws could be kept, mostly because {reason}."
    raise template.fault(place, message)


def restore(template: Template, variant: Variant, seed: int | None = None) -> Problem:
    """The problem that has these values, which were drawn for this template or an earlier one."""
    shown = {name for name, parameter in template.spec.given.items() if not parameter.hidden}
    if odd := shown ^ variant.given.keys():
        raise InputError(f"The parameters differ from those drawn: {', '.join(sorted(odd))}.")
    return Problem(template, variant, seed)


def vet(problem: Problem) -> None:
    """Raises unless values that were not drawn for this very template are valid for it."""
    read_pinned(problem.template, problem.given)
    try:
        objection = _invalid(problem) or undefined(problem.keys)
        problem.rehearse()
    except FormulaError as error:
        raise InputError(f"given: The values don't fit this problem. {error}") from None
    if objection:
        raise InputError(f"given: The values don't fit this problem: {objection.reason}.")


def draws(
    template: Template,
    seed: int,
    unit: str = "nats",
    given: Mapping[str, Any] | None = None,
    no_calculator: bool = False,
) -> Iterator[Draw]:
    """Every attempt at a problem, kept or not, up to the limits on draws and on work."""
    if not 0 <= seed < MAX_SEED:
        raise InputError("seed: It must be a whole number from 0, of at most 38 digits.")
    drawer = _Drawer(template, seed, unit, read_pinned(template, given or {}), no_calculator)
    for _ in range(MAX_DRAWS):
        try:
            yield drawer.attempt()
        except NoRoomError as error:
            yield Draw(None, Objection(("given", drawer.drawing), str(error).rstrip(".")))
        except FormulaError as error:
            if given:
                raise InputError(f"given: The values don't fit this problem. {error}") from None
            raise template.formula_fault(error) from None
        if drawer.work > MAX_WORK:
            return


def _best_pinned(template: Template, attempts: Iterator[Draw], given: Mapping[str, Any]) -> Problem:
    """Pinned values are never refused for being unfair, but any others are drawn to suit them."""
    free = [n for n, p in template.spec.given.items() if not p.hidden and n not in given]
    tried = []
    for attempt in islice(attempts, _DRAWS_BESIDE_PINNED if free else 1):
        tried.append(attempt)
        if attempt.objection is None:
            break
    problem, objection = next((draw for draw in reversed(tried) if draw.problem), tried[0])
    if problem is None:
        assert objection
        advice = f" Give {', '.join(free)} too." if free else ""
        raise InputError(f"given: The values don't fit this problem: {objection.reason}.{advice}")
    vet(problem)
    return problem


def _invalid(problem: Problem) -> Objection | None:
    workings = problem.workings
    for index, condition in enumerate(problem.template.spec.valid):
        if not condition.check.holds(workings.floats):
            reason = fill(condition.otherwise, workings).rstrip(".")
            return Objection(("valid", index), reason)
    return None


class _Drawer:
    def __init__(
        self, template: Template, seed: int, unit: str, pinned: dict[str, Value], by_hand: bool
    ) -> None:
        spec = template.spec
        mode = spec.no_calculator if by_hand else None
        if by_hand and not mode:
            raise InputError(f"no_calculator: '{template.id}' has no such mode.")
        self._template, self._seed, self._pinned, self._by_hand = template, seed, pinned, by_hand
        self._unit = _unit_for(unit, mode.units if mode else spec.units)
        self._dice = Dice(seed)
        self._setting = self._dice.below(len(spec.settings))
        self._parameters = spec.given | mode.given if mode else spec.given
        self._shown = [name for name, parameter in spec.given.items() if not parameter.hidden]
        self._definitions = {name: partial(self._draw, name) for name in self._parameters}
        self._required = self._requirements()
        self.drawing = ""
        self.work = 0

    def _requirements(self) -> list[tuple[tuple[str | int, ...], Formula]]:
        spec = self._template.spec
        own = spec.no_calculator.require if self._by_hand and spec.no_calculator else None
        at = ("require",) if own is None else (NO_CALCULATOR, "require")
        required = [((*at, i), rule) for i, rule in enumerate(spec.require if own is None else own)]
        if spec.balance:
            case = self._dice.below(len(spec.balance))
            required.append((("balance", case), spec.balance[case]))
        return required

    def _draw(self, name: str, scope: Scope) -> Value:
        self.drawing = name
        alike = (
            shape(value)
            for other, value in self._pinned.items()
            if getattr(self._parameters[other].source, "like", None) == name
        )
        return draw(self._parameters[name].source, self._dice, next(alike, None), scope)

    def attempt(self) -> Draw:
        scope = Scope(rationals(self._unit), {NO_CALCULATOR: int(self._by_hand)}, self._definitions)
        scope.update(self._pinned)
        given = {name: scope[name] for name in self._shown}
        variant = Variant(
            self._unit, self._by_hand, self._setting, given, tuple(sorted(self._pinned))
        )
        problem = Problem(self._template, variant, self._seed)
        try:
            return self._judged(problem)
        finally:
            self.work += scope.work + problem.workings.floats.work

    def _judged(self, problem: Problem) -> Draw:
        if objection := _invalid(problem):
            return Draw(None, objection)
        if self._pinned and (objection := undefined(problem.keys)):
            return Draw(None, objection)
        if len(self._pinned) == len(self._shown):
            return Draw(problem, None)
        for place, rule in self._required:
            if not rule.holds(problem.workings.floats):
                return Draw(problem, Objection(place, f"'{rule.text}' does not hold"))
        return Draw(problem, undefined(problem.keys) or screen(problem.keys))


def _unit_for(asked: str, offered: tuple[Unit, ...]) -> Unit:
    if asked not in ("nats", "bits"):
        raise InputError(f"unit: It must be nats or bits, not '{str(asked)[:20]}'.")
    return next((unit for unit in offered if unit == asked), offered[0])
