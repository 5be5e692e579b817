"""Starting an attempt, keeping its drafts, and handing it in."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, bindparam, select

from grader.bank.quiz import Slot
from grader.courses import clock, guard
from grader.courses.attempts import THE_PROBLEM, Answers, Attempt, answers_json, attempts_of
from grader.courses.campus import Campus, ConflictError
from grader.courses.marks import lock_grade, open_grade, settle
from grader.courses.members import Member
from grader.courses.outbox import note_change
from grader.courses.quizzes import CourseQuiz, lock_quiz
from grader.courses.regrading.history import void_entries
from grader.courses.timing import Allowance
from grader.problems import Problem, generate
from grader.store import Database
from grader.store.tables import new_id
from grader.store.tables.quizzes import attempts, grades, issued_problems

_REDRAWS = 5
_SET_DRAFT = issued_problems.update().where(
    THE_PROBLEM,
    issued_problems.c.last_sent == bindparam("after"),
    # A request can be held back until its sender has handed in and seen the key.
    select(attempts.c.id).filter_by(id=bindparam("attempt"), finished_at=None).exists(),
)


def allowance_of(connection: Connection, quiz: CourseQuiz, student: Member) -> Allowance:
    own = select(grades.c.closes_at).filter_by(quiz_id=quiz.id, member_id=student.id)
    return Allowance(quiz, student.extra_percent, student.extra_minutes, connection.scalar(own))


def obstacle(allowance: Allowance, attempts_made: int) -> str | None:
    """Why a student cannot begin another attempt now, if they cannot."""
    quiz, now = allowance.quiz, clock.now()
    if not quiz.published:
        return "This quiz is not published."
    if quiz.opens_at and now < quiz.opens_at:
        return f"This quiz opens on {clock.describe(quiz.opens_at, quiz.time_zone)}."
    if allowance.closes_at and now > allowance.closes_at:
        return f"This quiz closed on {clock.describe(allowance.closes_at, quiz.time_zone)}."
    if attempts_made >= quiz.rules.attempts:
        return f"No attempts are left: this quiz allows {quiz.rules.attempts}."
    return None


def start(campus: Campus, quiz: CourseQuiz, student: Member) -> Attempt:
    """The student's open attempt, begun now if they have none."""
    database = campus.database
    if not student.active:
        raise ConflictError("This student has been taken off the roster.")
    with database.read() as connection:
        earlier = attempts_of(connection, quiz, student)
        if earlier and earlier[-1].is_open:
            return earlier[-1]
        allowance = allowance_of(connection, quiz, student)
    if reason := obstacle(allowance, len(earlier)):
        raise ConflictError(reason)
    slots = quiz.rules.slots(campus.templates(quiz.course_id))
    problems = _draw(slots)
    with database.write() as connection:
        if lock_quiz(connection, quiz, shared=True).rules != quiz.rules:
            raise ConflictError("The quiz was edited just now. Start it again.")
        open_grade(database, connection, quiz, student.id)
        if raced := attempts_of(connection, quiz, student)[len(earlier) :]:
            return raced[-1]
        if earlier:
            _close(connection, earlier[-1])  # No extension may reopen it beside the new one.
        number = len(earlier) + 1
        attempt = Attempt(quiz, student, new_id(), number, clock.now(), None, allowance.own_closing)
        _issue(connection, attempt, slots, problems)
    return attempt


def _draw(slots: Sequence[Slot]) -> list[Problem]:
    """Problems from seeds that nobody can predict, all different where the template allows."""
    problems: list[Problem] = []
    seen = set()
    for slot in slots:
        for _ in range(_REDRAWS):
            seed = secrets.randbits(63)
            problem = generate(slot.template, seed, slot.unit, no_calculator=slot.no_calculator)
            if (numbers := (slot.template.id, str(problem.given))) not in seen:
                break
        seen.add(numbers)
        problems.append(problem)
    return problems


def _issue(
    connection: Connection, attempt: Attempt, slots: Sequence[Slot], problems: Sequence[Problem]
) -> None:
    row = {
        "id": attempt.id,
        "quiz_id": attempt.quiz.id,
        "member_id": attempt.student.id,
        "number": attempt.number,
        "started_at": attempt.started_at,
    }
    void = void_entries(connection, attempt.quiz)
    issued = [
        {
            "attempt_id": attempt.id,
            "position": position,
            "entry": slot.entry,
            "version": slot.template.version,
            "variant": problem.variant.to_json(),
            "points": slot.points,
            "key_versions": slot.template.version,
            "void": slot.entry in void,
        }
        for position, (slot, problem) in enumerate(zip(slots, problems, strict=True))
    ]
    connection.execute(attempts.insert(), row)
    connection.execute(issued_problems.insert(), issued)
    if attempt.quiz.rules.time_limit:
        guard.protect(connection, attempt, problems)
    settle(connection, attempt.quiz, attempt.student.id)


def check_open(attempt: Attempt, moment: float) -> None:
    if attempt.finished_at is not None:
        raise ConflictError("This attempt is finished.")
    if not attempt.is_open_at(moment):
        raise ConflictError("The time for this attempt has run out.")


def save_draft(
    database: Database, attempt: Attempt, position: int, answers: Answers, *, after: int
) -> None:
    """Keeps what was typed after the student sent the problem's `after`-th submission."""
    check_open(attempt, clock.now())
    draft = {"attempt": attempt.id, "at": position, "after": after, "draft": answers_json(answers)}
    with database.write() as connection:
        if not connection.execute(_SET_DRAFT, draft).rowcount:
            raise ConflictError("This page is out of date. Reload it.")


def finish(database: Database, attempt: Attempt) -> Attempt:
    """Ends the attempt for good, which makes its drafts due. Doing so twice changes nothing."""
    if attempt.finished_at is not None:
        return attempt
    with database.write() as connection:
        lock_grade(connection, attempt.quiz, attempt.student.id)
        return _close(connection, attempt)


def _close(connection: Connection, attempt: Attempt) -> Attempt:
    now = clock.now()
    ended = min(now, attempt.deadline or now)
    unfinished = attempts.update().filter_by(id=attempt.id, finished_at=None)
    connection.execute(unfinished, {"finished_at": ended})
    guard.lift(connection, attempt)
    note_change(connection, attempt.quiz.id, attempt.student.id)
    return replace(attempt, finished_at=ended)
