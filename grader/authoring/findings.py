"""Collecting a template's faults: each once, however many draws show it."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from grader.bank import Template
from grader.bank.yamlfile import DocumentError, Fault, Place
from grader.errors import InputError
from grader.formula.arithmetic import FormulaError


class Finding(NamedTuple):
    place: Place
    kind: str  # Findings of one kind at one place are one fault.
    message: str


class Findings:
    def __init__(self, template: Template) -> None:
        self._template = template
        self._faults: dict[Hashable, Fault] = {}

    @property
    def faults(self) -> list[Fault]:
        return sorted(self._faults.values())

    def add(self, findings: Iterable[Finding], seen_in: str = "", at: Place = ()) -> None:
        """An error that ends `findings` is a fault too, at `at` if it has no place of its own."""
        with self.catching(seen_in, at):
            for place, kind, message in findings:
                self._keep((place, kind), self._template.fault(place, message), seen_in)

    @contextmanager
    def catching(self, seen_in: str, at: Place = ()) -> Iterator[None]:
        try:
            yield
        except FormulaError as error:
            self._keep(error.formula, self._template.formula_fault(error), seen_in)
        except DocumentError as error:
            self._keep(error.faults[0].line, error, seen_in)
        except InputError as error:
            self._keep(at, self._template.fault(at, str(error)), seen_in)

    def _keep(self, identity: Hashable, error: DocumentError, seen_in: str) -> None:
        fault = error.faults[0]
        message = f"{fault.message} ({seen_in})" if seen_in else fault.message
        self._faults.setdefault(identity, fault._replace(message=message))
