"""SVG to picture files, through rsvg-convert and ImageMagick."""

import os
import subprocess
import tempfile
from pathlib import Path

from kiosk.resources import font_file


def rasterised(svg: str, size: tuple[int, int]) -> bytes:
    """Return a PNG. Only the project's pinned typefaces are offered, so every machine gives the same."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = "".join(f"<dir>{font_file(face).parent}</dir>" for face in ("bold", "serif"))
        fonts = Path(scratch, "fonts.conf")
        fonts.write_text(f"<fontconfig>{folders}<cachedir>{scratch}</cachedir></fontconfig>")
        command = ["rsvg-convert", "--width", str(size[0]), "--height", str(size[1])]
        environment = {**os.environ, "FONTCONFIG_FILE": str(fonts)}
        return subprocess.run(command, input=svg.encode(), env=environment, stdout=subprocess.PIPE, check=True).stdout


def _magick(picture: bytes, target: Path, *options: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["convert", "-", *options, "-strip", str(target)], input=picture, check=True)


def save_webp(picture: bytes, target: Path) -> None:
    _magick(picture, target, "-quality", "88", "-define", "webp:use-sharp-yuv=1", "-define", "webp:method=6")


def save_half(picture: bytes, target: Path) -> None:
    """Return a texture at half its size, as a JPEG, which decodes fastest. The box filter keeps it seamless."""
    _magick(picture, target, "-scale", "50%", "-sampling-factor", "1x1", "-quality", "90")


def save_small(picture: bytes, target: Path, size: tuple[int, int]) -> None:
    """Shrink a picture with more care than the game has time for, and sharpen it so that the ink lines hold."""
    shrink = ("-filter", "Lanczos", "-resize", f"{size[0]}x{size[1]}!", "-channel", "RGB", "-unsharp", "0x0.6+0.45+0")
    _magick(picture, target, *shrink, "+channel", "-depth", "8", "-define", "png:color-type=6")
