"""Help with typing and writing. Courses use it too, so it stays open where practice is closed."""

import re

from flask import Blueprint, render_template, request
from markupsafe import Markup

from grader.formula.reading import UnreadableError, read_formula, read_number, read_pasted
from grader.formula.tree import Unit
from grader.resources import DOCS, TEMPLATES

pages = Blueprint("help", __name__)

_LINK_TO_OTHER_PAGE = re.compile(r"\[([^]]+)\]\((?!authoring|template-ref)[\w./-]+\.md[^)]*\)")


@pages.get("/help/typing")
def typing() -> str:
    text = (TEMPLATES / "help" / "typing.md").read_text(encoding="utf-8")
    return render_template("practice/typing.html", text=text)


@pages.get("/help/<any(authoring,'template-reference'):name>.md")
def guide(name: str) -> str:
    """The manual's pages on writing templates, for the editor. They link to one another."""
    text = (DOCS / f"{name}.md").read_text(encoding="utf-8")
    return render_template("practice/guide.html", text=_LINK_TO_OTHER_PAGE.sub(r"\1", text))


@pages.post("/preview")
def preview() -> str:
    """How the text in a box is read. It shows the formula as typed, and never its value."""
    box = request.form
    text = box.get("text", "")
    unit: Unit = "bits" if box.get("unit", box.get("base")) == "bits" else "nats"
    if row := read_pasted(text, unit, box.get("boxes", 0, type=int)):
        return render_template("practice/reading.html", latex=r",\ ".join(r.latex for r in row))
    try:
        if box.get("kind") == "formula":
            reading = read_formula(text, box.get("variables", "")[:200].split(), unit)
        else:
            reading = read_number(text, unit)
    except UnreadableError as error:
        return render_template("practice/reading.html", trouble=str(error), rewrites=error.rewrites)
    unfinished = "evaluated" in box and not reading.evaluated
    return render_template("practice/reading.html", latex=reading.latex, unfinished=unfinished)


@pages.app_template_filter()
def with_anchors(html: Markup) -> Markup:
    """Gives headings the ids by which the manual links to them."""

    def anchored(heading: re.Match[str]) -> str:
        words = re.sub(r"[^\w -]", "", Markup(heading[2]).striptags().lower())
        return f'<{heading[1]} id="{words.replace(" ", "-")}">{heading[2]}</'

    return Markup(re.sub(r"<(h[23])>(.*?)</(?=h[23]>)", anchored, str(html)))
