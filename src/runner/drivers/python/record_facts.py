"""What the rewriter learns of a whole file. It goes by names alone, and errs on the side of recording."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator
from functools import cached_property

from record_outside import key_of

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
# These would show the recorder's variables, or run code that has not been rewritten.
PRYING = ("locals", "globals", "exec")
PRYING_WITHOUT_ARGUMENTS = ("vars", "dir")
# A process that is forked would write to the same log.
PRYING_MODULES = ("multiprocessing", "weakref", "pdb")
PRYING_MEMBERS = ("fork", "ProcessPoolExecutor", "f_locals", "getrefcount", "settrace")


class UnrecordableError(Exception):
    def __init__(self, node: ast.AST, text: str) -> None:
        self.why = ("construct", getattr(node, "lineno", 0), text)


def last_name(node: ast.AST) -> str | None:
    """Of `grid`, `self.grid` or `grid[r]`."""
    if isinstance(node, ast.Subscript):
        return last_name(node.value)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def names_in(node: ast.AST) -> set[str]:
    return {name for name in map(last_name, ast.walk(node)) if name}


def terms_of(node: ast.AST) -> set[str]:
    if isinstance(node, (ast.BinOp, ast.Tuple)):
        return {name for part in ast.iter_child_nodes(node) for name in terms_of(part)}
    return {node.id} if isinstance(node, ast.Name) else set()


def parameters_of(arguments: ast.arguments) -> list[str]:
    return [each.arg for each in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs)]


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those of one function, without what is inside the functions and classes that it defines."""
    waiting = list(ast.iter_child_nodes(node))
    while waiting:
        each = waiting.pop()
        yield each
        if not isinstance(each, (*DEFINITIONS, ast.Lambda)):
            waiting.extend(ast.iter_child_nodes(each))


class Facts:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = nodes = list(ast.walk(tree))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        imports = [node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
        self.imported = {each.asname or each.name.split(".")[0] for node in imports for each in node.names}
        modules = {getattr(node, "module", None) or each.name for node in imports for each in node.names}
        self.mentioned = {name for name in map(last_name, nodes) if name} | {name.split(".")[0] for name in modules}
        self.has_numpy = "numpy" in self.mentioned
        self.assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self.assigned |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        self.defined = {node.name for node in nodes if isinstance(node, DEFINITIONS)}
        # A hook cannot count on these having values.
        self.deleted = {name.id for name in names if isinstance(name.ctx, ast.Del)}
        self.deleted |= {node.name for node in nodes if isinstance(node, ast.ExceptHandler) and node.name}
        self.holders = {name.id for name in names if isinstance(name.ctx, ast.Load) and name not in self.operands}
        self.growing = self.find_growing()
        for node in nodes:
            self.refuse_prying(node)

    @cached_property
    def operands(self) -> set[ast.AST]:
        """What stands where only a number usually does: in a sum, a comparison, an index or a place."""
        found: set[ast.AST] = set()
        for node in self.nodes:
            if isinstance(node, (ast.BinOp, ast.UnaryOp)):
                found.update(ast.iter_child_nodes(node))
            elif isinstance(node, ast.Compare):
                is_search = isinstance(node.ops[0], (ast.In, ast.NotIn))
                found.update(ast.walk(node.left) if is_search else [node.left, *node.comparators])
            elif isinstance(node, ast.Subscript):
                found.update(parts_of(key_of(node)))
            elif isinstance(node, ast.Call):
                found.update(part for each in node.args if isinstance(each, ast.Tuple) for part in each.elts)
        return found

    @cached_property
    def indexes(self) -> set[str]:
        """The names that are subscripts, or that are summed to make one, as in `nr, nc = r + dr, c + dc`."""
        keys = [key_of(node) for node in self.nodes if isinstance(node, ast.Subscript)]
        found = {name for key in keys for name in terms_of(key)}
        sums = [node for node in self.nodes if isinstance(node, ast.Assign)]
        found |= {name for node in sums if terms_of(node.targets[0]) & found for name in terms_of(node.value)}
        # The recorder hashes them.
        return set() if "__hash__" in self.defined | self.mentioned else found

    def are_indexes(self, names: tuple[str, ...]) -> list[bool]:
        return [name in self.indexes for name in names]

    def is_built_in(self, name: str) -> bool:
        return hasattr(builtins, name) and not any(name in own for own in (self.assigned, self.defined, self.imported))

    def is_own(self, name: str) -> bool:
        """Whether it can only be a function or a class of this file."""
        return name in self.defined and name not in self.assigned and name not in self.imported

    def flows(self) -> Iterator[tuple[set[str], set[str]]]:
        """The names in a value, and those that it is given to."""
        functions = [node for node in self.nodes if isinstance(node, FUNCTIONS)]
        for node in self.nodes:
            if isinstance(node, (ast.Assign, ast.AnnAssign, ast.NamedExpr)) and node.value:
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                yield names_in(node.value), {last_name(part) or "" for each in targets for part in parts_of(each)}
            elif isinstance(node, (ast.For, ast.comprehension)):
                yield names_in(node.iter), names_in(node.target)
            elif isinstance(node, ast.Call):
                given = {last_name(each) or "" for each in (*node.args, *(word.value for word in node.keywords))}
                called = [each for each in functions if each.name in (last_name(node.func), "__init__")]
                yield given, {name for each in called for name in parameters_of(each.args)}
        for function in functions:
            for node in own_nodes(function):
                if isinstance(node, ast.Return):
                    yield names_in(node), {function.name}

    def find_growing(self) -> set[str]:
        """The names that may be a dictionary to which a read adds a key."""
        growing = {
            each.asname or each.name
            for each in self.nodes
            if isinstance(each, ast.alias) and each.name == "defaultdict"
        }
        growing |= {"defaultdict"} & self.mentioned
        if "__missing__" in self.defined:
            growing |= {node.name for node in self.nodes if isinstance(node, ast.ClassDef)}
        flows = list(self.flows()) if growing else []
        while more := {name for given, taken in flows if given & growing for name in taken} - growing - {""}:
            growing |= more
        return growing

    def refuse_prying(self, node: ast.AST) -> None:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and self.is_built_in(node.func.id):
            if node.func.id in PRYING or (node.func.id in PRYING_WITHOUT_ARGUMENTS and not node.args):
                raise UnrecordableError(node, f"{node.func.id}()")
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in (getattr(node, "module", None), *(each.name for each in node.names)):
                if name and name.split(".")[0] in (*PRYING_MODULES, *PRYING_MEMBERS):
                    raise UnrecordableError(node, name)
        elif isinstance(node, ast.Attribute):
            # NumPy refuses to resize an array to which there are other references.
            if node.attr in PRYING_MEMBERS or (node.attr == "resize" and self.has_numpy):
                raise UnrecordableError(node, node.attr)
        elif isinstance(node, FUNCTIONS) and node.name == "__del__":
            # The recorder keeps objects alive.
            raise UnrecordableError(node, node.name)


def parts_of(node: ast.expr) -> list[ast.expr]:
    """The leaves of a target or a key such as `a, (b, *c)`."""
    if isinstance(node, (ast.Tuple, ast.List)):
        return [part for each in node.elts for part in parts_of(each)]
    return parts_of(node.value) if isinstance(node, ast.Starred) else [node]
