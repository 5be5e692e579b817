"""Running a quiz, and one student's record of it."""

from flask import render_template, request

from grader.bank.steps import NUMERIC
from grader.courses import clock, quizzes, rulings
from grader.courses.attempts import Attempt, attempts_of, problems_of
from grader.courses.courses import load_course
from grader.courses.gradebook import load_gradebook
from grader.courses.members import Member
from grader.courses.quizzes import CourseQuiz
from grader.courses.regrading.corrections import entry_states
from grader.courses.regrading.history import changes_to
from grader.courses.spreadsheets import plain_number
from grader.courses.submissions import submissions_of
from grader.courses.timing import Allowance, last_closing
from grader.errors import NotFoundError
from grader.problems import Problem, Step, solve
from grader.web.teach import forms
from grader.web.teach.access import Access, Pages, me
from grader.web.teach.context import campus, database
from grader.web.teach.forms import Redirect, done
from grader.web.teach.roster_pages import check_student

pages = Pages("quiz", __name__)

_QUIZ = "/teach/quizzes/<quiz>"
_RECORD = f"{_QUIZ}/students/<member>"


@pages.page(_QUIZ, Access.STAFF)
def overview(quiz: CourseQuiz) -> str:
    with database().read() as connection:
        last, started = last_closing(connection, quiz), quizzes.is_started(connection, quiz)
    return render_template(
        "teach/quiz.html",
        course=load_course(database(), quiz.course_id),
        quiz=quiz,
        book=load_gradebook(database(), quiz.course_id, [quiz]),
        usual=Allowance(quiz),
        last_closing=last,
        is_over=last is not None and last <= clock.now(),
        started=started,
        states=entry_states(campus(), quiz),
    )


@pages.form(f"{_QUIZ}/publish", Access.INSTRUCTOR, shown_on=overview)
def publish(quiz: CourseQuiz) -> Redirect:
    quizzes.set_published(database(), quiz, published=forms.checked("published"))
    return done(None, ".overview", quiz=quiz.id)


@pages.form(f"{_QUIZ}/release", Access.INSTRUCTOR, shown_on=overview)
def release(quiz: CourseQuiz) -> Redirect:
    quizzes.set_released(database(), quiz, released=forms.checked("released"))
    return done(None, ".overview", quiz=quiz.id)


@pages.form(f"{_QUIZ}/extension", Access.INSTRUCTOR, shown_on=overview)
def extend(quiz: CourseQuiz) -> Redirect:
    quizzes.set_extension(database(), quiz, forms.whole_number("extension", "The extension"))
    return done("The extension applies from now on.", ".overview", quiz=quiz.id)


@pages.form(f"{_QUIZ}/delete", Access.INSTRUCTOR, shown_on=overview)
def delete(quiz: CourseQuiz) -> Redirect:
    quizzes.delete_quiz(database(), quiz)
    return done(f"“{quiz.rules.title}” is deleted.", "course.overview", course=quiz.course_id)


def _attempts(quiz: CourseQuiz, member: Member) -> tuple[list[Attempt], Attempt | None]:
    """All of a student's attempts, and the one that `?attempt=` asks for or else the last."""
    check_student(member)
    with database().read() as connection:
        made = attempts_of(connection, quiz, member)
    wanted = request.args.get("attempt", len(made), type=int)
    return made, next((attempt for attempt in made if attempt.number == wanted), None)


def accepted_ranges(problem: Problem, step: Step) -> list[list[str]]:
    """For each cell of a numeric step, the ends of its accepted range, or its one value."""
    if step.kind not in NUMERIC:
        return []
    return [list(dict.fromkeys(map(_bound, ends))) for _, *ends in problem.keys[step.id].spans]


def _bound(number: float) -> str:
    return plain_number(number, 5).replace("-", "−").replace("inf", "∞")


@pages.page(_RECORD, Access.STAFF)
def record(quiz: CourseQuiz, member: Member) -> str:
    made, attempt = _attempts(quiz, member)
    with database().read() as connection:
        issued = problems_of(connection, attempt) if attempt else []
        submissions = submissions_of(connection, attempt) if attempt else []
        overrides = rulings.overrides_of(connection, attempt) if attempt else []
        regraded = changes_to(connection, attempt) if attempt else []
    problems = [each.problem(campus().archive) for each in issued]
    book = load_gradebook(database(), quiz.course_id, [quiz], only=member)
    return render_template(
        "teach/record.html",
        course=load_course(database(), quiz.course_id),
        quiz=quiz,
        student=member,
        grade=book.grade(member, quiz),
        attempts=made,
        attempt=attempt,
        problems=list(zip(issued, problems, map(solve, problems), strict=True)),
        submissions=submissions,
        overrides=overrides,
        regraded=regraded,
        as_given=[each.as_given(campus().archive) for each in issued],
        accepted_ranges=accepted_ranges,
    )


@pages.form(f"{_RECORD}/override", Access.STAFF, shown_on=record)
def override(quiz: CourseQuiz, member: Member) -> Redirect:
    _, attempt = _attempts(quiz, member)
    if attempt is None:
        raise NotFoundError("There is no such attempt.")
    position = forms.whole_number("position", "The problem")
    points = None if forms.checked("withdraw") else forms.number(f"mark{position}", "The mark")
    reason = forms.text(f"reason{position}")
    rulings.override_mark(database(), attempt, position, points, me(), reason)
    place = {"attempt": attempt.number, "_anchor": f"mark-{position}"}
    return done(None, ".record", quiz=quiz.id, member=member.id, **place)


@pages.form(f"{_RECORD}/terms", Access.INSTRUCTOR, shown_on=record)
def set_terms(quiz: CourseQuiz, member: Member) -> Redirect:
    check_student(member)
    closes = forms.moment("closes", "The closing time")
    rulings.set_terms(database(), quiz, member, excused=forms.checked("excused"), closes=closes)
    return done("Saved.", ".record", quiz=quiz.id, member=member.id)
