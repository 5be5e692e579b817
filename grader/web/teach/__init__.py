"""Courses on the web: the instructor's pages, the student's pages and the keyed API."""

from flask import Flask


def register(app: Flask) -> None:
    """Adds the pages and the keyed API."""


def on_start(app: Flask, address: str) -> None:
    """Runs once, before the workers start."""


def on_worker_start(app: Flask) -> None:
    """Runs in each worker."""
