"""Rewrites a Python file so that it tells recorder.py what it does. Every node keeps its line and its columns."""

from __future__ import annotations

import ast
import sys
import warnings
from types import CodeType

from record_facts import FUNCTIONS, Facts, UnrecordableError, own_nodes, parameters_of, parts_of
from record_outside import parse_quietly
from record_plan import PASS, Plan, hidden
from record_scopes import Context, load, provided, scope_of
from record_statements import StatementRewriter, when

# How many calls deep a hook may go, and the hook of a print.
HOOK_CALLS = 5
PRINT_CALLS = 9
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
CACHES = {"cache", "lru_cache"}
# A function runs as it was written after the recording has stopped, and where its hooks would pass the limit on
# recursion. So it gets exactly as deep as in a plain run, and fails in the same place.
FUNCTION_BODY = """
try:
    is_recorded = on and room(calls)
except too_deep:
    is_recorded = False
if is_recorded:
    pass
else:
    pass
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


class Rewriter(StatementRewriter):
    def __init__(self, context: Context, originals: dict[ast.AST, ast.AST]) -> None:
        super().__init__(context)
        # The same nodes in a tree that is left as it is.
        self.originals = originals
        self.lines: set[int] = set()

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.stmt):
            self.context.temporaries = 0
            if node.lineno not in self.lines and self.context.scope.counters:
                self.lines.add(node.lineno)
                self.context.site("line", node.lineno, self.context.place_names())
        # A pattern or a type only looks like an expression.
        is_fixed = type(node).__name__.startswith(("MatchValue", "MatchMapping", "MatchClass", "TypeAlias"))
        result: ast.AST = node if is_fixed else super().visit(node)
        return result

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        holder = ast.Module(body, [])
        self.generic_visit(holder)
        return holder.body

    def loop(self, node: ast.For | ast.AsyncFor | ast.While) -> ast.stmt:
        context, scope = self.context, self.context.scope
        outer = scope.counters
        opening = []
        if scope.loops == 0:
            context.loops += 1
            hook = ast.Call(provided("log"), [ast.Constant(f"{PASS}{context.loops}]")], [])
            opening.append(when(provided("on"), ast.copy_location(hook, node)))
        if isinstance(node, ast.While):
            node.test = self.rewritten(node.test)
        else:
            is_range = isinstance(node.iter, ast.Call) and getattr(node.iter.func, "id", None) == "range"
            node.iter = self.rewritten(node.iter)
            if not (is_range and isinstance(node.target, ast.Name)):
                opening += self.changes(node, [node.target])
            scope.counters = outer + [part.id for part in parts_of(node.target) if isinstance(part, ast.Name)]
        scope.loops += 1
        node.body = opening + self.block(node.body)
        scope.loops -= 1
        scope.counters = outer
        node.orelse = self.block(node.orelse)
        return node

    visit_For = visit_AsyncFor = visit_While = loop

    def with_block(self, node: ast.With | ast.AsyncWith) -> ast.stmt:
        for item in node.items:
            item.context_expr = self.rewritten(item.context_expr)
        opening = self.changes(node, [item.optional_vars for item in node.items if item.optional_vars])
        node.body = opening + self.block(node.body)
        return node

    visit_With = visit_AsyncWith = with_block

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        """Only its methods are rewritten, since a temporary name in its body would become a member."""
        self.context.classes.append(node.name)
        for each in own_nodes(node):
            if isinstance(each, (*FUNCTIONS, ast.ClassDef)):
                self.visit(each)
        self.context.classes.pop()
        return node

    def function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        context, original = self.context, self.originals[node]
        assert isinstance(original, FUNCTIONS)
        scope, nodes = scope_of(node), list(own_nodes(node))
        prints = any(isinstance(each, ast.Name) and each.id == "print" for each in nodes)
        nesting = sum(isinstance(each, COMPREHENSIONS) for each in nodes)
        calls = (PRINT_CALLS if prints else HOOK_CALLS) + min(nesting, 2)
        is_native = sys.version_info >= (3, 12) and not CACHES.isdisjoint(self.facts.mentioned)
        room = provided("native_room" if is_native else "room")
        start = int(ast.get_docstring(node) is not None)
        undeclarer = Undeclarer()
        undeclarer.generic_visit(node)
        Undeclarer().generic_visit(original)
        with context.inside(scope):
            names = [name for name in parameters_of(node.args) if name in self.facts.holders and name != "self"]
            plans = [("given", context.variable(load(name)), None) for name in names]
            recorded = self.following(node, (), plans, [load(name) for name in names]) + self.block(node.body[start:])
        plain = original.body[start:] or [ast.Pass()]
        if prints:
            *before, guarded = template(UNTAPPED, node)
            vars(guarded)["body"] = plain
            plain = [*before, guarded]
        probe, choice = template(FUNCTION_BODY, node, room=room, calls=ast.Constant(calls))
        vars(choice).update(body=recorded or [ast.Pass()], orelse=plain)
        node.body = [*node.body[:start], *undeclarer.found, probe, choice]
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = function


def compile_quietly(tree: ast.Module, file: str) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(tree, file, "exec", dont_inherit=True)


def rewrite(source: str | bytes) -> tuple[ast.Module, Plan]:
    """Code that cannot be recorded is given as it is, and the plan says why."""
    tree, original = parse_quietly(source), parse_quietly(source)
    try:
        context = Context(Facts(tree))
        context.site("line", 1, ())
        Rewriter(context, dict(zip(ast.walk(tree), ast.walk(original)))).visit(tree)
        compile_quietly(ast.fix_missing_locations(tree), "")
    except UnrecordableError as error:
        return original, ([], [], error.why)
    except (SyntaxError, RecursionError) as error:
        return parse_quietly(source), ([], [], ("compile", getattr(error, "lineno", None) or 0, ""))
    return tree, (context.sites, context.variables, None)
