"""When a request reached the server, which is the moment that its answers are judged by."""

from flask import request

from grader.courses import clock


def arrival() -> float:
    """`grader serve` notes it before the request is queued. Under another server it is now."""
    return float(request.environ.get("grader.arrived") or clock.now())
