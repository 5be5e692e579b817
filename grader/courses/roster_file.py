"""Reading a class list as Excel, Canvas and Moodle save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes

from grader.courses.campus import one_line
from grader.courses.members import MAX_STUDENTS
from grader.errors import InputError

MAX_ROSTER_BYTES = 8 * 1024 * 1024
IDENTIFIERS = ("student_id", "canvas_id", "login", "email")
DETAILS = ("name", *IDENTIFIERS, "section")

_TITLE_ROWS = 30
# Each detail's headings, in lower case without spaces or punctuation; the first found wins.
_HEADINGS = {
    "name": "fullname studentname name student displayname sortablename learner participant",
    "first": "firstname givenname givennames forename forenames first vorname prénom",
    "last": "lastname surname familyname last nachname nom",
    "student_id": "sisuserid sisid studentid idnumber studentnumber studentno studentidnumber "
    "matriculationnumber matrikelnummer idnummer orgdefinedid userid id",
    "canvas_id": "canvasid canvasuserid",
    "login": "sisloginid loginid username login netid",
    "email": "emailaddress email mail studentemail emailadresse",
    "section": "section sections groups group",
    "role": "role roles",
}
_CANVAS_ROWS = ("points possible", "student, test", "test student")
_STAFF_ROLE = re.compile(r"teacher|instructor|assistant|\bta\b|observer|designer|manager", re.I)
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.I)

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class RosterRow:
    line: int
    details: dict[str, str]  # Those of DETAILS that the row gives.


@dataclass(frozen=True)
class Roster:
    columns: dict[str, str]  # The heading under which each detail was found.
    rows: list[RosterRow]
    skipped: list[tuple[int, str]]  # Line and reason.


def decode_roster(content: bytes) -> str:
    if len(content) > MAX_ROSTER_BYTES:
        raise InputError(f"The file is larger than {MAX_ROSTER_BYTES // 2**20} MiB.")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("This is a workbook. Save it as “CSV UTF-8” and choose that file.")
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise InputError("The file is not text. Save it as “CSV UTF-8”.")
    return str(text)


def read_roster(text: str) -> Roster:
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "")
    delimiter, (header_line, headings) = _find_header(text)
    places = _places(headings)
    roster = Roster({detail: headings[at].strip() for detail, at in places.items()}, [], [])
    seen: dict[tuple[str, str], RosterRow] = {}
    for line, cells in _lines(text, delimiter):
        if line <= header_line or _places(cells) == places:
            continue
        _check_quoting(line, cells, len(headings), delimiter)
        if len(cells) == 1 < len(headings):
            roster.skipped.append((line, "it has only one cell, like a note below the list"))
            continue
        found = {detail: _tidy(cells[at]) for detail, at in places.items() if at < len(cells)}
        row = _row(line, found)
        if reason := _why_skipped(row, found) or _repeat(row, seen):
            roster.skipped.append((line, reason))
        else:
            roster.rows.append(row)
    if not roster.rows:
        raise InputError(f"There are no students below the header on line {header_line}.")
    return roster


def _lines(text: str, delimiter: str) -> Iterator[Line]:
    """The rows that hold anything, with their line numbers."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    kept = 0
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield reader.line_num, cells
                kept += 1
            if kept > MAX_STUDENTS + _TITLE_ROWS or reader.line_num > 10 * MAX_STUDENTS:
                raise InputError(f"A roster holds at most {MAX_STUDENTS:,} students.")
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} is not CSV: {error}.") from None


def _find_header(text: str) -> tuple[str, Line]:
    """The delimiter, and the line near the top, that give the most known headings."""
    candidates = [
        (delimiter, line)
        for delimiter in ",;\t|"
        for line in islice(_lines(text, delimiter), _TITLE_ROWS)
    ]
    best = max(candidates, key=lambda found: len(_places(found[1][1])), default=None)
    if best is None or not _places(best[1][1]).keys() & {"name", "first", "last", *IDENTIFIERS}:
        raise InputError(
            "No header row was found. Name the columns, for example: Name, Student ID, Email."
        )
    return best


def _places(headings: list[str]) -> dict[str, int]:
    """The column of each detail that these headings offer."""
    plain = ["".join(filter(str.isalnum, heading.casefold())) for heading in headings]
    if plain[:2] == ["student", "id"] and "section" in plain:
        plain[1] = "canvasid"  # In Canvas's gradebook, "ID" is Canvas's own number.
    places = {}
    for detail, names in _HEADINGS.items():
        if known := [name for name in names.split() if name in plain]:
            places[detail] = plain.index(known[0])
    if "name" in places and "first" in places and "last" not in places:
        places["last"] = places.pop("name")
    return places


def _check_quoting(line: int, cells: list[str], width: int, delimiter: str) -> None:
    if any(cell.strip() for cell in cells[width:]):
        raise InputError(
            f"Line {line} has more cells than the header. "
            f"Put text that holds a '{delimiter}' in double quotes."
        )
    # An open quote swallows the students below it into one cell.
    last = cells[-1]
    if len(last.splitlines()) > 1 and (len(cells) < width or last.endswith(("\n", "\r"))):
        raise InputError(f"Line {line} ends inside a double quote that is never closed.")


def _tidy(cell: str) -> str:
    """Reads an ID that was saved as ="007", to keep its zeros, or as 1007.0, like any other."""
    return re.sub(r'^="(.*)"$|^(\d+)\.0$', r"\1\2", cell.replace("\u200b", "").strip())


def _row(line: int, found: dict[str, str]) -> RosterRow:
    name = found.get("name") or f"{found.get('first', '')} {found.get('last', '')}"
    details = {
        detail: one_line(f"Line {line}: the {detail.replace('_', ' ')}", text)
        for detail, text in {**found, "name": name}.items()
        if detail in DETAILS and text.strip()
    }
    if _ROUNDED_ID.fullmatch(rounded := details.get("student_id", "")):
        raise InputError(
            f"Line {line}: the spreadsheet has rounded the student ID to {rounded}. "
            "Format that column as text, and enter the IDs again."
        )
    return RosterRow(line, details)


def _why_skipped(row: RosterRow, found: dict[str, str]) -> str | None:
    if row.details.get("name", "").casefold() in _CANVAS_ROWS:
        return f"“{row.details['name']}” is not a student"
    role = found.get("role", "")
    if _STAFF_ROLE.search(role) and "student" not in role.casefold():
        return f"the role is {role[:80]}"
    if not row.details.keys() - {"section"}:
        return "it has no name and no ID"
    return None


def _repeat(row: RosterRow, seen: dict[tuple[str, str], RosterRow]) -> str | None:
    """Skips a student who is listed twice, and refuses two students with one identifier."""
    for key in identifiers(row.details):
        first = seen.setdefault(key, row)
        if first is row:
            continue
        if {**first.details, "section": ""} == {**row.details, "section": ""}:
            return f"it repeats line {first.line}"
        raise InputError(f"Lines {first.line} and {row.line} both hold {row.details[key[0]]}.")
    return None


def identifiers(details: dict[str, str]) -> list[tuple[str, str]]:
    """What the details say that only one student can have, the surest first."""
    return [(kind, details[kind].casefold()) for kind in IDENTIFIERS if details.get(kind)]
