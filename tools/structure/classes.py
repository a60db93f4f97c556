"""Checks that no two classes in the package share a name, and that every public class has a docstring."""

import ast
from collections.abc import Iterator
from pathlib import Path

from tools.structure.imports import nodes


def named_twice(package: Path) -> Iterator[str]:
    first_seen: dict[str, str] = {}
    for place, node in _classes(package):
        first = first_seen.setdefault(node.name, place)
        if first != place:
            yield f"{place}: the class name {node.name} is already used at {first}"


def undescribed(package: Path) -> Iterator[str]:
    for place, node in _classes(package):
        if not node.name.startswith("_") and not ast.get_docstring(node):
            yield f"{place}: the public class {node.name} has no docstring"


def _classes(package: Path) -> Iterator[tuple[str, ast.ClassDef]]:
    for path, node in nodes(package):
        if isinstance(node, ast.ClassDef):
            yield f"{path}:{node.lineno}", node
