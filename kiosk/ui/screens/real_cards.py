"""The set-up of a game that is played with real cards."""

from functools import partial
from typing import Any

from kiosk.game import CLASSIC, COMPANIES, Player, Rules
from kiosk.i18n import _, pgettext
from kiosk.session.play import estimated_minutes
from kiosk.text.names import deals_words, faces, time_words
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, PLAIN, SMALL
from kiosk.ui.kit.widgets import button, options, switch
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.house_rules import explained
from kiosk.ui.screens.set_up import Company, default_rules, draw_header, draw_start, labelled_row, with_name
from kiosk.ui.screens.text_entry import ask_seat_name

_SEATS = Area(16, 116, 768, 104)
_NOTE = SMALL.but(size=17)


class RealCards(Screen):
    """Asks who sits down with real cards, who deals first, and which sheet the box is to keep for them."""

    def __init__(self, host: Host, company: Company) -> None:
        super().__init__(host)
        self._count = CLASSIC.players
        self._names = ("",) * COMPANIES[-1]
        self._dealer = self.parts.random.randrange(self._count)
        self._sheet: str | None = None  # Until they choose, it follows from how many they are.
        # Each sheet keeps its own switches.
        classic = default_rules(self.parts.config)
        self._switches = {"classic": classic, "traditional": Rules.traditional(self._count)}
        if company:
            self._seat_company(company)

    @property
    def _chosen_sheet(self) -> str:
        return self._sheet or ("classic" if self._count == CLASSIC.players else "traditional")

    @property
    def _rules(self) -> Rules:
        return self._switches[self._chosen_sheet]._replace(players=self._count)

    @property
    def _players(self) -> tuple[Player, ...]:
        return tuple(map(Player, self._names[: self._count]))

    def draw(self, page: Page) -> None:
        draw_header(page, self, _("Keep score for real cards"), self._players, self._seat_company, real_cards=True)
        counts = [(count, str(count)) for count in COMPANIES]
        row = labelled_row(page, 60, _("Players, clockwise"))
        options(page, "people", row, counts, self._count, self._set_count, size=22)
        self._draw_seats(page)
        sheets = [("classic", pgettext("sheet", "Classic")), ("traditional", pgettext("sheet", "Traditional"))]
        row = labelled_row(page, 232, _("Score sheet"))
        options(page, "sheet", row, sheets, self._chosen_sheet, partial(setattr, self, "_sheet"))
        one_way = {"one_way": _("One way")} if self._rules.traditional_sheet else {}
        house = {"short": _("Short game"), **one_way, "paid_pass": _("Paid pass"), "hook": _("Hook")}
        self._draw_switches(page, labelled_row(page, 286, pgettext("short label", "House rules")), house)
        blind = {"blind_deals": _("Blind")} if self._rules.traditional_sheet else {}
        specials = {"no_trump": _("No trump"), **blind, "misere": _("Misère"), "golden": _("Golden")}
        self._draw_switches(page, labelled_row(page, 340, _("Special deals")), specials)
        page.text(self._summary(), Area(16, 398, 518, 72), _NOTE, "left")
        draw_start(page, self._start)

    def _draw_seats(self, page: Page) -> None:
        named = faces(self._players, self.parts.store, you=False)
        for seat, box in enumerate(_SEATS.columns(self._count, 6)):
            name, dealer_box = box.rows(2, 4)
            pencil = "pencil" if box.w > 180 or not self._names[seat] else ""
            ask_name = partial(ask_seat_name, self.host, self._names[: self._count], seat, self._set_name)
            button(page, f"name-{seat}", name, named[seat].name, ask_name, icon=pencil, size=19)
            chosen = seat == self._dealer
            choose = partial(setattr, self, "_dealer", seat)
            label = _("Dealer") if chosen else ""
            look = CHOSEN if chosen else PLAIN
            button(page, f"dealer-{seat}", dealer_box, label, choose, icon="cards", look=look, size=18)

    def _draw_switches(self, page: Page, row: Area, labels: dict[str, str]) -> None:
        for (field, label), box in zip(labels.items(), row.columns(len(labels), 6), strict=True):
            on = getattr(self._rules, field)
            switch(page, field.replace("_", "-"), box, label, on, partial(self._change, **{field: not on}))

    def _summary(self) -> str:
        rules = self._rules
        minutes = estimated_minutes(rules, self._count, self.host.pace, real_cards=True)
        hands = _("Hands go up to {size}, and not down.") if rules.one_way else _("Hands go up to {size} and down.")
        length = f"{deals_words(rules.deals)}, {time_words(minutes)}. {hands}"
        if rules.traditional_sheet:
            scoring = _("For 36 cards. Points simply add up, and double in a blind deal.")
        else:
            scoring = _("Cards needed: {count}. The scores always add up to zero.")
        size = max(rules.hand_sizes)
        hook = explained(Rules(hook=rules.hook))  # Only one rule fits, and this is the least obvious.
        return "\n".join((length, scoring, *hook)).format(size=size, count=size * self._count)

    def _set_count(self, count: int) -> None:
        self._count = count
        self._dealer = self._dealer % count

    def _seat_company(self, company: Company) -> None:
        self._names = tuple(player.name for player in company) + ("",) * (COMPANIES[-1] - len(company))
        self._set_count(len(company))

    def _change(self, **switches: Any) -> None:
        self._switches[self._chosen_sheet] = self._rules._replace(**switches)

    def _set_name(self, seat: int, name: str) -> None:
        self._names = with_name(self._names, seat, name)

    def _start(self) -> None:
        self.host.open(routes.Start(self.host.runner.new_tally(self._players, self._rules, self._dealer)))
