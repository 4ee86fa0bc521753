"""Compiles a program with the recorder in it. Python runs the result as it does a script, with no frame before it."""

from __future__ import annotations

import ast
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER

from record_rewrite import compile_quietly, rewrite

# The rest of a compiled file's header, which tells of its source.
NO_SOURCE = bytes(12)
# A module of the person's may have the name of one that the recorder imports. Each is to get the one that it means.
START = """
import os, sys
path, known = sys.path[:], set(sys.modules)
sys.path[:] = [drivers, *(folder for folder in path if folder != beside)]
from recorder import record_program
record_program(plan, file, vars(sys.modules["__main__"]))
sys.path[:] = path
for name in set(sys.modules) - known:
    if os.path.isfile(os.path.join(beside, name + ".py")):
        del sys.modules[name]
"""


def must_come_first(statement: ast.stmt) -> bool:
    """As a docstring and `from __future__` must."""
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__")


def build(source_path: str, script: str, target: str) -> None:
    with open(source_path, "rb") as source:
        text = source.read()
    file = os.path.abspath(script) if sys.version_info >= (3, 9) else script
    tree, plan = rewrite(text)
    given = {
        "plan": plan,
        "file": file,
        "drivers": os.path.dirname(os.path.abspath(__file__)),
        "beside": os.path.dirname(os.environ["CHECK_ORIGIN"]),
    }
    first = next((index for index, each in enumerate(tree.body) if not must_come_first(each)), len(tree.body))
    tree.body[first:first] = ast.parse(f"exec({START!r}, {given!r})").body
    with open(target, "wb") as compiled:
        compiled.write(MAGIC_NUMBER + NO_SOURCE + marshal.dumps(compile_quietly(tree, file)))


build(*sys.argv[1:])
