"""Markdown and maths to HTML or plain text; figures as SVG."""
