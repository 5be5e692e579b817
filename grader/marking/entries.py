"""Reading what was sent for one step. Nothing here depends on the key's value."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.bank.steps import SELECTED, Kind, StepSpec
from grader.errors import InputError
from grader.formula.reading import (
    Reading,
    UnreadableError,
    read_formula,
    read_number,
    read_pasted,
    read_table,
    read_vector,
)
from grader.formula.tree import Unit
from grader.problems import Problem

MAX_SELECTION = 1_000
_IN_ONE_BOX = frozenset([Kind.NUMBER, Kind.FORMULA])
_BETWEEN_OPTIONS = re.compile(r"\s*(?:[,;\n]|\band\b|\bthen\b|\s)\s*")


class Entry(NamedTuple):
    readings: Sequence[Reading | None] = ()  # Cell by cell; None where one was left empty.
    row_length: int = 0  # 0 for a single value.
    picks: Sequence[int] = ()
    picked_ids: str = ""

    @property
    def latex(self) -> str:
        if self.picks:
            return r"\text{" + self.picked_ids.replace("_", r"\_") + "}"
        cells = [reading.latex if reading else r"\square" for reading in self.readings]
        if not self.row_length:
            return "".join(cells)
        rows = (cells[at : at + self.row_length] for at in range(0, len(cells), self.row_length))
        return r",\ ".join("(" + r",\ ".join(row) + ")" for row in rows)


def read_entry(problem: Problem, step: StepSpec, raw: Any) -> Entry | None:
    """None if nothing was typed. Raises UnreadableError."""
    raw = raw if type(raw) is str else _as_text(step, raw)
    if _is_blank(raw):
        return None
    if step.kind in SELECTED:
        return _selection(problem, step, raw)
    unit = step.own_unit or problem.unit
    if step.kind in _IN_ONE_BOX:
        entry = _single(step, _one_text(raw), unit)
    else:
        entry = _cells(problem, step, raw, unit)
    if step.evaluated and not all(r is None or r.evaluated for r in entry.readings):
        raise UnreadableError("This step asks for a number. Work the formula out, and type that.")
    return entry


def _as_text(step: StepSpec, raw: Any, depth: int = 0) -> Any:
    if isinstance(raw, str):
        return raw
    if isinstance(raw, list | tuple) and depth < 2:
        return [_as_text(step, item, depth + 1) for item in raw]
    if isinstance(raw, list | tuple | dict | bool):
        raise InputError(f"answers.{step.id}: Expected text, or a list of texts.")
    return "" if raw is None else str(raw)


def _is_blank(raw: Any) -> bool:
    return not raw.strip() if isinstance(raw, str) else all(map(_is_blank, raw))


def _one_text(raw: Any) -> str:
    if isinstance(raw, str):
        return raw
    if len(raw) > 1:
        raise UnreadableError(f"One answer is needed here, not {len(raw)}.")
    return _one_text(raw[0]) if raw else ""


def _single(step: StepSpec, text: str, unit: Unit) -> Entry:
    variables = step.variables
    reading = read_formula(text, variables, unit) if variables else read_number(text, unit)
    return Entry((reading,))


def _cells(problem: Problem, step: StepSpec, raw: Any, unit: Unit) -> Entry:
    size = problem.keys[step.id].shape
    if step.kind is not Kind.TABLE:
        return Entry(_row(raw, size[0], unit), size[0])
    if isinstance(raw, list) and len(raw) == size[0] * size[1] and isinstance(raw[0], str):
        raw = [raw[start : start + size[1]] for start in range(0, len(raw), size[1])]
    typed_rows = read_table(raw, unit) if isinstance(raw, str) else raw
    if len(typed_rows) != size[0]:
        raise UnreadableError(f"{size[0]} rows are needed here, not {len(typed_rows)}.")
    in_boxes = all(isinstance(row, list) and len(row) == size[1] for row in raw)
    if in_boxes and (pasted := _pasted([box for row in raw for box in row], unit)):
        return Entry(pasted, size[1])
    rows = [
        _counted(row, size[1]) if isinstance(raw, str) else _row(row, size[1], unit)
        for row in typed_rows
    ]
    return Entry([reading for row in rows for reading in row], size[1])


def _row(raw: Any, length: int, unit: Unit) -> Sequence[Reading | None]:
    if isinstance(raw, str) or (len(raw) == 1 and length > 1):
        return _counted(read_vector(_one_text(raw), unit, length), length)
    if pasted := _pasted(_counted(raw, length), unit):
        return pasted
    readings: list[Reading | None] = []
    for number, cell in enumerate(raw, 1):
        text = cell if isinstance(cell, str) else _one_text(cell)
        try:
            readings.append(read_number(text, unit) if text.strip() else None)
        except UnreadableError as error:
            raise UnreadableError(f"Box {number}: {error}") from None
    return readings


def _pasted(boxes: Sequence[Any], unit: Unit) -> list[Reading] | None:
    """All the values, if they were put into the first box and the others left empty."""
    first, *others = boxes
    is_alone = isinstance(first, str) and _is_blank(others)
    return read_pasted(first, unit, len(boxes)) if is_alone else None


def _counted(items: Sequence[Any], length: int) -> Sequence[Any]:
    if len(items) != length:
        raise UnreadableError(f"{length} values are needed here, not {len(items)}.")
    return items


def _selection(problem: Problem, step: StepSpec, raw: Any) -> Entry:
    """Options by id, by their text or by their number, in any letter case."""
    options = problem.options_of(step)
    spellings = (
        {str(index + 1): index for index in range(len(options))}
        | {option.text.casefold(): index for index, option in enumerate(options)}
        | {option.id.casefold(): index for index, option in enumerate(options)}
    )
    picks = []
    for name in _option_names(raw, spellings):
        if name not in spellings:
            ids = ", ".join(option.id for option in options)
            raise UnreadableError(f"“{name[:40]}” is not an option. Choose from: {ids}.")
        picks.append(spellings[name])
    _check_picks(step.kind, picks, len(options))
    return Entry(picks=picks, picked_ids=", ".join(options[pick].id for pick in picks))


def _option_names(raw: Any, spellings: dict[str, int]) -> list[str]:
    if not isinstance(raw, str):
        return [name for item in raw[:MAX_SELECTION] for name in _option_names(item, spellings)]
    if len(raw) > MAX_SELECTION:
        raise UnreadableError(f"An answer has at most {MAX_SELECTION:,} characters.")
    text = raw.strip().casefold()
    names = [text] if text in spellings else _BETWEEN_OPTIONS.split(text)
    return [name if name in spellings else name.strip("()[].'\"") for name in names if name]


def _check_picks(kind: Kind, picks: list[int], options: int) -> None:
    if kind is Kind.CHOICE and len(picks) != 1:
        raise UnreadableError("Choose just one option.")
    if kind is Kind.ORDERING and sorted(picks) != list(range(options)):
        raise UnreadableError(f"Put all {options} options in order, each of them once.")
