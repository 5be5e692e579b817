"""The functions that authors may call. Each works in any number system, its first argument."""

import heapq
import inspect
import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple, TypeVar

from grader.formula.arithmetic import Arithmetic, FormulaError, Value, same
from grader.formula.arrays import MAX_CELLS, cells, checked, each, pairwise

_Body = TypeVar("_Body", bound=Callable[..., Value])


class Function(NamedTuple):
    body: Callable[..., Value]
    arities: range


FUNCTIONS: dict[str, Function] = {}


def _function(body: _Body) -> _Body:
    parameters = list(inspect.signature(body).parameters.values())[1:]
    required = sum(parameter.default is parameter.empty for parameter in parameters)
    FUNCTIONS[body.__name__.strip("_")] = Function(body, range(required, len(parameters) + 1))
    return body


def whole(numbers: Arithmetic, x: Value) -> int:
    value = numbers.value(x)
    if not math.isfinite(value) or not same(value, round(value)):
        raise FormulaError(f"A whole number is needed, not {value:g}.")
    return round(value)


def _vector(x: Value) -> list[Value]:
    if type(x) is not list or type(x[0]) is list:
        raise FormulaError("A list of single values is needed.")
    return x


def _table(x: Value) -> list[list[Value]]:
    if type(x) is not list or type(x[0]) is not list:
        raise FormulaError("A table is needed.")
    return x


def _by_row(function: Callable[[list[Value]], Value], x: Value) -> Value:
    return list(map(function, x)) if type(x[0]) is list else function(x)


def _count(numbers: Arithmetic, x: Value) -> int:
    """The length of a list, or a number that stands for one."""
    count = len(x) if type(x) is list else whole(numbers, x)
    if not 0 < count <= MAX_CELLS:
        raise FormulaError(f"A list holds from 1 to {MAX_CELLS:,} values, not {count}.")
    return count


# Totals


@_function
def _sum(numbers: Arithmetic, x: Value) -> Value:
    return numbers.sum(cells(x))


@_function
def _mean(numbers: Arithmetic, x: Value) -> Value:
    return numbers.mean(cells(x))


@_function
def _prod(numbers: Arithmetic, x: Value) -> Value:
    return reduce(numbers.mul, cells(x))


@_function
def _row_sums(numbers: Arithmetic, table: Value) -> Value:
    return list(map(numbers.sum, _table(table)))


@_function
def _column_sums(numbers: Arithmetic, table: Value) -> Value:
    return _row_sums(numbers, _transpose(numbers, table))


# Information


@_function
def _surprise(numbers: Arithmetic, q: Value) -> Value:
    return each(numbers.neg, each(numbers.log, q))


def _weighted_logs(numbers: Arithmetic, weights: Value, x: Value) -> Value:
    return numbers.sum(cells(pairwise(numbers.mul, weights, each(numbers.log, x))))


@_function
def _cross_entropy(numbers: Arithmetic, p: Value, q: Value) -> Value:
    return numbers.neg(_weighted_logs(numbers, p, q))


@_function
def _entropy(numbers: Arithmetic, p: Value) -> Value:
    return _cross_entropy(numbers, p, p)


@_function
def _kl(numbers: Arithmetic, p: Value, q: Value) -> Value:
    by_ratios = _weighted_logs(numbers, p, pairwise(numbers.div, p, q))
    if not numbers.follows_routes:
        return by_ratios
    by_difference = numbers.sub(_cross_entropy(numbers, p, q), _entropy(numbers, p))
    by_inverse_ratios = _cross_entropy(numbers, p, pairwise(numbers.div, q, p))
    return reduce(numbers.either, (by_ratios, by_difference, by_inverse_ratios))


def _with_and_without_shift(
    numbers: Arithmetic, logits: list[Value], finish: Callable[[list[Value], Value], Value]
) -> Value:
    """Both ways to exponentiate logits: as they are, and less their maximum."""
    top = _max(numbers, logits)

    def shifted() -> Value:
        return finish([numbers.exp(numbers.sub(z, top)) for z in logits], top)

    if not -3 <= numbers.value(top) <= 30:  # Four decimals can't hold the plain exponentials.
        return shifted()
    plain = finish(list(map(numbers.exp, logits)), numbers.of(0))
    return pairwise(numbers.either, plain, shifted()) if numbers.follows_routes else plain


@_function
def _softmax(numbers: Arithmetic, logits: Value) -> Value:
    def normalise(powers: list[Value], _shift: Value) -> Value:
        return pairwise(numbers.div, powers, numbers.sum(powers))

    return _by_row(lambda row: _with_and_without_shift(numbers, row, normalise), logits)


@_function
def _logsumexp(numbers: Arithmetic, logits: Value) -> Value:
    def log_total(powers: list[Value], shift: Value) -> Value:
        return numbers.add(shift, numbers.ln(numbers.sum(powers)))

    return _by_row(lambda row: _with_and_without_shift(numbers, row, log_total), logits)


@_function
def _sigmoid(numbers: Arithmetic, logits: Value) -> Value:
    def squash(z: Value) -> Value:
        one, power = numbers.of(1), numbers.exp(z)
        usual = numbers.div(one, numbers.add(one, numbers.exp(numbers.neg(z))))
        other = numbers.div(power, numbers.add(one, power))
        return numbers.either(usual, other) if numbers.value(z) > -700 else other

    return each(squash, logits)


@_function
def _huffman(numbers: Arithmetic, p: Value) -> Value:
    """The length of each symbol's codeword."""
    lengths = [0] * len(_vector(p))
    groups = [(numbers.value(weight), [symbol]) for symbol, weight in enumerate(p)]
    heapq.heapify(groups)
    while len(groups) > 1:
        (weight, first), (other_weight, second) = heapq.heappop(groups), heapq.heappop(groups)
        for symbol in first + second:
            lengths[symbol] += 1
        heapq.heappush(groups, (weight + other_weight, first + second))
    return list(map(numbers.of, lengths))


@_function
def _either(numbers: Arithmetic, first: Value, other: Value) -> Value:
    return pairwise(numbers.either, first, other)


# Order


def _extreme(numbers: Arithmetic, pick: Callable[..., Value], a: Value, b: Value) -> Value:
    if b is None:
        return pick(cells(a), key=numbers.value)
    return pairwise(partial(pick, key=numbers.value), a, b)


@_function
def _max(numbers: Arithmetic, a: Value, b: Value = None) -> Value:
    return _extreme(numbers, max, a, b)


@_function
def _min(numbers: Arithmetic, a: Value, b: Value = None) -> Value:
    return _extreme(numbers, min, a, b)


def _position(numbers: Arithmetic, pick: Callable[..., float], row: list[Value]) -> Value:
    values = list(map(numbers.value, row))
    best = pick(values)
    return numbers.of(next((i for i, value in enumerate(values) if same(value, best)), 0))


@_function
def _argmax(numbers: Arithmetic, x: Value) -> Value:
    return _by_row(partial(_position, numbers, max), x)


@_function
def _argmin(numbers: Arithmetic, x: Value) -> Value:
    return _by_row(partial(_position, numbers, min), x)


@_function
def _sort(numbers: Arithmetic, x: Value) -> Value:
    return sorted(_vector(x), key=numbers.value)


@_function
def _argsort(numbers: Arithmetic, x: Value) -> Value:
    order = sorted(range(len(_vector(x))), key=lambda i: numbers.value(x[i]))
    return list(map(numbers.of, order))


# Rounding, which gives exact numbers


def _to_grid(numbers: Arithmetic, rule: Callable[[float], int], x: Value, decimals: int) -> Value:
    def snap(cell: Value) -> Value:
        scaled = numbers.value(cell) * 10**decimals
        if not math.isfinite(scaled):
            return cell
        return numbers.of(Fraction(rule(round(scaled, 7)), 10**decimals))

    return each(snap, x)


@_function
def _round(numbers: Arithmetic, x: Value, decimals: Value = None) -> Value:
    places = 0 if decimals is None else whole(numbers, decimals)
    if not 0 <= places <= 12:
        raise FormulaError("round takes from 0 to 12 decimals.")
    return _to_grid(numbers, lambda y: int(y + math.copysign(0.5, y)), x, places)


@_function
def _floor(numbers: Arithmetic, x: Value) -> Value:
    return _to_grid(numbers, math.floor, x, 0)


@_function
def _ceil(numbers: Arithmetic, x: Value) -> Value:
    return _to_grid(numbers, math.ceil, x, 0)


# Tests, which give 1 or 0


@_function
def _isinf(numbers: Arithmetic, x: Value) -> Value:
    return each(lambda cell: numbers.of(math.isinf(numbers.value(cell))), x)


@_function
def _any(numbers: Arithmetic, x: Value) -> Value:
    return numbers.of(any(map(numbers.value, cells(x))))


@_function
def _all(numbers: Arithmetic, x: Value) -> Value:
    return numbers.of(all(map(numbers.value, cells(x))))


@_function
def _distinct(numbers: Arithmetic, x: Value) -> Value:
    values = sorted(map(numbers.value, cells(x)))
    return numbers.of(not any(map(same, values, values[1:])))


@_function
def _where(numbers: Arithmetic, test: Value, if_true: Value, if_false: Value) -> Value:
    kept = pairwise(lambda flag, x: x if numbers.value(flag) else None, test, if_true)
    return pairwise(lambda x, other: other if x is None else x, kept, if_false)


# Lists


@_function
def _len(numbers: Arithmetic, x: Value) -> Value:
    return numbers.of(len(x) if type(x) is list else 1)


@_function
def _range(numbers: Arithmetic, first: Value, stop: Value = None) -> Value:
    start = 0 if stop is None else whole(numbers, first)
    count = _count(numbers, first if stop is None else numbers.sub(stop, first))
    return [numbers.of(start + i) for i in range(count)]


@_function
def _repeat(numbers: Arithmetic, x: Value, times: Value) -> Value:
    return checked([x] * _count(numbers, times))


@_function
def _one_hot(numbers: Arithmetic, position: Value, classes: Value) -> Value:
    count = _count(numbers, classes)

    def row(at: Value) -> Value:
        return [numbers.of(int(i == whole(numbers, at))) for i in range(count)]

    return checked(each(row, position))


@_function
def _join(numbers: Arithmetic, a: Value, b: Value) -> Value:
    return checked(cells(a) + cells(b))


@_function
def _flatten(numbers: Arithmetic, x: Value) -> Value:
    return cells(x)


@_function
def _reverse(numbers: Arithmetic, x: Value) -> Value:
    return x[::-1] if type(x) is list else x


@_function
def _transpose(numbers: Arithmetic, table: Value) -> Value:
    return list(map(list, zip(*_table(table), strict=True)))


@_function
def _outer(numbers: Arithmetic, a: Value, b: Value) -> Value:
    _count(numbers, numbers.of(len(_vector(a)) * len(_vector(b))))
    return [[numbers.mul(x, y) for y in b] for x in a]


# Words


@_function
def _labels(numbers: Arithmetic, words: Value, count: Value, spare: Value = "class") -> Value:
    """The first `count` words, or numbered spares where a caller's own list is longer."""
    needed = _count(numbers, count)
    enough = len(_vector(words)) >= needed
    return words[:needed] if enough else _numbered(numbers, spare, count)


@_function
def _numbered(numbers: Arithmetic, word: Value, count: Value) -> Value:
    return [f"{word[:100]} {i + 1}".strip() for i in range(_count(numbers, count))]


@_function
def _capital(numbers: Arithmetic, words: Value) -> Value:
    return each(lambda word: word[:1].upper() + word[1:], words)
