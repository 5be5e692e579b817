"""This site's addresses, as an LMS is told them."""

from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Tool:
    root: str  # Without a trailing slash.

    @property
    def login(self) -> str:
        return f"{self.root}/lti/login"

    @property
    def launch(self) -> str:
        return f"{self.root}/lti/launch"

    @property
    def jwks(self) -> str:
        return f"{self.root}/lti/jwks"

    @property
    def register(self) -> str:
        return f"{self.root}/lti/register"

    @property
    def domain(self) -> str:
        """As Moodle derives it from the launch address: with the port, without "www."."""
        return urlsplit(self.root).netloc.removeprefix("www.")
