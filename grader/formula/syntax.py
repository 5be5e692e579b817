"""Authors' formulas: text to tree.

The notation is a small part of Python's, with ^ for powers, so Python's parser reads it.
Nothing is executed: the syntax tree is copied into ours, and what has no counterpart is refused.
"""

import ast
import re
import warnings

from grader.errors import suggestion
from grader.formula.arithmetic import FormulaError
from grader.formula.functions import FUNCTIONS
from grader.formula.numerals import parse_exact
from grader.formula.tree import Apply, Name, Node, Number, Word

MAX_LENGTH = 1_000
MAX_DEPTH = 40
ELEMENTARY = ("log", "ln", "log2", "log10", "exp", "sqrt", "abs")

_CARET = re.compile(r"""("[^"]*"|'[^']*')|\^""")
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.Pow: "pow",
    ast.USub: "neg",
    ast.Not: "not",
    ast.And: "and",
    ast.Or: "or",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise FormulaError(f"A formula has at most {MAX_LENGTH:,} characters.")
    source = _CARET.sub(lambda match: match[1] or "**", " ".join(text.split()))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise FormulaError(
            f"Can't read the formula '{text[:80]}'. Check its brackets, and write products with *."
        ) from None
    return _Copier(source).copy(tree)


class _Copier:
    def __init__(self, source: str) -> None:
        self._source = source.encode()
        self._depth = 0

    def copy(self, node: ast.expr) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise FormulaError(f"A formula nests at most {MAX_DEPTH} deep.")
        tree = self._leaf(node) or self._operation(node) or self._collection(node)
        if tree is None:
            raise FormulaError(
                f"'{self._spelling(node)[:60]}' is not part of the formula language."
            )
        self._depth -= 1
        return tree

    def _spelling(self, node: ast.expr) -> str:
        return self._source[node.col_offset : node.end_col_offset].decode()

    def _apply(self, op: str, *nodes: ast.expr) -> Apply:
        return Apply(op, tuple(map(self.copy, nodes)))

    def _leaf(self, node: ast.expr) -> Node | None:
        match node:
            case ast.Name(name):
                return Name(name)
            case ast.Constant(str(text)):
                return Word(text)
            case ast.Constant(int() | float()):
                parse_exact(self._spelling(node))
                return Number(self._spelling(node))
        return None

    def _operation(self, node: ast.expr) -> Node | None:
        match node:
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return self._apply(_OPERATORS[type(op)], left, right)
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return self._apply(_OPERATORS[type(op)], operand)
            case ast.BoolOp(op, operands):
                return self._apply(_OPERATORS[type(op)], *operands)
            case ast.Compare(first, ops, rest) if all(type(op) in _OPERATORS for op in ops):
                sides = [self.copy(side) for side in (first, *rest)]
                links = [
                    Apply(_OPERATORS[type(op)], (sides[i], sides[i + 1]))
                    for i, op in enumerate(ops)
                ]
                return links[0] if len(links) == 1 else Apply("and", tuple(links))
            case ast.IfExp(test, if_true, if_false):
                return self._apply("if", test, if_true, if_false)
            case ast.Call(ast.Name(name), arguments, []):
                _check_call(name, len(arguments))
                return self._apply(name, *arguments)
        return None

    def _collection(self, node: ast.expr) -> Node | None:
        match node:
            case ast.List(items) if items:
                return self._apply("list", *items)
            case ast.Subscript(items, ast.Slice(start, stop, None)):
                first = self.copy(start) if start else Number("0")
                last = self.copy(stop) if stop else Number("1e9")
                return Apply("slice", (self.copy(items), first, last))
            case ast.Subscript(items, position):
                return self._apply("index", items, position)
            case ast.ListComp(body, [ast.comprehension(ast.Name() as name, items, tests, 0)]):
                return self._apply("for", name, items, body, *tests)
        return None


def _check_call(name: str, count: int) -> None:
    if name not in FUNCTIONS and name not in ELEMENTARY:
        hint = suggestion(name, [*FUNCTIONS, *ELEMENTARY])
        raise FormulaError(f"There is no function '{name}'.{hint}")
    arities = FUNCTIONS[name].arities if name in FUNCTIONS else range(1, 2)
    if count not in arities:
        wanted = " or ".join(map(str, arities))
        raise FormulaError(f"{name} takes {wanted} argument(s), not {count}.")


def free_names(tree: Node) -> frozenset[str]:
    if isinstance(tree, Name):
        return frozenset([tree.id])
    if not isinstance(tree, Apply):
        return frozenset()
    if tree.op == "for":
        variable, items, *inside = map(free_names, tree.args)
        return items | (frozenset().union(*inside) - variable)
    return frozenset().union(*map(free_names, tree.args))
