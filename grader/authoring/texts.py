"""Checks that everything a student could be shown of one problem can be written and typeset."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from grader.authoring.findings import Finding
from grader.authoring.marks import keys_with_places
from grader.bank.steps import SELECTED, Kind
from grader.bank.yamlfile import Place
from grader.formula.arithmetic import FormulaError
from grader.formula.arrays import reshaped
from grader.marking.selections import as_typed_value
from grader.problems import Problem, Solution
from grader.problems.keys import Key
from grader.problems.wording import compose, fill
from grader.render import latex_faults

Texts = Iterator[tuple[Place, str]]

# Most of a template's text is the same in every variant.
_latex_faults = lru_cache(maxsize=2048)(latex_faults)


def question_findings(problem: Problem) -> Iterator[Finding]:
    return _typesetting(_question(problem))


def feedback_findings(problem: Problem) -> Iterator[Finding]:
    for at, key in keys_with_places(problem):
        yield from _typesetting(_feedback(at, key))


def working_findings(solution: Solution) -> Iterator[Finding]:
    return _typesetting(_working(solution))


def _typesetting(texts: Iterable[tuple[Place, str]]) -> Iterator[Finding]:
    for place, text in texts:
        if "$" in text and (faults := _latex_faults(text)):
            yield Finding(place, "latex", f"This can't be typeset. {'; '.join(faults)}")


def _question(problem: Problem) -> Texts:
    yield ("statement",), problem.statement
    yield from ((("figures",), figure.caption) for figure in problem.figures)
    for index, step in enumerate(problem.steps):
        at: Place = ("steps", index)
        yield (*at, "ask"), step.prompt
        yield from (((*at, "labels"), label) for label in step.labels + step.columns)
        yield from (((*at, "options", option.id), option.text) for option in step.options)
        for number, hint in enumerate(problem.template.steps[step.id].hints):
            yield (*at, "hints", number), compose(hint, problem.workings)


def _working(solution: Solution) -> Texts:
    for index, step in enumerate(solution.steps.values()):
        yield ("steps", index, "explain"), step.working
        yield ("steps", index, "answer"), f"${step.latex}$" if step.latex else ""
    yield ("conclusion",), solution.conclusion
    yield from ((("figures",), figure.caption) for figure in solution.figures)


def _feedback(at: Place, key: Key) -> Texts:
    """Conditions on what is typed are tried on the right answer: marking hides their errors."""
    step, workings = key.step, key.workings
    if key.kind in SELECTED:
        scope = key.with_typed(as_typed_value(key, key.options.picks(key.values)))
    else:
        size = (len(key.values),) if key.kind is Kind.FORMULA else key.shape
        scope = key.with_typed(reshaped(key.values, size))
    for index, mistake in enumerate(step.mistakes):
        applies = any(mistake is other for other in key.mistakes)
        if applies and mistake.matches:
            mistake.matches.holds(scope)
        write = partial(compose, mistake.feedback, workings)
        yield (*at, "mistakes", index, "feedback"), _written(write, applies)
    for index, clue in enumerate(step.clues):
        write = partial(compose, clue.feedback, workings, scope)
        yield (*at, "clues", index, "feedback"), _written(write, clue.when.holds(scope))
    for index, condition in enumerate(step.conditions):
        yield (*at, "conditions", index, "otherwise"), fill(condition.otherwise, workings, scope)


def _written(write: Callable[[], str], applies: bool) -> str:
    """Text that does not apply to these values need not have a meaning for them."""
    try:
        return write()
    except FormulaError:
        if applies:
            raise
        return ""
