"""The "Cards and table" screen."""

from functools import lru_cache, partial
from math import ceil, inf

import pygame
from pygame import Surface

from kiosk.game import Card
from kiosk.i18n import _
from kiosk.pictures.catalog import DEFAULT_DECK
from kiosk.ui.art import Choice
from kiosk.ui.kit import panels
from kiosk.ui.kit.geometry import Area, ease_out, mix
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import FAINT_INK, GLASS, GOLD, INK, SMALL, TITLE, Finish
from kiosk.ui.kit.widgets import CORNER, button, options
from kiosk.ui.screen import Host, Screen

_HAND = tuple(map(Card.parse, ("TD", "JC", "QH", "KS", "AD")))
_SAMPLE = Card.parse("QH")
_LARGE = 1.25
_LAYING = 0.07  # Seconds for a card of a newly chosen deck to be laid down.
_BETWEEN_CARDS = 0.09
_STRIP = Area(16, 346, 768, 124)
_CELL = 92  # The width of one sample's place in the strip.
_MOST_WITHOUT_ARROWS = 8  # Samples that fit the strip. With more, it has pages and arrows to turn them.
_MOST_WITH_ARROWS = 7
_SAMPLE_SIZE = 0.7
_CHOSEN = Finish((*GOLD, 255), 11)
_BADGE = Finish((*GOLD, 255), 14, (*INK, 255), 1.5)
_BLANK = Finish((236, 230, 214, 255), 6)
_RIM = Finish((244, 236, 216, 0), 7, (244, 236, 216, 150))


class LooksScreen(Screen):
    """Lets guests choose the deck, the card back and the table. The screen itself is the preview."""

    def __init__(self, host: Host, kind: str = "deck") -> None:
        super().__init__(host)
        self._kind = kind
        self._page_number: int | None = None  # None shows the page that holds what is chosen.
        self._laid_at = -inf

    def draw(self, page: Page) -> None:
        page.cloth()
        page.still("kinds", self._kind, lambda: self._draw_kinds(page))
        page.still("choices", (self._kind, self._page_number, page.look.table), lambda: self._draw_choices(page))
        page.still("pack", None, lambda: _draw_pack(page))
        pace = self.host.pace
        for index in range(len(_HAND)):
            if laid := page.progress(self._laid_at + index * _BETWEEN_CARDS * pace, _LAYING * pace):
                _draw_card(page, index, laid)

    def keep(self, kind: str, id: str) -> None:
        """Remember a choice. The owner's version of this screen keeps it as the default instead."""
        self.host.choose(kind, id)

    def _draw_kinds(self, page: Page) -> None:
        button(page, "back", CORNER, "", self.back, icon="back", default=True)
        kinds = ("deck", _("Deck")), ("back", _("Card back")), ("table", _("Table"))
        options(page, "kind", Area(130, 5, 540, 48), kinds, self._kind, self._show_kind, size=20)

    def _draw_choices(self, page: Page) -> None:
        page.art.prepare(page.look.deck, page.look.language, page.card_size(_LARGE), _HAND)
        choices = self._choices(page)
        wanted = getattr(page.look, self._kind)
        chosen = next((choice for choice in choices if choice.id == wanted), choices[0])
        page.text(chosen.title, Area(30, 282, 740, 36), TITLE.but(GOLD))
        waiting = self._kind == "deck" and not _is_ready(page, chosen.id)
        page.text(_("This deck is being prepared…") if waiting else chosen.credit, Area(30, 316, 740, 24), SMALL)
        self._draw_strip(page, choices, chosen)

    def _choices(self, page: Page) -> tuple[Choice, ...]:
        if self._kind == "deck":
            return page.art.decks(page.look.language)
        return page.art.backs() if self._kind == "back" else page.art.tables()

    def _draw_strip(self, page: Page, choices: tuple[Choice, ...], chosen: Choice) -> None:
        page.panel(_STRIP, GLASS)
        per_page = len(choices) if len(choices) <= _MOST_WITHOUT_ARROWS else _MOST_WITH_ARROWS
        page_count = ceil(len(choices) / per_page)
        page_number = choices.index(chosen) // per_page if self._page_number is None else self._page_number % page_count
        shown = choices[page_number * per_page :][:per_page]
        arrow = Area(_STRIP.x + 8, _STRIP.y + 24, 48, 76)
        if page_count > 1:
            button(page, "previous", arrow, "", partial(self._turn_to, page_number - 1), icon="back")
        left = _STRIP.centre[0] - len(shown) * _CELL / 2
        for index, choice in enumerate(shown):
            cell = Area(left + index * _CELL, _STRIP.y + 4, _CELL, 116)
            is_chosen = choice == chosen
            draw = partial(self._draw_sample, page, choice, cell, is_chosen)
            page.still(f"sample-{index}", (self._kind, choice, cell, is_chosen), draw)
        if page_count > 1:
            arrow = arrow._replace(x=_STRIP.right - 56)
            button(page, "next", arrow, "", partial(self._turn_to, page_number + 1), icon="next")

    def _draw_sample(self, page: Page, choice: Choice, cell: Area, chosen: bool) -> None:
        id = f"{self._kind}-{choice.id}"
        size = page.card_size(_SAMPLE_SIZE)
        box = Area.around(cell.centre, size[0] / page.scale, size[1] / page.scale)
        if page.pressed == id:
            box = box.moved(0, 1)
        if chosen:
            page.panel(box.inset(-5), _CHOSEN)
        if self._kind == "table":
            page.picture(_swatch(page.art.table(choice.id, size), page.scale), box.centre)
        elif self._kind == "back":
            page.picture(page.art.back(choice.id, size), box.centre)
        elif _is_ready(page, choice.id):
            page.picture(page.art.face(choice.id, page.look.language, _SAMPLE, size), box.centre)
        else:
            page.panel(box, _BLANK)
            page.icon("clock", box.centre, 30, FAINT_INK)
        if chosen:
            corner = box.right - 3, box.y + 7
            page.panel(Area.around(corner, 28, 28), _BADGE)
            page.icon("check", corner, 18, INK)
        page.control(Control(id, cell, partial(self._choose, choice.id), ring=cell.inset(4, 2)))

    def _show_kind(self, kind: str) -> None:
        self._kind = kind
        self._page_number = None

    def _turn_to(self, page_number: int) -> None:
        self._page_number = page_number

    def _choose(self, id: str) -> None:
        self.keep(self._kind, id)
        self.host.cue("card")
        if self._kind == "deck":
            self._laid_at = self.host.now


def _draw_pack(page: Page) -> None:
    for depth in range(3):
        page.card(None, (112 + depth * 4, 176), _LARGE)


def _draw_card(page: Page, index: int, laid: float) -> None:
    page.card(_HAND[index], (268 + index * 104, mix(160, 176, ease_out(laid))), _LARGE)


def _is_ready(page: Page, deck: str) -> bool:
    """Say whether a deck's own pictures are there. The default deck stands in while a classic one is rendered."""
    files = partial(page.art.deck_files, language=page.look.language)
    return deck == DEFAULT_DECK or files(deck)[_SAMPLE] != files(DEFAULT_DECK)[_SAMPLE]


@lru_cache(maxsize=8)
def _swatch(cloth: Surface, scale: float) -> Surface:
    """Cut a piece of a table, with rounded corners and a rim that makes a dark one stand out."""
    size = cloth.get_size()
    swatch = Surface(size, pygame.SRCALPHA, 32)
    swatch.blit(cloth, (0, 0))
    shape = panels.whole_panel(size, Finish((255, 255, 255, 255), _RIM.radius), scale)
    swatch.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    swatch.blit(panels.whole_panel(size, _RIM, scale), (0, 0))
    return swatch
