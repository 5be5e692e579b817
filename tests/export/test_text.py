"""Titles and template text stay text in every format."""

import json
import re

import pytest

from grader.bank import parse_template
from grader.export import Options, export
from tests.export.players import READERS, parsed, unzipped, visible
from tests.export.printouts import pages_of
from tests.export.sittings import quiz_of, sittings

TITLE = 'a<b> & "c" #1 $2 {3} ~4 \\ / ]]> Ελλάδα Привет'
TEXTS = [
    "a<b>c</b> &amp; ]]> #4 ~5 }6 \\} 7\\",
    "{1:NUMERICAL:=1} {#1} {:SA:=x} =%50% <control></control>",
    '#read("main.typ") #panic() ] */ @label $ 5 Ελλάδα',
]


def as_markdown(text):
    return re.sub(r"[\\<&$*\]]", r"\\\g<0>", text)


def bank_saying(markdown):
    mistake = {"code": "slip", "name": TITLE, "feedback": markdown}
    number = {"ask": markdown, "quantity": "number", "explain": markdown, "answer": "x / 2"}
    choice = {"kind": "choice", "ask": "Which?", "options": {"a": markdown, "b": "No"}}
    document = {
        "title": TITLE,
        "topic": "entropy",
        "given": {"x": {"number": {"range": "1..9"}}},
        "statement": f"Story: {markdown}",
        "steps": [
            {"id": "half", **number, "mistakes": [{**mistake, "gives": "2 * x"}]},
            {"id": "pick", **choice, "answer": "a"},
        ],
    }
    return {"test": parse_template(json.dumps(document, ensure_ascii=False), "test")}


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("format", READERS)
def test_text_is_shown_as_written_in_an_lms(format, text):
    bank = bank_saying(as_markdown(text))
    options = {"versions": 1, "split_steps": format == "canvas"}
    _, _, found = sittings(quiz_of("test", title=TITLE), bank, format, **options)
    first, last = found[0], found[-1]
    assert TITLE in first.item.title
    assert f"Story: {text}" in first.item.text
    assert text in first.item.solution
    assert last.item.widgets[-1].options == (text, "No")
    assert text in first.mark(half=str(2 * first.problem.given["x"])).feedback
    assert first.mark().fraction == last.mark().fraction == 1


def test_the_quizs_title_is_one_moodle_category():
    quiz = quiz_of("test", title="/I/O <b> a < b/")
    root = parsed(export(quiz, bank_saying("Hi"), "moodle", Options(versions=1)).content)
    path = root.findall(".//category/text")[-1].text
    names = [visible(name.replace("\0", "/")) for name in path.replace("//", "\0").split("/")]
    assert names == ["$course$", "top", quiz.title, f"1. {TITLE}"]


@pytest.mark.parametrize("format", ["canvas", "qti21"])
def test_a_package_has_the_title_instructions_and_time_limit(format):
    quiz = quiz_of("test", title="中文 <&>", instructions="No \x07notes \uffff<b>", time_limit=45)
    files = unzipped(export(quiz, bank_saying("Hi"), format, Options(versions=1)).content)
    (root,) = [
        parsed(xml) for name, xml in files.items() if name.endswith(("meta.xml", "test.xml"))
    ]
    if format == "canvas":
        found = [
            root.findtext("title"),
            visible(root.findtext("description")),
            root.findtext("time_limit"),
        ]
    else:
        found = [
            root.get("title"),
            root.xpath("normalize-space(//rubricBlock)"),
            str(int(root.find("timeLimits").get("maxTime")) // 60),
        ]
    assert found == ["中文 <&>", "No notes <b>", "45"]


def test_text_and_tex_are_printed_and_never_run():
    tex = [
        r'$\text{" + read("main.typ") + "}$',
        r'$\operatorname{#panic()} \# \text{#read("exam.json")}$',
        r"$\input{main.typ}$",
        "$" + r"\frac{1}{" * 40 + "2" + "}" * 40 + "$",
    ]
    markdown = "\n\n".join([*map(as_markdown, TEXTS), *tex])
    quiz = quiz_of("test", title=TITLE, instructions=markdown)
    made = export(quiz, bank_saying(as_markdown(TEXTS[2])), "pdf")
    printed = "".join("".join(pages_of(made.content)).split())
    shown = [TITLE, *TEXTS, 'read("main.typ")+', '#read("exam.json")', r"\input{main.typ}"]
    assert [text for text in shown if "".join(text.split()) not in printed] == []
    assert made.notes == []


def test_a_script_with_no_font_is_reported():
    sign = "\U00012f90"  # Cypro-Minoan, which few computers have a font for.
    quiz = quiz_of("test", title=f"Quiz {sign}")
    (note,) = export(quiz, bank_saying("Hi"), "pdf").notes
    assert f"such as {sign}, so they print as boxes" in note
