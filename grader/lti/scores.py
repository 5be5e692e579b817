"""What an LMS should be told of a mark, and telling it (Assignment and Grade Services)."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

from grader.courses import clock
from grader.courses.attempts import attempts_of
from grader.courses.gradebook import load_gradebook
from grader.courses.members import load_member
from grader.courses.quizzes import load_quiz
from grader.courses.release import next_release, release_of
from grader.lti.claims import SCORE_SCOPE
from grader.lti.network import web_address
from grader.lti.platforms import Platform
from grader.lti.tokens import service
from grader.store import Database

Score = dict[str, Any]

NO_GRADE: Score = {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
_RECHECK_SECONDS = 3600  # Taking a student's extra time away moves a release without a trace.
_CONTENT_TYPE = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
# Otherwise Canvas counts each score as an attempt, and overwrites a teacher's own grade.
_CANVAS = {
    "https://canvas.instructure.com/lti/submission": {
        "new_submission": False,
        "prioritize_non_tool_grade": True,
    }
}


@dataclass(frozen=True)
class Mark:
    score: Score | None  # None while it is withheld from the student.
    look_again_at: float | None = None  # When it may change with nothing being written.


def current_mark(database: Database, quiz_id: str, member_id: str) -> Mark:
    """An LMS shows a grade to its student, so it gets one only when they may see it here."""
    quiz, student = load_quiz(database, quiz_id), load_member(database, member_id)
    book = load_gradebook(database, quiz.course_id, [quiz], only=student)
    points = book.grade(student, quiz).counted_points
    if points is None or not quiz.rules.max_points:
        return Mark(NO_GRADE)
    with database.read() as connection:
        attempt = attempts_of(connection, quiz, student)[-1]
    changes_at = next_release(database, attempt)
    is_open = attempt.is_open
    if not release_of(database, attempt).feedback:
        return Mark(None, changes_at and min(changes_at, clock.now() + _RECHECK_SECONDS))
    score = {
        "scoreGiven": points,
        "scoreMaximum": quiz.rules.max_points,
        "activityProgress": "InProgress" if is_open else "Completed",
        "gradingProgress": "FullyGraded",  # With anything else, the grade is erased.
    }
    return Mark(score, attempt.deadline if is_open else None)


def post_score(
    database: Database, platform: Platform, line_item: str, subject: str, score: Score, stamp: float
) -> None:
    web_address(line_item)
    url = urlsplit(line_item)
    address = url._replace(path=f"{url.path.rstrip('/')}/scores").geturl()
    timestamp = datetime.fromtimestamp(stamp, UTC).isoformat(timespec="milliseconds")
    body = {"userId": subject, "timestamp": timestamp, **score, **_CANVAS}
    service(database, platform, SCORE_SCOPE).call("POST", address, _CONTENT_TYPE, json=body)
