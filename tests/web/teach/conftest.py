import pytest

from grader.courses.accounts import load_account
from grader.courses.keys import create_key
from grader.web.teach.context import campus
from tests.support.campus import Classroom
from tests.support.visitors import Visitor


@pytest.fixture
def room(app):
    """A course on the app's own database."""
    return Classroom.open(campus(app))


@pytest.fixture
def instructor(app, room):
    return Visitor.staff(app, room)


@pytest.fixture
def api(app, room):
    """A client that sends the key of `room`'s instructor."""
    client = app.test_client()
    key = create_key(room.database, load_account(room.database, room.instructor.account_id).login)
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {key}"
    return client
