"""A student's course, and the way into each quiz."""

from flask import render_template
from flask.typing import ResponseReturnValue

from grader.courses import sitting
from grader.courses.attempts import problems_of
from grader.courses.courses import load_course
from grader.courses.quizzes import CourseQuiz, quizzes_of
from grader.courses.regrading.history import changes_to
from grader.courses.standing import standing_of
from grader.web.teach.access import Access, Pages, me
from grader.web.teach.context import campus, database
from grader.web.teach.forms import Redirect, done
from grader.web.teach.roster_pages import personal_link
from grader.web.teach.sitting_pages import state_of
from grader.web.teach.visitors import address_pass, visitor

pages = Pages("learn", __name__)


@pages.page("/learn", Access.STUDENT)
def home() -> ResponseReturnValue:
    if (bearer := visitor()) and bearer.quiz_id:
        return done(None, ".cover", quiz=bearer.quiz_id)
    with database().read() as connection:
        quizzes = [quiz for quiz in quizzes_of(connection, me().course_id) if quiz.published]
    return render_template(
        "teach/learn/home.html",
        course=load_course(database(), me().course_id),
        standings=[standing_of(database(), quiz, me()) for quiz in quizzes],
        # A pass that expires must not be exchanged for a link that does not.
        link=None if address_pass() else personal_link(me()),
    )


@pages.page("/learn/quizzes/<quiz>", Access.STUDENT)
def cover(quiz: CourseQuiz) -> str:
    standing = standing_of(database(), quiz, me())
    with database().read() as connection:
        regraded = [attempt for attempt in standing.attempts if changes_to(connection, attempt)]
        running = standing.running
        issued = problems_of(connection, running) if running else []
    return render_template(
        "teach/learn/cover.html",
        quiz=quiz,
        standing=standing,
        regraded=regraded,
        running=running,
        state=running and state_of(running),
        all_issued=issued,
    )


@pages.form("/learn/quizzes/<quiz>", Access.STUDENT, shown_on=cover)
def start(quiz: CourseQuiz) -> Redirect:
    attempt = sitting.start(campus(), quiz, me())
    return done(None, "sitting.problem", attempt=attempt.id, number=1)
