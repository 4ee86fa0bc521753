"""Gives a function two bodies: one that is recorded, and the one that was written.

The second runs once the recording has stopped, and where the hooks would pass the limit on recursion. So a function
gets exactly as deep as in a plain run, and fails in the same place.
"""

from __future__ import annotations

import ast
import sys

from record_facts import FUNCTIONS, Facts, last_name, own_nodes
from record_plan import hidden
from record_room import IS_OVERFLOW_FATAL
from record_scopes import provided

# How many calls deep a hook may go, and the hook of a print.
HOOK_CALLS = 5
PRINT_CALLS = 9
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
CACHES = {"cache", "lru_cache"}
FUNCTION_BODY = f"""
try:
    is_recorded = on and {"not near[0] and " * IS_OVERFLOW_FATAL}room(calls)
except too_deep:
    is_recorded = False
if is_recorded:
    pass
else:
    pass
"""
# Around the code as it was written: the first keeps deeper calls from asking for room, and the second lets it print.
NEAR_LIMIT = """
near[0] += 1
try:
    pass
finally:
    near[0] -= 1
"""
UNTAPPED = """
tap = stream.write
stream.write = write
try:
    pass
finally:
    stream.write = tap
"""


def template(text: str, place: ast.AST, **parts: ast.expr) -> list[ast.stmt]:
    """Statements whose names are all the recorder's, but for the given parts."""

    class Hider(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return parts.get(node.id) or ast.Name(hidden(node.id), node.ctx)

    tree = Hider().visit(ast.parse(text))
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    body: list[ast.stmt] = tree.body
    return body


class Undeclarer(ast.NodeTransformer):
    """Takes the `global` and `nonlocal` statements out of one function, since each must come before both its bodies."""

    def __init__(self) -> None:
        self.found: list[ast.stmt] = []

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            self.found.append(node)
            return ast.copy_location(ast.Pass(), node)
        return node if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.expr)) else self.generic_visit(node)


def take_declarations(function: ast.AST) -> list[ast.stmt]:
    undeclarer = Undeclarer()
    undeclarer.generic_visit(function)
    return undeclarer.found


def either_body(function: ast.AST, recorded: list[ast.stmt], plain: list[ast.stmt], facts: Facts) -> list[ast.stmt]:
    nodes = list(own_nodes(function))
    prints = any(last_name(each) in ("print", "write") for each in nodes)
    is_generator = any(isinstance(each, (ast.Yield, ast.YieldFrom, ast.Await)) for each in nodes)
    nesting = sum(isinstance(each, COMPREHENSIONS) for each in nodes)
    calls = (PRINT_CALLS if prints else HOOK_CALLS) + min(nesting, 2)
    is_native = sys.version_info >= (3, 12) and not CACHES.isdisjoint(facts.mentioned)
    plain = plain or [ast.Pass()]
    for guard in [UNTAPPED] * (prints and not is_generator) + [NEAR_LIMIT] * IS_OVERFLOW_FATAL:
        *before, guarded = template(guard, function)
        vars(guarded)["body"] = plain
        plain = [*before, guarded]
    room = provided("native_room" if is_native else "room")
    probe, choice = template(FUNCTION_BODY, function, room=room, calls=ast.Constant(calls))
    vars(choice).update(body=recorded or [ast.Pass()], orelse=plain)
    return [probe, choice]


def either_value(recorded: ast.expr, plain: ast.expr) -> ast.expr:
    """For a lambda."""
    test = vars(template(f"on and may_ask[0] and fits({HOOK_CALLS})", plain)[0])["value"]
    return ast.copy_location(ast.IfExp(test, recorded, plain), plain)
