"""Where one student stands with one quiz, as they may be told it."""

from dataclasses import dataclass

from grader.courses.attempts import Attempt, attempts_of
from grader.courses.gradebook import load_gradebook
from grader.courses.members import Member
from grader.courses.quizzes import CourseQuiz
from grader.courses.release import release_of
from grader.courses.sitting import obstacle
from grader.courses.timing import Allowance, allowance_of
from grader.store import Database


@dataclass(frozen=True)
class Standing:
    quiz: CourseQuiz
    allowance: Allowance
    attempts: list[Attempt]
    obstacle: str | None  # To beginning another attempt.
    excused: bool
    points: float | None  # None before the first attempt, and while feedback is withheld.

    @property
    def running(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.is_open), None)


def standing_of(database: Database, quiz: CourseQuiz, student: Member) -> Standing:
    with database.read() as connection:
        made = attempts_of(connection, quiz, student)
        allowance = allowance_of(connection, quiz, student)
    grade = load_gradebook(database, quiz.course_id, [quiz], only=student).grade(student, quiz)
    points = grade.points if made and release_of(database, made[-1]).feedback else None
    return Standing(quiz, allowance, made, obstacle(allowance, len(made)), grade.excused, points)
