"""Who is asking.

A pass comes in the session cookie or, where a frame gets no cookies, as `?pass=` in the address.
A browser does not add the second kind by itself, so it needs no CSRF token and may be framed.
"""

from flask import g, request, session
from flask_wtf.csrf import CSRFError, generate_csrf, validate_csrf
from wtforms import ValidationError  # type: ignore[import-untyped]

from grader.courses.accounts import Account
from grader.courses.members import Member, membership
from grader.courses.passes import Bearer
from grader.web.headers import allow_framing
from grader.web.teach.context import database, passes


def visitor() -> Bearer | None:
    if "visitor" not in g:
        g.visitor = g.address_pass = None  # If the database fails, the error page asks no more.
        in_address = request.args.get("pass")
        g.visitor = passes().bearer(in_address) if in_address else None
        g.address_pass = in_address if g.visitor else None
        if not g.visitor and "pass" in session:
            g.visitor = passes().bearer(session["pass"])
    found: Bearer | None = g.visitor
    return found


def address_pass() -> str | None:
    """The valid pass in this request's address, which its page's links and forms carry on."""
    return g.address_pass if visitor() else None


def frame_if_launched() -> None:
    """Allows framing with a pass in the address; without a session, even to say it has expired."""
    if "pass" in request.args and (address_pass() or not visitor()):
        allow_framing()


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
    g.visitor, g.address_pass = Bearer(who), None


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
