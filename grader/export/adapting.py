"""Which steps a system is asked to mark, and in what form."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from grader.bank import Template
from grader.bank.steps import NUMERIC, Kind, StepSpec
from grader.export import choices, numbers
from grader.export.controls import Part
from grader.export.drawing import UnfitError
from grader.export.edition import Question
from grader.problems import Problem, Step

_ADAPTERS: dict[Kind, Callable[[Question, Step], Part]] = {
    **dict.fromkeys(NUMERIC, numbers.typed_numbers),
    Kind.FORMULA: numbers.formula_at_a_point,
    Kind.CHOICE: choices.selection,
    Kind.MULTI: choices.selection,
    Kind.ORDERING: choices.choice_of_orders,
    Kind.CONSTRUCT: choices.choice_of_constructions,
}


@dataclass(frozen=True)
class Marker:
    """A system that can mark every step of a problem together."""

    def asked(self, steps: list[StepSpec]) -> list[StepSpec]:
        """Of the steps that can be marked, those that will be."""
        return steps

    def part(self, question: Question, step: Step) -> Part:
        return _ADAPTERS[step.kind](question, step)

    def sees_together(self, asked: Collection[str]) -> Collection[str]:
        """The steps that a student answers on the same numbers as any other."""
        return asked

    def question(self, problem: Problem, asked: Collection[str]) -> Question:
        """Raises `UnfitError` unless all these steps will be marked fairly."""
        question, template = Question(problem), problem.template
        settled = self.sees_together(asked)
        for step in problem.steps:
            if step.id in asked:
                if free := _free_answers_beneath(template, step.id, settled):
                    raise UnfitError(
                        step.id, f"it depends on the student's own answer to {free[0]}"
                    )
                question.parts[step.id] = self.part(question, step)
        return question

    def notes(self, question: Question, unfit: Collection[str]) -> Iterator[str]:
        """What differs from the site's marking, apart from the `unfit` steps."""
        for id, part in question.parts.items():
            if part.adaptation:
                yield f"{question.problem.template.id}, step {id}: {part.adaptation}."
        yield from self.losses(question, unfit)

    def losses(self, question: Question, unfit: Collection[str]) -> Iterator[str]:
        template = question.problem.template
        if following := [id for id in question.parts if template.routes_through_steps[id]]:
            yield f"{template.id}, {steps_named(following)}: no follow-through from a wrong answer."


def steps_named(ids: list[str]) -> str:
    return f"step{'s' * (len(ids) > 1)} {', '.join(ids)}"


def _free_answers_beneath(template: Template, step_id: str, settled: Collection[str]) -> list[str]:
    """Constructed answers that the step needs by every route, and that no choice has settled."""
    free = {s.id for s in template.spec.steps if s.kind is Kind.CONSTRUCT and s.id not in settled}
    needs = [
        sorted(free & route.names.union(*map(template.rests_on, route.names)))
        for route in template.steps[step_id].all_routes
    ]
    return min(needs, key=len)
