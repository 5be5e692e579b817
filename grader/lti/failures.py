"""What an LMS's refusal of a score means, and how to say it to an instructor."""

import socket
from contextlib import suppress
from enum import Enum, auto

import httpx

from grader.lti.network import AddressError, PlatformError
from grader.lti.tokens import TokenError

_LOCKED = (
    "The LMS could not save the grade (error 500). Is the column, or this student's grade, locked?"
)
_DELETED = (
    "The LMS has no such column (error 404): the activity was deleted, or the course is over."
)
_NOT_GRADED = "The LMS refused the score (error 400), as it does for someone who is not a student."
_TOO_EARLY = "The LMS has saved this grade more recently by its own clock. It will be sent again."


class Failure(Enum):
    """What has to wait."""

    PLATFORM = auto()
    COLUMN = auto()
    SCORE = auto()
    FINAL = auto()  # Waiting would not help.


def failure_of(error: PlatformError) -> Failure:
    reply = error.reply
    if isinstance(error, AddressError):
        return Failure.FINAL
    if isinstance(error, TokenError) or _is_unreachable(error) or (reply and _wants_a_rest(reply)):
        return Failure.PLATFORM
    # Moodle answers 500 for a locked column, so a server's error says nothing of the others.
    if reply is None or reply.status_code == 408 or reply.is_server_error:
        return Failure.COLUMN
    return Failure.SCORE if _is_too_early(reply) else Failure.FINAL


def is_out_of_attempts(error: PlatformError) -> bool:
    """Canvas has its own limit, beyond which it takes grades but no submissions."""
    reply = error.reply
    return reply is not None and reply.status_code == 422 and "attempts" in reply.text


def in_words(error: PlatformError) -> str:
    reply = error.reply
    if reply is None or isinstance(error, TokenError):
        return str(error)
    if _is_too_early(reply):
        return _TOO_EARLY
    if "Incorrect score received" in reply.text:  # Moodle's words, followed by our whole request.
        return _NOT_GRADED
    if known := {500: _LOCKED, 404: _DELETED}.get(reply.status_code):
        return known
    if message := _message_in(reply):
        return f"The LMS answered {reply.status_code}: “{message}”."
    return str(error)


def _message_in(reply: httpx.Response) -> str:
    """The sentence in Canvas's or Moodle's JSON."""
    with suppress(ValueError):
        match reply.json():
            case {"errors": {"message": str(text)} | [{"message": str(text)}, *_]} | {
                "reason": str(text)
            }:
                return "".join(filter(str.isprintable, text[:200])).rstrip(".")
    return ""


def _is_unreachable(error: PlatformError) -> bool:
    return isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout | socket.gaierror)


def _wants_a_rest(reply: httpx.Response) -> bool:
    is_throttling = reply.status_code == 403 and "rate limit" in reply.text.lower()
    return is_throttling or reply.status_code in (401, 429) or "Retry-After" in reply.headers


def _is_too_early(reply: httpx.Response) -> bool:
    """Both compare our timestamp with when they last saved the grade."""
    return reply.status_code == 409 or "before last updated timestamp" in reply.text
