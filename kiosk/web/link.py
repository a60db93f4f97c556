"""The game's side of the phones: it decides what they may do, and tells each what it may know."""

import logging
import os
import secrets
from collections import deque
from collections.abc import Callable, Collection, Hashable, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from kiosk.config import PhoneSettings
from kiosk.game import CLASSIC, Bid, Card, Hand, IllegalMove, Match, Play, Player, clean_name, name_key
from kiosk.i18n import LANGUAGES, N_, _
from kiosk.session.hints import AskHint, HintRequest
from kiosk.session.phones import Invitation, Pause
from kiosk.session.table import Table, TakeBack, possible_take_back
from kiosk.web.messages import STARTING, Bulletin, Json, Request, ServerProblem, Status, invitation_url
from kiosk.web.process import Hear, ServerProcess
from kiosk.web.views import final_view, hint_view, public_view, seat_view, wish_view

log = logging.getLogger(__name__)

_HOTSPOT_ADDRESS = "10.42.0.1"
TOKEN_BYTES = 18
MOST_REQUESTS_WAITING = 256
MOST_GAMES_AWAITED = 200  # Of the unfinished games with phones, the newest. Their ids go with every bulletin.

_MESSAGES: dict[str, str] = {
    ServerProblem.BLOCKED: N_("Phones cannot reach the box. Owner: run the installer again with --phones."),
    ServerProblem.PORT_IN_USE: N_("Phones cannot join: port {port} is in use. Owner: change phones.port."),
    ServerProblem.PORT_REFUSED: N_("Phones cannot join: port {port} is not allowed. Owner: change phones.port."),
    ServerProblem.NO_NETWORK: N_("Phones cannot join: the box is not on a network."),
    ServerProblem.WRONG_ADDRESS: N_("Phones cannot join: the box is not at {address}. Owner: check phones.address."),
    ServerProblem.ADDRESS_CHANGED: N_("The box has a new address. Phones must scan a new code."),
    ServerProblem.STOPPED: N_("Phones cannot join just now. Play on the screen."),
}
_NO_HOTSPOT = N_("Phones cannot join yet: the box's Wi-Fi has not started.")


class PhoneAppearance(NamedTuple):
    """This is what the phones take from the box: its pictures, names, coach and stored games.

    Every function in it is called on the drawing thread.
    """

    look: Hashable  # Changes when the deck, the back or the art does.
    deck_files: Callable[[str, Hand], Mapping[Card, Path]]  # For a language and a game's pack.
    back_file: Callable[[], Path]
    names: Callable[[tuple[Player, ...], str], tuple[str, ...]]  # For a language.
    cafe: str | None
    logo_file: Callable[[], Path | None]
    portraits: Callable[[tuple[Player, ...]], tuple[str, ...]]
    ask_hint: AskHint
    last_players: Callable[[str], tuple[Player, ...] | None]  # Given the id of the last finished game.
    unfinished: Callable[[], list[str] | None]  # The ids of the games that can be continued, oldest first.
    hidden_names: Callable[[], list[str]]  # The keys of the names that the owner has hidden.


class ServerLink(Protocol):
    """This is what the link needs of the web server. `ServerProcess` implements it."""

    def post(self, bulletin: Bulletin) -> None: ...
    def close(self) -> None: ...


class PhoneLink:
    """The link connects the game to the phones' web server. Call `serve` before and after every frame."""

    def __init__(
        self,
        settings: PhoneSettings,
        wake: Callable[[], None],
        start: Callable[[PhoneSettings, Hear], ServerLink] = ServerProcess,
        *,
        on_card: bool,
        hotspot: bool,
    ) -> None:
        self._messages = dict(_MESSAGES)
        if on_card:  # Its sandbox is open, so only an address of a kind that the kernel lacks can be refused.
            self._messages[ServerProblem.BLOCKED] = _MESSAGES[ServerProblem.WRONG_ADDRESS]
        if hotspot and settings.address in ("0.0.0.0", "::", _HOTSPOT_ADDRESS):
            # Or a cable, which comes up sooner, would put an address in the codes that no guest's phone is on.
            settings = settings._replace(address=_HOTSPOT_ADDRESS)
            self._messages |= dict.fromkeys((ServerProblem.NO_NETWORK, ServerProblem.WRONG_ADDRESS), _NO_HOTSPOT)
        self._settings = settings
        self._wake = wake
        self._requests: deque[Request] = deque(maxlen=MOST_REQUESTS_WAITING)
        self._status = STARTING
        self._origin = ""  # The last address at which phones could find the box.
        self._address_changed = False  # And no new code has been shown since.
        self._table: Table | None = None
        self._match: Match | None = None  # As last published.
        self._wish: TakeBack | None = None  # Likewise.
        self._hint: HintRequest | None = None
        self._pause = Pause.NONE
        self._tokens: dict[int, str] = {}
        self._finished: Match | None = None  # The last game with phones that ended.
        self._ending: Json | None = None  # Its final view.
        self._unfinished: list[str] | None = None
        self._look: Hashable = object()
        self._deck: dict[str, str] = {}
        self._stale = False  # Whether the server needs a new bulletin.
        self._server: ServerLink | None = None
        if not on_card and os.environ.get("UPDOWN_PHONES") == "blocked":
            self._hear(STARTING._replace(problem=ServerProblem.BLOCKED))
        else:
            self._server = start(settings, self._hear)

    @property
    def problem(self) -> str | None:
        problem = self._status.problem or (ServerProblem.ADDRESS_CHANGED if self._address_changed else None)
        return (
            _(self._messages[problem]).format(port=self._settings.port, address=self._settings.address)
            if problem
            else None
        )

    def connected(self, seat: int) -> bool:
        return self._table is not None and self._table.match.phones[seat] in self._status.connected

    def invite(self, seats: Collection[int]) -> None:
        if set(seats) != self._tokens.keys():
            if not seats:
                self._address_changed = False
            self._tokens = {seat: self._tokens.get(seat) or secrets.token_urlsafe(TOKEN_BYTES) for seat in seats}
            self._stale = True

    def invitation(self, seat: int) -> Invitation | None:
        status = self._status
        token = self._tokens.get(seat, "")
        matrix = status.codes.get(token)
        return Invitation(invitation_url(status.origin, token), tuple(matrix)) if matrix else None

    def serve(self, table: Table | None, appearance: PhoneAppearance, pause: Pause) -> bool:
        """Do what the phones asked, and tell them what changed. True if a seated guest did something."""
        if table is not self._table:
            self._change_table(table, appearance)
        if pause is not self._pause:
            self._stale = True
        self._pause = pause
        active = False
        while self._requests:
            if self._grant(self._requests.popleft(), appearance):
                active = True
        self._follow_hint()
        self._follow_the_store(appearance)
        pack = table.match.game.rules.pack if table else CLASSIC.pack
        if (appearance.look, pack) != self._look:
            self._follow_the_deck(appearance, pack)
        match, wish = (table.match, table.wish) if table else (None, None)
        if self._stale or match is not self._match or wish is not self._wish:
            self._publish(appearance)
        return active

    def close(self) -> None:
        if self._server:
            self._server.close()

    def _hear(self, news: Status | Request) -> None:
        """Take a status or a request from the server. Any thread may call this."""
        if isinstance(news, Request):
            self._requests.append(news)
        else:
            if news.problem not in ("", ServerProblem.STOPPED, self._status.problem):
                log.warning("Phones cannot join: %s", news.problem)
            if news.origin and news.origin != self._origin:
                log.info("Phones find the box at %s", news.origin)
                self._address_changed = bool(self._origin)
                self._origin = news.origin
            self._status = news
        self._wake()

    def _change_table(self, table: Table | None, appearance: PhoneAppearance) -> None:
        if self._table:
            self._keep_ending(self._table.match, appearance)
            self._tokens = {}
            if table is None:
                self._address_changed = False
        self._table = table
        self._stale = True

    def _follow_the_store(self, appearance: PhoneAppearance) -> None:
        """Notice games that were discarded, and names in the last game that were changed or hidden."""
        unfinished = appearance.unfinished()
        if unfinished != self._unfinished:
            self._stale = True
        self._unfinished = unfinished
        if self._finished and self._ending:
            match = self._finished._replace(
                players=appearance.last_players(self._finished.id) or self._finished.players
            )
            if _names(match, appearance) != self._ending["names"]:
                self._set_ending(match, appearance)

    def _follow_hint(self) -> None:
        if self._hint and not self._hint.still_applies(self._table):
            self._hint.cancel()
            self._hint = None
        if self._hint and self._hint.collect():
            self._stale = True

    def _ask_for_a_hint(self, table: Table, seat: int, revision: int, appearance: PhoneAppearance) -> bool:
        self._follow_hint()
        if (table.turn, table.revision) != (seat, revision) or (self._hint and not self._hint.failed):
            return False
        self._hint = HintRequest(table, seat, appearance.ask_hint)
        self._stale = True
        return True

    def _grant(self, request: Request, appearance: PhoneAppearance) -> bool:
        """Do what a phone asks, if it may, and return whether that counts as a guest's activity."""
        table = self._table
        if table is None or table.match.over:
            return False
        if request.kind == "claim":
            return self._claim(table, request)
        if request.digest not in table.match.phones:
            return False
        seat = table.match.phones.index(request.digest)
        if request.kind == "here":
            return self._pause is Pause.ASKING
        if request.kind == "name":
            name = clean_name(request.text)
            return name_key(name) not in appearance.hidden_names() and _rename(table, seat, name)
        if request.kind == "hint":
            return self._ask_for_a_hint(table, seat, request.revision, appearance)
        if request.kind == "take back":
            return table.take_back(seat, request.revision)
        if request.kind in ("agree", "refuse"):
            return table.answer(seat, request.kind == "agree", request.asker, request.revision)
        move = Bid(seat, request.tricks) if request.kind == "bid" else Play.parse(seat, request.text)
        try:
            return table.submit(move, request.revision)
        except IllegalMove:
            return False

    def _claim(self, table: Table, request: Request) -> bool:
        seat = next((seat for seat, token in self._tokens.items() if token == request.text), None)
        if seat is None:
            return False
        del self._tokens[seat]
        self._stale = True
        if seat not in table.match.people:
            return False
        table.set_phone(seat, request.digest)
        self._address_changed = False
        return True

    def _follow_the_deck(self, appearance: PhoneAppearance, pack: Hand) -> None:
        files = {code: appearance.deck_files(code, pack) for code in LANGUAGES}
        faces = {f"{code}/{card}": str(files[code][card]) for code in LANGUAGES for card in pack}
        deck = (
            faces
            | {"back": str(appearance.back_file())}
            | ({"logo": str(logo)} if (logo := appearance.logo_file()) else {})
        )
        if deck != self._deck:
            self._stale = True
        self._look = (appearance.look, pack)
        self._deck = deck

    def _keep_ending(self, match: Match, appearance: PhoneAppearance) -> None:
        known = self._finished is not None and self._finished.id == match.id
        if match.over and any(match.phones) and not known:
            self._set_ending(match, appearance)

    def _set_ending(self, match: Match, appearance: PhoneAppearance) -> None:
        cafe = {"cafe": appearance.cafe, "logo": appearance.logo_file() is not None}
        self._finished = match
        self._ending = final_view(_public(match, appearance) | cafe, self._ending)
        self._stale = True

    def _publish(self, appearance: PhoneAppearance) -> None:
        table = self._table
        self._match, self._wish = (table.match, table.wish) if table else (None, None)
        if table:
            self._keep_ending(table.match, appearance)
        self._stale = False
        if table is None or table.match.over:
            bulletin = Bulletin("", {}, {}, self._ending, self._deck)
        else:
            tokens = {token: seat for seat, token in self._tokens.items()}
            match = table.match
            lone_stranger = [match.players[seat].name for seat in match.people] == [""]
            names = _names(match, appearance) if tokens and not lone_stranger else None
            views = _views(table, appearance, self._pause)
            if self._hint:
                views[self._hint.phone]["hint"] = hint_view(self._hint, _names(match, appearance))
            bulletin = Bulletin(match.id, views, tokens, self._ending, self._deck, names)
        if self._server:
            unfinished = self._unfinished and self._unfinished[-MOST_GAMES_AWAITED:]
            self._server.post(bulletin._replace(unfinished=unfinished, hidden_names=appearance.hidden_names()))


def _rename(table: Table, seat: int, name: str) -> bool:
    players = table.match.players
    taken = any(name_key(player.name) == name_key(name) for other, player in enumerate(players) if other != seat)
    if not name or taken or name == players[seat].name:
        return False
    table.rename_by_phone(seat, name)
    return True


def _names(match: Match, appearance: PhoneAppearance) -> Json:
    return {language: appearance.names(match.players, language) for language in LANGUAGES}


def _public(match: Match, appearance: PhoneAppearance) -> Json:
    return public_view(match, _names(match, appearance), appearance.portraits(match.players))


def _views(table: Table, appearance: PhoneAppearance, pause: Pause) -> dict[str, Json]:
    match = table.match
    seats = [seat for seat in match.people if match.phones[seat]]
    public = _public(match, appearance) | {"pause": pause, "wish": wish_view(table.wish)} if seats else {}
    return {
        match.phones[seat]: seat_view(public, table.view(seat), match.players[seat].name)
        | {"mayTakeBack": possible_take_back(match, seat) is not None, "ratingAtStake": match.rating_at_stake}
        for seat in seats
    }
