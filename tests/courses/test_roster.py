import pytest

from grader.courses.members import MAX_STUDENTS, set_extra_time, students_of
from grader.courses.roster import import_roster, plan_import
from grader.courses.roster_file import decode_roster, read_roster
from grader.errors import InputError

PLAIN = "Name,Student ID,Email\nZoë Müller,007,zoe@example.edu\nLi Wei,008,li@example.edu\n"
STUDENTS = [
    {"name": "Zoë Müller", "student_id": "007", "email": "zoe@example.edu"},
    {"name": "Li Wei", "student_id": "008", "email": "li@example.edu"},
]
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (41),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Müller, Zoë",5501,007,zmuller,A,9.00,90
"Student, Test",5599,,0a1b2c,A,,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Zoë,Müller,007,,,zoe@example.edu,-
Li,Wei,008,,,li@example.edu,-
"""


def details(content):
    content = content.encode() if isinstance(content, str) else content
    return [row.details for row in read_roster(decode_roster(content)).rows]


def roster(room):
    with room.database.read() as connection:
        return students_of(connection, room.course.id)


def load(room, text, **options):
    return import_roster(room.database, room.course.id, read_roster(text).rows, **options)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        MOODLE,
        PLAIN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("cp1252"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.replace("\n", "\r"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        "Class list, spring,\n,,\n" + PLAIN.replace("\n", "\n,,\n\n"),
        PLAIN.replace("Name,Student ID,Email", " FULL NAME , student_number,E-Mail"),
        PLAIN.replace("007", '="007"').replace("ë", "e\u0308").replace("Li Wei", "Li\u00a0Wei "),
        PLAIN + PLAIN + "2 students\n",
        PLAIN.replace("008", "008.0"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    assert details(content) == STUDENTS


def test_canvas_gradebook_keeps_its_three_ids_apart():
    ids = {"canvas_id": "5501", "student_id": "007", "login": "zmuller"}
    assert details(CANVAS) == [{"name": "Müller, Zoë", **ids, "section": "A"}]
    assert [line for line, _ in read_roster(CANVAS).skipped] == [2, 3, 5]


def test_staff_in_a_list_of_participants_are_left_out():
    assert details("Name,Roles\nAda,Teacher\nBo,Student\n") == [{"name": "Bo"}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "No header row"),
        ("Zoë,007\nLi,008\n", "No header row"),
        ("Name,ID\n", "no students"),
        ("Name,ID\nZoë,007\nLi,007\n", "Lines 2 and 3 both hold 007"),
        ("Name,ID\nZoë,1.23457E+11\n", "Line 2: the spreadsheet has rounded"),
        ("Name,ID\nMüller, Zoë,007\n", "Line 2 has more cells"),
        ("Name,ID\n" + "x" * 201 + ",1\n", "Line 2: the name is longer"),
        ('Name,ID\n"Zoë,007\nLi,008\n', "Line 3"),
        (b"PK\x03\x04...", "workbook"),
        ("Name\n" + "Bo\n" * (MAX_STUDENTS + 100), "at most 10,000"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_doubtful_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        details(content)


def test_a_preview_changes_nothing(classroom):
    with classroom.database.read() as connection:
        plan = plan_import(connection, classroom.course.id, read_roster(PLAIN).rows)
    assert len(plan.added) == 2
    assert roster(classroom) == []


@pytest.mark.parametrize("text", ["Name,ID\nLi Wei,1\nLi Wei,2\n", "Name\nLi Wei\nLi Wei\n"])
def test_namesakes_stay_two_students_through_a_second_import(classroom, text):
    load(classroom, text)
    assert len(load(classroom, text).unchanged) == 2
    assert [student.name for student in roster(classroom)] == ["Li Wei", "Li Wei"]


def test_a_later_list_updates_adds_and_removes(any_classroom):
    room = any_classroom
    load(room, PLAIN)
    zoe = roster(room)[1]
    set_extra_time(room.database, zoe, 25, 0)
    load(room, "Name,Email\nZoë Berg,ZOE@example.edu\nAl,al@example.edu\n", remove_absent=True)
    assert [(s.name, s.student_id, s.active, s.extra_percent) for s in roster(room)] == [
        ("Al", None, True, 0),
        ("Li Wei", "008", False, 0),
        ("Zoë Berg", "007", True, 25),
    ]
    assert roster(room)[2].id == zoe.id


def test_a_row_that_mixes_two_students_stops_the_whole_import(classroom):
    load(classroom, PLAIN)
    with pytest.raises(InputError, match="Line 3 mixes the details of Li Wei and Zoë Müller"):
        load(classroom, "Name,ID,Email\nNew,009,\nZoë,007,li@example.edu\n")
    assert len(roster(classroom)) == 2
