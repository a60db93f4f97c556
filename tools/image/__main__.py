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
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as work:  # /tmp may be in memory.
        image = Path(work, f"updown-{__version__}.img")
        card.build(base_file, image)
        print(f"Compressing {image.stat().st_size >> 20} MiB", flush=True)
        run("xz", "-T0", image)
        run("xz", "--test", f"{image}.xz")
        return deliver(Path(f"{image}.xz"), out)


def deliver(packed: Path, out: Path) -> Path:
    """Puts the image and its checksum into `out`. Under sudo, all that this makes belongs to the user who asked."""
    delivered = out / packed.name
    checksum = out / f"{packed.name}.sha256"
    new_folders = [folder for folder in (out, *out.parents) if not folder.exists()]
    run("install", "-D", "-m", "644", packed, delivered)
    checksum.write_text(f"{base.checksum(delivered)}  {delivered.name}\n")
    if "SUDO_UID" in os.environ:
        for made in (*new_folders, delivered, checksum):
            os.chown(made, int(os.environ["SUDO_UID"]), int(os.environ["SUDO_GID"]))
    return delivered


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.image", description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the image and its checksum")
    parser.add_argument("--base", type=Path, help=f"an .img or .img.xz, in place of the release of {base.RELEASE}")
    options = parser.parse_args()
    if options.base and not options.base.is_file():
        parser.error(f"there is no file {options.base}")
    if os.geteuid() != 0:
        parser.error("this needs root, to keep the owners of the image's files")
    os.umask(0o022)  # sudo keeps a stricter one, which would reach the image's files.
    try:
        print(make_image(options.base or base.fetch(), options.out))
    except BuildError as error:
        sys.exit(f"No image was made: {error}.")
    except subprocess.CalledProcessError as error:
        sys.exit(f"No image was made: {error.cmd[0]} failed; see above.")


if __name__ == "__main__":
    main()
