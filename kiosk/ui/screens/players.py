"""Changes at the table in mid-game: names, who sits where, and how hands are shown."""

from functools import partial

from kiosk.game import Level, Mark, Player
from kiosk.i18n import _
from kiosk.session.table import Table
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button, header, switch
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import Confirm
from kiosk.ui.screens.seat_card import draw_seat_cards


class Players(Screen):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self._table = table

    def draw(self, page: Page) -> None:
        match = self._table.match
        header(page, _("Players"), self.back, default=True)
        draw_seat_cards(page, Area(16, 84, 768, 112), match.players, self.parts.store, self._ask_name, self._set_level)
        for seat, box in enumerate(Area(16, 204, 768, 60).columns(match.rules.players)):
            if seat not in match.people:
                sit = partial(self._swap, seat, match.returning(seat))
                button(page, f"swap-{seat}", box, _("Take this seat"), sit, icon="person")
            elif len(match.people) > 1:
                leave = partial(self._swap, seat, Player(level=Level.STEADY))
                button(page, f"swap-{seat}", box, _("Leave the game"), leave, icon="robot")
        if len(match.people) > 1:
            shown, flat = Area(16, 296, 768, 56).columns(2)
            switch(page, "open-hands", shown, _("Open hands"), match.open_hands, self._flip_hands, 20)
            flip = partial(self._arrange, match.open_hands, not match.facing)
            switch(page, "facing", flat, _("Box lies flat"), match.facing, flip, 20)
        page.text(
            _("A game in which a seat changes hands is marked, and does not count for the leaderboard."),
            Area(40, 390, 720, 50),
        )

    def _ask_name(self, seat: int) -> None:
        def named(name: str) -> None:
            self._table.rename(seat, name)
            if name:
                self.parts.store.note_name(name)

        names = tuple(player.name for player in self._table.match.players)
        self.host.open(routes.AskName(names[seat], named, names[:seat] + names[seat + 1 :]))

    def _set_level(self, seat: int, level: Level) -> None:
        if Mark.TAKEOVER in self._table.match.marks:
            self._table.hand_over(seat, Player(level=level))
        else:
            self._swap(seat, Player(level=level))

    def _swap(self, seat: int, player: Player) -> None:
        def body() -> str:
            if player.name:
                name = faces((player,), self.parts.store)[0].name
                change = _("{name} is back in the game. A newcomer can change the name.").format(name=name)
            elif player.is_person:
                change = _("You take over this player's cards and score.")
            else:
                change = _("A computer player takes over these cards and this score.")
            return change + "\n" + _("The game will not count for the leaderboard.")

        act = partial(self._table.hand_over, seat, player)
        self.host.push(
            Confirm(self.host, lambda: _("Change the player?"), body, lambda: _("Change"), act, for_good=True)
        )

    def _arrange(self, open_hands: bool, facing: bool) -> None:
        self._table.arrange(open_hands, facing)
        self.host.guard()

    def _flip_hands(self) -> None:
        match = self._table.match
        flip = partial(self._arrange, not match.open_hands, match.facing)
        if match.open_hands:
            flip()
        else:
            title, body = lambda: _("Open the hands?"), lambda: _("Everybody will see each other's cards.")
            self.host.push(Confirm(self.host, title, body, lambda: _("Open them"), flip, for_good=True))
