"""For driver.py: the imports that judges such as LeetCode make for a solution."""

from __future__ import annotations

import ast
import builtins
import dis
import sys
from importlib import import_module
from importlib.util import find_spec
from types import CodeType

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
# LeetCode opens these too. Only a `class Solution` gets their members, since a name such as `M` is more often a slip.
ALSO_OPENED = ("sys", "json", "io", "statistics", "datetime", "re")
MODULES = (*OPENED, *ALSO_OPENED)
SORTED = ("SortedList", "SortedKeyList", "SortedSet", "SortedDict")
# The judges' own templates use these, so nobody needs telling.
TYPES = ("List", "Tuple", "Dict", "Set", "Optional")


def unbound_names(tree: ast.Module) -> set[str]:
    """The names that the file reads and binds nowhere. One that it binds anywhere is its own, or a slip."""
    read: set[str] = set()
    bound: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            bound.add(node.name)
    return read - bound


def unbound_globals(tree: ast.Module) -> set[str]:
    """The globals that the file reads and never sets, such as `gcd` in a method that is itself named `gcd`."""
    read: set[str] = set()
    bound: set[str] = set()
    blocks = [compile(tree, "", "exec", dont_inherit=True)]
    for block in blocks:
        blocks.extend(constant for constant in block.co_consts if isinstance(constant, CodeType))
        for step in dis.get_instructions(block):
            if step.opname == "LOAD_GLOBAL":
                read.add(step.argval)
            elif step.opname == "STORE_GLOBAL" or (step.opname == "STORE_NAME" and block is blocks[0]):
                bound.add(step.argval)
    return read - bound


def members_of(name: str) -> set[str]:
    """What `from name import *` binds."""
    module = import_module(name)
    return {member for member in getattr(module, "__all__", vars(module)) if not member.startswith("_")}


def supply(tree: ast.Module, scope: dict[str, object]) -> list[str]:
    """Binds what the file forgot to import, and returns the statements that it lacks."""
    if not find_spec("sortedcontainers"):
        sys.modules["sortedcontainers"] = import_module("sorted_containers")
    names, opened = unbound_names(tree), list(OPENED)
    if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
        names |= unbound_globals(tree)
        opened += ALSO_OPENED
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*" and node.module in MODULES:
            names -= members_of(node.module)
    lacking = []
    # As on LeetCode, `pow` stays the built-in one, which takes a modulus and keeps integers exact.
    for name in sorted(names - set(vars(builtins))):
        if name in TYPES:
            scope[name] = getattr(import_module("typing"), name)
        elif name in MODULES:
            scope[name] = import_module(name)
            lacking.append(f"import {name}")
        elif not name.startswith("_"):
            home = "sortedcontainers" if name in SORTED else next((m for m in opened if name in members_of(m)), None)
            if home:
                scope[name] = getattr(import_module(home), name)
                lacking.append(f"from {home} import {name}")
    return lacking
