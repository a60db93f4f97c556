"""Redraws only where a page differs from the one before it."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

from kiosk.ui.kit.page import Sprite

_PATCH_COST = 5000  # Setting a patch up takes about as long as redrawing this many pixels.
_NEARBY = 32  # Pixels. Patches that lie further apart are not considered for joining.
_MANY = 100  # With more changes than this, sorting them into patches takes longer than redrawing all between them.


class Compositor:
    """Draws pages on the canvas, and repaints only the rectangles that have changed since the last page."""

    def __init__(self) -> None:
        self._shown: list[Sprite] = []
        self._rects: list[Rect] = []  # Of each sprite shown.

    def forget(self) -> None:
        """Forget the last page, because the canvas no longer holds it."""
        self._shown = []
        self._rects = []

    def draw(self, canvas: Surface, sprites: list[Sprite]) -> list[Rect]:
        """Bring the canvas up to date, and return the rectangles that changed."""
        old = self._shown
        if sprites == old:
            return []
        # The sprites at the start and at the end of the list are mostly unchanged, so compare only the middle.
        most = min(len(old), len(sprites))
        start = _count_alike(old, sprites, most)
        end = min(_count_alike(reversed(old), reversed(sprites), most), most - start)
        removed = old[start : len(old) - end]
        added = sprites[start : len(sprites) - end]
        rects = self._rects
        rects[start : len(old) - end] = [surface.get_rect(topleft=at) for surface, at in added]
        self._shown = sprites
        changed_rects = [surface.get_rect(topleft=at) for surface, at in _changed(removed, added)]
        patches = _merged(changed_rects, canvas.get_rect())
        for patch in patches:
            canvas.set_clip(patch)
            canvas.blits([sprites[index] for index in patch.collidelistall(rects)], False)
        canvas.set_clip(None)
        return patches


def _count_alike(old: Iterable[Sprite], new: Iterable[Sprite], most: int) -> int:
    """Count the sprites before the first difference. A sheet has hundreds, too many for a loop in Python."""
    return next(compress(count(), map(ne, old, new)), most)


def _changed(old: list[Sprite], new: list[Sprite]) -> set[Sprite]:
    """Return the sprites that came, went or changed their order."""
    # They are counted, since a picture can lie twice in one place: a dealt card lands on another face-down card.
    changed = {sprite for sprite, _count in Counter(old).items() ^ Counter(new).items()}
    kept_before = [sprite for sprite in old if sprite not in changed]
    kept_now = [sprite for sprite in new if sprite not in changed]
    if kept_before != kept_now:  # Something came to the front.
        changed.update(*((was, now) for was, now in zip(kept_before, kept_now, strict=True) if was != now))
    return changed


def _merged(rects: list[Rect], whole: Rect) -> list[Rect]:
    """Join neighbouring rectangles where one costs less to repaint than two. The result may overlap."""
    if len(rects) > _MANY:
        rects = [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        index = rect.collidelist(patches)
        if index >= 0 and patches[index].contains(rect):
            continue
        while (index := _patch_to_join(rect, patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
    patches = [patch.clip(whole) for patch in patches if patch.colliderect(whole)]
    return patches if sum(map(_area, patches)) < _area(whole) else [whole]


def _patch_to_join(rect: Rect, patches: list[Rect]) -> int:
    """Return the index of a patch that is worth joining to `rect`, or −1."""
    for index in rect.inflate(2 * _NEARBY, 2 * _NEARBY).collidelistall(patches):
        patch = patches[index]
        joined = rect.union(patch)
        if joined.w * joined.h <= rect.w * rect.h + patch.w * patch.h + _PATCH_COST:
            return index
    return -1


def _area(rect: Rect) -> int:
    return rect.w * rect.h
