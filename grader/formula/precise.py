"""The value of a SymPy expression to 120 digits.

Unlike `evalf`, this works out only once a part that many cells share, and never raises its
precision to chase a sum that cancels.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import mpmath
import sympy

# Enough for a divergence between distributions that first differ in their 40th digit. The context
# is our own because mpmath's global one has a single precision for all threads.
_MP = mpmath.MPContext()
_MP.dps = 120
_NOISE = _MP.mpf("1e-110")


def precise_sum(*terms: Any) -> Any:
    """Exactly 0 if no more than rounding error is left."""
    total = _MP.fsum(terms)
    return _MP.zero if abs(total) < _NOISE * max(map(abs, terms)) else total


_NUMERIC: dict[type, Callable[..., Any]] = {
    sympy.Add: precise_sum,
    sympy.Mul: lambda *factors: _MP.fprod(factors),
    sympy.Pow: _MP.power,
    sympy.log: _MP.log,
    sympy.exp: _MP.exp,
    sympy.Abs: abs,
}


@lru_cache(maxsize=4096)
def precise(expression: sympy.Expr) -> Any:
    if expression.is_Rational:
        return _MP.mpf(expression.p) / expression.q
    if function := _NUMERIC.get(type(expression)):
        return function(*map(precise, expression.args))
    return _MP.convert(expression.evalf(_MP.dps))
