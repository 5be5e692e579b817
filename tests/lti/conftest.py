from contextlib import ExitStack

import pytest

from grader.web.teach.context import campus
from tests.support.campus import Classroom
from tests.support.linked import Clock, Linked, grader_lti
from tests.support.lms import running_lms


@pytest.fixture
def link_up(make_app):
    """Joins the site to a new stand-in LMS, registered by hand unless told otherwise."""
    made = []

    def link(flavour="moodle", *, register=True):
        app = made[0].app if made else make_app()
        lms = running.enter_context(running_lms(flavour, "http://localhost"))
        lms.tool_keys = lambda: app.test_client().get("/lti/jwks").json
        if register:
            assert grader_lti("add", *lms.options).exit_code == 0
        made.append(Linked(app, lms, made[0].room if made else Classroom.open(campus(app))))
        return made[-1]

    with ExitStack() as running:
        yield link


@pytest.fixture
def moodle(link_up):
    return link_up("moodle")


@pytest.fixture(params=["moodle", "canvas"])
def either(link_up, request):
    return link_up(request.param)


@pytest.fixture
def stop_clock(monkeypatch):
    return lambda linked: Clock(monkeypatch, linked.lms)
