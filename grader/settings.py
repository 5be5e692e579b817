"""The server's settings, read from `GRADER_*` environment variables."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

from grader.errors import InputError


@dataclass(frozen=True)
class Settings:
    data: Path
    database_url: str | None = None  # None: SQLite, in `data`.
    public_url: str | None = None  # Without a trailing slash.
    anonymous_practice: bool = True

    @property
    def sqlite_file(self) -> Path:
        return self.data / "grader.sqlite3"

    @classmethod
    def from_environment(cls) -> Self:
        data = os.environ.get("GRADER_DATA") or user_data_path("entropy-grader", appauthor=False)
        return cls(
            data=Path(data).expanduser().absolute(),
            database_url=os.environ.get("GRADER_DATABASE_URL") or None,
            public_url=_web_address("GRADER_PUBLIC_URL"),
            anonymous_practice=_switch("GRADER_ANONYMOUS_PRACTICE", default=True),
        )


def _web_address(name: str) -> str | None:
    text = os.environ.get(name, "").strip().rstrip("/")
    if not text:
        return None
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise InputError(f"{name} must be an address such as https://grader.example.edu.")
    return text


def _switch(name: str, *, default: bool) -> bool:
    text = os.environ.get(name, "").strip().lower()
    if not text:
        return default
    if text in ("on", "yes", "true", "1"):
        return True
    if text in ("off", "no", "false", "0"):
        return False
    raise InputError(f"{name} must be 'on' or 'off', not '{text}'.")
