"""Fits text into a box, by wrapping and then shrinking, and renders it. Sizes here are real pixels."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from kiosk.resources import font_file
from kiosk.spelling import as_written
from kiosk.ui.kit.theme import SMALLEST_TEXT, Type

LINE_HEIGHT = 1.22
_CAPITAL_HEIGHT = 0.7  # Lines are centred on their capitals, which is what the eye goes by.
_MOST_CHARACTERS = 160  # A line is cut to this first, so that shortening a huge one is quick.
_WIDE_SPACE = "\N{THREE-PER-EM SPACE}"


class Lettering(NamedTuple):
    """A block of text that has been wrapped, sized and rendered."""

    lines: tuple[tuple[Surface, int], ...]  # Each with its offset from the top of the block.
    height: int
    size: int  # The size that was used, in layout units.
    fits: bool


_font_file = lru_cache(maxsize=None)(font_file)


@lru_cache(maxsize=36)
def font(face: str, pixels: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(str(_font_file(face)), pixels)


@lru_cache(maxsize=512)
def text_width(text: str, style: Type, scale: float) -> float:
    """Return the width of one line of text, in layout units."""
    return _width(font(style.face, round(style.size * scale)), one_line(text)) / scale


@lru_cache(maxsize=256)
def letter(text: str, style: Type, width: int, height: int, scale: float) -> Lettering:
    """Render text to fit a box: wrap it, then shrink it, and as a last resort cut it short."""
    text = as_written(text)
    size = style.size
    while True:
        pixels = round(size * scale)
        face = font(style.face, pixels)
        step = round(pixels * LINE_HEIGHT)
        most_lines = max(1, (height + step - pixels) // step)
        lines = _wrapped(text, face, width) if most_lines > 1 else [one_line(text)]
        fits = len(lines) <= most_lines and pixels <= height + 1 and all(_width(face, line) <= width for line in lines)
        if fits or size <= SMALLEST_TEXT:
            break
        # One line is shrunk in one step, as trying each size would mean loading each.
        scaled = size * width // max(_width(face, text), 1) if most_lines == 1 else size
        size = max(SMALLEST_TEXT, min(size - 2, scaled // 2 * 2))
    if not fits:
        lines = [
            cut_to_fit(line, face, width) for line in (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :]))
        ]
    top = round((step + pixels * _CAPITAL_HEIGHT) / 2) - face.get_ascent()
    rendered = tuple(
        (face.render(_spaced(line), True, style.colour), top + n * step)
        for n, line in enumerate(lines)
        if _width(face, line)  # SDL refuses a line of no width.
    )
    return Lettering(rendered, step * len(lines), size, fits)


def one_line(text: str) -> str:
    """Return the text on one line, without the characters that SDL refuses or draws wrongly."""
    return as_written(text).replace("\n", " ")


def _spaced(line: str) -> str:
    """Widen the spaces after punctuation, which the fonts would otherwise kern almost away."""
    return line.replace(", ", f",{_WIDE_SPACE}").replace(". ", f".{_WIDE_SPACE}").replace(": ", f":{_WIDE_SPACE}")


def _width(face: pygame.font.Font, line: str) -> int:
    return face.size(_spaced(line))[0]


def _wrapped(text: str, face: pygame.font.Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if _width(face, f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def cut_to_fit(line: str, face: pygame.font.Font, width: int) -> str:
    if _width(face, line) <= width:
        return line
    line = line[:_MOST_CHARACTERS]
    while line and _width(face, f"{line}…") > width:
        line = line[:-1]
    return f"{line}…" if _width(face, f"{line}…") <= width else ""
