"""What the reader owes for any text at all. The fuzzer and the property tests both check it."""

import math

from grader.formula.printing import to_text
from grader.formula.reading import (
    Reading,
    UnreadableError,
    evaluate,
    read_formula,
    read_number,
    read_table,
    read_vector,
)

POINT = {"q": 0.3, "z_1": -2.0, "epsilon": 0.0}
_COMMON = """0 1 2 10 0.7 0,25 1e-9 1e400 999 . ... % e pi inf nan q z1 ε H x
    + - * / ^ ( ) ( ) [ ] { } | , ; = : _ < > & ' " $ ≈ × · − ½ ² ⁻¹ ₂ √"""
_RARE = r"""ln log log2 lg exp sqrt abs pow np.log math.log tensor( nats bits per in of base and
    \frac \log \sqrt \over \left( \right) \text{ \\ \begin{array} \end{array} ^T
    sum( mean( ** \overline{ ³√ ,000"""
FRAGMENTS = [*_COMMON.split() * 2, *_RARE.split(), *" " * 12, *"\t\n\u200b"]
_READERS = (
    lambda text: [read_number(text, "bits")],
    read_vector,
    lambda text: [cell for row in read_table(text) for cell in row],
)


def check(text: str) -> None:
    """Every reader returns values that are not NaN and that print faithfully, or it refuses."""
    for read in _READERS:
        try:
            readings = read(text)
        except UnreadableError as refusal:
            _check_refusal(refusal, text)
        else:
            assert readings
            for reading in readings:
                _check_reading(reading)
    try:
        formula = read_formula(text, POINT)
    except UnreadableError as refusal:
        _check_refusal(refusal, text)
    else:
        assert formula.latex
        assert isinstance(evaluate(formula.tree, POINT), float)


def _check_refusal(refusal: UnreadableError, text: str) -> None:
    assert 0 < len(str(refusal).encode()) < 3_000
    assert refusal.position is None or 0 <= refusal.position <= len(text)


def _check_reading(reading: Reading) -> None:
    assert not math.isnan(reading.value)
    assert reading.latex
    printed = to_text(reading.tree)
    # Printing adds brackets, which may take a long answer past the limits.
    if len(printed) < 100:
        again = read_number(printed).value
        assert math.isclose(again, reading.value, rel_tol=1e-6, abs_tol=1e-20), printed
