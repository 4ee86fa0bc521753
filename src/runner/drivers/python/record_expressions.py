"""Rewrites expressions. The person's code still makes each call itself, and a hook is then given what was used."""

from __future__ import annotations

import ast
import sys

from record_facts import last_name, parts_of
from record_plan import MUTATORS, NO_VARIABLE, kept
from record_scopes import Context, Scope, dotted, load, provided, subscript, tuple_of

HARMLESS_METHODS = {
    *("split", "strip", "rstrip", "lstrip", "join", "format", "replace", "find", "startswith", "endswith", "lower"),
    *("upper", "isdigit", "isalpha", "encode", "decode", "keys", "values", "items", "index", "count", "copy", "read"),
    *("readline", "readlines", "bit_count", "bit_length", "empty", "qsize"),
}
# The methods that have quicker hooks, with how many arguments they are given.
QUICK_METHODS = {("append", 1), ("add", 1), ("pop", 0), ("popleft", 0)}
# Given to `map`, these change what they are given.
CHANGERS = MUTATORS | {"shuffle", "heapify", "heappush", "heappop", "insort", "setitem"}
# A method of the person's may have the name of one of these, and the call be of the library's.
SHARED_NAMES = CHANGERS | {"get", "write"}
NOTHING: ast.expr = ast.Constant(None)


def has_walrus(node: ast.expr) -> bool:
    return any(isinstance(each, ast.NamedExpr) for each in ast.walk(node))


def is_simple(call: ast.Call) -> bool:
    return not call.keywords and not any(isinstance(each, ast.Starred) for each in call.args)


def width_of(node: ast.expr) -> int:
    """Of a tuple whose length is plain to see, and else 0."""
    parts = node.elts if isinstance(node, ast.Tuple) else []
    return 0 if any(isinstance(part, ast.Starred) for part in parts) else len(parts)


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.facts = context.facts

    def rewritten(self, node: ast.expr) -> ast.expr:
        result: ast.expr = self.visit(node)
        return result

    def captured(self, node: ast.expr) -> tuple[ast.expr, ast.expr]:
        # A file that nothing names is closed, and so written, as soon as it has been used.
        if isinstance(node, ast.Call) and last_name(node.func) == "open":
            return self.rewritten(node), NOTHING
        return self.context.capture(self.rewritten(node))

    def through(self, node: ast.expr) -> tuple[ast.expr, int, ast.expr]:
        """For what is about to change, such as `grid[r]`: it, the variable that leads to it, and that one's value."""
        if isinstance(node, ast.Subscript):
            place = self.context.place_names(node)
            name = last_name(node)
            node.value, variable, root = self.through(node.value)
            node.slice = self.visit(node.slice)
            return self.read(node, name, place), variable, root
        variable = self.context.variable(node)
        if variable == NO_VARIABLE:
            return self.rewritten(node), variable, NOTHING
        if isinstance(node, ast.Attribute):
            # A member may have been set by code that is not rewritten, so it is logged before it changes.
            node = self.context.hook("result", node, (), [node], variable)
        node, root = self.context.capture(node)
        return node, variable, root

    def read(self, node: ast.Subscript, name: str | None, place: tuple[str, ...]) -> ast.expr:
        if name not in self.facts.growing or not isinstance(node.ctx, ast.Load):
            return node
        node.value, box = self.context.capture(node.value)
        return self.context.hook("read", node, place, [node, box])

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        place, name = self.context.place_names(node), last_name(node)
        self.generic_visit(node)
        return self.read(node, name, place)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        node.value = self.rewritten(node.value)
        variable = self.context.variable(node.target)
        if variable == NO_VARIABLE or node.target.id not in self.facts.holders:
            return node
        return self.context.hook("value", node, self.context.place_names(), [node], variable)

    def arguments_of(self, node: ast.Call) -> ast.Tuple:
        values = []
        for index, argument in enumerate(node.args):
            if isinstance(argument, ast.Starred):
                argument.value, value = self.captured(argument.value)
                value = ast.Starred(ast.Call(provided("unpacked"), [value], []), ast.Load())
            else:
                node.args[index], value = self.captured(argument)
            values.append(value)
        for keyword in node.keywords:
            keyword.value, value = self.captured(keyword.value)
            values.append(value)
        return tuple_of(values)

    def is_harmless(self, callee: ast.expr) -> bool:
        """The person's own functions are recorded from within."""
        facts = self.facts
        if isinstance(callee, ast.Name):
            return facts.is_own(callee.id) or (facts.is_built_in(callee.id) and callee.id != "open")
        if not isinstance(callee, ast.Attribute):
            return False
        owner, name = dotted(callee.value), callee.attr
        if name in facts.defined and (owner == "self" or (name not in SHARED_NAMES and owner not in facts.imported)):
            return True
        return name in HARMLESS_METHODS or (name == "get" and "queue" not in facts.mentioned)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        context, callee = self.context, node.func
        place = context.place_names(callee)
        if self.is_harmless(callee):
            suspects = [name for each in node.args for name in self.mapped_names(each)]
            self.generic_visit(node)
            return context.hook("suspects", node, place, [node, tuple_of(suspects)]) if suspects else node
        if not isinstance(callee, ast.Attribute):
            node.func, function = context.capture(self.rewritten(callee))
            return context.hook("function", node, place, [node, function, self.arguments_of(node)])
        variable, root = NO_VARIABLE, NOTHING
        if isinstance(callee.value, ast.Name) and callee.value.id in self.facts.imported:
            receiver: ast.expr = load(callee.value.id)
        elif callee.attr in MUTATORS and not isinstance(callee.value, ast.Call):
            callee.value, variable, root = self.through(callee.value)
            callee.value, receiver = context.capture(callee.value)
        else:
            callee.value, receiver = self.captured(callee.value)
        if is_simple(node) and (callee.attr, len(node.args)) in QUICK_METHODS:
            are_indexes = self.facts.are_indexes(place)
            width = sum(map(width_of, node.args))
            given = [node, receiver, root, *self.arguments_of(node).elts]
            return context.hook("quick_method", node, place, given, variable, callee.attr, width, are_indexes)
        given = [node, receiver, root, self.arguments_of(node)]
        return context.hook("method", node, place, given, variable, context.mangled(callee.attr))

    def mapped_names(self, node: ast.expr) -> list[ast.expr]:
        """What `map(list.sort, grid)` or `map(seen.add, cells)` may change, once something has gone through it."""
        if not isinstance(node, ast.Call) or dotted(node.func) != "map" or len(node.args) < 2:
            return []
        function, *sources = node.args
        if last_name(function) not in CHANGERS:
            return []
        owners = [function.value] if isinstance(function, ast.Attribute) else []
        return [load(each.id) for each in (*owners, *sources) if isinstance(each, ast.Name)]

    def comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> ast.expr:
        """Python allows no walrus in what a comprehension goes through, so such an expression is moved before it."""
        context, loops = self.context, node.generators
        is_lazy = isinstance(node, ast.GeneratorExp)
        keeps_names = sys.version_info >= (3, 12) and not is_lazy
        keeps_names &= any(isinstance(each, ast.Subscript) for each in ast.walk(node))
        targets = [[part.id for part in parts_of(loop.target) if isinstance(part, ast.Name)] for loop in loops]
        first = loops[0].iter = self.rewritten(loops[0].iter)
        if has_walrus(first):
            first, again = context.capture(first)
            loops[0].iter = ast.copy_location(again, first)
        names = {name for each in targets for name in each}
        # The variables of a later loop hide those outside before they have values.
        outer = [name for name in context.scope.counters if name not in names]
        with context.inside(Scope(None, names, outer)):
            for index, loop in enumerate(loops):
                if index > 0:
                    loop.iter = self.rewritten(loop.iter)
                if index > 0 and has_walrus(loop.iter):
                    early, again = context.capture(loop.iter)
                    loops[index - 1].ifs.append(tuple_of([early]))
                    loop.iter = ast.copy_location(again, early)
                context.scope.counters += targets[index]
                loop.ifs = [self.rewritten(test) for test in loop.ifs]
                if keeps_names and targets[index]:
                    # For record_outside.py.
                    keeps = [ast.NamedExpr(ast.Name(kept(name), ast.Store()), load(name)) for name in targets[index]]
                    loop.ifs.insert(0, tuple_of(keeps))
            for field in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
                setattr(node, field, self.rewritten(getattr(node, field)))
        if first is loops[0].iter:
            return node
        return ast.copy_location(subscript(tuple_of([first, node]), ast.Constant(1)), node)

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = comprehension
