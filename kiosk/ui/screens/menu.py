"""The pause menu, and the screen for changing the players in the middle of a game."""

from functools import partial

from kiosk.game import Level, Mark, Player
from kiosk.i18n import N_, _
from kiosk.session.choices import allowed_volume, turned_volume
from kiosk.session.table import Table
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, DIALOG, GOLD, PLAIN, PRIMARY, SMALL, Finish
from kiosk.ui.kit.widgets import ButtonSpec, button, buttons, header, options, switch
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import Confirm, Dialog
from kiosk.ui.screens.set_up import draw_seat_cards
from kiosk.ui.screens.text_entry import ask_seat_name

_X = 140
_WIDTH = 520
_VOLUME_STEP = 10
_LIT_BAR = Finish((*GOLD, 255), 3)
_DARK_BAR = Finish((255, 255, 255, 40), 3)


class PlayersScreen(Screen):
    """Changes the table in the middle of a game: names, who sits where, and how hands are shown."""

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
            switch(page, "open-hands", shown, _("Open hands"), match.open_hands, self._toggle_open_hands, 20)
            flip = partial(self._arrange, match.open_hands, not match.facing)
            switch(page, "facing", flat, _("Box lies flat"), match.facing, flip, 20)
        warning = _("If a seat changes hands, or gets another person's name, the game is rated only up to then.")
        page.text(warning, Area(40, 390, 720, 50))

    def _ask_name(self, seat: int) -> None:
        names = [player.name for player in self._table.match.players]
        ask_seat_name(self.host, names, seat, self.host.runner.rename)

    def _set_level(self, seat: int, level: Level) -> None:
        if Mark.TAKEOVER in self._table.match.marks:  # They have been warned once already.
            self._table.hand_over(seat, Player(level=level))
        else:
            self._swap(seat, Player(level=level))

    def _swap(self, seat: int, player: Player) -> None:
        """Hand the seat to another player, once the guests have confirmed it."""

        def body() -> str:
            if player.name:
                name = faces((player,), self.parts.store)[0].name
                change = _("{name} is back in the game. A newcomer can change the name.").format(name=name)
            elif player.is_person:
                change = _("You take over this player's cards and score.")
            else:
                change = _("A computer player takes over these cards and this score.")
            return change + "\n" + _("The game is rated up to here, and no further.")

        act = partial(self._table.hand_over, seat, player)
        title = N_("Change the player?")
        self.host.push(Confirm(self.host, title, body, N_("Change"), act, for_good=True))

    def _arrange(self, open_hands: bool, facing: bool) -> None:
        self._table.arrange(open_hands, facing)
        self.host.guard()

    def _toggle_open_hands(self) -> None:
        match = self._table.match
        flip = partial(self._arrange, not match.open_hands, match.facing)
        if match.open_hands:
            flip()
        else:
            title = N_("Open the hands?")
            body = N_("Everybody will see each other's cards. The game is rated up to here, and no further.")
            self.host.push(Confirm(self.host, title, body, N_("Open them"), flip, for_good=True))


class MenuScreen(Dialog):
    """The pause menu: sound, pace, the animals' talk, and the ways out of the game."""

    def draw(self, page: Page) -> None:
        entries = self._entries()
        rows = len(entries) // 2 + 1  # Two to a row, counting the switch for the animals' talk.
        panel = Area.around((400, 240), _WIDTH + 40, 236 + rows * 60)
        page.panel(panel, DIALOG)
        top = Area(_X, panel.y + 20, _WIDTH, 62)
        label = _("Back to the game") if self._in_game else _("Close")
        icon = "play" if self._in_game else ""
        button(page, "resume", top, label, self.back, icon=icon, look=PRIMARY, default=True, size=24)
        self._draw_sound(page, top.bottom + 14)
        page.text(_("Pace"), Area(_X, top.bottom + 74, 80, 52), SMALL.but(size=18), "left")
        paces = [("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast"))]
        row = Area(_X + 84, top.bottom + 74, _WIDTH - 84, 52)
        options(page, "pace", row, paces, self.parts.choices.pace, partial(self.host.choose, "pace"))
        lines = Area(_X, row.bottom + 16, _WIDTH, rows * 60 - 8).rows(rows)
        cells = [cell for line in lines for cell in line.columns(2)]
        if len(entries) % 2 == 0:  # The last is alone on its line.
            cells[-2] = lines[-1]
        talking = self.parts.choices.reactions
        flip = partial(self.host.choose, "reactions", not talking)
        switch(page, "reactions", cells[0], _("Talking animals"), talking, flip, size=19)
        buttons(page, entries, cells[1:], size=19)

    @property
    def _in_game(self) -> bool:
        return any(screen.way_out or (screen.match and not screen.match.over) for screen in self.host.screens)

    def _entries(self) -> list[ButtonSpec]:
        host = self.host
        allowed = self.parts.config.owner
        table = self.host.runner.table
        entries = [
            ButtonSpec("how-to-play", _("How to play"), "book", partial(self._open, routes.HowToPlay())),
            ButtonSpec("looks", _("Cards and table"), "palette", partial(self._open, routes.Looks())),
        ]
        if table and not table.match.over:
            players = partial(host.replace, PlayersScreen(host, table))
            entries.append(ButtonSpec("players", _("Players"), "people", players))
            if self.parts.phones:
                entries.append(ButtonSpec("phones", _("Phones"), "phone", partial(self._open, routes.PhoneCodes())))
        if self._in_game:
            way_out = next((_(screen.way_out) for screen in host.screens if screen.way_out), _("Finish later"))
            entries.append(ButtonSpec("home", way_out, "home", partial(host.open, routes.Home())))
        if allowed.guests_may_shut_down:
            entries.append(ButtonSpec("shut-down", _("Shut down"), "power", partial(self._open, routes.ShutDown())))
        if allowed.guests_may_quit:
            entries.append(ButtonSpec("quit", _("Quit"), "close", self._ask_to_quit))
        return entries

    def _open(self, route: routes.Route) -> None:
        self.host.pop()
        self.host.open(route)

    def _draw_sound(self, page: Page, y: float) -> None:
        choices = self.parts.choices
        volume = allowed_volume(self.parts.config.sound, choices)
        page.text(_("Sound"), Area(_X, y, 80, 52), SMALL.but(size=18), "left")
        icon = "mute" if choices.muted else "sound"
        look = CHOSEN if choices.muted else PLAIN
        button(page, "mute", Area(_X + 84, y, 68, 52), "", self._mute, icon=icon, look=look)
        quieter = partial(self._change_volume, -_VOLUME_STEP)
        button(page, "quieter", Area(_X + 158, y, 68, 52), "", quieter, icon="minus")
        for bar in range(10):
            height = 12 + bar * 3
            box = Area(_X + 243 + bar * 20, y + 46 - height, 12, height)
            page.panel(box, _LIT_BAR if volume > bar * _VOLUME_STEP else _DARK_BAR)
        louder = partial(self._change_volume, _VOLUME_STEP)
        button(page, "louder", Area(_X + _WIDTH - 68, y, 68, 52), "", louder, icon="plus")

    def _mute(self) -> None:
        self.host.choose("muted", not self.parts.choices.muted)
        self.host.cue("bid")

    def _change_volume(self, change: int) -> None:
        choices = self.parts.choices
        self.host.choose("volume", turned_volume(self.parts.config.sound, choices, change))
        if choices.muted:
            self.host.choose("muted", False)
        self.host.cue("bid")

    def _ask_to_quit(self) -> None:
        title = N_("Quit the program?")
        body = N_("An unfinished game is kept for next time.")
        end = partial(setattr, self.host, "quitting", True)
        self.host.replace(Confirm(self.host, title, body, N_("Quit"), end))
