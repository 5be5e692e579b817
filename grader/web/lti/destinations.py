"""Where a verified launch leads, with a pass in the address in place of a cookie."""

from typing import Any

from flask import url_for

from grader.courses.members import Member
from grader.errors import NotFoundError
from grader.lti.claims import Launch
from grader.lti.contexts import Context, admit, enter_context
from grader.lti.deep_links import Choice
from grader.lti.links import note_launch
from grader.lti.platforms import Platform
from grader.lti.refusals import RefusalError, Remedy
from grader.lti.sharing import quiz_named
from grader.web.open_problems import practice_template, practice_templates
from grader.web.teach.context import database, passes

PASS_SECONDS = 12 * 3600
# The LMS decides who may open a quiz and when, so a pass for practice names one that cannot exist.
_NO_QUIZ = "none"


def destination(platform: Platform, launch: Launch) -> str:
    if launch.sub is None:
        if launch.is_deep_linking or not launch.parameter("template") or launch.parameter("quiz"):
            cause = "The LMS did not say who you are (the launch has no sub)."
            raise RefusalError(cause, Remedy.ADMINISTRATOR, 403)
        return url_for("problem.embed", template=_practice_template(launch))
    context = enter_context(database(), platform, launch)
    member = admit(database(), context, launch, context.course_id)
    if launch.is_deep_linking:
        return _picker(launch, member)
    if launch.parameter("quiz"):
        return _quiz(context, launch, member)
    if launch.parameter("template"):
        return _signed_in(member, "problem.practice", template=_practice_template(launch))
    if launch.parameter("topic"):
        return _signed_in(member, "practice.topic", id=_practice_topic(launch))
    if member.role == "student":
        return _signed_in(member, "practice.home")
    return _signed_in(member, "course.overview", course=context.course_id)


def _signed_in(member: Member, endpoint: str, **values: Any) -> str:
    only = values.get("quiz", _NO_QUIZ) if member.role == "student" else None
    values["pass"] = passes().issue(member, only, PASS_SECONDS)
    return url_for(endpoint, **values)


def _picker(launch: Launch, member: Member) -> str:
    if member.role != "instructor":
        cause = "Only a course's instructors can choose what an activity opens."
        raise RefusalError(cause, Remedy.INSTRUCTOR, 403)
    choice = Choice.asked_by(launch).sealed(database(), member)
    return _signed_in(member, "picker.show", course=member.course_id, choice=choice)


def _quiz(context: Context, launch: Launch, member: Member) -> str:
    assert launch.sub is not None
    quiz_id, grant = launch.parameter("quiz"), launch.parameter("grant")
    quiz = quiz_named(database(), context, quiz_id, grant, launch.sub)
    is_lent = quiz.course_id != context.course_id
    if member.role != "student":
        note_launch(database(), context, launch, quiz, member)
        if is_lent:
            return _signed_in(member, "lms.marks", course=context.course_id)
        return _signed_in(member, "quiz.overview", quiz=quiz.id)
    if not quiz.published:
        raise RefusalError("This quiz is not published yet.", Remedy.INSTRUCTOR, 403)
    student = admit(database(), context, launch, quiz.course_id) if is_lent else member
    if not student.active:
        raise RefusalError(
            "This quiz's owner has taken you off its roster.", Remedy.INSTRUCTOR, 403
        )
    note_launch(database(), context, launch, quiz, student)
    return _signed_in(student, "learn.cover", quiz=quiz.id)


def _practice_template(launch: Launch) -> str:
    try:
        return practice_template(launch.parameter("template")).id
    except NotFoundError as error:
        raise RefusalError(str(error), Remedy.INSTRUCTOR, 404) from error


def _practice_topic(launch: Launch) -> str:
    topic = launch.parameter("topic")
    if all(template.topic != topic for template in practice_templates().values()):
        raise RefusalError(f"There is no practice topic '{topic}'.", Remedy.INSTRUCTOR, 404)
    return topic
