"""Describes the statements of a Python file's top level, and runs none. The format is in docs/drivers.md."""

from __future__ import annotations

import ast
import builtins
import json
import os
import symtable
import sys
from collections.abc import Iterator
from itertools import accumulate

ARITY = int(os.environ["CHECK_ARITY"])
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def takes_input(parameters: ast.arguments, receivers: int = 0) -> bool:
    most = len(parameters.posonlyargs) + len(parameters.args) - receivers
    return most - len(parameters.defaults) <= ARITY and (most >= ARITY or parameters.vararg is not None)


def fitting_functions(node: ast.stmt) -> list[str] | None:
    """None for a statement that is no definition."""
    if isinstance(node, FUNCTIONS):
        return [node.name] if takes_input(node.args) else []
    if isinstance(node, ast.ClassDef):
        methods = [each for each in node.body if isinstance(each, FUNCTIONS) and not each.name.startswith("__")]
        return [each.name for each in methods if takes_input(each.args, "staticmethod" not in decorators(each))]
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
        return [each.id for each in node.targets if isinstance(each, ast.Name) and takes_input(node.value.args)]
    return None


def decorators(node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    return [each.id for each in node.decorator_list if isinstance(each, ast.Name)]


def called_names(node: ast.AST) -> Iterator[str]:
    """The name that each call starts from: `a` for `a.b[0].c()`."""
    if isinstance(node, ast.Call):
        root = node.func
        while isinstance(root, (ast.Attribute, ast.Subscript)):
            root = root.value
        if isinstance(root, ast.Name):
            yield root.id
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (*FUNCTIONS, ast.Lambda)):
            yield from called_names(child)


def inner_globals(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    for child in table.get_children():
        yield from (symbol for symbol in child.get_symbols() if symbol.is_global())
        yield from inner_globals(child)


def describe(node: ast.stmt, text: str, built_in: set[str]) -> dict[str, object]:
    table = symtable.symtable(text, "source", "exec")
    outer, inner = table.get_symbols(), list(inner_globals(table))
    functions = fitting_functions(node)
    kind = "import" if isinstance(node, (ast.Import, ast.ImportFrom)) else "code"
    return {
        "text": text,
        "kind": kind if functions is None else "definition",
        "functions": functions or [],
        "binds": [each.get_name() for each in outer if each.is_assigned() or each.is_imported()],
        "assigns": [each.get_name() for each in inner if each.is_assigned()],
        "uses": list({each.get_name() for each in inner + [s for s in outer if s.is_referenced()]} - built_in),
        "calls": list(called_names(node)) if functions is None else [],
    }


def outline(source: bytes) -> list[dict[str, object]]:
    compile(source.decode(), "source", "exec", dont_inherit=True)
    body = ast.parse(source.decode()).body
    lines = [0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]

    def start(node: ast.stmt) -> int:
        decorated = getattr(node, "decorator_list", None)
        return int(lines[decorated[0].lineno - 1] if decorated else lines[node.lineno - 1] + node.col_offset)

    starts = [0, *map(start, body[1:]), len(source)]
    # The solution means the built-in `sum`, whatever a sample call's result is named.
    built_in = set(vars(builtins)) - {node.name for node in body if isinstance(node, (*FUNCTIONS, ast.ClassDef))}
    return [describe(node, source[starts[at] : starts[at + 1]].decode(), built_in) for at, node in enumerate(body)]


def main() -> None:
    result: dict[str, object]
    try:
        with open("source", "rb") as source:
            result = {"statements": outline(source.read()), "program": sys.executable}
    except SyntaxError as error:
        result = {"error": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    except (ValueError, RecursionError, MemoryError) as error:
        result = {"error": f"{type(error).__name__}: {error}"}
    with open("outline.json", "w", encoding="ascii") as file:
        json.dump(result, file)


main()
