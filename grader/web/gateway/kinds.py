"""What kind of work a request is, told from its address before any thread is used."""

import re
from enum import StrEnum


class Kind(StrEnum):
    ATTEMPT = "attempt"
    ENTRY = "entry"  # A student's way in, which may wait on an LMS.
    STAFF = "staff"
    FILE = "file"
    HEALTH = "health"
    PASSWORD = "password"
    PREVIEW = "preview"  # How typed text is read, which the pages of attempts ask too.
    PRACTICE = "practice"  # All the rest that is open to anyone.


# The first that matches holds.
_PATHS = {
    Kind.ATTEMPT: r"/learn\b|/in/|/api/v1/(attempts/|quizzes/[^/]+/attempts)",
    Kind.PASSWORD: r"/teach/sign-in",
    Kind.STAFF: r"/teach\b|/lti/courses/|/api/v1/(quizzes|regrades|courses)\b",
    Kind.ENTRY: r"/lti/|/join",
    Kind.FILE: r"/static/",
    Kind.HEALTH: r"/healthz",
    Kind.PREVIEW: r"/preview",
    Kind.PRACTICE: r"",
}
_KINDS = re.compile("|".join(f"(?P<{kind}>{paths})" for kind, paths in _PATHS.items()))


def kind_of(path: str) -> Kind:
    match = _KINDS.match(path)
    assert match and match.lastgroup
    return Kind(match.lastgroup)
