"""A class of simulated students sits many variants of a template, and the marks are counted."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

import grader
from tests.fairness import models, pairs
from tests.fairness.students import FINISHES, Habits, Student, each, flat

METHODS = pairs.METHODS | models.METHODS
HONEST_STUDENTS = 8  # On each variant; and one more for each mistake at each step.
NEAR_MISS = 0.003
OTHER_UNIT = {"nats": "bits", "bits": "nats"}


class Mark(NamedTuple):
    status: str
    mistakes: list


@dataclass
class Outcome:
    """For each kind of answer, how many there were and how many were treated unfairly."""

    answers: Counter = field(default_factory=Counter)
    unfair: Counter = field(default_factory=Counter)
    cases: dict = field(default_factory=dict)  # One unfair case for each kind, step and mistake.

    def __add__(self, other):
        return Outcome(
            self.answers + other.answers, self.unfair + other.unfair, self.cases | other.cases
        )

    @property
    def broken_promises(self):
        """Any unfair answer is one, except that 1% of mistakes may go unnamed."""
        enough_named = self.unfair["named"] <= 0.01 * self.answers["named"]
        return [case for at, case in self.cases.items() if at[0] != "named" or not enough_named]


def with_grader(problem, key, answers):
    return grader.grade(problem, answers).steps


def with_flat_tolerance(problem, key, answers):
    def near(typed, right):
        return math.isclose(float(typed), float(right), rel_tol=0.01, abs_tol=1e-12)

    def mark(id):
        right = all(map(near, flat(answers[id]), flat(key.answer(id))))
        return Mark("correct" if right else "incorrect", [])

    return {id: mark(id) for id in answers}


def simulate(template, unit, seeds, draw=grader.generate, mark=with_grader):
    outcome = Outcome()
    for seed in seeds:
        Sitting(draw(template, seed, unit), mark, outcome).run(Random(f"{unit} {seed}"))
    return outcome


class Sitting:
    def __init__(self, problem, mark, outcome):
        self._problem, self._outcome = problem, outcome
        self._steps = METHODS[problem.template.id]
        given = {name: each(float, value) for name, value in problem.given.items()}
        self._student = partial(Student, self._steps, given, problem.unit)
        self._key = self._student(Habits())
        self._mark = partial(mark, problem, self._key)

    def run(self, random):
        for _ in range(HONEST_STUDENTS):
            self._honest(self._student(Habits.random(random)))
        for id, step in self._steps.items():
            slips = ("lost-sign", "other-unit", "log10") if step.is_information else ()
            for code in (*step.mistakes, *slips):
                self._mistaken(self._student(Habits.random(random)), id, code)
        if "cross_entropy" in self._steps:
            self._near_misses("cross_entropy")

    def _count(self, where, fair, student, answers, mark):
        kind = where[0]
        self._outcome.answers[kind] += 1
        if not fair:
            self._outcome.unfair[kind] += 1
            self._outcome.cases[(*where, self._problem.template.id)] = (
                f"{' '.join(where)}: {self._problem}, seed {self._problem.seed}, typed {answers}: "
                f"{mark.status} {mark.mistakes}. {student.habits}"
            )

    def _honest(self, student):
        answers = {id: student.answer(id) for id in self._steps}
        # Without the working on the sheet, each answer has to stand by itself.
        sheets = [answers] if student.habits.shows_working else [dict([x]) for x in answers.items()]
        for sheet in sheets:
            marks = self._mark(sheet)
            for id in sheet:
                self._count(
                    ("honest", id), marks[id].status == "correct", student, sheet, marks[id]
                )

    def _mistaken(self, student, id, code):
        ids = list(self._steps)
        earlier, later = ids[: ids.index(id)], ids[ids.index(id) + 1 :]
        sheet = {step: student.answer(step) for step in earlier if student.habits.shows_working}
        sheet[id] = self._made(student, id, code)
        if sheet[id] is None or self._is_the_right_infinity(id, sheet[id]):
            return
        if student.habits.goes_on_from_typed and not student.logs.at_the_end:
            sheet |= {step: text for step in later if (text := student.answer(step))}
        marks = self._mark(sheet)
        judge = partial(self._count, student=student, answers=sheet)
        judge(("mistaken", id, code), marks[id].status == "incorrect", mark=marks[id])
        judge(("named", id, code), code in marks[id].mistakes, mark=marks[id])
        for step in sheet.keys() & later:
            earned = marks[step].status in ("correct", "carried")
            judge(("carried", step, "after", id, code), earned, mark=marks[step])

    def _made(self, student, id, code):
        """What the student types on making the mistake, if it applies."""
        if code in ("other-unit", "log10"):
            other = student.in_unit("base 10" if code == "log10" else OTHER_UNIT[student.unit])
            typed = other.answer(id)
            setattr(student, id, each(float, typed))
            return typed
        if code == "lost-sign":
            student.answer(id)
            value = each(lambda x: -x, getattr(student, id))
        elif (value := self._steps[id].mistakes[code](student)) is None:
            return None
        student.settle(id, value)
        return student.answer(id)

    def _is_the_right_infinity(self, id, typed):
        """No base, weight or divisor changes an infinite loss, so there they are no mistake."""
        return typed == self._key.answer(id) == "inf"

    def _near_misses(self, id):
        key = getattr(self._key, id)
        if math.isinf(key):
            return
        roundings = {float(finish.text(key)) for finish in FINISHES}
        for typed in (f"{key - NEAR_MISS:.4f}", f"{key + NEAR_MISS:.4f}"):
            if float(typed) not in roundings:
                mark = self._mark({id: typed})[id]
                self._count(("near miss", id), mark.status != "correct", self._key, typed, mark)
