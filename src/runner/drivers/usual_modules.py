"""For driver.py: the imports that judges such as LeetCode make for a solution."""

from __future__ import annotations

import ast
import builtins
from importlib import import_module

# Their members are supplied too, as by `from … import *`. The first module that has a name gives it.
OPENED = (
    "collections",
    "itertools",
    "functools",
    "heapq",
    "bisect",
    "copy",
    "math",
    "operator",
    "string",
    "typing",
    "random",
)
MODULES = (*OPENED, "re", "sys")
# These are from a package. Where it is not installed, the file does not load, which is no fault of the solution.
SORTED = ("SortedList", "SortedSet", "SortedDict")
# The judges' own templates use these, so nobody needs telling.
TYPES = ("List", "Tuple", "Dict", "Set", "Optional")


def unbound_names(tree: ast.Module) -> list[str]:
    """The names that the file reads and binds nowhere. One that it binds anywhere is its own, or a slip."""
    read: set[str] = set()
    bound = set(vars(builtins))
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*" and node.module in MODULES:
            bound.update(vars(import_module(node.module)))
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            bound.add(node.name)
    return sorted(name for name in read - bound if not name.startswith("_"))


def supply(tree: ast.Module, scope: dict[str, object]) -> list[str]:
    """Binds what the file forgot to import, and returns the statements that it lacks."""
    lacking = []
    for name in unbound_names(tree):
        if name in TYPES:
            scope[name] = getattr(import_module("typing"), name)
        elif name in SORTED:
            scope[name] = getattr(import_module("sortedcontainers"), name)
            lacking.append(f"from sortedcontainers import {name}")
        elif name in MODULES:
            scope[name] = import_module(name)
            lacking.append(f"import {name}")
        else:
            for module in map(import_module, OPENED):
                if name in getattr(module, "__all__", vars(module)):
                    scope[name] = getattr(module, name)
                    lacking.append(f"from {module.__name__} import {name}")
                    break
    return lacking
