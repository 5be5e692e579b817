"""What accounts and quizzes have to say about open practice."""

from werkzeug.exceptions import Forbidden, Unauthorized

from grader.courses import guard, practice
from grader.courses.attempts import Answers
from grader.marking import Report
from grader.problems import Problem
from grader.web.policy import PracticePolicy
from grader.web.services import services
from grader.web.teach.context import database
from grader.web.teach.keyed_api import key_holder
from grader.web.teach.visitors import signed_in_student, visitor


class CoursePolicy(PracticePolicy):
    def admit(self) -> None:
        if not (services().settings.anonymous_practice or visitor() or key_holder()):
            raise Unauthorized("Practice here is for members of a course. Sign in first.")

    def vet_pinned(self) -> None:
        student = signed_in_student()
        with database().read() as connection:
            if student and guard.is_in_timed_attempt(connection, student):
                raise Forbidden(
                    "given: The calculator is closed to you while you sit a timed quiz. "
                    "It opens again when your attempt ends."
                )
            if guard.is_supervised_quiz_running(connection):
                raise Forbidden(
                    "given: The calculator and pinned values are closed while a supervised quiz "
                    "is running. Try again when it is over."
                )

    def load_progress(self) -> str | None:
        student = signed_in_student()
        return practice.load_progress(database(), student) if student else None

    def save_progress(self, text: str) -> None:
        if student := signed_in_student():
            practice.save_progress(database(), student, text)

    def record(self, problem: Problem, answers: Answers, report: Report) -> None:
        if student := signed_in_student():
            practice.record_practice(database(), student, problem, answers, report)
