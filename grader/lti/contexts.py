"""An LMS's courses and people, and ours that stand for them.

A person is a platform's subject in one of its courses. Names and e-mail addresses are only shown.
"""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection, select

from grader.courses.campus import MAX_TEXT, columns
from grader.courses.courses import add_course
from grader.courses.members import MEMBER_COLUMNS, Member, Role, lock_roster
from grader.lti.claims import Launch, Person, Place, role_of
from grader.lti.platforms import Platform
from grader.store import Database
from grader.store.tables import new_id
from grader.store.tables.lti import contexts, platforms, subjects
from grader.store.tables.people import members


@dataclass(frozen=True)
class Context:
    course_id: str
    platform_id: str
    deployment_id: str
    lms_id: str
    roster_url: str | None = None
    synced_at: float | None = None


_CONTEXTS = select(*columns(Context, contexts))


def context_of(database: Database, course_id: str) -> Context | None:
    with database.read() as connection:
        row = connection.execute(_CONTEXTS.filter_by(course_id=course_id)).first()
    return Context(*row) if row else None


def place_of(launch: Launch) -> Place:
    """The launch's course. An activity or a picker outside any course is one by itself."""
    if launch.context:
        return launch.context
    link = launch.resource_link
    alone = f"activity {link.id}" if link else f"person {launch.sub}"
    return Place.model_construct(id=alone, title=link.title if link else "")


def enter_context(database: Database, platform: Platform, launch: Launch) -> Context:
    """The launch's context, which gets a course of its own on first sight."""
    place = place_of(launch)
    key = {"platform_id": platform.id, "deployment_id": launch.deployment_id, "lms_id": place.id}
    with database.read() as connection:
        row = connection.execute(_CONTEXTS.filter_by(**key)).first()
    context = Context(*row) if row else _create_context(database, key, place)
    roster_url = launch.roster and launch.roster.context_memberships_url
    if roster_url and roster_url != context.roster_url:
        with database.write() as connection:
            change = contexts.update().filter_by(course_id=context.course_id)
            connection.execute(change, {"roster_url": roster_url})
    return context


def _create_context(database: Database, key: dict[str, str], place: Place) -> Context:
    lock = select(platforms.c.id).filter_by(id=key["platform_id"]).with_for_update(key_share=True)
    with database.write() as connection:
        connection.execute(lock)
        if not connection.execute(_CONTEXTS.filter_by(**key)).first():
            course = add_course(connection, None, place.title or place.label or "LMS course")
            connection.execute(contexts.insert(), {"course_id": course.id, **key})
        return Context(*connection.execute(_CONTEXTS.filter_by(**key)).one())


def people_of(
    connection: Connection, context: Context, course_id: str, only: str | None = None
) -> dict[str, Member]:
    """By subject: the members of a course who came from this context."""
    query = (
        select(subjects.c.subject, *MEMBER_COLUMNS)
        .join_from(subjects, members)
        .where(subjects.c.context_id == context.course_id, subjects.c.course_id == course_id)
    )
    rows = connection.execute(query if only is None else query.where(subjects.c.subject == only))
    return {subject: Member(*member) for subject, *member in rows}


def newcomer(course_id: str, subject: str, role: Role) -> Member:
    return Member(new_id(), course_id, role, f"LMS user {subject}"[:MAX_TEXT])


def as_described(member: Member, person: Person, role: Role) -> Member:
    """The member as the LMS now describes them. A new role ends the sessions of the old one."""
    return replace(
        member,
        name=person.full_name or member.name,
        email=person.email or member.email,
        role=role,
        epoch=member.epoch + (role != member.role),
        active=True,
    )


def add_people(connection: Connection, context: Context, people: dict[str, Member]) -> None:
    if not people:
        return
    connection.execute(members.insert(), [asdict(member) for member in people.values()])
    rows = [
        {"context_id": context.course_id, "course_id": m.course_id, "subject": s, "member_id": m.id}
        for s, m in people.items()
    ]
    connection.execute(subjects.insert(), rows)


def update_person(connection: Connection, member: Member) -> None:
    details = {key: getattr(member, key) for key in ("name", "email", "role", "epoch", "active")}
    connection.execute(members.update().filter_by(id=member.id), details)


def admit(database: Database, context: Context, launch: Launch, course_id: str) -> Member:
    """The person who launched, as a member of the context's course or of one that lends a quiz.

    Only students are ever admitted to a lender's course, and there its own staff's word stands on
    who has left.
    """
    assert launch.sub is not None
    is_guest = course_id != context.course_id
    role = "student" if is_guest else role_of(launch.roles)
    with database.write() as connection:
        lock_roster(connection, course_id)
        known = people_of(connection, context, course_id, launch.sub).get(launch.sub)
        member = as_described(known or newcomer(course_id, launch.sub, role), launch, role)
        if known is None:
            section = place_of(launch).title if is_guest else None
            add_people(connection, context, {launch.sub: replace(member, section=section or None)})
        elif is_guest and not known.active:
            return known
        elif member != known:
            update_person(connection, member)
    return member
