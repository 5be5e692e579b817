"""Who is asking.

A pass comes in the session cookie or, where a frame gets no cookies, as `?pass=` in the address.
A browser does not add the second kind by itself, so it needs no CSRF token and may be framed.
One that came from an LMS's launch counts only together with its browser's key: see `launched`.
"""

from flask import abort, g, make_response, render_template, request, session
from flask_wtf.csrf import CSRFError, generate_csrf, validate_csrf
from wtforms import ValidationError  # type: ignore[import-untyped]

from grader.courses.accounts import Account
from grader.courses.members import Member, membership
from grader.courses.passes import Bearer
from grader.web.headers import allow_framing
from grader.web.teach.context import database, passes
from grader.web.teach.launched import brings_key


def visitor() -> Bearer | None:
    if "visitor" not in g:
        g.visitor = g.address_pass = None  # If the database fails, the error page asks no more.
        in_address = request.args.get("pass")
        g.visitor = _bearer_of(in_address) if in_address else None
        g.address_pass = in_address if g.visitor else None
        if not g.visitor and "pass" in session:
            g.visitor = passes().bearer(session["pass"])
    found: Bearer | None = g.visitor
    return found


def _bearer_of(token: str) -> Bearer | None:
    bearer = passes().bearer(token)
    if bearer and bearer.binding and not brings_key(bearer.binding):
        g.missing_key = bearer.binding
        return None
    return bearer


def address_pass() -> str | None:
    """The valid pass in this request's address, which its page's links and forms carry on."""
    return g.address_pass if visitor() else None


def frame_if_launched() -> None:
    """Allows framing with a pass in the address; without a session, even to say it has expired.

    A page whose key is in the LMS's storage is first answered by one that fetches the key.
    """
    if "pass" not in request.args:
        return
    if address_pass() or not visitor():
        allow_framing()
    if request.method == "GET" and (binding := g.get("missing_key")) and binding.frame:
        allow_framing()
        abort(make_response(render_template("lti/fetch_key.html", binding=binding), 401))


def signed_in_account() -> Account | None:
    bearer = visitor()
    return bearer.who if bearer and isinstance(bearer.who, Account) else None


def signed_in_student() -> Member | None:
    who = bearer.who if (bearer := visitor()) else None
    return who if isinstance(who, Member) and who.role == "student" else None


def member_in(course_id: str, bearer: Bearer) -> Member | None:
    if isinstance(bearer.who, Account):
        return membership(database(), course_id, bearer.who.id)
    return bearer.who if bearer.who.course_id == course_id else None


def begin_session(who: Account | Member) -> None:
    session["pass"] = passes().issue(who)
    # A student may have no other way back in. Staff's sessions end with the browser.
    session.permanent = isinstance(who, Member) and who.role == "student"
    g.visitor, g.address_pass = Bearer(who), None


def resume_session(token: str) -> None:
    if bearer := passes().bearer(token):
        begin_session(bearer.who)


def csrf_token() -> str:
    return "" if address_pass() else str(generate_csrf())


def check_csrf() -> None:
    if address_pass():
        return
    try:
        validate_csrf(request.form.get("csrf_token"))
    except ValidationError:
        raise CSRFError(
            "This form has expired, or came from another site. Reload its page and try again."
        ) from None
