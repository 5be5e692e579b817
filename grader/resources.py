"""Where the shipped problem bank and page templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; in a clone they sit beside it.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

PROBLEM_BANK = _ROOT / "problem_bank"
TEMPLATES = _ROOT / "templates"
