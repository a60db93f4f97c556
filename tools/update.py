"""Makes the file that updates a card from a USB stick, out of this checkout.

python -m tools.update FOLDER
"""

import argparse
import hashlib
import shutil
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from kiosk.storage.disk.lines import READABLE_FORMATS
from kiosk.updates.file import MANIFEST, SUFFIX, check
from kiosk.updates.manifest import Manifest, Module

ROOT = Path(__file__).parent.parent
CARD_LEVEL = 1  # The lowest `UPDOWN_CARD` whose services are enough for this version.
# The libraries with compiled parts, which a card has, with the name that imports each. Any other travels in the update.
FROM_THE_SYSTEM = {
    "pygame": "pygame",
    "pyyaml": "yaml",
    "numpy": "numpy",
    "aiohttp": "aiohttp",
    "pillow": "PIL",
    "pillow-heif": "pillow_heif",
}
_ON_A_CARD = {"python_version": "3.11", "sys_platform": "linux", "extra": ""}


def gather(folder: Path) -> None:
    """Put the game into the folder as its wheel holds it, with the dependencies that the system does not supply."""
    with TemporaryDirectory() as scratch:
        (wheel,) = WheelBuilder(str(ROOT)).build(directory=scratch, versions=["standard"])
        shutil.unpack_archive(wheel, folder, "zip")
    _add_dependencies(_game_in(folder), folder)


def pack(folder: Path, out: Path) -> Path:
    """Pack the folder into an update file in `out`, and return the file. The same tree gives the same bytes."""
    game = _game_in(folder)
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    modules = tuple(
        Module(FROM_THE_SYSTEM[name], needed.name, _lowest(needed.specifier))
        for name, needed in _requirements(game)
        if name in FROM_THE_SYSTEM
    )
    python = _lowest(SpecifierSet(game.metadata["Requires-Python"]))
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    manifest = Manifest(game.version, python, CARD_LEVEL, modules, READABLE_FORMATS, digests)
    out.mkdir(parents=True, exist_ok=True)
    return write(out / f"updown-{game.version}{SUFFIX}", manifest.to_json(), files)


def write(file: Path, manifest: str, files: dict[str, bytes]) -> Path:
    with ZipFile(file, "w") as archive:
        for name, data in {MANIFEST: manifest.encode(), **files}.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return file


def _game_in(folder: Path) -> Distribution:
    (info,) = folder.glob("updown_kiosk-*.dist-info")
    return Distribution.at(info)


def _requirements(package: Distribution) -> Iterator[tuple[str, Requirement]]:
    for needed in map(Requirement, package.requires or ()):
        if needed.marker is None or needed.marker.evaluate(_ON_A_CARD):
            yield canonicalize_name(needed.name), needed


def _lowest(versions: SpecifierSet) -> str:
    return next((limit.version for limit in versions if limit.operator in (">=", "==", "~=")), "0")


def _add_dependencies(package: Distribution, folder: Path) -> None:
    for name, needed in _requirements(package):
        if name in FROM_THE_SYSTEM:
            continue
        installed = distribution(name)
        if installed.version not in needed.specifier:
            raise SystemExit(f"The game needs {needed}, but {installed.version} is installed.")
        if "-none-any" not in (installed.read_text("WHEEL") or ""):
            raise SystemExit(f"{name} has compiled parts: put it in systemd/packages.txt and in FROM_THE_SYSTEM.")
        for file in installed.files or ():
            # Its scripts lie outside, and RECORD lists them with this machine's paths in their checksums.
            if ".." not in file.parts and file.suffix != ".pyc" and file.name != "RECORD":
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), folder / file)
        _add_dependencies(installed, folder)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.update", description=__doc__)
    parser.add_argument("out", type=Path, metavar="FOLDER", help="where to put the file")
    out = parser.parse_args().out
    with TemporaryDirectory() as tree:
        gather(Path(tree))
        file = pack(Path(tree), out)
    check(file, CARD_LEVEL)
    print(file)


if __name__ == "__main__":
    main()
