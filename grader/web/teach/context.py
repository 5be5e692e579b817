"""What the course pages need of the running site."""

from typing import Any

from flask import Flask, current_app, request, url_for

from grader.courses.campus import Campus
from grader.courses.passes import Passes
from grader.store import Database
from grader.web.services import services


def attach(app: Flask) -> None:
    site = services(app)
    app.extensions["campus"] = Campus(site.database, site.bank, site.archive)
    app.extensions["passes"] = Passes(site.database)


def campus(app: Flask = current_app) -> Campus:
    found: Campus = app.extensions["campus"]
    return found


def passes(app: Flask = current_app) -> Passes:
    found: Passes = app.extensions["passes"]
    return found


def database() -> Database:
    return campus().database


def public_url(endpoint: str, **values: Any) -> str:
    """An address to hand to someone else, which never carries this request's own pass."""
    path = url_for(endpoint, **{"pass": None, **values}).removeprefix(request.script_root)
    return (services().settings.public_url or request.url_root.rstrip("/")) + path
