"""Courses, who is in them, and how they get in."""

from sqlalchemy import Boolean, Double, Integer, Table, UniqueConstraint

from grader.store.tables.base import metadata, optional, owner, required

# Staff who sign in with a password or own API keys. Students have no account.
accounts = Table(
    "accounts",
    metadata,
    required("id", primary_key=True),
    required("login", unique=True),
    required("name"),
    optional("password_hash"),
    required("creates_courses", Boolean),
    required("epoch", Integer, default=0),  # Raised to end every session.
)

courses = Table(
    "courses",
    metadata,
    required("id", primary_key=True),
    required("title"),
    required("time_zone"),
    required("has_time_zone", Boolean, default=True),  # False: it is UTC for want of a choice.
    optional("join_code", unique=True),
    required("archived", Boolean, default=False),
    required("created_at", Double),
)

members = Table(
    "members",
    metadata,
    required("id", primary_key=True),
    owner("course_id", "courses.id"),
    owner("account_id", "accounts.id", nullable=True),
    required("role"),
    required("name"),
    optional("student_id"),  # The institution's id, or an API caller's.
    optional("canvas_id"),
    optional("login"),
    optional("email"),
    optional("section"),
    required("extra_percent", Integer, default=0),
    required("extra_minutes", Integer, default=0),
    required("active", Boolean, default=True),
    required("epoch", Integer, default=0),  # Raised to revoke every link and session.
    UniqueConstraint("course_id", "student_id"),
    UniqueConstraint("account_id", "course_id"),
)

api_keys = Table(
    "api_keys",
    metadata,
    required("digest", primary_key=True),
    required("label"),  # The key's first characters, to tell it by.
    owner("account_id", "accounts.id"),
    owner("course_id", "courses.id"),  # Where its new quizzes go.
    required("created_at", Double),
)

# One-time links. Without a course, the link makes the site's first instructor.
invitations = Table(
    "invitations",
    metadata,
    required("digest", primary_key=True),
    owner("course_id", "courses.id", nullable=True),
    required("role"),
    required("expires_at", Double),
    optional("made_by"),  # A member's id. The link works only while they are an instructor.
)

sent_forms = Table(
    "sent_forms",
    metadata,
    required("digest", primary_key=True),
    required("sent_at", Double),
    optional("location"),
    optional("new_pass"),
)

sign_in_tries = Table(
    "sign_in_tries",
    metadata,
    required("login_digest", primary_key=True),
    required("tries", Integer),
    required("since", Double, index=True),
)
