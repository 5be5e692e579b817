"""The app factory."""

from typing import Any

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface

from grader.resources import TEMPLATES
from grader.settings import Settings
from grader.web import (
    api_pages,
    assets,
    errors,
    headers,
    lti,
    practice,
    strangers,
    teach,
    typesetting,
)
from grader.web.api.open_routes import open_routes
from grader.web.services import Services

MAX_FORM_BYTES = 2 * 1024 * 1024


class PageSessions(SecureCookieSessionInterface):
    """Spares callers without a cookie, as the API's are, the cost of setting up a signer."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if "HTTP_COOKIE" not in request.environ:
            return self.session_class()
        return super().open_session(app, request)


class Site(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Names the route, not the address: a sign-in link carries its secret there."""
        self.logger.error("Exception on %s %s", request.method, request.url_rule, exc_info=exc_info)


def create_app(settings: Settings | None = None) -> Flask:
    services = Services.open(settings or Settings.from_environment())
    app = Site(__name__, template_folder=TEMPLATES, static_folder=None)
    app.extensions["grader"] = services
    app.session_interface = PageSessions()
    app.config.update(
        SECRET_KEY=services.database.secret("cookies"),
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=(services.settings.public_url or "").startswith("https:"),
        MAX_CONTENT_LENGTH=MAX_FORM_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_FORM_BYTES,
    )
    app.register_blueprint(open_routes)
    for part in (errors, strangers, headers, assets, typesetting, api_pages, practice, teach, lti):
        part.register(app)
    return app
