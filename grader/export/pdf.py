"""The papers or their key as a PDF, set by Typst."""

import json
from collections.abc import Iterator
from importlib.util import find_spec

from grader.errors import InputError
from grader.export.edition import Edition
from grader.export.sheets import exam
from grader.resources import TEMPLATES

_LAYOUTS = TEMPLATES / "print"


def require_typst() -> None:
    if find_spec("typst") is None:
        raise InputError("PDF needs an extra package. Run: pip install 'entropy-grader[pdf]'")


def write(edition: Edition) -> bytes:
    import typst

    files = {path.name: path.read_bytes() for path in _LAYOUTS.glob("*.typ")}
    files["exam.json"] = json.dumps(exam(edition)).encode()
    try:
        return typst.compile(files)  # type: ignore[type-var]
    except typst.TypstError as error:
        raise InputError(f"The quiz can't be typeset: {error.message}.") from None


def font_notes(edition: Edition) -> Iterator[str]:
    """Typst brings Latin, Greek and Cyrillic, and takes other scripts from the computer."""
    import typst

    texts = [edition.quiz.title, edition.quiz.instructions]
    texts += [
        json.dumps(json.loads(p.slot.template.frozen), ensure_ascii=False) for p in edition.pools
    ]
    unusual = " ".join(sorted({c for text in texts for c in text if c.isprintable() and c > "~"}))
    try:
        # An archival PDF is refused if it lacks a glyph.
        typst.compile(
            b"#set document(date: datetime(year: 2000, month: 1, day: 1))\n#sys.inputs.text",
            sys_inputs={"text": unusual},
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        found = next((c for c in error.message if c in unusual and c != " "), "")
        yield (
            f"No font on this computer has some of the quiz's characters ({found}), so they print "
            "as boxes. Install a font for that script, such as Noto, and export again."
        )
