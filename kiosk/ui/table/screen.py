"""The screen on which guests play, and the dialog that shows its last trick."""

from functools import partial
from math import inf

from kiosk.game import Dealt, Move, Play, Player, SeatView, Trick
from kiosk.i18n import _
from kiosk.inputs import SEAT_ACTIONS, Action, Key
from kiosk.session.opponents import SECOND_THOUGHTS
from kiosk.session.table import Moment
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.fingers import HiddenHand
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DANGER, DIALOG, GOLD, PRIMARY, TITLE, Finish
from kiosk.ui.kit.widgets import CORNER, button
from kiosk.ui.screen import QUIET, Host, Screen
from kiosk.ui.table import layout
from kiosk.ui.table.cards import draw_lying
from kiosk.ui.table.cloth import draw_cloth
from kiosk.ui.table.drivers import Driver
from kiosk.ui.table.marks import cloth_in_shade
from kiosk.ui.table.moves import MoveInput, Seating
from kiosk.ui.table.playback import Playback, TableFrame
from kiosk.ui.table.reactions import SpeechBubbles
from kiosk.ui.table.take_back import TakeBackButton
from kiosk.ui.table.turns import Turn, draw_shared, draw_solo, hidden_hand, shown_strip


class TableScreen(Screen):
    """This screen shows a table with guests at it. Its driver says what kind of game is played there."""

    def __init__(self, host: Host, driver: Driver, fresh: bool) -> None:
        """With `fresh`, it begins by dealing the cards."""
        super().__init__(host)
        table = driver.table
        self.table = table
        self.driver = driver
        self.match = driver.saved_match
        self.pause = driver.pause
        self.patience = driver.patience
        self.way_out = driver.way_out
        dealing = Dealt(table.moment().deal.number) if fresh else None
        self.playback = Playback(table.moment(dealing), host.now, host.cue)
        table.listen(self.playback.add)
        self.seating = Seating(table, self.playback)
        self._input = MoveInput(host, table, self.seating, self._move_at, self._reset_focus)
        self._take_back = TakeBackButton(host, table, only_free=not driver.offers_help)
        self._speech = SpeechBubbles(host, table)
        self._choosing_until = -inf  # The computer waits while the keys move the focus, perhaps to "Take back".
        self._hurried_at = -inf  # When a touch last skipped something.
        self._pressed_at = -inf  # When the screen or `ok` was last pressed, even to no effect.
        self._frame: TableFrame | None = None  # It is kept, because laying out is too slow for every frame.
        self._frame_key: object = None

    @property
    def awaited(self) -> SeatView | None:
        """The view of the person whose move the table is waiting for."""
        return self._input.awaited

    @property
    def hidden_hands(self) -> tuple[HiddenHand, ...]:
        hidden = self.seating.hidden
        if not hidden:
            return ()
        describe = partial(hidden_hand, self.frame(), self._input.hidden_hands, self._turn)
        return tuple(map(describe, hidden))

    @property
    def table_at_rest_since(self) -> float | None:
        return self._at_rest_since if self.match else None  # Only a saved game is the runner's.

    @property
    def _at_rest_since(self) -> float:
        """When a computer player's pause before its move begins. It is put off while a guest may take a move back."""
        return inf if self._take_back.held else max(self.playback.at_rest_since, self._choosing_until)

    @property
    def _saving_fails(self) -> bool:
        return self.match is not None and bool(self.parts.store.health.trouble)

    @property
    def _turn(self) -> Turn | None:
        turn = self._input.turn(self.driver.note)
        return turn and turn._replace(advised=self.driver.advised)

    def update(self) -> None:
        while True:
            self._catch_up()
            if self.host.screens[-1] is not self or not self.driver.advance(self._at_rest_since):
                return

    def draw(self, page: Page) -> None:
        turn = self._turn
        frame = self.frame()
        if covered := self._fans_covered(frame, turn):
            frame = frame._replace(without_fan=covered)
        self._draw_table(page, frame, turn)
        self._speech.draw(page, frame)
        if turn and self.driver.offers_help:
            self._draw_hint_button(page, frame, turn)
        tools = (frame.moment.last_trick is not None, self._saving_fails, frame.layout.notice)
        page.still("tools", tools, lambda: self._draw_tools(page, *tools))
        self._take_back.draw(page, frame.layout.take_back)
        page.wake_at(min(self.playback.wakes_at, self._input.hidden_hands.closes_at, self._input.plays_itself_at))
        if upcoming := self.playback.upcoming:  # An event's first frame is its slowest, so it is prepared ahead.
            ahead = frame._replace(t=0, before=self.playback.moment, moment=self._as_shown(upcoming))
            self._draw_table(page.offstage(), ahead, None)
        self.driver.draw(page)

    def frame(self) -> TableFrame:
        """Return what the table is drawn from just now."""
        match = self.table.match
        connected = self.parts.phones and tuple(map(self.parts.phones.connected, match.rules.seats))
        key = (self.playback.moment, match, self.parts.choices.language, connected)
        if self._frame is None or self._frame_key != key:
            self._frame = self._lay_out()
            self._frame_key = key
        return self._frame._replace(t=self.playback.t)

    def key(self, key: Key) -> bool:
        self._input.hidden_hands.keep_open()
        if key.action in (Action.LEFT, Action.RIGHT):
            self._choosing_until = self.host.now + SECOND_THOUGHTS * self.host.pace
        if key.action not in SEAT_ACTIONS:
            return False
        if (seat := SEAT_ACTIONS.index(key.action)) in self.seating.hidden:
            self._input.hidden_hands.button(seat, key.phase)
            self.host.keys_in_use = True
            self.focus = None
        return True

    def skip(self) -> None:
        self._pressed_at = self.host.now
        if self._take_back.held:
            return
        self._choosing_until = -inf
        if self._input.view or self._input.hidden_hands.seat is not None:
            return  # Looking at one's cards must not clear the trick away.
        if self.playback.resting:
            self.driver.hurry()
        self.playback.skip()
        if not self.host.keys_in_use:
            self._hurried_at = self.host.now

    def back(self) -> None:
        if self._input.put_down():
            return
        if self.match or self.way_out:
            self.menu()
        else:
            super().back()

    def covered(self) -> None:
        self._input.forget_touches()
        self._speech.hush()
        self.driver.covered()
        self.focus = None
        self._frame = None

    def _catch_up(self) -> None:
        """Show what has happened at the table, up to a person's turn or the end of a deal."""
        self._input.hidden_hands.update()
        while True:
            self.seating.update()
            self.match = self.driver.saved_match
            if self.playback.advance(self.host.now, self.host.pace):
                self._input.end_turn()
                self.driver.show_result(self.frame())
                return
            if self._input.notice_turn(self.playback.resting) and self.host.now < self._hurried_at + QUIET:
                self.host.guard(until_quiet=True)  # Taps that were meant to hurry the table must not make a move.
            if not self._input.play_last_card():
                break
            if self.awaited and self.host.now < self._pressed_at + QUIET:
                self.host.guard(until_quiet=True)  # Nor must they call a joker that has come out as the last card.
        if self._input.collect_hint():
            self.focus = None
            self.host.guard()  # The focus has moved to the hinted move.
        self._take_back.update(self.seating.table_layout.places)
        if self.driver.animals_talk:
            self._speech.hear(self.playback.moment)

    def _reset_focus(self) -> None:
        self.focus = None
        self._choosing_until = -inf

    def _move_at(self, point: Point) -> Move | None:
        strip = shown_strip(self.frame(), self._input.hidden_hands, self._turn)
        return strip.move_at(point) if strip else None

    def _lay_out(self) -> TableFrame:
        match = self.table.match
        return TableFrame(
            t=0,
            before=self.playback.before,
            moment=self._as_shown(self.playback.moment),
            layout=self.seating.table_layout,
            faces=faces(match.players, self.parts.store),
            solo=self.seating.solo,
            open_hands=match.open_hands and self.seating.solo is None,
            shows_trump=self.playback.moment.deal.number >= self.driver.trump_from,
            shows_bids=self.playback.moment.deal.number >= self.driver.bids_from,
            badges=tuple(map(self._badge_icon, match.rules.seats)),
        )

    def _as_shown(self, moment: Moment) -> Moment:
        """Return the moment with only the hands of those at the screen now, since a seat can change hands."""
        if self.playback.resting:
            return self.table.moment()
        shown = self.seating.at_screen
        return moment._replace(views=tuple(view if seat in shown else None for seat, view in enumerate(moment.views)))

    def _badge_icon(self, seat: int) -> str:
        """Return the icon that says where the seat's cards are: on a phone, or hidden on the box."""
        if self.table.match.phones[seat]:
            return "phone" if self.parts.phones and self.parts.phones.connected(seat) else "warning"
        return "hand" if seat in self.seating.hidden else ""

    def _draw_table(self, page: Page, frame: TableFrame, turn: Turn | None) -> None:
        draw_cloth(page, frame)
        if frame.solo is None:
            draw_shared(page, frame, self._input.hidden_hands, turn, self.seating.hidden)
        else:
            draw_solo(page, frame, self._input.large_hand, turn)

    def _fans_covered(self, frame: TableFrame, turn: Turn | None) -> tuple[int, ...]:
        """Return the seats whose face-down cards give way to an open hand or to a button."""
        if frame.solo is not None:
            notice = frame.layout.notice
            in_use = self._saving_fails or self.driver.uses_notice
            return tuple(seat for seat, place in enumerate(frame.places) if in_use and notice.holds(place.fan))
        strip = shown_strip(frame, self._input.hidden_hands, turn)
        seats = [strip.view.seat] if strip and strip.view.hand else []
        if turn and (turn.put_back or isinstance(turn.picked, Play)):
            seats.append(turn.view.seat)
        return tuple(seats)

    def _draw_hint_button(self, page: Page, frame: TableFrame, turn: Turn) -> None:
        seat = turn.view.seat
        under_a_palm = self._input.hidden_hands.seat == seat and not frame.nothing_to_hide
        if turn.hint or turn.note or turn.put_back or under_a_palm:
            return
        label = "…" if self._input.coach_is_thinking else _("Hint")
        ask = partial(self._input.ask_for_hint, seat)
        place = frame.places[seat]
        with page.turned(place.turn, place.anchor):
            page.panel(place.hint, Finish(cloth_in_shade(page)))
            button(page, "hint", place.hint, label, ask, icon="hint", size=17)

    def _draw_tools(self, page: Page, has_trick: bool, unsaved: bool, notice: Area) -> None:
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        if unsaved:
            tell = partial(self.host.open, routes.Notices())
            label = _("Not saved") if notice.w > notice.h else ""
            button(page, "notices", notice, label, tell, icon="warning", look=DANGER, size=16)
        show_trick = self._show_last_trick if has_trick else None
        button(page, "last-trick", Area(614, 5, 56, 48), "", show_trick, icon="last-trick")
        button(page, "sheet", Area(676, 5, 56, 48), "", self._show_sheet, icon="sheet")

    def _show_last_trick(self) -> None:
        moment = self.playback.moment
        if moment.last_trick:
            number = moment.deal.number if moment.deal.tricks else moment.deal.number - 1
            players = self.table.match.players
            self.host.push(LastTrick(self.host, moment.last_trick, number, players))

    def _show_sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self.playback.moment.sheet, self.table.match.players))


class LastTrick(Screen):
    """This dialog shows the last trick again."""

    overlay = True

    def __init__(self, host: Host, trick: Trick, deal: int, players: tuple[Player, ...]) -> None:
        super().__init__(host)
        self._deal = deal
        self._trick = trick
        self._players = players
        self._spots = layout.last_trick(trick.players, trick.leader)

    def draw(self, page: Page) -> None:
        page.panel(Area.around((400, 245), 140 * len(self._spots) + 40, 366), DIALOG)
        page.text(_("Deal {number}: the last trick").format(number=self._deal), Area(190, 74, 420, 40), TITLE)
        draw_lying(page, self._trick, self._spots)
        for seat, face in enumerate(faces(self._players, self.parts.store)):
            style = BODY._replace(face="bold", colour=GOLD) if seat == self._trick.winner else BODY
            page.text(face.name, Area.around((self._spots[seat].card[0], 322), 138, 24), style)
        button(page, "ok", Area(310, 354, 180, 56), _("OK"), self.back, look=PRIMARY, default=True)
