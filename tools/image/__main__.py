"""Turns Raspberry Pi OS Lite (64-bit) into updown-VERSION.img.xz."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from kiosk import __version__
from tools.image import base, card
from tools.image.host import CACHE, BuildError, run


def make_image(base_file: Path, out: Path) -> Path:
    packed = out / f"updown-{__version__}.img.xz"
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as work:  # /tmp may be in memory.
        image = Path(work, packed.stem)
        card.build(base_file, image)
        print(f"Compressing {image.stat().st_size >> 20} MiB", flush=True)
        run("xz", "-T0", image)
        run("xz", "--test", f"{image}.xz")
        run("install", "-D", "-m", "644", f"{image}.xz", packed)
    Path(f"{packed}.sha256").write_text(f"{base.checksum(packed)}  {packed.name}\n")
    if user := os.environ.get("SUDO_UID"):
        run("chown", f"{user}:", out, packed, f"{packed}.sha256")
    return packed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.image", description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the image and its checksum")
    parser.add_argument("--base", type=Path, help=f"an .img or .img.xz, in place of the release of {base.RELEASE}")
    options = parser.parse_args()
    if options.base and not options.base.is_file():
        parser.error(f"there is no file {options.base}")
    if os.geteuid() != 0:
        parser.error("this needs root, to keep the owners of the image's files")
    try:
        print(make_image(options.base or base.fetch(), options.out))
    except BuildError as error:
        sys.exit(f"No image was made: {error}.")
    except subprocess.CalledProcessError as error:
        sys.exit(f"No image was made: {error.cmd[0]} failed; see above.")


if __name__ == "__main__":
    main()
