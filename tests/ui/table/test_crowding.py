"""In every scene of the table, things keep out of each other's way. `test_layout.py` sees only text and targets."""

from itertools import combinations

import pytest
from pygame import Rect

from kiosk.gallery.pictures import scenes, staged
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.widgets import LANGUAGE_CORNER
from kiosk.ui.table import layout
from kiosk.ui.table.screen import TableScreen

SCENES = {name: scene for name, scene in scenes().items() if name.startswith(("table", "friends", "lesson"))}


class Plan(Page):
    """Notes where the panels and cards go."""

    def __init__(self, page):
        super().__init__(page.size, page.art, page.look, page.now, {})
        self.panels, self.cards, self.fans = [Rect(LANGUAGE_CORNER)], [], []

    def panel(self, box, finish):
        self.panels.append(Rect(self.on_screen(box)))

    def card(self, card, centre, size=1, **pose):
        box = self.on_screen(Area.around(centre, CARD_WIDTH * size, CARD_HEIGHT * size))
        (self.cards if size == 1 else self.fans).append(Rect(box))


def clash(one, other):
    """One may lie wholly on the other."""
    return one.inflate(-2, -2).colliderect(other) and not (one.contains(other) or other.contains(one))


def faults(plan, places):
    # Badges, and a card's own rim and label, are meant to straddle an edge.
    rims = [card.inflate(10, 10) for card in plan.cards]
    labels = [panel for panel in plan.panels if panel.h < 27 and panel.w < 70 and panel.collidelist(plan.cards) >= 0]
    panels = [panel for panel in plan.panels if max(panel.size) > 30 and panel not in rims + labels]
    yield from (f"{one} runs into {other}" for one, other in combinations(panels, 2) if clash(one, other))
    yield from (f"a card lies on {panel}" for panel in panels if panel.inflate(-2, -2).collidelist(plan.cards) >= 0)
    covers = [Rect(place.plate) for place in places if not place.open_beside]  # Their own fans.
    for place in places:
        with plan.turned(place.turn, place.anchor):
            covers.append(Rect(plan.on_screen(place.palm)))
    for panel in panels:
        if panel.collidelist(plan.fans) >= 0 and not any(cover.contains(panel) for cover in covers):
            yield f"a fan runs under {panel}"
    for control in plan.controls:
        ring = Rect(control.ring or control.box)
        inside = [thing for thing in panels + plan.cards if ring.inflate(8, 8).contains(thing)]
        if ring and not any(thing.w > ring.w - 8 for thing in inside):
            yield f"the focus ring of {control.id} is empty"


@pytest.mark.parametrize("name", SCENES)
def test_nothing_lies_in_the_way_of_anything_else(name):
    host = staged(SCENES[name], "ru").host  # Whose words are the longer.
    if isinstance(host.top, TableScreen):
        host.top.draw(plan := Plan(host.page))
        assert list(faults(plan, host.top.frame().places)) == []


@pytest.mark.parametrize(("places", "free_to"), [(layout.SOLO, 264), (layout.SHARED, 368), (layout.FACING, 368)])
def test_the_trick_lies_in_the_middle_of_the_free_cloth(places, free_to):
    cards = [Rect(Area.around(place.trick, CARD_WIDTH, CARD_HEIGHT)) for place in places]
    x, y = cards[0].unionall(cards).center
    assert (x, y) == (400, pytest.approx((92 + free_to) / 2, abs=15))
