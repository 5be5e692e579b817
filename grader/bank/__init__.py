"""Templates and quizzes: their schemas, and loading them from YAML."""

from typing import TYPE_CHECKING

from grader.lazy import lazy_names

__all__ = ["Bank", "Template", "Topic", "load_bank", "parse_template", "thaw"]

if TYPE_CHECKING:
    from grader.bank.loading import Bank, Topic, load_bank, parse_template
    from grader.bank.template import Template, thaw
else:
    __getattr__ = lazy_names(
        __name__, dict.fromkeys(__all__, "loading") | {"Template": "template", "thaw": "template"}
    )
