"""Fuzz the reader of typed answers. Needs `pip install atheris`.

python -m fuzz.reader -max_total_time=600 -max_len=1200 -timeout=2 -rss_limit_mb=512
"""

import sys

import atheris

with atheris.instrument_imports(include=["grader"]):
    from fuzz.contract import FRAGMENTS, check


def read_one(data: bytes) -> None:
    """An odd first byte spells the text in fragments of notation, and an even one in UTF-8."""
    if data and data[0] % 2:
        check("".join(FRAGMENTS[byte % len(FRAGMENTS)] for byte in data[1:]))
    else:
        check(data[1:].decode(errors="replace"))


if __name__ == "__main__":
    atheris.Setup(sys.argv, read_one)
    atheris.Fuzz()
