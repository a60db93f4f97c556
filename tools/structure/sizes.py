"""Checks that the package and each of its folders have few enough files for a newcomer to find their way."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

MOST_FILES = 320
MOST_IN_A_FOLDER = 24


def crowding(package: Path) -> Iterator[str]:
    counts = Counter(path.parent for path in package.rglob("*.py"))
    if counts.total() > MOST_FILES:
        yield f"{package}: {counts.total()} files in all, of {MOST_FILES} allowed"
    for folder, count in sorted(counts.items()):
        if count > MOST_IN_A_FOLDER:
            yield f"{folder}: {count} files in one folder, of {MOST_IN_A_FOLDER} allowed"
