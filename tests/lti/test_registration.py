"""Registering platforms, our keys, and the limits on outgoing requests."""

import gzip
import socket
import threading
import time
from contextlib import suppress

import pytest
from flask import redirect, request
from lxml import html

from grader.lti import network
from grader.lti.network import AddressError, PlatformError, fetch
from tests.support.linked import grader_lti
from tests.support.lms import GRADES, running_lms
from tests.support.visitors import text_of


@pytest.fixture
def lms():
    with running_lms("moodle", "http://localhost") as running:
        yield running


@pytest.fixture
def invite(monkeypatch):
    monkeypatch.setenv("GRADER_PUBLIC_URL", "http://localhost")
    return lambda *options: grader_lti("invite", *options).stdout.strip()


@pytest.mark.parametrize("flavour", ["moodle", "canvas"])
def test_one_pasted_address_is_enough_for_marks_to_arrive(invite, link_up, flavour):
    site = link_up(flavour, register=False)
    address = site.lms.registration_url(invite("--allow-private", site.lms.url))
    assert "is registered" in text_of(site.get(address))
    assert "missing, used or expired" in text_of(site.get(address))
    site.sit(site.new_quiz()["quiz"])
    site.deliver()
    assert site.lms.grades == {("c1-l1", "5"): 0}
    assert grader_lti("list").stdout == f"{site.lms.url}  {site.lms.client_id}  7\n"
    site.lms.deployment_id = "8"  # Canvas names none when it registers, so they are learnt.
    assert site.launch().status_code == (403 if flavour == "moodle" else 200)


def test_nothing_is_fetched_without_leave(invite, link_up, stop_clock):
    site = link_up(register=False)
    lms, clock = site.lms, stop_clock(site)
    assert site.get(lms.registration_url("/lti/register?invitation=guess")).status_code == 403
    assert "private address" in text_of(site.get(lms.registration_url(invite())))
    stale = invite("--allow-private", lms.url)
    clock.advance(8 * 86_400)
    assert site.get(lms.registration_url(stale)).status_code == 403
    assert lms.requests == []


def test_a_registration_cannot_speak_for_or_replace_another(invite, link_up):
    known, site = link_up().lms, link_up(register=False)
    lms = site.lms
    address = lms.registration_url(invite("--allow-private", lms.url))
    lms.interference = lambda: {**lms.configuration(), "issuer": known.url}
    assert "cannot speak for" in text_of(site.get(address))
    lms.interference = lambda: None
    grader_lti("add", *lms.options)
    assert "already registered" in text_of(site.get(address))
    lms.registered, lms.client_id = None, "new"
    assert site.get(address).status_code == 200


def test_the_set_up_page_shows_the_addresses_and_canvass_json(invite, client):
    page = html.fromstring(client.get("/lti/register").text)
    for name in ("login", "launch", "jwks"):
        assert page.get_element_by_id(name).value == f"http://localhost/lti/{name}"
    key = client.get(page.get_element_by_id("canvas").value).json
    assert key["oidc_initiation_url"] == "http://localhost/lti/login"
    assert key["public_jwk_url"] in page.get_element_by_id("canvas-json").text_content()


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--token-url", "http://lms.example/token", "must use https"),
        ("--issuer", "lms.example", "not a web address"),
        ("--jwks-url", "https://user@lms.example/", "not a web address"),
        ("--auth-url", "https://lms.example:99999/", "not a web address"),
        ("--client-id", " ", "is empty"),
    ],
)
def test_add_names_what_is_wrong(lms, option, value, cause):
    result = grader_lti("add", *lms.options, option, value)
    assert result.exit_code == 1 and cause in result.stderr
    assert grader_lti("list").stdout == ""


def test_add_again_adds_a_deployment_and_remove_ends_launches(moodle):
    lms = moodle.lms
    lms.deployment_id = "8"
    grader_lti("add", *lms.options)
    assert grader_lti("list").stdout.endswith("  7, 8\n")
    attempt = moodle.sit(moodle.new_quiz()["quiz"])
    assert grader_lti("remove", *lms.options[:4], "--yes").exit_code == 0
    assert moodle.app.test_client().post("/lti/login", data=lms.login("5")).status_code == 400
    assert moodle.room.reload(attempt).student.name == "Person 5"


def test_keys_rotate_without_a_gap(moodle, stop_clock):
    def published():
        return [key["kid"] for key in moodle.lms.tool_keys()["keys"]]

    (first,) = published()
    grader_lti("rotate")
    second, kept = published()
    assert kept == first and moodle.pick("Cancel") == []
    grader_lti("rotate", "--revoke")
    (third,) = published()
    grader_lti("rotate")
    stop_clock(moodle).advance(8 * 86_400)
    assert len(published()) == 1 and published()[0] not in (first, second, third)


@pytest.mark.parametrize(
    "host", ["127.0.0.1", "localhost", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"]
)
def test_no_spelling_of_a_private_address_is_fetched(lms, host):
    with pytest.raises(AddressError, match="private address"):
        fetch("GET", f"https://{host}:{lms.url.rpartition(':')[2]}/jwks", [], headers={})


def test_a_launch_cannot_send_the_token_to_another_private_address(moodle, lms):
    moodle.sit(moodle.room.quiz().id, claims={GRADES: {"lineitem": f"{lms.url}/columns/1"}})
    moodle.deliver()
    assert lms.requests == []
    assert "private address" in text_of(moodle.follow(moodle.launch("2", "Instructor"), "LMS"))


def test_replies_are_not_followed_inflated_or_read_without_end(lms):
    replies = {
        "/moved": lambda: redirect("/jwks"),
        "/endless": lambda: iter(lambda: "x" * 65_536, None),
        "/packed": lambda: (gzip.compress(bytes(10**7)), {"Content-Encoding": "gzip"}),
    }
    lms.interference = lambda: replies[request.path]()
    for path, cause in (("/moved", "answered 302"), ("/endless", "larger than")):
        with pytest.raises(PlatformError, match=cause):
            fetch("GET", lms.url + path, [lms.url], headers={})
    assert len(fetch("GET", f"{lms.url}/packed", [lms.url], headers={}).content) < 10**5
    assert "/jwks" not in lms.requests


def test_a_reply_that_drips_is_cut_off(monkeypatch):
    def drip():
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(b"HTTP/1.1 200 OK\r\nSlow: ")
            while True:
                connection.sendall(b"x")
                time.sleep(0.02)

    monkeypatch.setattr(network, "REPLY_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(PlatformError, match="did not answer"):
            fetch("GET", url, [url], headers={})
