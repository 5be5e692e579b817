"""What an LMS says of a course only when asked, by variables among the custom parameters.

An LMS leaves a variable as it is, or empties it, when it has no value for it.
"""

import re
from contextlib import suppress
from datetime import datetime

from grader.courses.courses import time_zones
from grader.lti.claims import Launch

VARIABLES = {
    "copied_from": "$Context.id.history",
    "course_start": "$CourseSection.timeFrame.begin",
    "canvas_course_start": "$Canvas.course.startAt",
    "time_zone": "$Person.address.timezone",
    "due": "$ResourceLink.submission.endDateTime",
}
_MAX_ANCESTORS = 100
_YEARS = range(2000, 3000)  # Those that a quiz file takes.


def ancestors(launch: Launch) -> list[str]:
    """The LMS's ids of the courses that this one was copied from, the nearest first."""
    return launch.whole_parameter("copied_from").replace("\0", "").split(",")[:_MAX_ANCESTORS]


def time_zone(launch: Launch) -> str | None:
    """The launching person's. Moodle says 99 for someone who has not chosen one."""
    zone = launch.parameter("time_zone")
    return zone if zone in time_zones() else None


def course_start(launch: Launch) -> float | None:
    return _moment(launch, "course_start") or _moment(launch, "canvas_course_start")


def due_date(launch: Launch) -> float | None:
    """In a student's launch it is that student's own."""
    return _moment(launch, "due")


def _moment(launch: Launch, name: str) -> float | None:
    """ISO 8601, or "2018-01-15 00:00:00 -0700" and "… UTC", as Canvas's own variables give it."""
    text = launch.parameter(name).replace("UTC", "Z")
    with suppress(ValueError):
        moment = datetime.fromisoformat(re.sub(" (?=[-+Z])", "", text))
        if moment.tzinfo and moment.year in _YEARS:
            return moment.timestamp()
    return None
