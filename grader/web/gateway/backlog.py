"""The requests for attempts that this worker has taken in and not yet answered."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from grader.courses import clock

_QUIET_SECONDS = 10


class Backlog:
    def __init__(self) -> None:
        self._arrivals: dict[object, float] = {}  # Oldest first.
        self._last_arrival = 0.0
        # No other thread may read the clock between a request's stamp and its entry here.
        self._lock = threading.Lock()

    @contextmanager
    def pending(self) -> Iterator[float]:
        """Counts a request as unanswered, and gives the moment of its arrival."""
        request = object()
        with self._lock:
            arrived = self._last_arrival = self._arrivals[request] = clock.now()
        try:
            yield arrived
        finally:
            with self._lock:
                del self._arrivals[request]

    def handled_until(self) -> float:
        with self._lock:
            return next(iter(self._arrivals.values()), clock.now())

    @property
    def is_empty(self) -> bool:
        return not self._arrivals

    @property
    def seconds_behind(self) -> float:
        return clock.now() - self.handled_until()

    @property
    def is_quiet(self) -> bool:
        """Whether nobody has worked on an attempt lately."""
        return clock.now() - self._last_arrival > _QUIET_SECONDS
