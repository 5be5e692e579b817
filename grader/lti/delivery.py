"""Delivering one row of the outbox.

Any number of workers may try the same row. Each must advance the row's timestamp after reading the
mark and before posting it, so the later timestamp always carries the later mark, and the LMS
itself refuses one that arrives out of order. Every try has a new timestamp, so a 409 never has to
be taken for a success.
"""

import json
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import case

from grader.courses import clock
from grader.lti.network import AddressError, PlatformError
from grader.lti.platforms import Platform
from grader.lti.scores import NO_GRADE, current_mark, post_score
from grader.lti.tokens import TokenError
from grader.store import Database
from grader.store.tables.lti import outbox

State = Literal["pending", "failed", "withheld", "sent", "unmarked"]

MAX_RETRY_SECONDS = 300
NO_COLUMN = (
    "The activity has no gradebook column. Let it accept grades in the LMS, then open it once."
)


def doubling(failures: int, most: int) -> float:
    """Seconds to wait after one more failure than this."""
    return min(2.0 ** min(failures, 20), most)


def is_outage(error: PlatformError) -> bool:
    """Whether the platform as a whole is failing or throttling, and not refusing this one score."""
    if error.reply is None or isinstance(error, TokenError):
        return not isinstance(error, AddressError)
    status = error.reply.status_code
    is_throttling = status == 403 and "rate limit" in error.reply.text.lower()
    return status in (401, 408, 429) or status >= 500 or is_throttling


@dataclass
class Delivery:
    link_id: str
    member_id: str
    quiz_id: str
    revision: int
    tries: int
    stamp: float
    confirmed: str | None
    subject: str
    line_item: str | None

    def attempt(self, database: Database, platform: Platform) -> bool:
        """Whether the platform took a score. An outage is noted on the row, and raised."""
        mark = current_mark(database, self.quiz_id, self.member_id)
        if mark.score is None:
            self._conclude(database, "withheld", mark.look_again_at)
            return False
        wanted = json.dumps(mark.score)
        done: State = "unmarked" if mark.score == NO_GRADE else "sent"
        if wanted == self.confirmed or (mark.score == NO_GRADE and not self.stamp):
            self._conclude(database, done, mark.look_again_at)
        elif self.line_item is None:
            self._conclude(database, "failed", None, NO_COLUMN)
        elif self._advance_stamp(database):
            try:
                post_score(database, platform, self.line_item, self.subject, mark.score, self.stamp)
            except PlatformError as error:
                self._note_failure(database, error)
                return False
            self._conclude(database, done, mark.look_again_at, confirmed=wanted)
            return True
        return False

    def postpone(self, database: Database, cause: str) -> None:
        self._conclude(database, "pending", clock.now() + self._wait, cause)

    def _note_failure(self, database: Database, error: PlatformError) -> None:
        if is_outage(error):
            self.postpone(database, str(error))
            raise error
        if error.reply and error.reply.status_code == 409:
            # Moodle compares our timestamp with when it last saved the grade, by its own clock.
            self.postpone(database, str(error))
        else:
            self._conclude(database, "failed", None, str(error))

    def _advance_stamp(self, database: Database) -> bool:
        """Moodle drops a score from the same second as the last. False if another worker won.

        The row is put off meanwhile, so that workers cannot keep taking it from one another while
        a slow platform answers.
        """
        stamp = max(int(clock.now()), self.stamp + 1)
        put_off = {"due_at": clock.now() + 2 * self._wait, "tries": self.tries + 1}
        won = self._update(database, put_off, stamp=stamp, confirmed=None)
        self.stamp = stamp
        return won

    @property
    def _wait(self) -> float:
        return doubling(self.tries, MAX_RETRY_SECONDS)

    def _conclude(
        self,
        database: Database,
        state: State,
        due_at: float | None,
        cause: str | None = None,
        **values: Any,
    ) -> None:
        tries = self.tries + 1 if state == "pending" else 0
        outcome = {"state": state, "due_at": due_at, "cause": cause, "tries": tries}
        self._update(database, outcome | values)

    def _update(self, database: Database, outcome: dict[str, Any], **always: Any) -> bool:
        """If the mark has changed again meanwhile, the outcome is dropped and the row stays due."""
        unchanged = outbox.c.revision == self.revision
        values = {k: case((unchanged, value), else_=outbox.c[k]) for k, value in outcome.items()}
        row = {"link_id": self.link_id, "member_id": self.member_id, "stamp": self.stamp}
        change = outbox.update().filter_by(**row).values(values | always)
        with database.write() as connection:
            return bool(connection.execute(change).rowcount)
