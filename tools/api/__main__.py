"""Names everything by which the working tree would break a program written against the last release."""

import argparse
import os
import sys
from pathlib import Path

from tools.api.breaks import breaks
from tools.api.listing import listing

RELEASED = Path(__file__).with_name("released.txt")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.api", description=__doc__)
    parser.add_argument("--write", action="store_true", help="if nothing is broken, list today's API as released")
    options = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    found = list(breaks(RELEASED.read_text(encoding="utf-8")))
    print(*found, f"Breaks of the released API: {len(found)}.", sep="\n")
    if found:
        return 1
    if options.write:
        RELEASED.write_text(listing("kiosk"), encoding="utf-8")
        print(f"Wrote {RELEASED}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
