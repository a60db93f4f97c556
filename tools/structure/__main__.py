"""Names each import circle, misplaced import and crowded folder, and each class that is ambiguous or undescribed."""

import sys
from pathlib import Path

from tools.structure import classes, imports, sizes

KIOSK = Path("kiosk")
TOOLS = Path("tools")


def main() -> int:
    offences = [
        *imports.circles(KIOSK.name),
        *imports.hidden(KIOSK),
        *imports.of_tests(TOOLS),
        *sizes.crowding(KIOSK),
        *classes.named_twice(KIOSK),
        *classes.undescribed(KIOSK),
    ]
    lines = sum(len(path.read_bytes().splitlines()) for path in KIOSK.rglob("*.py"))
    for offence in offences:
        print(offence)
    print(f"kiosk/ has {lines:,} lines and {len(imports.late(KIOSK))} late imports.")
    print(f"Offences against the structure: {len(offences)}.")
    return 1 if offences else 0


if __name__ == "__main__":
    sys.exit(main())
