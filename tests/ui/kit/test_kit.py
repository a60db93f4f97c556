from random import Random

import pygame
import pytest

from kiosk.ui.kit import panels
from kiosk.ui.kit.compositor import Compositor
from kiosk.ui.kit.lettering import letter
from kiosk.ui.kit.theme import BODY, DIALOG, FOCUS_RING, GLASS, PRIMARY


def pixels(surface):
    return pygame.image.tostring(surface, "RGBA")


def test_text_wraps_then_shrinks_and_at_last_is_cut_short_and_says_so():
    text = "The quick brown fox jumps"
    wrapped, shrunk, cut = (letter(text, BODY, *box, 1.0) for box in [(150, 50), (200, 24), (100, 24)])
    assert (len(wrapped.lines), wrapped.size, wrapped.fits) == (2, BODY.size, True)
    assert (len(shrunk.lines), shrunk.size, shrunk.fits) == (1, 16, True)
    assert (cut.fits, cut.lines[0][0].get_width() <= 100) == (False, True)


def test_the_wider_space_after_punctuation_is_blank():
    (surface, _), *_ = letter(", ", BODY._replace(size=60), 200, 80, 1.0).lines
    assert surface.get_bounding_rect().right < surface.get_width() / 2


@pytest.mark.parametrize("finish", [GLASS, DIALOG, FOCUS_RING])
@pytest.mark.parametrize("height", [40, 129, 160, 333])
def test_a_panel_in_strips_is_the_same_picture_as_a_whole_one(finish, height):
    whole = panels.whole_panel((200, height), finish, 1.0)
    strips = panels.panel((200, height), finish, 1.0)
    assert b"".join(pixels(strip) for strip, _ in strips) == pixels(whole)
    assert [y for _, y in strips] == [sum(s.get_height() for s, _ in strips[:n]) for n in range(len(strips))]


@pytest.mark.parametrize("finish", [GLASS, DIALOG, FOCUS_RING, PRIMARY.finish])
@pytest.mark.parametrize(("width", "scale"), [(90, 1.0), (131, 1.0), (333, 1.5)])
def test_a_panel_widened_from_a_narrow_one_is_the_same_picture_as_one_painted_wide(finish, width, scale):
    assert pixels(panels.whole_panel((width, 70), finish, scale)) == pixels(panels._painted((width, 70), finish, scale))


@pytest.mark.parametrize("most", [6, 40, 300])
def test_the_compositor_always_leaves_what_a_full_redraw_would(most):
    random, compositor = Random(0), Compositor()
    canvas, whole, ground, *chips = (
        pygame.Surface(size, pygame.SRCALPHA) for size in [(300, 300)] * 3 + [(20, 20)] * 4
    )
    ground.fill("white")
    for chip in chips:
        chip.fill([*random.sample(range(256), 3), 160])
    spots = [(chip, (random.randrange(-10, 295), random.randrange(-10, 295))) for chip in chips * (most // 2)]
    for _ in range(150):
        sprites = [(ground, (0, 0)), *random.choices(spots, k=random.randrange(most))]
        compositor.draw(canvas, sprites)
        whole.blits(sprites)
        assert pixels(canvas) == pixels(whole)


def test_a_picture_that_lands_on_its_like_repaints_nothing_else():
    canvas = pygame.Surface((300, 300))
    chip = pygame.Surface((20, 20))
    lying = [(chip, (0, 0)), (chip, (200, 200))]
    compositor = Compositor()
    compositor.draw(canvas, [(chip, (5, 0)), *lying, (chip, (5, 5))])
    assert compositor.draw(canvas, [*lying, (chip, (0, 0))]) == [pygame.Rect(0, 0, 25, 25)]
