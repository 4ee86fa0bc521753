"""Calls a Python solution for Check My Solution. The protocol is in docs/checker.md."""

import ast
import contextlib
import inspect
import io
import json
import math
import os
import sys
import traceback
import types
import typing

ARITY = int(os.environ["CHECK_ARITY"])
CELL = bool if os.environ["CHECK_CELLS"] == "boolean" else int
MARK = os.environ["CHECK_MARK"].encode()
ORIGIN = os.environ["CHECK_ORIGIN"]
WANTED = os.environ["CHECK_FUNCTION"]
LONGEST = 1000


class ReadInput(BaseException):
    """Not an Exception, so that a solution's own handlers let it through."""


class NoInput(io.TextIOBase):
    def read(self, *_):
        raise ReadInput()

    readline = readlines = read
    buffer = property(lambda self: self)
    detach = reconfigure = fileno = lambda self, **_: self.read()


class Output(io.TextIOWrapper):
    def close(self):
        self.flush()


requests = os.fdopen(os.dup(0))
marks = os.dup(1)
replies = open(os.environ["CHECK_REPLIES"], "ab", buffering=0)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(1, 2)
outputs = [Output(open(os.dup(1), "wb"), "utf-8", "replace", line_buffering=True) for _ in range(2)]
sys.stdin, (sys.stdout, sys.stderr) = NoInput(), outputs


def reply(message):
    replies.write(json.dumps(message, separators=(",", ":")).encode() + b"\n")
    for stream in (*outputs, sys.stdout):
        with contextlib.suppress(Exception):  # The solution may have replaced or detached it.
            stream.flush()
    os.write(marks, MARK)


def plain(value, depth=0):
    if hasattr(value, "tolist"):  # NumPy's arrays and scalars
        value = value.tolist()
    if isinstance(value, (list, tuple)) and depth < 3 and len(value) <= LONGEST:
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, str):
        return value[:LONGEST]
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return {"text": repr(value)[:LONGEST]}


def failure(error):
    causes = {ReadInput: "input", EOFError: "input", SystemExit: "exit", MemoryError: "memory"}
    cause = next((name for kind, name in causes.items() if isinstance(error, kind)), "error")
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == ORIGIN]
    detail = "%s: %s" % (type(error).__name__, error)
    return {"cause": cause, "detail": detail.rstrip(": "), "line": lines[-1] if lines else None}


def names_in(statement, context):
    return {n.id for n in ast.walk(statement) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def run_top_level(tree, scope):
    """Runs the file a statement at a time, so that its sample calls and its reading of input can fail."""
    definitions = (ast.FunctionDef, ast.ClassDef)
    own = {statement.name for statement in tree.body if isinstance(statement, definitions)} | {WANTED}
    future, unset = [], set()
    for statement in tree.body:
        used = set() if isinstance(statement, definitions) else names_in(statement, ast.Load)
        if isinstance(statement, (ast.Expr, ast.Assert)) and WANTED in used:
            continue
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            future.append(statement)
            continue
        try:
            exec(compile(ast.Module(future + [statement], []), ORIGIN, "exec"), scope)
        except BaseException as error:
            is_sample = isinstance(statement, ast.Assert) or used & (own | unset | {"open"})
            is_sample = is_sample or "attr='argv'" in ast.dump(statement)
            if failure(error)["cause"] == "error" and not is_sample:
                raise
            unset |= names_in(statement, ast.Store)


def describe(name, callee, function):
    try:
        inspect.signature(function).bind(*[None] * ARITY)
        fit = "private" if name.startswith("_") else "public"
    except (TypeError, ValueError):
        fit = "never"
    return {"name": name, "callee": callee, "fit": fit}


def find_functions(scope):
    """Yields a description of each function, and a way to get it ready for a call."""
    for name, value in list(scope.items()):
        is_own = getattr(value, "__module__", None) == scope["__name__"]
        if inspect.isclass(value) and is_own:
            for method in [key for key in vars(value) if not key.startswith("__")]:
                try:
                    inspect.signature(value).bind()
                    function = getattr(value.__new__(value), method)
                except Exception:
                    continue
                if inspect.isroutine(function):
                    callee = "%s().%s" % (name, method)
                    yield describe(method, callee, function), lambda c=value, m=method: getattr(c(), m)
        elif callable(value) and (is_own or name == WANTED):
            yield describe(name, name, value), lambda f=value: f


def load(tree):
    module = sys.modules["checked"] = types.ModuleType("checked")
    scope = vars(module)
    # LeetCode's templates use these without importing them.
    scope.update({name: getattr(typing, name) for name in ("List", "Tuple", "Dict", "Set", "Optional")})
    scope["__file__"] = ORIGIN
    sys.path[0:1] = []
    sys.path.append(os.path.dirname(ORIGIN))
    run_top_level(tree, scope)
    return list(find_functions(scope))


def main():
    try:
        with open("source", encoding="utf-8") as source:
            text = source.read()
        compile(text, ORIGIN, "exec")
    except SyntaxError as error:
        detail = "%s: %s" % (type(error).__name__, error.msg)
        return reply({"cause": "syntax", "detail": detail, "line": error.lineno})
    try:
        functions = load(ast.parse(text))
    except BaseException as error:
        return reply(failure(error))
    reply({"functions": [description for description, _ in functions]})
    for request in requests:
        index, *words = request.split()
        arguments = []
        for columns, cells in zip(map(int, words[1::3]), words[2::3]):
            rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
            arguments.append([[CELL(cell == "1") for cell in row] for row in rows])
        try:
            reply({"value": plain(functions[int(index)][1]()(*arguments))})
        except BaseException as error:
            reply(failure(error))


main()
