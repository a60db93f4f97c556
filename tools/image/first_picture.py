"""Boots a finished updown-VERSION.img.xz on QEMU's Raspberry Pi 3, and fails unless the game shows a picture."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from tools.image import card, firmware
from tools.image.emulator import Emulator
from tools.image.host import BuildError, install_missing, run

_LOG_TO_THE_SERIAL_PORT = "loglevel=6 systemd.journald.forward_to_kmsg=1 printk.devkmsg=on"


def first_picture(packed: Path, work: Path, minutes: float) -> float:
    """Returns the seconds that it took. `work` gets first-picture.png and serial.log, whether it came or not."""
    install_missing({**card.PROGRAMS, **firmware.PROGRAMS})
    work.mkdir(parents=True, exist_ok=True)
    written = work / "card.img"
    try:
        _write_card(packed, written)
        pi = Emulator(work, firmware.pi_3(written, _LOG_TO_THE_SERIAL_PORT))
        try:
            return _wait_for_the_game(pi, minutes)
        finally:
            pi.cut_power()
    except (EOFError, ConnectionError):
        raise BuildError("the emulated Pi stopped or restarted") from None
    finally:
        written.unlink(missing_ok=True)


def _write_card(packed: Path, written: Path) -> None:
    """Onto the smallest card that QEMU accepts and that leaves room to grow."""
    run("sh", "-c", 'xz -dc -T0 "$0" > "$1"', packed, written)
    run("truncate", "--size", str(1 << written.stat().st_size.bit_length()), written)


def _wait_for_the_game(pi: Emulator, minutes: float) -> float:
    switched_on = time.monotonic()
    while not (shown := pi.shows_a_table()) and time.monotonic() < switched_on + minutes * 60:
        time.sleep(2)
    pi.screenshot("first-picture")
    if not shown:
        raise BuildError(f"the game showed no picture within {minutes:g} minutes")
    return time.monotonic() - switched_on


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.image.first_picture", description=__doc__)
    parser.add_argument("image", type=Path, help="the .img.xz, which is only read")
    parser.add_argument("out", type=Path, help="the folder for the screenshot and the serial log")
    parser.add_argument("--minutes", type=float, default=30, help="how long to wait (default: %(default)s)")
    options = parser.parse_args()
    if not options.image.is_file():
        parser.error(f"there is no file {options.image}; `make image` builds it")
    try:
        seconds = first_picture(options.image, options.out.resolve(), options.minutes)
    except BuildError as error:
        sys.exit(f"The card does not start: {error}. See {options.out}.")
    except subprocess.CalledProcessError:
        sys.exit(f"{options.image} cannot be read as a card's image; see above.")
    print(f"The first picture came after {seconds:.0f} s: {options.out / 'first-picture.png'}")


if __name__ == "__main__":
    main()
