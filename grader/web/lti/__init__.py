"""LTI on the web: what an LMS calls, and the pages that its instructors use."""

from flask import Flask

from grader.lti.refusals import RefusalError
from grader.web.lti import context, framed_practice, launching, marks_pages, picker, set_up


def register(app: Flask) -> None:
    context.attach(app)
    framed_practice.register(app)
    app.register_error_handler(RefusalError, launching.refuse)
    app.add_template_global(marks_pages.stuck_marks)
    app.add_template_global(marks_pages.is_lms_course)
    for module in (launching, set_up, picker, marks_pages):
        app.register_blueprint(module.pages)
