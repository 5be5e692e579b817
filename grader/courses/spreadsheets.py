"""CSV in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | float | None

# Where lists are separated by semicolons, a spreadsheet begins a new cell after each of them.
_FORMULA_START = re.compile(r"(^|[;\t])(?=[\s\"]*[=+\-@＝＋－＠])")


def to_csv(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_written, row) for row in rows)
    return text.getvalue()


def plain_number(number: float, decimals: int = 4) -> str:
    return f"{number:.{decimals}f}".rstrip("0").rstrip(".")


def _written(cell: Cell) -> str:
    if cell is None:
        return ""
    return _FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else plain_number(cell)
