"""Asks Python about a file, and runs none of it. The format is in docs/drivers.md."""

from __future__ import annotations

import builtins
import json
import sys


def precheck() -> dict[str, object]:
    try:
        with open("source", "rb") as source:
            compile(source.read().decode(), "source", "exec", dont_inherit=True)
    except SyntaxError as error:
        return {"error": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    except (ValueError, RecursionError, MemoryError) as error:
        return {"error": f"{type(error).__name__}: {error}"}
    return {"program": sys.executable, "builtIns": dir(builtins)}


with open("precheck.json", "w", encoding="ascii") as file:
    json.dump(precheck(), file)
