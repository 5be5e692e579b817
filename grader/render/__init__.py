"""Markdown and maths as HTML or plain text, and figures as SVG."""

from grader.render.markdown import latex_faults, to_html, to_inline_html
from grader.render.plain import to_plain

__all__ = ["latex_faults", "to_html", "to_inline_html", "to_plain"]
