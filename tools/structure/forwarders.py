"""A forwarder is a released name that is kept only for other people's programs. docs/developing.md has its marks."""

import ast
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

_DOCSTRING, _COMMENT = "Forwarder:", "# Forwarder"


def uses(folders: Sequence[Path], scratch: Path) -> Iterator[str]:
    """Whatever mypy misses in a copy without the forwarders. It knows which class's method a call means."""
    for folder in folders:
        shutil.rmtree(scratch / folder.name, ignore_errors=True)
        for path in folder.rglob("*.py"):
            copy = scratch / path.relative_to(folder.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(_without_forwarders(path.read_text(encoding="utf-8")), encoding="utf-8")
    options = ["--config-file=", "--check-untyped-defs", "--ignore-missing-imports", "--no-error-summary"]
    command = [sys.executable, "-m", "mypy", *options, *(folder.name for folder in folders)]
    mypy = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
    errors = [line for line in mypy.stdout.splitlines() if ": error:" in line]
    if mypy.returncode and not errors:
        raise RuntimeError(f"mypy failed: {mypy.stdout}{mypy.stderr}")
    yield from (error.replace(": error:", ": without forwarders:", 1) for error in errors)


def line_counts(folder: Path) -> tuple[int, int]:
    """With the forwarders, and without."""
    sources = [path.read_text(encoding="utf-8") for path in folder.rglob("*.py")]
    whole = sum(len(source.splitlines()) for source in sources)
    return whole, whole - sum(len(span) for source in sources for _, span in _forwarders(source))


def _without_forwarders(source: str) -> str:
    """Every other line keeps its number."""
    lines = source.splitlines()
    for node, span in _forwarders(source):
        lines[span.start : span.stop] = [""] * len(span)
        if isinstance(node, ast.stmt):  # It may be all that its block holds.
            lines[span.start] = " " * node.col_offset + "pass"
    return "\n".join(lines)


def _forwarders(source: str) -> Iterator[tuple[ast.AST, range]]:
    """Each with the indices of its lines."""
    module, lines = ast.parse(source), source.splitlines()
    if _says_so(module):
        yield module, range(len(lines))
    else:
        yield from _within(module, lines)


def _within(parent: ast.AST, lines: list[str]) -> Iterator[tuple[ast.AST, range]]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) and _says_so(node):
            start = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)]) - 1
            while start and not lines[start - 1]:
                start -= 1
            yield node, range(start, node.end_lineno or 0)
        elif isinstance(node, ast.Import | ast.ImportFrom | ast.alias | ast.Assign | ast.AnnAssign):
            span = range(node.lineno - 1, node.end_lineno or 0)
            if lines[span[0]].endswith(_COMMENT) or lines[span[-1]].endswith(_COMMENT):
                yield node, span
            else:
                yield from _within(node, lines)  # One name among many that are imported.
        else:
            yield from _within(node, lines)


def _says_so(node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    return (ast.get_docstring(node) or "").startswith(_DOCSTRING)
