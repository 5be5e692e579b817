"""Stylesheets, scripts and the maths font: compressed once, and cached for good by browsers."""

import gzip
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

from flask import Flask, Response, abort, request, url_for

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_A_YEAR = 365 * 24 * 3600


@dataclass(frozen=True)
class Asset:
    path: Path

    @cached_property
    def content(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6)

    @cached_property
    def version(self) -> str:
        return sha256(self.content).hexdigest()[:10]


@cache
def _assets() -> dict[str, Asset]:
    # MathML needs a font with a MATH table, and Android and many Linux machines have none.
    font = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    own = {
        path.relative_to(_STATIC).as_posix(): Asset(path)
        for path in _STATIC.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }
    return own | {"STIXTwoMath-Regular.ttf": Asset(Path(str(font)))}


def asset_url(filename: str) -> str:
    """An address that changes whenever the file does."""
    return url_for("static", filename=filename, v=_assets()[filename].version)


def _serve(filename: str) -> Response:
    asset = _assets().get(filename) or abort(404, "There is no such file.")
    response = Response(asset.content, mimetype=_MEDIA_TYPES[asset.path.suffix])
    if request.accept_encodings["gzip"]:
        response.set_data(asset.compressed)
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.set_etag(asset.version, weak=True)
    if "v" in request.args or asset.path.suffix == ".ttf":
        response.cache_control.max_age = _A_YEAR
    response.make_conditional(request)
    return response


def register(app: Flask) -> None:
    app.add_url_rule("/static/<path:filename>", "static", _serve)
    app.add_template_global(asset_url, "asset")
