"""Checks that imports stand at the top of a file and never lead back to it."""

import ast
from collections.abc import Iterator
from pathlib import Path

import grimp

# The places that may import inside a function, by their path in the package, and what each puts off.
LATE_PLACES = {
    "app.py": "the screens after the first, and the phones",
    "cli": "the other commands; and pygame, until `import_pygame` has run",
    "bots": "numpy and multiprocessing",
    "config/region.py": "zoneinfo",
    "gallery/inline.py": "numpy",
    "hardware/machine.py": "the mixer and the GPIO library",
    "hardware/start.py": "pygame and its mixer",
    "hardware/card.py": "the reader of updates",
    "pictures/owner.py": "Pillow",
    "ui/screens/phones.py": "segno",
    "updates/manifest.py": "importlib.metadata",
}
# Nothing in the package imports the commands, so importing one by its name can hide no circle.
_DISPATCHER = "cli/__init__.py"
_IMPORTERS = ("import_module", "__import__", "resolve_name")


def circles(package: str) -> Iterator[str]:
    """Yield the shortest circle of imports through each module in one. Late and typing-only imports count."""
    graph = grimp.build_graph(package, cache_dir=None)
    shown: set[str] = set()
    for module in sorted(graph.modules):
        imported = sorted(graph.find_modules_directly_imported_by(module))
        ways_back = [way for other in imported if (way := graph.find_shortest_chain(other, module))]
        if ways_back and module not in shown:
            way = min(ways_back, key=len)
            shown.update(way)
            yield f"an import circle: {' → '.join((module, *way))}"


def late(folder: Path) -> list[tuple[Path, int]]:
    """Return the file and line of each import that stands in a function, or is made by a call."""
    places = set()
    for path, node in nodes(folder):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            places |= {(path, n.lineno) for n in ast.walk(node) if isinstance(n, ast.Import | ast.ImportFrom)}
        elif isinstance(node, ast.Call) and _imports(node):
            places.add((path, node.lineno))
    return sorted(places)


def hidden(folder: Path) -> Iterator[str]:
    """Yield late imports outside `LATE_PLACES`, and imports of our modules by a call, which could hide a circle."""
    for path, line in late(folder):
        if not any(path.is_relative_to(folder / place) for place in LATE_PLACES):
            yield f"{path}:{line}: this import should stand at the top of the file"
    for path, node in nodes(folder):
        if path == folder / _DISPATCHER:
            continue
        if isinstance(node, ast.Call) and _imports(node) and not _names_a_library(node, folder.name):
            yield f"{path}:{node.lineno}: {ast.unparse(node)} should be an import statement"


def of_tests(folder: Path) -> Iterator[str]:
    for path, node in nodes(folder):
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


def nodes(folder: Path) -> Iterator[tuple[Path, ast.AST]]:
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path, node
