"""The table with guests at it."""

from functools import partial
from math import inf

from kiosk.game import Bid, Dealt, GameOver, Move, Play, Player, SeatView, Trick
from kiosk.i18n import _
from kiosk.inputs import SEAT_ACTIONS, Action, Key
from kiosk.session.opponents import SECOND_THOUGHTS
from kiosk.session.phones import Pause
from kiosk.session.table import Moment, Table
from kiosk.text import table as words
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.fingers import HiddenHand
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DANGER, DIALOG, GOLD, PRIMARY, TITLE
from kiosk.ui.kit.widgets import CORNER, button
from kiosk.ui.screen import QUIET, Host, Screen
from kiosk.ui.table import layout
from kiosk.ui.table.cards import draw_lying
from kiosk.ui.table.cloth import draw_cloth
from kiosk.ui.table.coach import Coach
from kiosk.ui.table.hand import LargeHand
from kiosk.ui.table.layout import Place, by_seat
from kiosk.ui.table.playback import Playback, TableFrame
from kiosk.ui.table.reactions import Chatter
from kiosk.ui.table.strip import HiddenHands
from kiosk.ui.table.take_back import TakeBackButton
from kiosk.ui.table.turns import Turn, draw_shared, draw_solo, hidden_hand, hint_box, shown_strip

_LAST_TRICK_PLACES = tuple(Place((x, y + 100), (x, y), 1) for x, y in ((400, 222), (256, 202), (544, 202)))
NOTICE = Area(648, 204, 144, 48)
_NOTICE_IN_COMPANY = Area(228, 56, 56, 48)
_LAST_CARD_PAUSE = 0.6
_PHONES_READING = 6.0  # People on phones do not touch the box, so a deal's result goes by itself.


class LastTrick(Screen):
    overlay = True

    def __init__(self, host: Host, trick: Trick, deal: int, players: tuple[Player, ...], bottom: int) -> None:
        super().__init__(host)
        self._deal = deal
        self._trick, self._players, self._places = trick, players, by_seat(_LAST_TRICK_PLACES, bottom)

    def draw(self, page: Page) -> None:
        page.panel(Area(170, 62, 460, 366), DIALOG)
        page.text(_("Deal {number}: the last trick").format(number=self._deal), Area(190, 74, 420, 40), TITLE)
        draw_lying(page, self._trick, self._places)
        for seat, face in enumerate(faces(self._players, self.parts.store)):
            style = BODY._replace(face="bold", colour=GOLD) if seat == self._trick.winner else BODY
            page.text(face.name, Area.around(self._places[seat].anchor, 138, 24), style)
        button(page, "ok", Area(310, 354, 180, 56), _("OK"), self.back, look=PRIMARY, default=True)


class TableScreen(Screen):
    pause = Pause.NONE
    recorded = True  # Otherwise its game is not the guests' game in play, and `match` is None.
    helps = True  # With hints, and by taking back a move that has been answered.

    def __init__(self, host: Host, table: Table, fresh: bool) -> None:
        super().__init__(host)
        self.table = table
        self._seen = table.match
        self.match = table.match if self.recorded else None
        self.playback = Playback(table.moment(Dealt(table.moment().deal.number) if fresh else None), host.now, host.cue)
        table.listen(self.playback.add)
        self._coach = Coach(host, table)
        self._hand = LargeHand(host, self._choose)
        self._hidden_hands = HiddenHands(host, self._let_go)
        self._take_back = TakeBackButton(host, table, only_free=not self.helps)
        self._choosing_until = -inf  # Somebody is moving the ring, perhaps to take their move back.
        self._chatter = Chatter(host, table)
        self._refused: Move | None = None
        self._view: SeatView | None = None  # Of the person at the screen who is to move.
        self._revision = -1  # That the view belongs to.
        self._plays_itself_at = inf
        self._hurried_at = -inf  # By a touch.
        self._hidden_through = 0  # The last deal played with hidden hands.
        self._laid: tuple[object, TableFrame] | None = None  # Laying out is too slow to repeat on every frame.

    @property
    def at_screen(self) -> tuple[int, ...]:
        match = self.table.match
        return tuple(seat for seat in match.people if not match.phones[seat])

    @property
    def solo(self) -> int | None:
        """The seat of a lone guest. One whose friends have just left keeps a hidden hand until the next deal."""
        people, number = self.table.match.people, self.playback.moment.deal.number
        return people[0] if len(people) == 1 and self.at_screen and number > self._hidden_through else None

    @property
    def spots(self) -> tuple[int, ...]:
        """The seats whose hands are hidden until held."""
        return () if self.solo is not None or self.table.match.open_hands else self.at_screen

    @property
    def hidden_hands(self) -> tuple[HiddenHand, ...]:
        return tuple(hidden_hand(self.frame(), self._hidden_hands, self._turn(), seat) for seat in self.spots)

    @property
    def awaited(self) -> SeatView | None:
        """The view of the person whose move the table is waiting for."""
        return self._view if self._plays_itself_at == inf else None

    @property
    def note(self) -> str:
        """Something to say to a lone guest on their turn, in place of the prompt."""
        return ""

    @property
    def pupil(self) -> int | None:
        """The seat that is being taught. The animals do not interrupt a lesson."""
        return None

    @property
    def table_at_rest_since(self) -> float | None:
        return self._at_rest_since

    @property
    def _at_rest_since(self) -> float:
        return inf if self._take_back.held else max(self.playback.at_rest_since, self._choosing_until)

    def update(self) -> None:
        self._hidden_hands.update()
        if len(self._seen.people) > 1 and not self._seen.open_hands:
            self._hidden_through = self.playback.moment.deal.number
        while True:
            if self._seen is not self.table.match and self.playback.resting:  # A seat has changed hands.
                self.playback.moment = self.table.moment()
            self._seen = self.table.match
            self.match = self._seen if self.recorded else None
            if ending := self.playback.advance(self.host.now, self.host.pace):
                self._end(ending)
                return
            self._notice_turn()
            if self._view is None or self.host.now < self._plays_itself_at:
                break
            self._hand.released_at = None
            self._submit(self._view.legal_moves[0])
        if hint := self._coach.arrived():
            self.focus = self._refused = None
            self.host.guard()  # The focus has moved to the hinted move.
            if isinstance(hint.move, Play) and self.solo is not None:
                self._hand.lift(hint.move.card)
            else:  # A hidden hand's hint is nobody else's to see.
                self._hidden_hands.pointing = None if hint.move.seat in self.spots else hint.move
        self._take_back.update(self._places())
        if self.pupil is None:
            self._chatter.hear(self.playback.moment)

    def draw(self, page: Page) -> None:
        frame, turn = self.frame(), self._turn()
        self._draw_tableau(page, frame, turn)
        self._chatter.draw(page, frame.places)
        covered = turn and self._hidden_hands.seat == turn.view.seat and not frame.nothing_to_hide
        if turn and self.helps and not (self._coach.hint or turn.note or covered):
            label, ask = "…" if self._coach.thinking else _("Hint"), partial(self._coach.ask, turn.view.seat)
            place = frame.places[turn.view.seat]
            with page.turned(place.turn, place.anchor):
                button(page, "hint", hint_box(frame, turn), label, ask, icon="hint", size=17)
        trouble = self.recorded and self.parts.store.health.trouble
        tools = (frame.moment.last_trick is not None, trouble, frame.solo is not None)
        page.still("tools", tools, lambda: self._draw_tools(page, *tools))
        self._take_back.draw(page)
        page.wake_at(min(self.playback.wakes_at, self._hidden_hands.closes_at, self._plays_itself_at))
        if upcoming := self.playback.upcoming:  # An event's first frame is its dearest, and now there is time.
            ahead = frame._replace(t=0, before=self.playback.moment, moment=self._current(upcoming))
            self._draw_tableau(page.offstage(), ahead, None)

    def frame(self) -> TableFrame:
        match, playback = self.table.match, self.playback
        connected = self.parts.phones and tuple(map(self.parts.phones.connected, match.rules.seats))
        key = (playback.moment, match, self.parts.choices.language, connected)
        if self._laid is None or self._laid[0] != key:
            self._laid = key, self._lay_out()
        return TableFrame(playback.t, *self._laid[1][1:])

    def key(self, key: Key) -> bool:
        self._hidden_hands.keep_open()
        if key.action in (Action.LEFT, Action.RIGHT):
            self._choosing_until = self.host.now + SECOND_THOUGHTS * self.host.pace
        if key.action not in SEAT_ACTIONS:
            return False
        if (seat := SEAT_ACTIONS.index(key.action)) in self.spots:
            self._hidden_hands.button(seat, key.phase)
            self.host.keys_in_use = True
            self.focus = None
        return True

    def skip(self) -> None:
        if self._take_back.held:
            return
        self._choosing_until = -inf
        if (
            self._view is None and self._hidden_hands.seat is None
        ):  # Looking at one's cards must not whisk the trick away.
            if self.playback.resting:
                self._hurry()
            self.playback.skip()
            self._hurried_at = self._hurried_at if self.host.keys_in_use else self.host.now

    def back(self) -> None:
        if self._hidden_hands.seat is not None or self._hand.lifted or self._hidden_hands.pointing:
            self._hidden_hands.close()
            self._hidden_hands.pointing = None
            self._hand.lift(None)
        elif self.recorded or self.way_out:
            self.menu()
        else:
            super().back()

    def covered(self) -> None:
        self._hidden_hands.forget()
        self._chatter.hush()
        self._hand.lift(None)
        self.focus = self._laid = None

    def _hurry(self) -> None:
        self.host.runner.hurry()

    def _draw_tableau(self, page: Page, frame: TableFrame, turn: Turn | None) -> None:
        if turn and frame.open_hands and not frame.deal.cards_hidden:
            frame = frame._replace(choosing=turn.view.seat)
        draw_cloth(page, frame)
        if frame.solo is None:
            draw_shared(page, frame, self._hidden_hands, turn, self.spots)
        else:
            draw_solo(page, frame, self._hand, turn)

    def _places(self) -> tuple[layout.Place, ...]:
        if (solo := self.solo) is not None:
            return layout.by_seat(layout.SOLO, solo)
        return layout.around(self.table.match.people) if self.table.match.facing else layout.SHARED

    def _lay_out(self) -> TableFrame:
        match, playback, solo, places = self.table.match, self.playback, self.solo, self._places()
        names, spots = faces(match.players, self.parts.store), self.spots
        badges = tuple(self._phone_badge(seat) or ("hand" if seat in spots else "") for seat in match.rules.seats)
        open_hands = match.open_hands and solo is None
        return TableFrame(0, playback.before, self._current(playback.moment), places, names, solo, open_hands, badges)

    def _current(self, moment: Moment) -> Moment:
        """A seat can change hands at any time, so what may be shown is decided by who sits there now."""
        if self.playback.resting:
            return self.table.moment()
        shown = self.at_screen
        return moment._replace(views=tuple(view if seat in shown else None for seat, view in enumerate(moment.views)))

    def _phone_badge(self, seat: int) -> str:
        if not self.table.match.phones[seat]:
            return ""
        return "phone" if self.parts.phones and self.parts.phones.connected(seat) else "warning"

    def _turn(self) -> Turn | None:
        view = self.awaited
        return view and Turn(
            view, self._coach, self._refused, self._choose, self.note, self._hidden_hands.pointing, self._pick
        )

    def _notice_turn(self) -> None:
        seat = self.table.turn
        due = self.playback.resting and seat in self.at_screen
        if (self._view is not None and self._revision == self.table.revision) if due else self._view is None:
            return
        self._end_turn()
        if due and seat is not None:
            view = self._view = self.table.view(seat)
            self._revision = self.table.revision
            last_card = not view.deal.bidding and len(view.hand) == 1
            if last_card and (view.deal.size > 1 or self.solo is None):
                self._plays_itself_at = self.host.now + _LAST_CARD_PAUSE * self.host.pace
            else:
                self.host.cue("turn")
            if self.host.now < self._hurried_at + QUIET:
                self.host.guard(until_quiet=True)

    def _end_turn(self) -> None:
        self._view = self._refused = self.focus = self._hidden_hands.pointing = None
        self._plays_itself_at, self._choosing_until = inf, -inf
        self._coach.forget()
        self._hand.rest()

    def _let_go(self, point: Point) -> None:
        """A finger that was holding a hand open only ever picks, so looking never makes a move."""
        strip = shown_strip(self.frame(), self._hidden_hands, self._turn())
        move = strip and strip.move_at(point)
        if move and self._view and move.seat == self._view.seat and (isinstance(move, Bid) or self._view.legal_cards):
            self._pick(move)
            self.host.guard()  # A sliding finger may skip on the glass.

    def _pick(self, move: Move) -> None:
        refused = self._view is None or words.refusal(self._view, move)
        self._refused, self._hidden_hands.pointing = (move, None) if refused else (None, move)

    def _choose(self, move: Move) -> None:
        """The first time picks a move, and the second makes it. A large hand has lifted its card already."""
        if self._view is None:
            return
        lifted = isinstance(move, Play) and self.solo is not None
        if words.refusal(self._view, move):
            self._pick(move)
            if move.seat not in self.spots:  # Even a sound would tell the others that the hand holds such a card.
                self.host.cue("refusal")
        elif lifted or self._hidden_hands.pointing == move:
            self._submit(move)
            self.host.guard()
        else:
            self._pick(move)

    def _submit(self, move: Move) -> None:
        self.table.submit(move, self._revision)
        self._hidden_hands.moved(move.seat)
        self._end_turn()

    def _end(self, ending: Moment) -> None:
        match = self.table.match
        self._end_turn()
        if isinstance(ending.event, GameOver):
            self.host.open(routes.Result(match))
        else:
            wait = _PHONES_READING if any(match.phones) else None
            self.host.open(routes.DealResult(ending.sheet, match.players, wait, self.pupil))

    def _draw_tools(self, page: Page, has_trick: bool, trouble: object, alone: bool) -> None:
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        if trouble:
            tell = partial(self.host.open, routes.Notices())
            box, label = (NOTICE, _("Not saved")) if alone else (_NOTICE_IN_COMPANY, "")
            button(page, "notices", box, label, tell, icon="warning", look=DANGER, size=16)
        button(page, "last-trick", Area(614, 5, 56, 48), "", self._last_trick if has_trick else None, icon="last-trick")
        button(page, "sheet", Area(676, 5, 56, 48), "", self._sheet, icon="sheet")

    def _last_trick(self) -> None:
        moment = self.playback.moment
        if moment.last_trick:
            number = moment.deal.number - (not moment.deal.tricks)
            self.host.push(LastTrick(self.host, moment.last_trick, number, self.table.match.players, self.solo or 0))

    def _sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self.playback.moment.sheet, self.table.match.players))
