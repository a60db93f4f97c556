"""The set-up of a game that the box deals."""

from functools import partial
from typing import Any

from kiosk.game import Level, Player, Rules, clockwise_from, with_item
from kiosk.i18n import _, ngettext, pgettext
from kiosk.session.play import estimated_minutes
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, PLAIN, SMALL
from kiosk.ui.kit.widgets import button, options, switch
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.house_rules import HouseRulesScreen, draw_presets, explained, is_preset
from kiosk.ui.screens.set_up import Company, default_rules, draw_header, draw_seat_cards, draw_start, labelled_row
from kiosk.ui.screens.text_entry import ask_seat_name

_LEFT = 16
_WIDTH = 768


class NewGameScreen(Screen):
    """Asks who plays, and by which rules. The defaults are a whole game, so one more tap starts it."""

    def __init__(self, host: Host, company: Company) -> None:
        super().__init__(host)
        self._people = 1
        self._first = 0  # The people sit from this seat on, clockwise.
        self._rules = default_rules(self.parts.config)
        self._names = ("",) * self._rules.players
        self._levels = (Level.STEADY,) * self._rules.players
        self._hands = "hidden"
        self._facing = True
        if company:
            self._seat_company(company)

    @property
    def players(self) -> tuple[Player, ...]:
        people = clockwise_from(self._first, self._rules.players)[: self._people]
        return tuple(
            Player(self._names[s]) if s in people else Player(level=self._levels[s]) for s in self._rules.seats
        )

    def draw(self, page: Page) -> None:
        draw_header(page, self, _("New game"), self.players, self._seat_company, real_cards=False)
        has_hands = self._people > 1 or self.parts.phones is not None
        top = 62 if has_hands else 76
        counts = [(1, _("Just me")), (2, _("Two of us")), (3, _("Three of us"))]
        options(page, "people", labelled_row(page, top, _("Who plays")), counts, self._people, self._seat_people)
        cards = Area(_LEFT, top + (54 if has_hands else 60), _WIDTH, 112)
        ask_name = partial(ask_seat_name, self.host, self._names, done=self._set_name)
        draw_seat_cards(page, cards, self.players, self.parts.store, ask_name, self._set_level)
        if has_hands:
            self._draw_hands(page, labelled_row(page, 234, _("Hands")))
        self._draw_rules(page, 288 if has_hands else 260, 54 if has_hands else 60)
        page.text(self._explanation(), Area(_LEFT, 398, 522, 72), SMALL.but(size=17), "left")
        draw_start(page, self._start)

    def _draw_hands(self, page: Page, row: Area) -> None:
        kinds = [("hidden", _("Hidden")), ("open", _("Open"))] if self._people > 1 else [("hidden", _("On the screen"))]
        kinds += [("phones", _("On phones"))] if self.parts.phones else []
        if self._people > 1:
            row = row._replace(w=row.w - 223)
        options(page, "hands", row, kinds, self._hands, partial(setattr, self, "_hands"))
        if self._people > 1:
            flip = partial(setattr, self, "_facing", not self._facing)
            switch(page, "facing", Area(row.right + 6, row.y, 217, 48), _("Box lies flat"), self._facing, flip)

    def _draw_rules(self, page: Page, y: float, step: float) -> None:
        rules = self._rules
        lengths = [(short, self._length(rules._replace(short=short))) for short in (False, True)]
        row = labelled_row(page, y, _("Length"))
        options(page, "short", row, lengths, rules.short, lambda short: self._change(short=short))
        row = labelled_row(page, y + step, pgettext("short label", "House rules"))
        choose = partial(setattr, self, "_rules")
        draw_presets(page, row._replace(w=row.w - 163), rules, choose)
        more = row._replace(x=row.right - 157, w=157)
        one_by_one = HouseRulesScreen(self.host, rules, choose)
        look = PLAIN if is_preset(rules) else CHOSEN
        button(page, "house-rules", more, _("Your own…"), partial(self.host.push, one_by_one), look=look, size=18)

    def _length(self, rules: Rules) -> str:
        about = estimated_minutes(rules, self._people, self.host.pace, real_cards=False)
        length = ngettext("{deals} deal, about {minutes} min", "{deals} deals, about {minutes} min", rules.deals)
        return length.format(deals=rules.deals, minutes=about)

    def _explanation(self) -> str:
        lines = explained(self._rules)
        if self._people > 1 and self._hands == "hidden":
            lines.append(_("Hold your name to see your cards."))
        return "\n".join(lines)

    def _change(self, **switches: Any) -> None:
        self._rules = self._rules._replace(**switches)

    def _seat_people(self, count: int) -> None:
        self._people = count
        if count == 1 and self._hands == "open":
            self._hands = "hidden"
        self.host.guard()

    def _seat_company(self, company: Company) -> None:
        people = [seat for seat in self._rules.seats if company[seat].is_person]
        self._first = next((seat for seat in people if not company[seat - 1].is_person), 0)
        self._names = tuple(player.name for player in company)
        self._levels = tuple(player.level or Level.STEADY for player in company)
        self._seat_people(len(people))

    def _set_level(self, seat: int, level: Level) -> None:
        self._levels = with_item(self._levels, seat, level)

    def _set_name(self, seat: int, name: str) -> None:
        self._names = with_item(self._names, seat, name)

    def _start(self) -> None:
        match = self.host.runner.new_game(self.players, self._rules)
        match = match._replace(open_hands=self._hands == "open", facing=self._facing)
        self.host.open(routes.Start(match, phones=self._hands == "phones"))
