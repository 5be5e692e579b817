"""Bringing a course's roster into line with its LMS's (Names and Role Provisioning Services)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.courses import clock
from grader.courses.members import MAX_STUDENTS, Member, lock_roster
from grader.lti.claims import ROSTER_SCOPE, Document, Id, Person, role_of
from grader.lti.contexts import (
    Context,
    add_people,
    as_described,
    newcomer,
    people_of,
    update_person,
)
from grader.lti.network import PlatformError, origin, parsed, web_address
from grader.lti.platforms import load_platform
from grader.lti.tokens import Service, service
from grader.store import Database
from grader.store.tables.lti import contexts

MAX_PAGES = 500  # Canvas's hold 50 people.
MAX_PAGE_BYTES = 16 * 1024 * 1024  # Moodle sends everyone at once.
MAX_SECONDS = 300
_ACCEPT = {"Accept": "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}


class _Enrolment(Person):
    user_id: Id
    roles: list[str] = []
    status: str | None = None


class _Page(Document):
    members: list[_Enrolment]


@dataclass(frozen=True)
class Sync:
    listed: int
    added: int
    removed: int


def sync_roster(database: Database, context: Context, asker: Member) -> Sync:
    """Applies the whole list or none of it. Those who have left keep their record.

    The asker stays as they are: an administrator can run a course without being enrolled in it.
    """
    listed = _download(database, context)
    course_id = context.course_id
    with database.write() as connection:
        lock_roster(connection, course_id)
        before = people_of(connection, context, course_id)
        after = {subject: replace(member, active=False) for subject, member in before.items()}
        for subject, person in listed.items():
            # Only a launch changes a role: Moodle lists its non-editing teachers as learners.
            member = before.get(subject) or newcomer(course_id, subject, role_of(person.roles))
            after[subject] = as_described(member, person, member.role)
        added = {subject: member for subject, member in after.items() if subject not in before}
        changed = [after[s] for s, old in before.items() if after[s] != old and old.id != asker.id]
        add_people(connection, context, added)
        for member in changed:
            update_person(connection, member)
        done = contexts.update().filter_by(course_id=course_id)
        connection.execute(done, {"synced_at": clock.now()})
    return Sync(len(listed), len(added), sum(not member.active for member in changed))


def _download(database: Database, context: Context) -> dict[str, _Enrolment]:
    if not context.roster_url:
        raise PlatformError("The LMS does not offer this course's roster to this tool.")
    roster = service(database, load_platform(database, context.platform_id), ROSTER_SCOPE)
    listed: dict[str, _Enrolment] = {}
    for page in _pages(roster, context.roster_url):
        listed |= {each.user_id: each for each in page.members if each.status in (None, "Active")}
        if len(listed) > MAX_STUDENTS:
            raise PlatformError(f"A roster holds at most {MAX_STUDENTS:,} people.")
    if not listed:
        raise PlatformError("The LMS lists nobody in this course, so nothing was changed.")
    return listed


def _pages(roster: Service, address: str) -> Iterator[_Page]:
    first, deadline = web_address(address), clock.now() + MAX_SECONDS
    for _ in range(MAX_PAGES):
        reply = roster.call("GET", address, _ACCEPT, max_bytes=MAX_PAGE_BYTES)
        yield parsed(reply, _Page, "roster")
        if "next" not in reply.links:
            return
        address = reply.links["next"]["url"]
        if origin(web_address(address)) != origin(first):
            raise PlatformError(f"The roster's next page is not on {origin(first)}.")
        if clock.now() > deadline:
            break
    raise PlatformError(
        f"The roster did not end within {MAX_PAGES} pages or {MAX_SECONDS // 60} minutes."
    )
