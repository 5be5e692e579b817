"""What the script on a quiz's pages does for a student."""

import pytest
from playwright.sync_api import expect

from grader.courses import clock
from grader.web.services import services
from tests.support.browser import PHONE, assert_accessible
from tests.support.server import serve
from tests.support.visitors import Visitor


@pytest.fixture
def sit(app, new_page):
    """Opens an attempt's first problem as its student, on a phone."""
    with serve(services(app).settings.data) as server:

        def open_attempt(attempt):
            page = new_page(viewport=PHONE)
            cookie = Visitor(app, attempt.student).client.get_cookie(
                app.config["SESSION_COOKIE_NAME"]
            )
            page.context.add_cookies(
                [{"name": cookie.key, "value": cookie.value, "url": server.url}]
            )
            page.goto(f"{server.url}/learn/attempts/{attempt.id}/1")
            return page

        yield open_attempt


def test_enter_spends_no_try_until_the_last_box(room, sit):
    attempt = room.start(room.quiz(tries=1, problems=[{"template": "mismatched"}]))
    key, page = room.key(attempt), sit(attempt)
    page.locator("[name='answer.cross_entropy']").focus()
    for step in ("cross_entropy", "kl"):
        page.keyboard.type(key[step])
        page.keyboard.press("Enter")
    expect(page.locator("#mark")).to_have_text("1 out of 1 point")
    page.get_by_text("Your 1 submission").click()
    verdict = page.locator(".submission .badge").last.bounding_box()
    assert verdict["x"] + verdict["width"] <= PHONE["width"]
    assert_accessible(page)


def test_the_page_goes_to_the_summary_when_time_runs_out(room, sit, monkeypatch):
    quiz = room.quiz(time_limit=1)
    started = clock.now() - 55
    monkeypatch.setattr(clock, "now", lambda: started)
    attempt = room.start(quiz)
    room.draft(attempt, room.key(attempt))
    expect(sit(attempt).locator("#total")).to_have_text("You have 2 out of 2.", timeout=30_000)
