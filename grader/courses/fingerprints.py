"""What a problem's numbers have in common with every way of asking for its answers.

One telling list is enough, since alone it gives away an entropy, a loss or some working. Names,
order and template count for nothing.
"""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from grader.formula.arrays import cells, shape

_SCALE = 1000  # Numbers that agree to three decimals give much the same answers.

Numbers = Sequence[Fraction]


def fingerprints(given: Mapping[str, Any], chosen: Collection[str]) -> set[str]:
    """Of the `chosen` parameters among a problem's values."""
    marks = {name: set(_marks(value)) for name, value in given.items() if shape(value)}
    texts = set()
    if not any(marks.values()) and len(given) > 1:  # Nothing tells but all of it together.
        texts.add(" | ".join(sorted(str(_rounded(cells(value))) for value in given.values())))
    if not marks:  # Beside a list, a single number is only a setting, such as an epsilon.
        marks = {name: set(_marks_of_number(value)) for name, value in given.items()}
    texts.update(*(marks.get(name, ()) for name in chosen))
    return {hashlib.blake2b(text.encode(), digest_size=8).hexdigest() for text in texts}


def _marks(value: Any) -> Iterator[str]:
    """A table gives away as much row by row."""
    for numbers in [cells(value), *(value if len(shape(value)) == 2 else ())]:
        if _is_telling(numbers):
            yield from _spellings(numbers)


def _marks_of_number(number: Fraction) -> Iterator[str]:
    if 0 < number < 1:
        yield from _marks([number, 1 - number])
    elif number.denominator != 1:
        yield str(_rounded([number]))


def _is_telling(numbers: Numbers) -> bool:
    """One-hot and uniform vectors, labels and masks are everybody's."""
    present = [number for number in _rounded(numbers) if number]
    is_flat = len(set(present)) <= 1
    return not (is_flat and (set(present) <= {_SCALE} or _rounded([sum(numbers)]) == [_SCALE]))


def _spellings(numbers: Numbers) -> Iterator[str]:
    """Counts stand for their shares, and logits for their differences."""
    least, total = min(numbers), sum(numbers)
    are_counts = least >= 0 and all(number.denominator == 1 for number in numbers)
    shares = [number / total for number in numbers] if are_counts else numbers
    if _is_telling(shares):
        yield str(
            [share for share in _rounded(shares) if share]
        )  # Impossible outcomes add nothing.
    are_probabilities = least >= 0 and (max(numbers) < 1 or total == 1)
    if not are_probabilities:
        yield f"from the least: {_rounded(number - least for number in numbers)}"


def _rounded(numbers: Iterable[Fraction | int]) -> list[int]:
    return sorted(round(number * _SCALE) for number in numbers)
