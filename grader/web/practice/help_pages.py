"""Help with typing. Quizzes use it too, so it stays open where practice is closed."""

from flask import Blueprint, render_template, request

from grader.formula.reading import UnreadableError, read_formula, read_number, read_pasted
from grader.formula.tree import Unit
from grader.resources import TEMPLATES

pages = Blueprint("help", __name__)


@pages.get("/help/typing")
def typing() -> str:
    text = (TEMPLATES / "help" / "typing.md").read_text(encoding="utf-8")
    return render_template("practice/typing.html", text=text)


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
