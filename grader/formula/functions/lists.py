"""Functions that total, order and build lists."""

from collections.abc import Callable
from functools import partial, reduce

from grader.formula.arithmetic import Arithmetic, Value, same
from grader.formula.arrays import cells, checked, each, pairwise
from grader.formula.functions.registry import as_table, as_vector, by_row, count_of, function, whole

# Totals


@function
def _sum(numbers: Arithmetic, x: Value) -> Value:
    return numbers.sum(cells(x))


@function
def _mean(numbers: Arithmetic, x: Value) -> Value:
    return numbers.mean(cells(x))


@function
def _prod(numbers: Arithmetic, x: Value) -> Value:
    return reduce(numbers.mul, cells(x))


@function
def _row_sums(numbers: Arithmetic, table: Value) -> Value:
    return list(map(numbers.sum, as_table(table)))


@function
def _column_sums(numbers: Arithmetic, table: Value) -> Value:
    return _row_sums(numbers, _transpose(numbers, table))


# Order


def _extreme(numbers: Arithmetic, pick: Callable[..., Value], a: Value, b: Value) -> Value:
    if b is None:
        return pick(cells(a), key=numbers.value)
    return pairwise(partial(pick, key=numbers.value), a, b)


@function
def _max(numbers: Arithmetic, a: Value, b: Value = None) -> Value:
    return _extreme(numbers, max, a, b)


@function
def _min(numbers: Arithmetic, a: Value, b: Value = None) -> Value:
    return _extreme(numbers, min, a, b)


def _position(numbers: Arithmetic, pick: Callable[..., float], row: list[Value]) -> Value:
    values = list(map(numbers.value, row))
    best = pick(values)
    return numbers.of(next((i for i, value in enumerate(values) if same(value, best)), 0))


@function
def _argmax(numbers: Arithmetic, x: Value) -> Value:
    return by_row(partial(_position, numbers, max), x)


@function
def _argmin(numbers: Arithmetic, x: Value) -> Value:
    return by_row(partial(_position, numbers, min), x)


@function
def _sort(numbers: Arithmetic, x: Value) -> Value:
    return sorted(as_vector(x), key=numbers.value)


@function
def _argsort(numbers: Arithmetic, x: Value) -> Value:
    order = sorted(range(len(as_vector(x))), key=lambda i: numbers.value(x[i]))
    return list(map(numbers.of, order))


# Building


@function
def _len(numbers: Arithmetic, x: Value) -> Value:
    return numbers.of(len(x) if type(x) is list else 1)


@function
def _range(numbers: Arithmetic, first: Value, stop: Value = None) -> Value:
    start = 0 if stop is None else whole(numbers, first)
    count = count_of(numbers, first if stop is None else numbers.sub(stop, first))
    return [numbers.of(start + i) for i in range(count)]


@function
def _repeat(numbers: Arithmetic, x: Value, times: Value) -> Value:
    return checked([x] * count_of(numbers, times))


@function
def _one_hot(numbers: Arithmetic, position: Value, classes: Value) -> Value:
    count = count_of(numbers, classes)

    def row(at: Value) -> Value:
        return [numbers.of(int(i == whole(numbers, at))) for i in range(count)]

    return checked(each(row, position))


@function
def _join(numbers: Arithmetic, a: Value, b: Value) -> Value:
    return checked(cells(a) + cells(b))


@function
def _flatten(numbers: Arithmetic, x: Value) -> Value:
    return cells(x)


@function
def _reverse(numbers: Arithmetic, x: Value) -> Value:
    return x[::-1] if type(x) is list else x


@function
def _transpose(numbers: Arithmetic, table: Value) -> Value:
    return list(map(list, zip(*as_table(table), strict=True)))


@function
def _outer(numbers: Arithmetic, a: Value, b: Value) -> Value:
    count_of(numbers, numbers.of(len(as_vector(a)) * len(as_vector(b))))
    return [[numbers.mul(x, y) for y in b] for x in a]


# Words


@function
def _labels(numbers: Arithmetic, words: Value, count: Value, spare: Value = "class") -> Value:
    """The first `count` words, or numbered spares where a caller's own list is longer."""
    needed = count_of(numbers, count)
    enough = len(as_vector(words)) >= needed
    return words[:needed] if enough else _numbered(numbers, spare, count)


@function
def _numbered(numbers: Arithmetic, word: Value, count: Value) -> Value:
    return [f"{word[:100]} {i + 1}".strip() for i in range(count_of(numbers, count))]


@function
def _capital(numbers: Arithmetic, words: Value) -> Value:
    return each(lambda word: word[:1].upper() + word[1:], words)
