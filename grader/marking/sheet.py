"""A student's answers so far, and what follows from them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.bank.steps import Kind
from grader.formula.arithmetic import FormulaError, Value
from grader.formula.arrays import reshaped
from grader.formula.bounds import Span
from grader.formula.evaluation import Formula, Scope
from grader.formula.reading import Reading
from grader.lazy import cached_property
from grader.marking.report import Status, Verdict
from grader.problems import Problem
from grader.problems.keys import Key
from grader.problems.tolerance import DECIMALS, around, coarsest_place


@dataclass
class Answer:
    key: Key
    readings: Sequence[Reading]
    verdict: Verdict

    @cached_property
    def spans(self) -> Value:
        """The student may have gone on from the digits typed or from the calculator's own."""
        readings, key = self.readings, self.key
        if key.kind is Kind.CONSTRUCT:  # Chosen numbers have no further digits.
            spans = [around(reading.value, 0) for reading in readings]
        elif self.verdict.status is Status.CORRECT:
            spans = list(map(_beside_key, readings, key.spans))
        elif key.step.tolerance:  # The author has said how far it may be rounded.
            spans = list(map(around, [reading.value for reading in readings], key.tolerances))
        else:
            spans = list(map(_unrounded, readings))
        return reshaped(spans, key.shape)

    @property
    def is_understood(self) -> bool:
        """Right, or wrong in a way that is known to be honest."""
        return self.verdict.status is not Status.INCORRECT or bool(self.verdict.mistakes)

    @property
    def is_plausible(self) -> bool:
        """Neither impossible, nor such as to make whatever follows trivial."""
        typed, right = [reading.value for reading in self.readings], self.key.values
        low, high = self.key.step.possible_values
        possible = all(low <= x <= high for x in typed)
        false_infinity = any(math.isinf(x) and x != y for x, y in zip(typed, right, strict=True))
        all_equal = len(set(typed)) == 1 < len(set(right))
        return possible and any(typed) and not false_infinity and not all_equal


def _beside_key(reading: Reading, span: Span) -> Span:
    # An answer that followed from rounded ones can lie well outside the key's own interval.
    typed = reading.value
    return typed, min(typed, span[1]), max(typed, span[2])


def _unrounded(reading: Reading) -> Span:
    x, place = reading.value, reading.place
    if place is None:
        return x, x, x
    return around(x, 10.0 ** (place if place <= -DECIMALS else min(place, coarsest_place(x))))


class Consequence(NamedTuple):
    """What one route gives for a step, worked on from the student's own answers."""

    route: Formula
    answer: Value  # In bounds.
    scope: Scope
    wrong_sources: list[Answer]


class Sheet:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.answers: dict[str, Answer] = {}
        self.unanswered = set(problem.template.steps)
        # The problem's names, with each answered step standing for the student's answer.
        self.floats = problem.workings.supposing(problem.workings.floats, {})

    def add(self, answer: Answer) -> None:
        id, typed = answer.key.step.id, [reading.value for reading in answer.readings]
        self.answers[id] = answer
        self.unanswered.remove(id)
        self.suppose(id, reshaped(typed, answer.key.shape))

    def suppose(self, name: str, value: Value) -> None:
        self.problem.workings.rebind(self.floats, name, value)

    def bounds(self, answers: dict[str, Answer]) -> Scope:
        """Where working on from these answers can end up."""
        workings = self.problem.workings
        return workings.supposing(workings.bounds, {id: a.spans for id, a in answers.items()})

    def consequences(self, key: Key) -> list[Consequence]:
        """From the right answers alone, and then from the wrong ones too."""
        routes = self.problem.template.routes_through_steps[key.step.id]
        if not routes:
            return []
        found: list[Consequence] = []
        right = {id: a for id, a in self.answers.items() if a.verdict.status is Status.CORRECT}
        for answers in (right, self.answers) if right else (self.answers,):
            for route, used in routes:
                if not used.isdisjoint(answers):
                    sources = self._nearest(route.names, answers)
                    wrong = [answer for id, answer in sources.items() if id not in right]
                    if wrong or answers is right:
                        found += self._followed(key, route, sources, wrong)
        return found

    def _nearest(self, names: frozenset[str], answers: dict[str, Answer]) -> dict[str, Answer]:
        """The answers that `names` use, looking past steps that were left out."""
        template = self.problem.template
        found = {}
        for name in names:
            if name in answers:
                found[name] = answers[name]
            elif not template.rests_on(name).isdisjoint(answers):
                found |= self._nearest(template.uses(name), answers)
        return found

    def _followed(
        self, key: Key, route: Formula, sources: dict[str, Answer], wrong: list[Answer]
    ) -> tuple[Consequence, ...]:
        scope = self.bounds(sources)
        try:
            return (Consequence(route, key.each_sample(route, scope), scope, wrong),)
        except FormulaError:  # Nothing follows from, say, a count that is not whole.
            return ()

    def refusal_to_carry(self, key: Key, consequence: Consequence) -> str | None:
        """Why no marks are carried along `consequence`, if none are."""
        doubtful = [answer for answer in consequence.wrong_sources if not answer.is_understood]
        if not all(answer.is_plausible for answer in doubtful):
            return "an earlier answer of yours that can't be right"
        if doubtful and self._hides_a_mistake(key, consequence):
            return "an earlier wrong answer of yours, on which a wrong method gives the same"
        return None

    def _hides_a_mistake(self, key: Key, consequence: Consequence) -> bool:
        if key.kind not in (Kind.NUMBER, Kind.VECTOR, Kind.TABLE):
            return False
        followed = key.flattened(consequence.answer, consequence.route, consequence.scope)
        scope = key.workings.supposing(self.floats, {key.step.id: reshaped(followed, key.shape)})
        try:
            wrong_answers = key.wrong_answers_in(scope)
        except FormulaError:
            return False
        return any(
            all(map(_coincide, followed, wrong.values, key.tolerances)) for wrong in wrong_answers
        )


def _coincide(a: float, b: float, margin: float) -> bool:
    return a == b or abs(a - b) <= margin
