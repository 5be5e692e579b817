"""Working a formula out. A tree is compiled to closures, once for each number system."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from typing import TypeAlias

from grader.formula import reals
from grader.formula.arithmetic import Arithmetic, FormulaError, Value, same
from grader.formula.arrays import cells, checked, each, pairwise
from grader.formula.functions import FUNCTIONS, whole
from grader.formula.syntax import ELEMENTARY, free_names, parse
from grader.formula.tree import Name, Node, Number, Word

BUILT_IN_NAMES = frozenset([*reals.CONSTANTS, "base", "unit"])
MAX_WORK = 200_000  # Operations on single numbers, in one formula.
_WORK_OF_A_TURN = 20

Compiled: TypeAlias = Callable[["Scope"], Value]


class Scope(dict[str, Value]):
    """What names mean in one number system. Each is worked out when first asked for."""

    __slots__ = ("definitions", "given", "numbers", "started_at", "work")

    def __init__(
        self, numbers: Arithmetic, given: Mapping[str, Value], definitions: Mapping[str, Compiled]
    ) -> None:
        self.numbers = numbers
        self.given = given
        self.definitions = definitions
        self.work = self.started_at = 0  # In all, and when the latest formula began.

    def __missing__(self, name: str) -> Value:
        if name in self.given:
            value = self.given[name]
            if type(value[0] if type(value) is list else value) is not str:
                value = each(self.numbers.of, value)
        else:
            value = self.definitions[name](self)
        self[name] = value
        return value

    def fresh(self) -> "Scope":
        """The same names, none of them worked out yet."""
        return Scope(self.numbers, self.given, self.definitions)

    def spend(self, x: Value, extra: int = 0) -> Value:
        """Counts the work of going through `x`, and gives it back."""
        if type(x) is list:
            self.work += extra + (len(x) * len(x[0]) if type(x[0]) is list else len(x))
            if self.work - self.started_at > MAX_WORK:
                raise FormulaError("The formula takes too much work.")
        return x


class Formula:
    """An author's formula. Call it with a scope for its value there."""

    __slots__ = ("_compiled", "names", "text", "tree")

    def __init__(self, text: str) -> None:
        self.text = text
        self.tree = parse(text)
        self.names = free_names(self.tree) - BUILT_IN_NAMES
        self._compiled: dict[Arithmetic, Compiled] = {}

    def __call__(self, scope: Scope) -> Value:
        numbers = scope.numbers
        run = self._compiled.get(numbers)
        if run is None:
            run = self._compiled[numbers] = _compile(self.tree, numbers)
        scope.started_at = scope.work
        try:
            return run(scope)
        except FormulaError as error:
            error.formula = error.formula or self.text
            raise
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
            raise self.fault(
                "It uses a word, a number or a list where another is needed."
            ) from error

    def holds(self, scope: Scope) -> bool:
        """Whether the formula is true; a list must be true throughout."""
        result = self(scope)
        return bool(result) if type(result) is float else all(self.numbers_in(result, scope))

    def numbers_in(self, value: Value, scope: Scope) -> list[float]:
        """The cells of a value that this formula gave in `scope`, as floats."""
        flat = cells(value)
        if type(flat[0]) is str:
            raise self.fault("It gives a word where a number is needed.")
        return list(map(scope.numbers.value, flat))

    def fault(self, message: str) -> FormulaError:
        error = FormulaError(message)
        error.formula = self.text
        return error


@lru_cache(maxsize=4096)
def formula(text: str) -> Formula:
    """Templates share many formulas, and with this they share the compiled ones too."""
    return Formula(text)


def _compile(tree: Node, numbers: Arithmetic) -> Compiled:
    if isinstance(tree, Name) and tree.id not in BUILT_IN_NAMES:
        return operator.itemgetter(tree.id)
    if isinstance(tree, Name | Number | Word):
        constant = _constant(tree, numbers)
        return lambda scope: constant
    op = tree.op
    parts = [_compile(argument, numbers) for argument in tree.args]
    if op == "for":
        (variable,) = free_names(tree.args[0])
        return _comprehension(numbers, variable, *parts[1:])
    if op in _FORMS:
        return _FORMS[op](numbers, *parts)
    if op in FUNCTIONS:
        return _call(partial(FUNCTIONS[op].body, numbers), parts)
    if op in _COMPARISONS:
        return _binary(_comparison(numbers, _COMPARISONS[op]), *parts)
    if op in ELEMENTARY or op == "neg":
        return _unary(getattr(numbers, op), *parts)
    return _binary(getattr(numbers, op), *parts)


def _constant(leaf: Name | Number | Word, numbers: Arithmetic) -> Value:
    if isinstance(leaf, Word):
        return leaf.text
    if isinstance(leaf, Number):
        return numbers.of(Fraction(leaf.digits))
    if leaf.id == "unit":
        return numbers.unit
    if leaf.id == "base":
        return numbers.base()
    return numbers.constant(leaf.id)


def _unary(function: Callable[[Value], Value], operand: Compiled) -> Compiled:
    def run(scope: Scope) -> Value:
        x = operand(scope)
        if type(x) is not list:
            return function(x)
        scope.spend(x)
        return each(function, x)

    return run


def _binary(function: Callable[[Value, Value], Value], left: Compiled, right: Compiled) -> Compiled:
    def run(scope: Scope) -> Value:
        a, b = left(scope), right(scope)
        if type(a) is not list and type(b) is not list:
            return function(a, b)
        return scope.spend(pairwise(function, a, b))

    return run


def _call(function: Callable[..., Value], parts: list[Compiled]) -> Compiled:
    first, second, *_ = *parts, parts[0]
    runs: dict[int, Compiled] = {
        1: lambda scope: function(scope.spend(first(scope))),
        2: lambda scope: function(scope.spend(first(scope)), second(scope)),
    }
    return runs.get(len(parts)) or (lambda scope: function(*[scope.spend(p(scope)) for p in parts]))


_COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _comparison(
    numbers: Arithmetic, test: Callable[[Value, Value], bool]
) -> Callable[[Value, Value], Value]:
    value, truths = numbers.value, (numbers.of(0), numbers.of(1))

    def compare(a: Value, b: Value) -> Value:
        if type(a) is str or type(b) is str:
            return truths[test(a, b)]
        x, y = value(a), value(b)
        return truths[test(x, x if same(x, y) else y)]

    return compare


def _comprehension(
    numbers: Arithmetic, name: str, items: Compiled, body: Compiled, *tests: Compiled
) -> Compiled:
    def run(scope: Scope) -> Value:
        inner = Scope(numbers, {}, _Enclosing(scope))
        results = []
        for inner[name] in items(scope)[:]:
            if all(numbers.value(test(inner)) for test in tests):
                results.append(body(inner))
            scope.spend([inner[name]], inner.work + _WORK_OF_A_TURN)
            inner.work = 0
        return checked(results)

    return run


class _Enclosing(dict[str, Compiled]):
    """Definitions that look a name up in the scope around a comprehension."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __missing__(self, name: str) -> Compiled:
        return lambda _: self._scope[name]


def _if(numbers: Arithmetic, test: Compiled, if_true: Compiled, if_false: Compiled) -> Compiled:
    return lambda scope: (if_true if numbers.value(test(scope)) else if_false)(scope)


def _connective(settled_by: bool, numbers: Arithmetic, *parts: Compiled) -> Compiled:
    """`and` or `or`. Single conditions stop early, so that one can guard the next."""

    value, (first, *others) = numbers.value, parts
    settled, unsettled = numbers.of(settled_by), numbers.of(not settled_by)

    def combine(a: Value, b: Value) -> Value:
        return settled if settled_by in (bool(value(a)), bool(value(b))) else unsettled

    def run(scope: Scope) -> Value:
        result = first(scope)
        for part in others:
            if type(result) is not list and bool(value(result)) is settled_by:
                return settled
            result = pairwise(combine, result, part(scope))
        return result

    return run


def _not(numbers: Arithmetic, operand: Compiled) -> Compiled:
    return _unary(lambda x: numbers.of(not numbers.value(x)), operand)


def _list(numbers: Arithmetic, *parts: Compiled) -> Compiled:
    return lambda scope: checked([part(scope) for part in parts])


def _index(numbers: Arithmetic, *parts: Compiled) -> Compiled:
    def item(items: Value, position: Value) -> Value:
        index = whole(numbers, position)
        if type(items) is not list or not -len(items) <= index < len(items):
            raise FormulaError(f"There is no item [{index}]. A list's items count from 0.")
        return items[index]

    def pick(items: Value, positions: Value) -> Value:
        if type(positions) is not list:
            return item(items, positions)
        return checked([each(partial(item, items), position) for position in positions])

    return _call(pick, list(parts))


def _slice(numbers: Arithmetic, *parts: Compiled) -> Compiled:
    def cut(items: Value, start: Value, stop: Value) -> Value:
        return checked(items[whole(numbers, start) : whole(numbers, stop)])

    return _call(cut, list(parts))


_FORMS: dict[str, Callable[..., Compiled]] = {
    "if": _if,
    "and": partial(_connective, False),
    "or": partial(_connective, True),
    "not": _not,
    "list": _list,
    "index": _index,
    "slice": _slice,
}
