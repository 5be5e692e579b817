"""`grader export`."""

import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import main
from grader.export import pdf
from tests.export.players import read_moodle
from tests.export.printouts import pages_of

QUIZ = "title: Week 3\nproblems:\n  - template: one-hot\n    count: 2\n  - template: mismatched\n"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_quiz(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("quiz.yaml").write_text(QUIZ)


def export(arguments):
    return CliRunner().invoke(main, ["export", "quiz.yaml", *arguments.split()])


def files():
    return sorted(path.name for path in Path().iterdir())


def test_it_needs_no_database_and_tells_what_it_adapted():
    result = export("--format moodle --versions 3 --seed 7 -o quiz.xml")
    assert result.stdout == "Wrote 3 versions to quiz.xml. Seed: 7\n"
    assert "Note: mismatched, steps cross_entropy, kl: no follow-through" in result.stderr
    assert list(map(len, read_moodle(Path("quiz.xml").read_bytes()))) == [3, 3, 3]
    assert files() == ["quiz.xml", "quiz.yaml"]


def test_the_seed_that_it_shows_gives_the_key():
    advice = re.search(r"again with (--seed \d+) and --key", export("--format pdf -o a.pdf").stdout)
    export(f"--format pdf {advice[1]} --key -o b.pdf")
    paper, key = (pages_of(Path(name).read_bytes())[0] for name in ("a.pdf", "b.pdf"))
    assert re.search(r"Version A, \w{4}", paper)[0] in key


def test_a_long_export_shows_progress():
    result = export("--format canvas --versions 67 -o quiz.zip")
    assert re.findall(r"Exporting 201 problems: (\d+)%", result.stderr)[::3] == ["25", "100"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (QUIZ.replace("mismatched", "mismatch"), "quiz.yaml:5: template: there is no template"),
        (QUIZ.replace("count: 2", "count: two"), "quiz.yaml:4: count should be a whole number"),
        (QUIZ.replace("    count", "\tcount"), "quiz.yaml:4: This line is indented with a tab"),
    ],
)
def test_a_faulty_quiz_is_reported_by_line(text, message):
    Path("quiz.yaml").write_text(text)
    result = export("--format moodle -o quiz.xml")
    assert result.exit_code == 1
    assert message in result.stderr
    assert files() == ["quiz.yaml"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--format moodle -o quiz.yaml", "quiz.yaml is the quiz file itself"),
        ("--format moodle -o missing/quiz.xml", "There is no folder missing."),
        ("--format moodle --key -o quiz.xml", "key: it is for the format pdf, not moodle."),
        ("--format pdf --versions 0 -o quiz.pdf", "0 is not in the range 1<=x<=1000"),
    ],
)
def test_bad_options_are_refused(arguments, message):
    assert message in export(arguments).stderr
    assert files() == ["quiz.yaml"]
    assert Path("quiz.yaml").read_text() == QUIZ


def test_a_write_that_fails_leaves_the_earlier_file(monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    Path("quiz.xml").write_text("earlier")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert "No space left on device" in export("--format moodle --versions 1 -o quiz.xml").stderr
    assert files() == ["quiz.xml", "quiz.yaml"]
    assert Path("quiz.xml").read_text() == "earlier"


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(pdf, "find_spec", lambda name: None)
    assert f'{sys.executable} -m pip install ".[pdf]"' in export("--format pdf -o quiz.pdf").stderr
