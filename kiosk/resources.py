"""Finds the files that travel with the program, in a checkout and in an installed wheel."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def resource(relative: str) -> Path:
    """The path of `config.yaml`, or of something under `assets/` or `systemd/`."""
    return _ROOT / relative


WEIGHTS = "assets/weights/network.npz"

# Each typeface is a pinned package; the value is (package, file).
FONTS = {
    "sans": ("fontpkg_pt_sans", "PT_Sans-Web-Regular.ttf"),
    "bold": ("fontpkg_pt_sans", "PT_Sans-Web-Bold.ttf"),
    "serif": ("fontpkg_pt_serif", "PT_Serif-Web-Bold.ttf"),
    "hand": ("fontpkg_caveat", "Caveat[wght].ttf"),
}


def font_file(face: str) -> Path:
    """The file of one of `FONTS`."""
    package, name = FONTS[face]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the font package {package.replace('_', '-')} is not installed")
    return Path(spec.origin).parent / "files" / name
