"""Rewrites statements. Each stays as it was, keeping what it evaluates, and a hook follows it."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from record_expressions import NOTHING, ExpressionRewriter
from record_facts import last_name, parts_of
from record_outside import key_of
from record_plan import Target
from record_scopes import load, provided, set_key, subscript, tuple_of

# The method that does the same to a container. For any other operator, it is compared.
METHODS = {
    ast.Add: "extend",
    ast.BitOr: "update",
    ast.Sub: "difference_update",
    ast.BitXor: "symmetric_difference_update",
}
# Whatever is bound to one of these is watched, however the name is used.
MAKERS = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Set, ast.SetComp, ast.Call)
NEVER_CONTAINERS = (ast.Compare, ast.Lambda, ast.GeneratorExp)


def is_scalar(node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, str) or "\n" not in node.value
    return is_scalar(node.operand) if isinstance(node, ast.UnaryOp) else False


def when(test: ast.expr, call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.If(test, [ast.Expr(call)], []), call)


def as_value(key: ast.expr) -> ast.expr:
    """A key such as `1:3` as an expression, which can be kept."""
    if isinstance(key, ast.Slice):
        return ast.Call(provided("slice"), [part or NOTHING for part in (key.lower, key.upper, key.step)], [])
    if isinstance(key, ast.Tuple):
        key.elts = [as_value(part) for part in key.elts]
    return key


class StatementRewriter(ExpressionRewriter):
    def changes(self, node: ast.AST, targets: Sequence[ast.expr], value: ast.expr | None = None) -> list[ast.stmt]:
        """Rewrites the targets of a statement, and gives what is to follow it. `value` has not been rewritten yet."""
        context = self.context
        parts = [part for target in targets for part in parts_of(target)]
        rebound = [part.id for part in parts if isinstance(part, ast.Name)]
        place = context.place_names(*parts, rebound=rebound)
        is_made = value is not None and any(isinstance(each, MAKERS) for each in ast.walk(value))
        is_plain = value is not None and is_scalar(value)
        plans: list[Target] = []
        values: list[ast.expr] = []
        for part in parts:
            if isinstance(part, ast.Subscript):
                variable, given = self.subscript_target(part)
                plans.append(("delete" if isinstance(part.ctx, ast.Del) else "store", variable, None))
                values += given
            elif isinstance(node, ast.Delete) or is_plain:
                self.generic_visit(part)
            elif isinstance(part, ast.Attribute):
                plans.append(("member", context.variable(part), context.mangled(part.attr)))
                part.value, owner = self.captured(part.value)
                values.append(owner)
            elif isinstance(part, ast.Name) and (part.id in self.facts.holders or (is_made and part in targets)):
                plans.append(("hold", context.variable(part), None))
                values.append(load(part.id))
        stores = [part for part in parts if isinstance(part, ast.Subscript)]
        return self.following(stores[0] if stores else node, place, plans, values)

    def following(
        self, node: ast.AST, place: tuple[str, ...], plans: Sequence[Target], values: list[ast.expr]
    ) -> list[ast.stmt]:
        context, actions = self.context, [action for action, _, _ in plans]
        if not plans:
            return []
        if actions == ["store"]:
            return [
                when(
                    provided("on"), context.hook("store", node, place, values, plans[0], self.facts.are_indexes(place))
                )
            ]
        if not set(actions) <= {"hold", "given"}:
            return [when(provided("on"), context.hook("statement", node, place, [tuple_of(values)], tuple(plans)))]
        return [when(may_be_container(values), context.hook("bindings", node, place, [tuple_of(values)], tuple(plans)))]

    def subscript_target(self, node: ast.Subscript) -> tuple[int, list[ast.expr]]:
        """The variable that it goes through, and what gives that one's value, the container and the key."""
        box, variable, root = self.through(node.value)
        node.value, box = self.context.capture(box)
        key, again = self.captured(as_value(key_of(node)))
        set_key(node, key)
        return variable, [root, box, again]

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        following = self.changes(node, node.targets, node.value)
        node.value = self.rewritten(node.value)
        if following and all(isinstance(target, ast.Attribute) for target in node.targets):
            # Looking a member up is slow, and most are numbers.
            node.value, value = self.context.capture(node.value)
            following = [ast.copy_location(ast.If(may_be_container([value]), following, []), node)]
        return [node, *following]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [node]
        following = self.changes(node, [node.target], node.value)
        node.value = self.rewritten(node.value)
        return [node, *following]

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        return [node, *self.changes(node, node.targets)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        context, target = self.context, node.target
        method = METHODS.get(type(node.op), "__iadd__")
        place = context.place_names(target, rebound=[target.id] if isinstance(target, ast.Name) else [])
        if isinstance(target, ast.Subscript):
            may_grow = last_name(target) in self.facts.growing
            variable, values = self.subscript_target(target)
            node.value = self.rewritten(node.value)
            if may_grow and any(isinstance(each, ast.Call) for each in ast.walk(node.value)):
                # The read may have added the key, which a hook within the value would take for its own line's.
                early = context.hook("read", node, place, [NOTHING, values[1]])
                node.value = subscript(tuple_of([early, node.value]), ast.Constant(1))
            return [node, *self.following(node, place, [("store", variable, method)], values)]
        # Only NumPy's containers take a number, and a list that is multiplied.
        if is_scalar(node.value) and not self.facts.has_numpy and not is_repeated(node):
            self.generic_visit(node)
            return [node]
        variable = context.variable(target)
        node.value, operand = self.captured(node.value)
        if isinstance(target, ast.Attribute):
            target.value, owner = self.captured(target.value)
            plan = ("augment", variable, (method, context.mangled(target.attr)))
            hook = context.hook("statement", node, place, [tuple_of([owner, operand])], (plan,))
            takes_numbers = self.facts.has_numpy or is_repeated(node)
            return [node, when(provided("on") if takes_numbers else may_be_container([operand]), hook)]
        holder = load(target.id)
        hook = context.hook("augment", node, place, [holder, operand], ("augment", variable, (method, None)))
        return [node, when(may_be_container([holder]), hook)]

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        context, value = self.context, node.value
        if value is None or is_scalar(value) or isinstance(value, ast.Name):
            return node
        node.value = self.rewritten(value)
        if self.facts.has_numpy or not isinstance(value, NEVER_CONTAINERS):
            variable = context.variable_in(context.scope, f"{context.scope.owner}(…)")
            node.value = context.hook("result", node, (), [node.value], variable)
        return node


def is_repeated(node: ast.AugAssign) -> bool:
    """Or given text, which a list takes the characters of."""
    is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, (str, bytes))
    return is_text or isinstance(node.op, ast.Mult)


def may_be_container(values: Sequence[ast.expr]) -> ast.expr:
    """A test that costs less than a call."""
    tests: list[ast.expr] = [
        ast.Compare(ast.Call(provided("type"), [value], []), [ast.NotIn()], [provided("scalars")]) for value in values
    ]
    return ast.BoolOp(ast.Or(), tests) if len(tests) > 1 else tests[0]
