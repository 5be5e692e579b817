"""Sitting a quiz: one problem a page, then handing in and looking back."""

from typing import Any

from flask import Response, jsonify, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, Unauthorized

from grader.courses import clock, sitting
from grader.courses.attempts import Answers, Attempt, problem_at, problems_of
from grader.courses.regrading.history import changes_to
from grader.courses.release import release_of
from grader.courses.rulings import overrides_of
from grader.courses.submissions import submissions_of, submit, submit_drafts, unsubmitted
from grader.problems import solve
from grader.store import StorageError
from grader.web.answers import answers_from_form
from grader.web.errors import refuse_request, report_outage
from grader.web.teach import forms
from grader.web.teach.access import Access, Pages
from grader.web.teach.context import campus, database
from grader.web.teach.forms import Redirect, done

pages = Pages("sitting", __name__)

_ATTEMPT = "/learn/attempts/<attempt>"
_PROBLEM = f"{_ATTEMPT}/<int:number>"


def _seconds_left(attempt: Attempt) -> float | None:
    deadline = attempt.deadline
    return None if deadline is None else max(deadline - clock.now(), 0) * attempt.is_open


def _frame(attempt: Attempt) -> dict[str, Any]:
    """What every page of an attempt shows."""
    is_open = attempt.is_open  # Read first: nothing is released to an attempt shown as open.
    release = release_of(database(), attempt)
    submit_drafts(campus(), attempt)
    with database().read() as connection:
        issued, regraded = problems_of(connection, attempt), changes_to(connection, attempt)
    return {
        "attempt": attempt,
        "quiz": attempt.quiz,
        "is_open": is_open,
        "release": release,
        "all_issued": issued,
        "regraded": regraded,
        "seconds_left": _seconds_left(attempt),
    }


@pages.page(_ATTEMPT, Access.STUDENT)
def summary(attempt: Attempt) -> str:
    frame = _frame(attempt)
    with database().read() as connection:
        sent = [each for each in submissions_of(connection, attempt) if each.kind != "unmarked"]
    drafted = [
        issued.position
        for issued in frame["all_issued"]
        if unsubmitted(issued.draft_answers, [s for s in sent if s.position == issued.position])
    ]
    last_marked = {each.position: each for each in sent}
    return render_template(
        "teach/learn/summary.html", unsubmitted=drafted, last_marked=last_marked, **frame
    )


@pages.form(f"{_ATTEMPT}/finish", Access.STUDENT, shown_on=summary)
def finish(attempt: Attempt) -> Redirect:
    submit_drafts(campus(), sitting.finish(database(), attempt))
    return done(None, ".summary", attempt=attempt.id)


@pages.page(f"{_ATTEMPT}/clock", Access.STUDENT)
def time_left(attempt: Attempt) -> Response:
    return jsonify(seconds=_seconds_left(attempt))


@pages.page(_PROBLEM, Access.STUDENT)
def problem(attempt: Attempt, number: int) -> str:
    frame = _frame(attempt)
    with database().read() as connection:
        issued = problem_at(connection, attempt, number - 1)
        sent = submissions_of(connection, attempt, issued.position)
        overrides = [o for o in overrides_of(connection, attempt) if o.position == issued.position]
    shown, release = issued.problem(campus().archive), frame["release"]
    refused = answers_from_form(shown, request.form) if request.method == "POST" else None
    wanted = request.args.get("submission", len(sent), type=int)
    return render_template(
        "teach/learn/problem.html",
        issued=issued,
        problem=shown,
        history=sent,
        latest=next((submission for submission in sent if submission.number == wanted), None),
        unsent=unsubmitted(refused or issued.draft_answers, sent),
        override=overrides[-1] if release.feedback and issued.override is not None else None,
        solution=solve(shown) if release.solutions else None,
        **frame,
    )


def _typed(attempt: Attempt, number: int) -> Answers:
    with database().read() as connection:
        issued = problem_at(connection, attempt, number - 1)
    return answers_from_form(issued.problem(campus().archive), request.form)


@pages.form(_PROBLEM, Access.STUDENT, shown_on=problem)
def answer(attempt: Attempt, number: int) -> Redirect:
    if forms.checked("onward"):
        return _go_on(attempt, number)
    receipt = submit(campus(), attempt, number - 1, _typed(attempt, number))
    outcome = "repeated" if receipt.repeated and receipt.kind != "unmarked" else receipt.kind
    shown = {"sent": outcome, "submission": receipt.number if receipt.repeated else None}
    return done(None, ".problem", attempt=attempt.id, number=number, _anchor="outcome", **shown)


def _go_on(attempt: Attempt, number: int) -> Redirect:
    """Leaves a problem without submitting it, and without script keeps its draft."""
    draft(attempt, number)
    if number == attempt.quiz.rules.length:
        return done(None, ".summary", attempt=attempt.id)
    return done(None, ".problem", attempt=attempt.id, number=number + 1)


@pages.page(f"{_PROBLEM}/draft", Access.STUDENT, ["POST"])
def draft(attempt: Attempt, number: int) -> Response:
    after = forms.whole_number("after", "after")
    sitting.save_draft(database(), attempt, number - 1, _typed(attempt, number), after=after)
    return Response(status=204)


@pages.errorhandler(Unauthorized)
@pages.errorhandler(CSRFError)
@pages.errorhandler(StorageError)
def keep_unsent(error: HTTPException | StorageError) -> Response:
    """Hands back answers that could not be taken, in a form that sends them again."""
    refusal = report_outage(error) if isinstance(error, StorageError) else refuse_request(error)
    if request.endpoint != "sitting.answer":
        return refusal
    fields = [pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token"]
    signed_out = not isinstance(error, StorageError)
    refusal.set_data(
        render_template("teach/learn/unsent.html", fields=fields, signed_out=signed_out)
    )
    return refusal
