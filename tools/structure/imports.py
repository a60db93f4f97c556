"""Imports stand at the top of a file and never lead back to it."""

import ast
from collections.abc import Iterator
from pathlib import Path

import grimp

MOST_LATE = 20
_IMPORTERS = ("import_module", "__import__", "resolve_name")


def circles(package: str) -> Iterator[str]:
    """The shortest through each module that is in one. Late and typing-only imports count."""
    graph = grimp.build_graph(package, cache_dir=None)
    shown: set[str] = set()
    for module in sorted(graph.modules):
        imported = sorted(graph.find_modules_directly_imported_by(module))
        ways_back = [way for other in imported if (way := graph.find_shortest_chain(other, module))]
        if ways_back and module not in shown:
            way = min(ways_back, key=len)
            shown.update(way)
            yield f"an import circle: {' → '.join((module, *way))}"


def late(folder: Path) -> list[str]:
    """Where a function imports, or a call does."""
    places = set()
    for path, node in _nodes(folder):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            places |= {(path, n.lineno) for n in ast.walk(node) if isinstance(n, ast.Import | ast.ImportFrom)}
        elif isinstance(node, ast.Call) and _imports(node):
            places.add((path, node.lineno))
    return [f"{path}:{line}" for path, line in sorted(places)]


def hidden(folder: Path) -> Iterator[str]:
    """Too many late imports, and any call that imports what may be our own module, unseen by the search for circles."""
    if len(places := late(folder)) > MOST_LATE:
        yield from (f"{place}: one of {len(places)} late imports, of {MOST_LATE} allowed" for place in places)
    for path, node in _nodes(folder):
        if isinstance(node, ast.Call) and _imports(node) and not _names_a_library(node, folder.name):
            yield f"{path}:{node.lineno}: {ast.unparse(node)} should be an import statement"


def of_tests(folder: Path) -> Iterator[str]:
    for path, node in _nodes(folder):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [name.name for name in node.names]
            if any(module.partition(".")[0] == "tests" for module in modules):
                yield f"{path}:{node.lineno}: imports from the tests"


def _imports(call: ast.Call) -> bool:
    return ast.unparse(call.func).rpartition(".")[2] in _IMPORTERS


def _names_a_library(call: ast.Call, ours: str) -> bool:
    match call.args:
        case [ast.Constant(str(name))]:
            return name.partition(".")[0] not in ("", ours)
    return False


def _nodes(folder: Path) -> Iterator[tuple[Path, ast.AST]]:
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path, node
