"""How long each student has. Deadlines are derived, so an extension takes hold at once."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from grader.courses.quizzes import CourseQuiz
from grader.store.tables.people import members
from grader.store.tables.quizzes import grades


@dataclass(frozen=True)
class Allowance:
    """One student's time for one quiz."""

    quiz: CourseQuiz
    extra_percent: int = 0
    extra_minutes: int = 0
    own_closing: float | None = None

    @property
    def time_limit(self) -> float | None:
        """In seconds."""
        minutes = self.quiz.rules.time_limit
        return None if minutes is None else minutes * 60 + self._added

    @property
    def closes_at(self) -> float | None:
        written = self.quiz.closes_at
        return None if written is None else max(written + self._added, self.own_closing or 0)

    def deadline(self, started_at: float) -> float | None:
        limit = self.time_limit
        ends = (self.closes_at, None if limit is None else started_at + limit)
        return min((end for end in ends if end is not None), default=None)

    @property
    def _added(self) -> float:
        minutes = self.quiz.extension + self.extra_minutes
        return minutes * 60 + self._usual_length * self.extra_percent / 100

    @property
    def _usual_length(self) -> float:
        """What a percentage is of: the time limit or, without one, the time the quiz is open."""
        quiz = self.quiz
        if quiz.rules.time_limit:
            return quiz.rules.time_limit * 60
        return quiz.closes_at - quiz.opens_at if quiz.opens_at and quiz.closes_at else 0


def last_closing(connection: Connection, quiz: CourseQuiz) -> float | None:
    """When the quiz closes for the student who has longest."""
    own_grade = (grades.c.member_id == members.c.id) & (grades.c.quiz_id == quiz.id)
    kinds = (
        select(members.c.extra_percent, members.c.extra_minutes, grades.c.closes_at)
        .outerjoin(grades, own_grade)
        .where(members.c.course_id == quiz.course_id, members.c.active)
        .where(grades.c.excused.is_not(True))
        .distinct()
    )
    allowances = [Allowance(quiz), *(Allowance(quiz, *row) for row in connection.execute(kinds))]
    return max((each.closes_at for each in allowances if each.closes_at), default=None)
