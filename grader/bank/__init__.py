"""Templates and quizzes: their schemas, and loading them from YAML."""

from grader.bank.loading import Bank, Topic, load_bank, parse_template
from grader.bank.template import Template, thaw

__all__ = ["Bank", "Template", "Topic", "load_bank", "parse_template", "thaw"]
