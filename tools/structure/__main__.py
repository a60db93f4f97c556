"""Names each use of a forwarder, each import circle, and each import that is hidden or points the wrong way."""

import sys
from pathlib import Path

from tools.structure import forwarders, imports

KIOSK, TOOLS = Path("kiosk"), Path("tools")


def main() -> int:
    offences = [
        *forwarders.uses([KIOSK, TOOLS], Path("build/without-forwarders")),
        *imports.circles(KIOSK.name),
        *imports.hidden(KIOSK),
        *imports.of_tests(TOOLS),
    ]
    whole, live = forwarders.line_counts(KIOSK)
    for offence in offences:
        print(offence)
    print(f"kiosk/ has {whole:,} lines, {live:,} without forwarders, and {len(imports.late(KIOSK))} late imports.")
    print(f"Offences against the structure: {len(offences)}.")
    return bool(offences)


if __name__ == "__main__":
    sys.exit(main())
