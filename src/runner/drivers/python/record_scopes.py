"""Where the rewriter is in a file, and the sites, variables and temporary names that it has made."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from record_facts import Facts, own_nodes, parts_of
from record_outside import key_of
from record_plan import NO_VARIABLE, Item, SitePlan, hidden

MOST_VARIABLES = 6
# All the parts of these are evaluated whenever they are.
UNCONDITIONAL = (ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Slice)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def provided(name: str) -> ast.Name:
    return load(hidden(name))


def tuple_of(parts: Sequence[ast.expr]) -> ast.Tuple:
    return ast.Tuple(list(parts), ast.Load())


def subscript(value: ast.expr, key: ast.expr) -> ast.Subscript:
    node = ast.Subscript(value, key, ast.Load())
    set_key(node, key)
    return node


def set_key(node: ast.Subscript, key: ast.expr) -> None:
    """Python 3.8 wraps it."""
    node.slice = key if issubclass(ast.Slice, ast.expr) else vars(ast)["Index"](key)


def dotted(node: ast.expr) -> str | None:
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def index_names(node: ast.AST, is_index: bool = False) -> Iterator[str]:
    """The names in the subscripts of an expression that are sure to have been read once it has been."""
    if isinstance(node, ast.Name) and is_index:
        yield node.id
    elif isinstance(node, ast.Subscript):
        yield from index_names(node.value)
        yield from index_names(key_of(node), True)
    elif isinstance(node, ast.Attribute):
        yield from index_names(node.value)
    elif isinstance(node, UNCONDITIONAL):
        for child in ast.iter_child_nodes(node):
            yield from index_names(child, is_index)


class Scope:
    """A function, a lambda or a comprehension. The variables of the last two are not recorded by name."""

    def __init__(self, owner: str | None, names: set[str], counters: Sequence[str] = ()) -> None:
        self.owner = owner
        self.names = names
        self.globals: set[str] = set()
        # The variables of the loops around the place that is being rewritten.
        self.counters = list(counters)
        self.loops = 0


def scope_of(function: ast.FunctionDef | ast.AsyncFunctionDef) -> Scope:
    nodes = list(own_nodes(function))
    inner = {part for node in nodes if isinstance(node, ast.comprehension) for part in parts_of(node.target)}
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {node.id for node in nodes if isinstance(node, ast.Name) and is_bound(node) and node not in inner}
    scope = Scope(function.name, names)
    for node in nodes:
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            names.difference_update(node.names)
            scope.globals.update(node.names if isinstance(node, ast.Global) else ())
    return scope


def is_bound(name: ast.Name) -> bool:
    return not isinstance(name.ctx, ast.Load)


class Context:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.sites: list[SitePlan] = []
        self.variables = [("", "")]
        self.variable_ids: dict[tuple[Scope, str], int] = {}
        self.scopes = [Scope("", set())]
        self.classes: list[str] = []
        self.loops = 0
        # How many temporary names the statement has, and how many are no statement's to use again.
        self.temporaries = 0
        self.lasting = 0

    @property
    def scope(self) -> Scope:
        return self.scopes[-1]

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        self.scopes.append(scope)
        yield
        self.scopes.pop()

    def mangled(self, name: str) -> str:
        owner = self.classes[-1].lstrip("_") if self.classes else ""
        return f"_{owner}{name}" if owner and name.startswith("__") and not name.endswith("__") else name

    def variable_in(self, scope: Scope, name: str) -> int:
        if scope.owner is None:
            return NO_VARIABLE
        if (scope, name) not in self.variable_ids:
            self.variable_ids[scope, name] = len(self.variables)
            self.variables.append((name, scope.owner))
        return self.variable_ids[scope, name]

    def variable(self, node: ast.expr) -> int:
        name = dotted(node)
        if name is None:
            return NO_VARIABLE
        home = next((scope for scope in reversed(self.scopes) if name in scope.names | scope.globals), self.scopes[0])
        return self.variable_in(self.scopes[0] if name in home.globals else home, name)

    def capture(self, node: ast.expr) -> tuple[ast.expr, ast.expr]:
        """An expression that keeps its value as it is evaluated, and one that gives that value again."""
        if isinstance(node, ast.Constant):
            return node, node
        if isinstance(node, ast.NamedExpr) and not node.target.id.isidentifier():
            return node, load(node.target.id)
        if self.scope.owner is None:
            # A generator may run in the midst of any later statement.
            self.lasting += 1
            name = hidden(f"lasting {self.lasting}")
        else:
            self.temporaries += 1
            name = hidden(str(self.temporaries))
        return ast.copy_location(ast.NamedExpr(ast.Name(name, ast.Store()), node), node), load(name)

    def place_names(self, *nodes: ast.expr, rebound: Sequence[str] = ()) -> tuple[str, ...]:
        """Those that tell where a statement is: what its loops count with, then the indexes of what it changes."""
        names = dict.fromkeys([*self.scope.counters, *(name for node in nodes for name in index_names(node))])
        unfit = {"_", *rebound, *self.facts.deleted}
        return tuple(name for name in names if name not in unfit)[-MOST_VARIABLES:]

    def site(self, kind: str, line: int, names: tuple[str, ...], *details: Item) -> ast.expr:
        """Its hook."""
        self.sites.append((kind, line, names, details))
        return subscript(provided("hooks"), ast.Constant(len(self.sites) - 1))

    def hook(
        self, kind: str, node: ast.AST, names: tuple[str, ...], arguments: Sequence[ast.expr], *details: Item
    ) -> ast.expr:
        """A call of a new site's hook, which is given its variables last."""
        # A call of a method is on the line of the method's name.
        callee = node.func if isinstance(node, ast.Call) else None
        line = callee.end_lineno if isinstance(callee, ast.Attribute) else getattr(node, "lineno", 0)
        hook = self.site(kind, line or 0, names, *details)
        return ast.copy_location(ast.Call(hook, [*arguments, *map(load, names)], []), node)
