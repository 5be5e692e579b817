"""Which of a quiz's problems are marked by a template that has since changed."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import func, select

from grader.bank import Template
from grader.bank.quiz import Entry
from grader.courses.campus import Campus
from grader.courses.quizzes import CourseQuiz
from grader.courses.regrading.history import void_entries
from grader.store.tables.quizzes import attempts, issued_problems


@dataclass(frozen=True)
class EntryState:
    index: int  # In the quiz's `problems`.
    entry: Entry
    numbers: range  # Of its problems, as students see them.
    template: Template | None  # None if it is gone or broken.
    void: bool
    outdated: int  # Issued problems that another version marks.

    @property
    def awaits_regrade(self) -> bool:
        return bool(self.template and self.outdated and not self.void)


def entry_states(campus: Campus, quiz: CourseQuiz) -> list[EntryState]:
    marked_by = issued_problems.c.entry, issued_problems.c.key_versions
    query = select(*marked_by, func.count()).join(attempts).where(attempts.c.quiz_id == quiz.id)
    with campus.database.read() as connection:
        counts = connection.execute(query.group_by(*marked_by)).all()
        void = void_entries(connection, quiz)
    templates = campus.templates(quiz.course_id)
    current = [templates.get(entry.template) for entry in quiz.rules.problems]
    outdated = Counter[int]()
    for index, key_versions, count in counts:
        template = current[index]
        if template is None or key_versions.split()[0] != template.version:
            outdated[index] += count
    states, first = [], 1
    for index, entry in enumerate(quiz.rules.problems):
        numbers = range(first, first := first + entry.count)
        states.append(
            EntryState(index, entry, numbers, current[index], index in void, outdated[index])
        )
    return states
