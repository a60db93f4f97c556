"""Names each import circle, each import that is hidden or points the wrong way, and each crowded folder."""

import sys
from pathlib import Path

from tools.structure import imports, sizes

KIOSK = Path("kiosk")
TOOLS = Path("tools")


def main() -> int:
    offences = [
        *imports.circles(KIOSK.name),
        *imports.hidden(KIOSK),
        *imports.of_tests(TOOLS),
        *sizes.crowding(KIOSK),
    ]
    lines = sum(len(path.read_bytes().splitlines()) for path in KIOSK.rglob("*.py"))
    for offence in offences:
        print(offence)
    print(f"kiosk/ has {lines:,} lines and {len(imports.late(KIOSK))} late imports.")
    print(f"Offences against the structure: {len(offences)}.")
    return 1 if offences else 0


if __name__ == "__main__":
    sys.exit(main())
