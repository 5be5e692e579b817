"""One-time links that make the first instructor, and then a course's other staff."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, select

from grader.courses import clock
from grader.courses.accounts import Account, add_account, digest, hash_password
from grader.courses.campus import columns
from grader.courses.members import Role, add_member
from grader.errors import NotFoundError
from grader.store import Database
from grader.store.tables.people import accounts, invitations, members

VALID_DAYS = 7


@dataclass(frozen=True)
class Invitation:
    digest: str
    course_id: str | None  # None for the site's first instructor.
    role: Role


def invite(database: Database, course_id: str | None, role: Role) -> str:
    """The secret of a new invitation."""
    secret = secrets.token_urlsafe(24)
    expiry = clock.now() + VALID_DAYS * 86_400
    row = {"digest": digest(secret), "course_id": course_id, "role": role, "expires_at": expiry}
    with database.write() as connection:
        connection.execute(invitations.insert(), row)
    return secret


def invite_first_instructor(database: Database) -> str | None:
    """An invitation, unless somebody can already sign in."""
    with database.read() as connection:
        if connection.scalar(select(accounts.c.id).where(accounts.c.password_hash.is_not(None))):
            return None
    return invite(database, None, "instructor")


def withdraw_invitations(database: Database, course_id: str) -> None:
    with database.write() as connection:
        connection.execute(invitations.delete().filter_by(course_id=course_id))


def load_invitation(database: Database, secret: str) -> Invitation:
    query = select(*columns(Invitation, invitations)).where(
        invitations.c.digest == digest(secret), invitations.c.expires_at > clock.now()
    )
    with database.read() as connection:
        row = connection.execute(query).first()
    if row is None:
        raise _spent()
    return Invitation(*row)


def accept_as_new(
    database: Database, invitation: Invitation, login: str, name: str, password: str
) -> Account:
    password_hash = hash_password(password)
    with database.write() as connection:
        _spend(connection, invitation)
        account = add_account(connection, login, name, password_hash, creates_courses=False)
        _admit(connection, invitation, account)
    return account


def accept(database: Database, invitation: Invitation, account: Account) -> None:
    with database.write() as connection:
        _spend(connection, invitation)
        _admit(connection, invitation, account)


def _spend(connection: Connection, invitation: Invitation) -> None:
    # Every start prints a first-instructor link. Using one spends them all.
    same = {"digest": invitation.digest} if invitation.course_id else {"course_id": None}
    if not connection.execute(invitations.delete().filter_by(**same)).rowcount:
        raise _spent()


def _admit(connection: Connection, invitation: Invitation, account: Account) -> None:
    course_id, role = invitation.course_id, invitation.role
    if role == "instructor":
        connection.execute(accounts.update().filter_by(id=account.id), {"creates_courses": True})
    if course_id is None:
        return
    earlier = members.update().filter_by(course_id=course_id, account_id=account.id)
    held = select(members.c.role).filter_by(course_id=course_id, account_id=account.id, active=True)
    if connection.scalar(held) == "instructor":
        return  # Trying an assistant's link must not leave the course without its instructor.
    if not connection.execute(earlier, {"role": role, "active": True}).rowcount:
        add_member(connection, course_id, role, account.name, account_id=account.id)


def _spent() -> NotFoundError:
    return NotFoundError("This link has been used or has expired. Ask for a new one.")
