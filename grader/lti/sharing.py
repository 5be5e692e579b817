"""Which quiz a quiz id opens in an LMS course.

A course's own quiz opens as it is. One made at /teach or with a key is lent: it stays its owner's,
and the LMS's students join the owner's roster. One made in another LMS course is copied, so that
neither course sees the other's people or edits.
"""

import hmac

from sqlalchemy import select

from grader.courses import clock
from grader.courses.library.revisions import copy_templates
from grader.courses.members import lock_roster
from grader.courses.quizzes import CourseQuiz, load_quiz
from grader.errors import NotFoundError
from grader.lti.contexts import Context, context_of, people_of
from grader.lti.refusals import RefusalError, Remedy
from grader.store import Database
from grader.store.tables import new_id
from grader.store.tables.lti import quiz_copies
from grader.store.tables.people import courses
from grader.store.tables.quizzes import quizzes


def grant_for(database: Database, quiz_id: str) -> str:
    """Leave to copy a quiz. It is kept in the LMS's activity, so a course copy carries it."""
    return hmac.new(database.secret("lti-grants"), quiz_id.encode(), "sha256").hexdigest()[:32]


def quiz_named(
    database: Database, context: Context, quiz_id: str, grant: str, subject: str
) -> CourseQuiz:
    copied = select(quiz_copies.c.quiz_id).filter_by(
        context_id=context.course_id, original_id=quiz_id
    )
    with database.read() as connection:
        copy_id = connection.scalar(copied)
    try:
        quiz = load_quiz(database, copy_id or quiz_id)
    except NotFoundError:
        cause = f"There is no quiz '{quiz_id}' here. It may have been deleted."
        raise RefusalError(cause, Remedy.INSTRUCTOR, 404) from None
    if quiz.course_id == context.course_id:
        return quiz
    home = context_of(database, quiz.course_id)
    if home is None:
        if not quiz.published:
            raise RefusalError("This quiz's owner has not published it.", Remedy.INSTRUCTOR, 403)
        return quiz
    is_granted = hmac.compare_digest(grant.encode(), grant_for(database, quiz.id).encode())
    if not (is_granted or _instructs(database, home, context, subject)):
        raise RefusalError(
            "This quiz belongs to another course. Someone who teaches both must open this "
            "activity once, or another quiz must be chosen for it.",
            Remedy.INSTRUCTOR,
            403,
        )
    _copy(database, quiz, context)
    return quiz_named(database, context, quiz_id, grant, subject)


def _instructs(database: Database, home: Context, here: Context, subject: str) -> bool:
    """Whether this person instructs both courses."""
    with database.read() as connection:
        found = [people_of(connection, c, c.course_id, subject).get(subject) for c in (home, here)]
    teaches = all(member and member.active and member.role == "instructor" for member in found)
    return teaches and home.platform_id == here.platform_id


def _copy(database: Database, quiz: CourseQuiz, context: Context) -> None:
    course_id = context.course_id
    key = {"context_id": course_id, "original_id": quiz.id}
    copy = {
        "id": new_id(),
        "course_id": course_id,
        "document": quiz.rules.model_dump_json(),
        "published": quiz.published,
        "created_at": clock.now(),
    }
    with database.write() as connection:
        lock_roster(connection, course_id)
        if connection.execute(select(quiz_copies).filter_by(**key)).first():
            return  # Another launch was quicker.
        if not connection.execute(select(quizzes.c.id).filter_by(course_id=course_id)).first():
            # The quiz's clock times are in its course's zone, which a new course has not set yet.
            unset = courses.update().filter_by(id=course_id, time_zone="UTC")
            connection.execute(unset, {"time_zone": quiz.time_zone})
        used = {entry.template for entry in quiz.rules.problems}
        copy_templates(connection, quiz.course_id, course_id, only=used)
        connection.execute(quizzes.insert(), copy)
        connection.execute(quiz_copies.insert(), {**key, "quiz_id": copy["id"]})
