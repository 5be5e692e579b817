"""Practice problems' ids. An id is the whole problem, signed, so that none need be stored."""

import hmac
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable

from grader.bank.template import Template
from grader.errors import NotFoundError
from grader.problems.problem import Problem
from grader.problems.variant import Variant

_SIGNATURE_BYTES = 12
_SIGNATURE_LENGTH = 16
_RAW_DEFLATE = -10  # A small window: setting up the usual one costs more than compressing.


def _text(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class ProblemIds:
    SECRET = "problem-ids"  # The name under which a site keeps the signing secret.

    def __init__(self, secret: bytes, find_template: Callable[[str], Template | None]) -> None:
        self._secret = secret
        self._find_template = find_template

    def _signature(self, body: str) -> str:
        return _text(hmac.digest(self._secret, body.encode(), "sha256")[:_SIGNATURE_BYTES])

    def encode(self, problem: Problem) -> str:
        seed = "" if problem.seed is None else problem.seed
        record = f"{problem.template.version} {seed} {problem.variant.to_json()}"
        body = _text(zlib.compress(record.encode(), wbits=_RAW_DEFLATE))
        return body + self._signature(body)

    def decode(self, id: str) -> Problem:
        body, signature = id[:-_SIGNATURE_LENGTH], id[-_SIGNATURE_LENGTH:]
        if not id.isascii() or not hmac.compare_digest(signature, self._signature(body)):
            raise NotFoundError("id: It has been altered, or is no practice problem of this site.")
        record = zlib.decompress(urlsafe_b64decode(body + "=="), wbits=_RAW_DEFLATE)
        version, seed, variant = record.decode().split(" ", 2)
        template = self._find_template(version)
        if template is None:
            raise NotFoundError("id: This problem's template is no longer on this site.")
        return Problem(template, Variant.from_json(variant), int(seed) if seed else None)
