"""The tree that every formula is parsed into."""

from typing import Literal, NamedTuple, TypeAlias

Unit: TypeAlias = Literal["nats", "bits"]


class Number(NamedTuple):
    """An unsigned decimal, kept as it was spelled: "0.10", "2", "1e-7"."""

    digits: str


class Name(NamedTuple):
    """A variable, or one of the constants `e`, `pi` and `inf`."""

    id: str


class Word(NamedTuple):
    """Quoted text. Only authors' formulas hold it."""

    text: str


class Apply(NamedTuple):
    """An operator or function with its arguments.

    Arithmetic on single numbers uses `add` and `mul` (two or more arguments), `sub`, `div`,
    `pow`, `neg`, `ln`, `log` (value, base), `exp`, `sqrt` and `abs`.
    """

    op: str
    args: tuple["Node", ...]


Node: TypeAlias = Number | Name | Word | Apply
