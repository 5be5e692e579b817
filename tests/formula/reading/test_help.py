"""Every example on the students' help page."""

import re

import pytest

from grader.formula.reading import UnreadableError, read_number, read_table, read_vector
from grader.resources import TEMPLATES

PAGE = (TEMPLATES / "help" / "typing.md").read_text(encoding="utf-8")
ROWS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if re.match(r"\|.*`", line)]
EXAMPLES = [
    (text, meaning)
    for _, typed, meaning in ROWS
    if "`" not in meaning
    for text in re.findall("`(.+?)`", typed)
]
AMBIGUOUS = [[cell.strip("`") for cell in row] for row in ROWS if "`" in row[2]]


def test_the_page_has_examples_of_both_kinds():
    assert len(EXAMPLES) > 20
    assert len(AMBIGUOUS) > 3


@pytest.mark.parametrize(("text", "meaning"), EXAMPLES, ids=ascii)
def test_example_is_read_as_the_page_says(text, meaning):
    if ";" in meaning:
        rows = read_table(text)
    else:
        rows = [read_vector(text) if "," in meaning else [read_number(text)]]
    expected = [[float(cell) for cell in row.split(",")] for row in meaning.split(";")]
    assert [[round(cell.value, 4) for cell in row] for row in rows] == expected


@pytest.mark.parametrize(("text", "one", "other"), AMBIGUOUS)
def test_ambiguous_example_is_refused_and_its_readings_differ(text, one, other):
    with pytest.raises(UnreadableError, match="could mean"):
        read_number(text)
    assert read_number(one).value != read_number(other).value
