"""Rewrites a Python file so that it tells recorder.py what it does. Every node keeps its line and its columns."""

from __future__ import annotations

import ast
import warnings
from types import CodeType

from record_bodies import either_body, either_value, take_declarations
from record_facts import FUNCTIONS, Facts, UnrecordableError, own_nodes, parameters_of, parts_of
from record_outside import parse_quietly
from record_plan import PASS, Plan
from record_scopes import Context, Scope, load, provided, scope_of
from record_statements import StatementRewriter, when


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
        scope = scope_of(node)
        start = int(ast.get_docstring(node) is not None)
        declarations = take_declarations(node)
        with context.inside(scope):
            names = [name for name in parameters_of(node.args) if name in self.facts.holders and name != "self"]
            plans = [("given", context.variable(load(name)), None) for name in names]
            recorded = self.following(node, (), plans, [load(name) for name in names]) + self.block(node.body[start:])
        take_declarations(original)
        plain = original.body[start:]
        # It is also part of the plain body of any function around it.
        original.body = [*original.body[:start], *declarations, *plain]
        node.body = [*node.body[:start], *declarations, *either_body(original, recorded, plain, self.facts)]
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = function

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        context, original = self.context, self.originals[node]
        assert isinstance(original, ast.Lambda)
        count = len(context.sites)
        with context.inside(Scope(None, set(parameters_of(node.args)))):
            node.body = self.rewritten(node.body)
        if len(context.sites) > count:
            node.body = either_value(node.body, original.body)
        return node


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
