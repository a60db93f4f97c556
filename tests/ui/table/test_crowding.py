"""In every scene of the table, things keep out of each other's way. `test_layout.py` sees only text and targets."""

from itertools import combinations
from math import dist

import pytest
from pygame import Rect

from kiosk.gallery.pictures import scenes, staged
from kiosk.game import JOKER
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.widgets import LANGUAGE_CORNER
from kiosk.ui.table import layout
from kiosk.ui.table.screen import TableScreen
from tests.ui.driver import overlap

SCENES = {name: scene for name, scene in scenes().items() if name.startswith(("table", "friends", "lesson"))}


class Plan(Page):
    """Notes where the panels and cards go."""

    def __init__(self, page):
        super().__init__(page.size, page.art, page.look, page.now, {})
        self.panels, self.cards, self.jokers, self.fans = [Rect(LANGUAGE_CORNER)], [], [], []

    def panel(self, box, finish):
        self.panels.append(Rect(self.on_screen(box)))

    def card(self, card, centre, size=1, **pose):
        size *= pose.get("zoom", 1)
        box = Rect(self.on_screen(Area.around(centre, CARD_WIDTH * size, CARD_HEIGHT * size)))
        if size > 0.8:
            (self.jokers if card == JOKER else self.cards).append(box)
        elif card is None:
            self.fans.append(box)


def clash(one, other):
    """One may lie wholly on the other."""
    return one.inflate(-2, -2).colliderect(other) and not (one.contains(other) or other.contains(one))


def faults(plan, table):
    # Badges, a card's own rim and the joker's call are meant to straddle an edge, and the oval lies under everything.
    places = table.places
    cards = plan.cards + plan.jokers
    rims = [panel for panel in plan.panels if any(dist(panel.center, card.center) < 2 for card in cards)]
    calls = [panel for panel in plan.panels if any(joker.inflate(2, 2).contains(panel) for joker in plan.jokers)]
    exempt = [*rims, *calls, table.field and Rect(table.field)]
    panels = [panel for panel in plan.panels if max(panel.size) > 30 and panel not in exempt]
    yield from (f"{one} runs into {other}" for one, other in combinations(panels, 2) if clash(one, other))
    yield from (f"a card lies on {panel}" for panel in panels if panel.inflate(-2, -2).collidelist(cards) >= 0)
    covers = [Rect(place.plate) for place in places if not place.fan_beside_plate]  # Their own fans.
    covers += [Rect(box) for box in (table.placard, *(place.speech for place in places))]
    for place in places:
        with plan.turned(place.turn, place.anchor):
            covers.append(Rect(plan.on_screen(place.palm)))
    for panel in panels:
        if panel.collidelist(plan.fans) >= 0 and not any(cover.contains(panel) for cover in covers):
            yield f"a fan runs under {panel}"
    for control in plan.controls:
        ring = Rect(control.ring or control.box)
        inside = [thing for thing in panels + cards if ring.inflate(8, 8).contains(thing)]
        if ring and not any(thing.w > ring.w - 8 for thing in inside):
            yield f"the focus ring of {control.id} is empty"


@pytest.mark.parametrize("name", SCENES)
def test_nothing_lies_in_the_way_of_anything_else(name):
    host = staged(SCENES[name], "ru").host  # Whose words are the longer.
    if isinstance(host.top, TableScreen):
        host.top.draw(plan := Plan(host.page))
        assert list(faults(plan, host.top.frame().layout)) == []


TABLES = [
    layout.alone(3, 0),
    layout.alone(4, 0),
    *(layout.in_company(layout.sides(4, None), facing) for facing in [(), (0, 1, 2, 3)]),
]


@pytest.mark.parametrize("spots", [*(table.spots for table in TABLES), layout.last_trick(4, 1)])
def test_no_card_of_a_trick_is_covered_by_another_or_by_the_led_tag(spots):
    tags = [Area.around(spot.tag, 64, 20) for spot in spots]
    assert not any(overlap(one.box, other.box) for one, other in combinations(spots, 2))
    assert not any(overlap(tag, spot.box) for tag in tags for spot in spots)


@pytest.mark.parametrize("table", TABLES[2:])
def test_whoever_is_to_move_covers_only_their_own_empty_spot(table):
    for place in table.places:
        own = [place.box_on_screen(box) for box in (place.palm, place.advice, place.beside_palm, place.hint)]
        others = [other for other in table.places if other != place]
        kept_clear = [table.trump, table.stakes, table.take_back, table.notice, table.heading]
        kept_clear += [other.box_on_screen(box) for other in others for box in (other.plate, other.hand)]
        kept_clear += [other.spot.box for other in others]
        assert [(one, other) for one in own for other in kept_clear if overlap(one, other)] == []
