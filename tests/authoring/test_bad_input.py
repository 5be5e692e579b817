"""Templates as teachers really write and save them, and as nobody should."""

from fractions import Fraction

import pytest

from grader import generate, load_bank, solve
from grader.authoring import check_template
from grader.bank import parse_template
from grader.bank.documents import DocumentError
from grader.errors import NotFoundError
from tests.authoring.small import SMALL, edited, line_of


def faults_of(text):
    try:
        return check_template(parse_template(text, "small"), draws=2).faults
    except DocumentError as error:
        return error.faults


def with_answer(formula):
    return edited(("sum(p * surprises)", f'"{formula}"'))


SLIPS = {
    "code fence": (("title:", "```yaml\ntitle:"), "```", "code fence"),
    "capitals": (("ask: Find", "ASK: Find"), "ASK:", "Did you mean 'ask'?"),
    "no-break space": (("ask: Find", "ask:\u00a0Find"), "\u00a0", "no-break space"),
    "misspelt key": (("ask: Find", "aks: Find"), "aks:", "Did you mean 'ask'?"),
    "misspelt nested key": (("classes: 3", "clases: 3"), "clases", "Did you mean 'classes'?"),
    "unknown name": (("p * surprises", "p * suprises"), "suprises", "Did you mean 'surprises'?"),
    "unknown name in text": (("{{ q }}", "{{ qq }}"), "qq", "Did you mean 'q'?"),
    "unknown function": (("labels(", "lables("), "lables", "Did you mean 'labels'?"),
    "unknown mistake": (("swapped", "swaped"), "swaped", "Did you mean 'swapped'?"),
    "unknown topic": (("cross-entropy", "crossentropy"), "topic", "Did you mean 'cross-entropy'?"),
    "circular steps": (("-log(q)", "-surprises"), "-surprises", "circular"),
    "repeated key": (("topic:", "title: Again\ntopic:"), "Again", "'title' is repeated"),
    "tab indent": (("    kind: vector", "\tkind: vector"), "kind", "indented with a tab"),
    "impossible constraint": (("let:", "require: [p > 1]\nlet:"), "require", "'p > 1' does not"),
    "impossible distribution": (("classes: 3", "classes: 30"), "30", "don't fit into steps"),
    "unclosed maths": (("Find the loss.", "Find $H."), "$H.", "never closed"),
    "colon in text": (("Find the loss.", "Find it: the loss."), "Find it", "'quotes'"),
    "answer in the question": (("the loss.", "{{ loss }}."), "{{ loss", "'loss' can't be used"),
}


@pytest.mark.parametrize(("change", "at", "cause"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_reported_with_its_file_line_and_cause(change, at, cause):
    text = edited(change)
    found = [(f.file, f.line) for f in faults_of(text) if cause in f.message]
    assert found == [("small.yaml", line_of(text, at))]


def test_a_circle_of_steps_is_spelt_out():
    (fault,) = faults_of(edited(("-log(q)", "-log(q) * loss")))
    assert fault.line in (line_of(SMALL, "-log(q)"), line_of(SMALL, "sum(p"))
    assert "surprises -> loss" in fault.message
    assert "loss -> surprises" in fault.message


def test_all_slips_are_reported_at_once():
    names = ["misspelt key", "unknown name in text", "unknown function", "unknown mistake"]
    slips = [SLIPS[name] for name in [*names, "unknown topic", "circular steps", "repeated key"]]
    text = edited(*(change for change, _, _ in slips))
    faults = faults_of(text)
    for _, at, cause in slips:
        assert any(f.line == line_of(text, at) and cause in f.message for f in faults), cause


def test_a_broken_template_leaves_the_others_in_the_bank(tmp_path):
    (tmp_path / "sound.yaml").write_text(SMALL)
    (tmp_path / "broken.yaml").write_text(edited(("ask: Find", "aks: Find")))
    (tmp_path / "binary.yaml").write_bytes(bytes(range(256)))
    (tmp_path / "empty.yaml").touch()
    bank = load_bank([tmp_path])
    assert generate(bank["sound"], seed=1).steps[1].prompt == "Find the loss."
    assert "one-hot" in bank
    assert not {"broken", "binary", "empty"} & set(bank)
    with pytest.raises(NotFoundError, match=r"broken\.yaml:\d+"):
        bank["broken"]


ACCENTED = edited(("sun", "café"))
SAVED = {
    "CRLF": ACCENTED.replace("\n", "\r\n").encode(),
    "byte order mark": ACCENTED.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": ACCENTED.replace("\n", "\r\n").encode("utf-16"),
    "no last line end": ACCENTED.rstrip().encode(),
    "trailing spaces": ACCENTED.replace("\n", "  \n").encode(),
    "document markers": f"---\n{ACCENTED}...\n".encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_is_the_same_template_however_it_was_saved(saved):
    assert parse_template(saved, "small").version == parse_template(ACCENTED, "small").version


def test_a_file_in_a_windows_code_page_is_told_how_to_be_saved():
    (fault,) = faults_of(ACCENTED.encode("cp1252"))
    assert "UTF-8" in fault.message


def test_words_that_yaml_would_take_for_other_things_stay_words():
    words = ["no", "Yes", "off", "null", "1.10", "007", "12:30", "2027-01-02"]
    text = edited(
        ("sun, cloud, rain", ", ".join(words)),
        ("classes: 3", "classes: 8"),
        ("    kind: vector\n", "    kind: vector\n    labels: names\n"),
    )
    assert generate(parse_template(text, "small"), seed=1).steps[0].labels == words


def test_options_called_yes_and_no_keep_their_ids():
    step = "  - {id: last, kind: choice, ask: Is it, options: {yes: Yes, no: No}, answer: no}\n"
    problem = generate(parse_template(SMALL + step, "small"), seed=1)
    assert problem.steps[-1].options == [("yes", "Yes"), ("no", "No")]
    assert solve(problem).steps["last"].answer == "no"


def test_a_decimal_is_exactly_what_it_spells():
    text = edited(
        ("3, step: 0.05", "3, step: 0.10"), ("let:", "  x: {number: {among: [0.10]}}\nlet:")
    )
    given = generate(parse_template(text, "small"), seed=1).given
    assert given["x"] == Fraction(1, 10)
    assert all((share * 10).denominator == 1 for share in given["p"])


@pytest.mark.parametrize(
    "formula",
    [
        "open('{file}', 'w')",
        "__import__('pathlib').Path('{file}').touch()",
        "p.__class__",
        "(lambda: 1)()",
        "f'{{p}}'",
    ],
)
def test_python_in_a_formula_is_refused_and_not_run(formula, tmp_path):
    text = with_answer(formula.format(file=tmp_path / "ran"))
    assert [fault.line for fault in faults_of(text)] == [line_of(SMALL, "sum(p")]
    assert not (tmp_path / "ran").exists()


def test_a_yaml_tag_is_refused_and_not_run(tmp_path):
    text = edited(("A small one", f"!!python/object/apply:os.mkdir ['{tmp_path / 'ran'}']"))
    (fault,) = faults_of(text)
    assert "Tags" in fault.message
    assert not (tmp_path / "ran").exists()


DOUBLING_ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
)
UNBOUNDED = {
    "size": (SMALL + "#" * 200_000, "over 100 kB"),
    "aliases": (DOUBLING_ALIASES, "With its aliases"),
    "alias within itself": ("title: &loop [*loop]\n", "No anchor"),
    "nesting": ("title: " + "[" * 500 + "]" * 500, "nest at most"),
    "formula's length": (with_answer("1+" * 600 + "1"), "at most 1,000 characters"),
    "formula's depth": (with_answer("-" * 100 + "1"), "nests at most"),
    "list": (with_answer("sum(range(10^9))"), "1,000 values"),
    "loops": (
        with_answer("sum([sum([sum([1 for a in range(999)]) for b in range(999)]) for c in p])"),
        "too much work",
    ),
    "power": (with_answer("9^9^9^9"), "has no value"),
    "parameter": (edited(("classes: 3", "classes: 9999")), "200 numbers"),
    "draws": (SMALL + "require: [0]\n", "None of 3,000 draws"),
}


@pytest.mark.parametrize(("text", "cause"), UNBOUNDED.values(), ids=UNBOUNDED)
def test_whatever_could_grow_without_end_is_bounded(text, cause):
    (fault,) = faults_of(text)
    assert cause in fault.message
