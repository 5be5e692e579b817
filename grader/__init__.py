"""Exercises on entropy, cross-entropy and KL divergence: drawn at random, and marked fairly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.bank import load_bank
    from grader.errors import InputError
    from grader.marking import Status, grade
    from grader.problems import generate, solve

__all__ = ["InputError", "Status", "generate", "grade", "load_bank", "solve"]

# Imported on first use, so that `grader --help` does not wait for the engine.
_HOMES = {
    "InputError": "errors",
    "Status": "marking",
    "generate": "problems",
    "grade": "marking",
    "load_bank": "bank",
    "solve": "problems",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute '{name}'")
    globals()[name] = getattr(import_module(f"grader.{_HOMES[name]}"), name)
    return globals()[name]
