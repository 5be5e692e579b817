"""Running the examples that an author has pinned."""

from collections.abc import Iterator

from grader.authoring.findings import Finding
from grader.bank.schema import Example
from grader.bank.yamlfile import Place
from grader.marking import grade
from grader.problems import Problem


def example_findings(example: Example, at: Place, problem: Problem) -> Iterator[Finding]:
    unknown = [
        Finding((*at, part, id), "step", problem.unknown_step(id))
        for part in ("answers", "expect", "mistakes")
        for id in getattr(example, part)
        if id not in problem.template.steps
    ]
    if unknown:
        yield from unknown
        return
    marked = grade(problem, example.answers).steps
    for id, verdict in example.expect.items():
        if marked[id].status != verdict:
            said = " ".join(marked[id].feedback.split())
            message = f"The example expects {id} to be {verdict}, but it is {marked[id].status}."
            yield Finding((*at, "expect", id), "verdict", f"{message} {said}".strip())
    for id, code in example.mistakes.items():
        if code not in marked[id].mistakes:
            named = ", ".join(marked[id].mistakes) or "no mistake"
            message = f"The example expects {code} in {id}, but marking names {named}."
            yield Finding((*at, "mistakes", id), "mistake", message)
