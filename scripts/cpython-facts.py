"""What CPython makes of each file, for compare-with-cpython.mjs. Reads paths as JSON; runs none of the files."""

import ast
import json
import sys
import warnings

MAX_DEPTH = 3
BLOCKS = (ast.If, ast.For, ast.AsyncFor, ast.While, ast.Match)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def too_deep(tree, lines):
    """The lines of the blocks that first pass the limit."""
    pending = [(tree, 0)]
    while pending:
        node, depth = pending.pop()
        if isinstance(node, DEFINITIONS):
            depth = 0
        elif isinstance(node, BLOCKS) and not lines[node.lineno - 1].lstrip().startswith(b"elif"):
            depth += 1
            if depth == MAX_DEPTH + 1:
                yield node.lineno
        pending.extend((child, depth) for child in ast.iter_child_nodes(node))


def facts(path):
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"valid": False, "line": getattr(error, "lineno", None) or 1, "message": str(error)}
    return {
        "valid": True,
        "no-break": sorted(node.lineno for node in ast.walk(tree) if isinstance(node, ast.Break)),
        "nesting-depth": sorted(too_deep(tree, source.splitlines())),
    }


warnings.simplefilter("ignore")
json.dump([facts(path) for path in json.load(sys.stdin)], sys.stdout)
