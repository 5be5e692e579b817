"""The reader's time against the length of its input, on ordinary and on awkward text."""

import contextlib
import timeit
from collections.abc import Callable

from grader.formula.reading import UnreadableError, read_number, read_vector
from grader.formula.reading.refusal import MAX_ANSWER_LENGTH, MAX_LIST_LENGTH

# Each text is its piece, repeated, and then "1".
NUMBERS = {
    "sum of logs": "0.7*ln(0.65)+",
    "LaTeX": r"\frac{1}{2}\log_{2}3+",
    "pasted": "11×11÷２²−",
    "decimal commas": "0,5*log(0,3)+",
    "chain": "3/3=",
    "labels": "H(p,q)=",
    "totals": "sum(1, 2)+",
    "grouped digits": "111_",
    "asides": "(~",
    "spaces": " ",
    "digits": "0",
    "open quotes and braces": r"'\text{",
    "long decimals needed": "1e400^.001-.3^.7+",
}
VECTORS = {
    "decimals": "0.25 ",
    "decimal commas": "0,25; ",
    "whole numbers": "1,",
    "pasted": "11×11,",
    "long decimals needed": "1e400^.3^.7^.9,",
}


def microseconds(read: Callable[[str], object], piece: str, length: int) -> float:
    text = piece * ((length - 1) // len(piece)) + "1"

    def once() -> None:
        with contextlib.suppress(UnreadableError):
            read(text)

    return min(timeit.repeat(once, number=1, repeat=7)) * 1e6


def main() -> None:
    print("Time in µs. Linear growth is a ratio of 4.")
    print(f"{'':40}{'¼ limit':>10}{'limit':>10}{'ratio':>7}{'100 × limit':>13}")
    for read, pieces, limit in [
        (read_number, NUMBERS, MAX_ANSWER_LENGTH),
        (read_vector, VECTORS, MAX_LIST_LENGTH),
    ]:
        for name, piece in pieces.items():
            short, full, over = [microseconds(read, piece, n * limit // 4) for n in (1, 4, 400)]
            label = f"{read.__name__}: {name}"
            print(f"{label:40}{short:10.0f}{full:10.0f}{full / short:7.1f}{over:13.1f}")


if __name__ == "__main__":
    main()
