"""The server's clock, which rules every deadline."""

import time
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from grader.errors import InputError


def now() -> float:
    return time.time()


def instant(moment: datetime, time_zone: str) -> float:
    """Seconds since the epoch. A moment without an offset is a clock time in `time_zone`."""
    return (moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(time_zone))).timestamp()


def check_clock_time(field: str, moment: datetime, time_zone: str) -> None:
    """Refuses a time that a change of the clocks skips or repeats."""
    if instant(moment, time_zone) != instant(moment.replace(fold=1), time_zone):
        raise InputError(
            f"{field}: the clocks in {time_zone} change around {moment:%Y-%m-%d %H:%M}, so that "
            "time is skipped or comes twice. Choose another."
        )


def local(seconds: float, time_zone: str) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).astimezone(ZoneInfo(time_zone))


def describe(seconds: float, time_zone: str) -> str:
    moment = local(seconds, time_zone)
    return f"{moment:%a} {moment.day} {moment:%b %Y, %H:%M %Z}"
