"""Courses on the web: the staff's pages, the students' pages and the keyed API."""

import click
from flask import Flask, Response

from grader.courses import clock
from grader.courses.campus import ConflictError
from grader.courses.invitations import invite_first_instructor
from grader.courses.passes import STUDENT_SECONDS
from grader.courses.spreadsheets import plain_number
from grader.store.tables import new_id
from grader.web.errors import error_response
from grader.web.services import services
from grader.web.teach import (
    builder,
    context,
    course_pages,
    data_pages,
    downloads,
    insight_api,  # noqa: F401 (it adds to the keyed API)
    insight_pages,
    keyed_api,
    learn,
    library_pages,
    quiz_pages,
    regrade_api,  # noqa: F401
    regrade_pages,
    roster_pages,
    sign_in,
    sitting_pages,
    unsent_forms,
)
from grader.web.teach.policy import CoursePolicy

_PAGES = (
    sign_in,
    course_pages,
    roster_pages,
    builder,
    quiz_pages,
    learn,
    sitting_pages,
    insight_pages,
    regrade_pages,
    library_pages,
    data_pages,
    downloads,
    unsent_forms,
)


def register(app: Flask) -> None:
    context.attach(app)
    services(app).policy = CoursePolicy()
    # A page may stay open for the length of an exam; the token ends with its cookie.
    app.config["WTF_CSRF_TIME_LIMIT"] = None
    app.config["PERMANENT_SESSION_LIFETIME"] = STUDENT_SECONDS + 24 * 3600
    app.config["SESSION_REFRESH_EACH_REQUEST"] = False
    app.add_template_global(new_id, "new_form_id")
    unsent_forms.register(app)
    app.jinja_env.filters.update(when=clock.describe, local=clock.local, points=_points)
    app.register_error_handler(ConflictError, _refuse_conflict)
    app.register_blueprint(keyed_api.keyed)
    for module in _PAGES:
        app.register_blueprint(module.pages)


def on_start(app: Flask, address: str) -> None:
    """Runs once, before the workers start."""
    if secret := invite_first_instructor(services(app).database):
        link = app.url_map.bind("").build("sign_in.invitation", {"secret": secret})
        click.echo(f"To become the first instructor, open this link once:\n  {address}{link}")


def _points(number: float) -> str:
    return plain_number(number, decimals=2)


def _refuse_conflict(error: ConflictError) -> Response:
    return error_response(409, str(error))
