"""The functions that authors may call. Each works in any number system, its first argument."""

from grader.formula.functions import discrete, information, lists  # noqa: F401 (They register.)
from grader.formula.functions.registry import FUNCTIONS, whole

__all__ = ["FUNCTIONS", "whole"]
