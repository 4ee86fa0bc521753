"""Works out where an index out of range pointed, from the frame that failed. It runs none of the person's code."""

from __future__ import annotations

import ast
import operator
import sys
import warnings
from collections import deque
from collections.abc import Callable
from itertools import islice
from types import TracebackType

from record_arrays import is_array
from record_copies import index_of
from record_plan import Item, kept
from record_values import field_of, is_plain_key

OPERATORS: dict[type, Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}
NUMERIC_FUNCTIONS: dict[str, Callable[..., int]] = {"min": min, "max": max, "abs": abs}
SEQUENCES = (list, tuple, str, bytes, bytearray, deque)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
UNKNOWN = (LookupError, TypeError, ValueError, ArithmeticError)


def parse_quietly(source: str | bytes) -> ast.Module:
    """Its warnings have been given once already."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def key_of(node: ast.Subscript) -> ast.expr:
    """Python 3.8 wraps it."""
    key: Item = node.slice
    if type(key).__name__ == "ExtSlice":
        parts = [part.value if type(part).__name__ == "Index" else part for part in key.dims]
        return ast.Tuple(parts, ast.Load())
    unwrapped: ast.expr = key.value if type(key).__name__ == "Index" else key
    return unwrapped


def is_sequence(value: Item) -> bool:
    return type(value) in SEQUENCES or type(value).__module__ == "array" or is_array(value)


class Evaluator:
    """Raises one of `UNKNOWN` for what is more than arithmetic on variables."""

    def __init__(self, scope: dict[str, Item], classes: list[str]) -> None:
        self.scope = scope
        self.prefix = f"_{classes[-1].lstrip('_')}" if classes else ""

    def mangled(self, name: str) -> str:
        return self.prefix + name if name.startswith("__") and not name.endswith("__") else name

    def number(self, node: ast.expr) -> int:
        number = index_of(self.value(node))
        if number is None:
            raise TypeError
        return number

    def value(self, node: ast.expr) -> Item:
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Name):
            return self.scope[self.mangled(node.id)]
        if isinstance(node, ast.NamedExpr):
            return self.value(node.target)
        if isinstance(node, ast.Attribute):
            return field_of(self.value(node.value), self.mangled(node.attr))
        if isinstance(node, ast.Tuple):
            return tuple(map(self.value, node.elts))
        if isinstance(node, ast.BinOp):
            return OPERATORS[type(node.op)](self.number(node.left), self.number(node.right))
        if isinstance(node, ast.UnaryOp):
            return OPERATORS[type(node.op)](self.number(node.operand))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id not in self.scope:
            if node.func.id == "len" and is_sequence(self.value(node.args[0])):
                return len(self.value(node.args[0]))
            return NUMERIC_FUNCTIONS[node.func.id](*map(self.number, node.args))
        if isinstance(node, ast.Subscript):
            box = self.value(node.value)
            if is_sequence(box):
                return box[tuple(self.indexes(node)) if is_array(box) else self.number(key_of(node))]
            if type(box) is dict and is_plain_key(self.value(key_of(node))):
                return box[self.value(key_of(node))]
        raise TypeError

    def indexes(self, node: ast.Subscript) -> list[int]:
        key = key_of(node)
        parts = self.value(key)
        return [self.number(ast.Constant(part)) for part in (parts if type(parts) is tuple else (parts,))]

    def outside(self, chain: list[ast.Subscript], failed: int) -> tuple[Item, list[int]] | None:
        """`chain` is `a[i]`, `a[i][j]` and so on. None if the one that may have failed is in range."""
        start = failed
        while start > 0 and is_sequence(self.value(chain[start - 1].value)):
            start -= 1
        root = box = self.value(chain[start].value)
        indexes = [index for node in chain[start : failed + 1] for index in self.indexes(node)]
        for depth, index in enumerate(indexes):
            if not is_sequence(box):
                return None
            if not -len(box) <= index < len(box):
                return root, indexes + self.further(chain[failed + 1 :])
            indexes[depth] %= len(box)
            box = box[index]
        return None

    def further(self, chain: list[ast.Subscript]) -> list[int]:
        try:
            return [index for node in chain for index in self.indexes(node)]
        except UNKNOWN:
            return []


def has_failed(node: ast.Subscript, place: TracebackType) -> bool:
    if sys.version_info >= (3, 11):
        position = next(islice(place.tb_frame.f_code.co_positions(), place.tb_lasti // 2, None))
        return position == (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)
    return node.lineno <= place.tb_lineno <= (node.end_lineno or 0)


def outside_of(source: str | bytes, place: TracebackType) -> tuple[Item, list[int]] | None:
    """A container, and the indexes from it inwards.

    Before Python 3.11 it is the line's first that is out of range. If a condition may have skipped that one,
    and another is out of range too, it is None.
    """
    guarded: tuple[Item, list[int]] | None = None
    tree = parse_quietly(source)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    suspects = [node for node in parents if isinstance(node, ast.Subscript) and has_failed(node, place)]
    for node in sorted(suspects, key=lambda node: (node.end_lineno, node.end_col_offset)):
        ancestors: list[ast.AST] = [node]
        while ancestors[0] in parents:
            ancestors.insert(0, parents[ancestors[0]])
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        failed = len(chain) - 1
        while isinstance(outer := parents[chain[-1]], ast.Subscript) and outer.value is chain[-1]:
            chain.append(outer)
        scope = {**place.tb_frame.f_globals, **place.tb_frame.f_locals}
        # From Python 3.12 a comprehension's variables are gone with the error, so the rewritten code keeps them.
        for loop in [loop for each in ancestors if isinstance(each, COMPREHENSIONS) for loop in each.generators]:
            if loop not in ancestors or any(test in ancestors for test in loop.ifs):
                names = [name.id for name in ast.walk(loop.target) if isinstance(name, ast.Name)]
                scope.update({name: scope[kept(name)] for name in names if kept(name) in scope})
        evaluator = Evaluator(scope, [each.name for each in ancestors if isinstance(each, ast.ClassDef)])
        try:
            found = evaluator.outside(chain, failed)
        except UNKNOWN:
            continue
        if not found:
            continue
        if guarded and (guarded[0] is not found[0] or guarded[1] != found[1]):
            return None
        if not any(isinstance(each, (ast.BoolOp, ast.IfExp, *COMPREHENSIONS)) for each in ancestors):
            return found
        guarded = found
    return guarded
