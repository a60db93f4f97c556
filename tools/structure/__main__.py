"""Names each import circle, and each import that is hidden or points the wrong way."""

import sys
from pathlib import Path

from tools.structure import imports

KIOSK, TOOLS = Path("kiosk"), Path("tools")


def main() -> int:
    offences = [
        *imports.circles(KIOSK.name),
        *imports.hidden(KIOSK),
        *imports.of_tests(TOOLS),
    ]
    lines = sum(len(path.read_bytes().splitlines()) for path in KIOSK.rglob("*.py"))
    for offence in offences:
        print(offence)
    print(f"kiosk/ has {lines:,} lines and {len(imports.late(KIOSK))} late imports.")
    print(f"Offences against the structure: {len(offences)}.")
    return bool(offences)


if __name__ == "__main__":
    sys.exit(main())
