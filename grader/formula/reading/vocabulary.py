"""Every spelling of an operator, function, constant or variable, and the token it stands for."""

import re
from functools import lru_cache
from typing import NamedTuple

from grader.formula.printing import GREEK, split_subscript

LOGARITHMS = frozenset({"ln", "log", "lb", "lg", "log10", "math.log"})
TWO_ARGUMENTS = frozenset({"pow", "fraction"})
AGGREGATES = frozenset({"sum", "mean"})
FUNCTIONS = LOGARITHMS | {"exp", "sqrt", "√", "cbrt", "abs", "log1p", "expm1", "sigmoid"}
CONSTANTS = frozenset({"e", "pi", "inf"})
BRACKETS = {"(": ")", "[": "]", "{": "}"}
CLOSERS = frozenset(BRACKETS.values())
DIGITS = frozenset("0123456789")
VARIABLE_MARK = "@"

# These may run into their neighbours, as in "2xln2" or "qlnq".
_SYMBOLS = {
    "ln": r"ln \ln",
    "log": r"log \log logbase",
    "lb": r"lb ld \lb",
    "lg": r"lg \lg",
    "exp": r"exp \exp",
    "sqrt": r"sqrt \sqrt",
    "cbrt": "cbrt ∛",
    "abs": "abs",
    "log1p": "log1p",
    "expm1": "expm1",
    "sigmoid": r"sigmoid \sigma",
    "pow": "pow power",
    "frac": r"\frac \dfrac \tfrac \cfrac \nicefrac \sfrac",
    "over": r"\over",
    "e": r"\exponentiale",
    "pi": r"pi \pi pi()",
    "inf": r"inf infty infinity infinite \infty \inf \infin ∞",
    "*": r"\times \cdot \cdotp \ast \star \bullet \* .*",
    "/": r"\div ./",
    "^": "** .^",
    "%": r"\%",
    ",": "{,}",
    "=": r"~ := => -> \approx \simeq \sim \cong \equiv \doteq \to \rightarrow \implies "
    r"&= &\approx",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "[": r"\lbrack",
    "]": r"\rbrack",
    "|": r"\lvert \rvert \vert",
    "<": r"\langle",
    ">": r"\rangle",
    "±": r"+/- \pm \mp ∓",
    "\n": r"\\",
}
# These count only as whole words.
_WORDS = {
    "=": "is equals about around approx approx. approximately roughly ca. circa aprox aprox.",
    "+": "plus positive",
    "-": "minus negative",
    "*": "times",
    "%": "percent",
    "inf": "oo infini infinito infinita unendlich oneindig 无穷 无穷大 無限大",
    "sum": "sum",
    "mean": "mean average",
    "fraction": "fraction rational",
    "nats": "nat nats нат ната натов 奈特 ナット",
    "bits": "bit bits shannon shannons sh бит бита битов 比特 ビット 비트",
    "nan": "nan undefined",
    "base": "base",
    "of": "of",
    "in": "in",
    "per": "per",
    "and": "and",
}
_MODULES = ("np", "numpy", "jnp", "torch", "tf.math", "tf", "math", "sp", "sympy")
_MEMBERS = {
    "ln": "log",
    "lb": "log2",
    "pow": "pow power",
    "abs": "abs fabs",
    "inf": "inf infty infinity oo",
    "sum": "sum fsum",
    "mean": "mean average",
} | {name: name for name in ("log10", "log1p", "exp", "expm1", "sqrt", "sigmoid", "e", "pi", "nan")}
_MATRICES = ("matrix", "pmatrix", "bmatrix", "smallmatrix", "array")

_COMMAND = r"\\[a-z]++"
_NUMBER = r"[0-9]++(?:\.(?!\.)[0-9]*+)?+(?:e[-+]?[0-9]++)?|\.[0-9]++(?:e[-+]?[0-9]++)?"


class Vocabulary(NamedTuple):
    """`pattern` cuts lower-case text into spellings, and `tokens` names those that it knows.

    `variables` gives, for a variable's token, the names that differ from it only in case.
    """

    pattern: re.Pattern[str]
    tokens: dict[str, str]
    variables: dict[str, list[str]]


@lru_cache(maxsize=256)
def vocabulary(variables: frozenset[str]) -> Vocabulary:
    symbols, words = _by_spelling(_SYMBOLS), _by_spelling(_WORDS)
    names: dict[str, list[str]] = {}
    for name in sorted(variables):
        token = VARIABLE_MARK + name.lower()
        names.setdefault(token, []).append(name)
        symbols |= dict.fromkeys(_variable_spellings(name.lower()), token)
    members = {
        f"{module}.{member}": token
        for module in _MODULES
        for member, token in _by_spelling(_MEMBERS).items()
    }
    members["math.log"] = "math.log"  # alone among them, it takes a base
    for matrix in _MATRICES:
        symbols |= {rf"\begin{{{matrix}}}": "[", rf"\end{{{matrix}}}": "]"}
    words["per cent"] = "%"
    alternatives = [
        # The commonest tokens come first, for speed.
        r"[()/^]",
        _NUMBER,
        r"\*(?!\*)|-(?!>)|\+(?!/)|ln|log(?:2|10)(?=\()",
        rf"(?:{_any_of(_MODULES)})\.[a-z][a-z0-9]*+",
        rf"(?<![a-z])(?:{_any_of(tuple(words))})(?![a-z])",
        _any_of(tuple(s for s in symbols if not re.fullmatch(_COMMAND, s))),
        _COMMAND,
        r"\S",
    ]
    pattern = re.compile(rf"(?=\S)(?:{'|'.join(alternatives)})")
    return Vocabulary(pattern, members | words | symbols | {"log2": "lb"}, names)


def _by_spelling(table: dict[str, str]) -> dict[str, str]:
    return {spelling: token for token, text in table.items() for spelling in text.split()}


def _any_of(spellings: tuple[str, ...]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


def _variable_spellings(name: str) -> list[str]:
    stem, subscript = split_subscript(name)
    stems = [stem, rf"\{stem}", rf"\{stem} ", rf"\var{stem}"] if stem in GREEK else [stem]
    if stem == "epsilon":
        stems.append("eps")
    if not subscript:
        return stems
    endings = (subscript, f"_{subscript}", f"_{{{subscript}}}", f"_({subscript})")
    return [start + ending for start in stems for ending in endings]
