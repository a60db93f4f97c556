"""The game's side of the phones: it decides what they may do, and tells each what it may know."""

import logging
import os
import secrets
from collections import deque
from collections.abc import Callable, Collection, Hashable, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from kiosk.config import PhoneSettings
from kiosk.game import CLASSIC, TRADITIONAL, Bid, Card, Hand, IllegalMove, Match, Play, Player, clean_name, name_key
from kiosk.i18n import LANGUAGES, N_, _
from kiosk.session.hints import AskHint, HintRequest
from kiosk.session.phones import Invitation, Pause
from kiosk.session.table import Table, possible_take_back
from kiosk.web.messages import NO_NEWS, STARTING, Bulletin, Json, Request, ServerProblem, Status, invitation_url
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
        if on_card:  # The card's service may always use the network, so a refusal means a wrong kind of address.
            self._messages[ServerProblem.BLOCKED] = _MESSAGES[ServerProblem.WRONG_ADDRESS]
        if hotspot and settings.address in ("0.0.0.0", "::", _HOTSPOT_ADDRESS):
            # Otherwise a cable, which comes up sooner, would put an address in the codes that no phone can reach.
            settings = settings._replace(address=_HOTSPOT_ADDRESS)
            self._messages |= dict.fromkeys((ServerProblem.NO_NETWORK, ServerProblem.WRONG_ADDRESS), _NO_HOTSPOT)
        self._settings = settings
        self._wake = wake
        self._requests: deque[Request] = deque(maxlen=MOST_REQUESTS_WAITING)
        self._status = STARTING
        self._origin = ""  # The last address at which phones could find the box.
        self._address_changed = False  # True from a change of address until a new code has been shown.
        self._table: Table | None = None
        self._hint: HintRequest | None = None
        self._pause = Pause.NONE
        self._tokens: dict[int, str] = {}  # By seat, for the codes on show.
        self._finished: Match | None = None  # The last game with phones that ended.
        self._ending: Json | None = None  # Its final view.
        self._look: Hashable = None  # The look and the pack that `_deck` was made for.
        self._deck: dict[str, str] = {}
        self._published: object = None  # The `sources` of the last bulletin.
        self._server: ServerLink | None = None
        if not on_card and os.environ.get("UPDOWN_PHONES") == "blocked":
            self._hear(STARTING._replace(problem=ServerProblem.BLOCKED))
        else:
            self._server = start(settings, self._hear)

    @property
    def problem(self) -> str | None:
        problem = self._status.problem or (ServerProblem.ADDRESS_CHANGED if self._address_changed else None)
        if not problem:
            return None
        return _(self._messages[problem]).format(port=self._settings.port, address=self._settings.address)

    def connected(self, seat: int) -> bool:
        return self._table is not None and self._table.match.phones[seat] in self._status.connected

    def invite(self, seats: Collection[int]) -> None:
        if self._tokens and not seats:
            self._address_changed = False
        self._tokens = {seat: self._tokens.get(seat) or secrets.token_urlsafe(TOKEN_BYTES) for seat in seats}

    def invitation(self, seat: int) -> Invitation | None:
        status = self._status
        token = self._tokens.get(seat, "")
        matrix = status.codes.get(token)
        return Invitation(invitation_url(status.origin, token), tuple(matrix)) if matrix else None

    def serve(self, table: Table | None, appearance: PhoneAppearance, pause: Pause) -> bool:
        """Do what the phones asked, and tell them what changed. True if a seated guest did something."""
        if table is not self._table:
            self._change_table(table, appearance)
        self._pause = pause
        active = False
        while self._requests:
            if self._grant(self._requests.popleft(), appearance):
                active = True
        self._follow_hint()
        self._follow_the_ending(appearance)
        self._follow_the_deck(appearance)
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

    def _follow_the_ending(self, appearance: PhoneAppearance) -> None:
        """Notice the end of the game, and names in the last game that have been changed or hidden since."""
        if self._table:
            self._keep_ending(self._table.match, appearance)
        if self._finished and self._ending:
            players = appearance.last_players(self._finished.id) or self._finished.players
            match = self._finished._replace(players=players)
            if _names(match, appearance) != self._ending["names"]:
                self._set_ending(match, appearance)

    def _follow_hint(self) -> None:
        """Take the coach's answer, or drop a hint whose turn has passed."""
        if self._hint is None:
            return
        if self._hint.still_applies(self._table):
            self._hint.collect()
        else:
            self._hint.cancel()
            self._hint = None

    def _ask_for_a_hint(self, table: Table, seat: int, revision: int, appearance: PhoneAppearance) -> bool:
        self._follow_hint()
        if (table.turn, table.revision) != (seat, revision) or (self._hint and not self._hint.failed):
            return False
        self._hint = HintRequest(table, seat, appearance.ask_hint)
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
        """Give a phone the seat that its token stands for, and spend the token. Return whether it got the seat."""
        seat = next((seat for seat, token in self._tokens.items() if token == request.text), None)
        if seat is None:
            return False
        del self._tokens[seat]
        if seat not in table.match.people:
            return False
        table.set_phone(seat, request.digest)
        self._address_changed = False
        return True

    def _follow_the_deck(self, appearance: PhoneAppearance) -> None:
        """List the cards' files again if the look or the pack has changed."""
        match = self._table.match if self._table else self._finished
        pack = match.rules.pack if match else CLASSIC.pack
        if self._look != (appearance.look, pack):
            self._look = (appearance.look, pack)
            self._deck = _deck(appearance, pack)

    def _keep_ending(self, match: Match, appearance: PhoneAppearance) -> None:
        """Make the final view of a game with phones, once, when it is over."""
        known = self._finished is not None and self._finished.id == match.id
        if match.over and any(match.phones) and not known:
            self._set_ending(match, appearance)

    def _set_ending(self, match: Match, appearance: PhoneAppearance) -> None:
        cafe = {"cafe": appearance.cafe, "logo": appearance.logo_file() is not None}
        self._finished = match
        self._ending = final_view(_public(match, appearance) | cafe, self._ending)

    def _publish(self, appearance: PhoneAppearance) -> None:
        """Send the server a new bulletin, if the game or anything else in `sources` has changed."""
        unfinished = appearance.unfinished()
        game = self._table and (self._table.match, self._table.wish)
        hint = self._hint and (self._hint, self._hint.answered)
        sources = (game, hint, self._pause, dict(self._tokens), self._ending, self._deck, unfinished)
        if self._server is None or sources == self._published:
            return
        self._published = sources
        bulletin = NO_NEWS._replace(
            ending=self._ending,
            deck=self._deck,
            unfinished=unfinished and unfinished[-MOST_GAMES_AWAITED:],
            hidden_names=appearance.hidden_names(),
        )
        if self._table and not self._table.match.over:
            bulletin = self._with_the_game(bulletin, self._table, appearance)
        self._server.post(bulletin)

    def _with_the_game(self, bulletin: Bulletin, table: Table, appearance: PhoneAppearance) -> Bulletin:
        match = table.match
        names = _names(match, appearance)
        views = _views(table, appearance, self._pause)
        if self._hint:
            views[self._hint.phone]["hint"] = hint_view(self._hint, names)
        tokens = {token: seat for seat, token in self._tokens.items()}
        one_nameless_guest = [match.players[seat].name for seat in match.people] == [""]
        asks_whose_code = bool(tokens) and not one_nameless_guest
        return bulletin._replace(game=match.id, views=views, tokens=tokens, names=names if asks_whose_code else None)


def _deck(appearance: PhoneAppearance, pack: Hand) -> dict[str, str]:
    """Return the pictures' files, by the names that the page asks for.

    All 36 cards are there in any game, because a phone may still show the last trick of an earlier game for four.
    """
    deck = {"back": str(appearance.back_file())}
    for language in LANGUAGES:
        for cards in (TRADITIONAL.pack, pack):
            files = appearance.deck_files(language, cards)
            deck |= {f"{language}/{card}": str(files[card]) for card in cards}
    if logo := appearance.logo_file():
        deck["logo"] = str(logo)
    return deck


def _rename(table: Table, seat: int, name: str) -> bool:
    """Rename a phone's seat. Return False if the name is empty, another seat's, or no change."""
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
    """Return what each seated phone is shown, by the digest of its secret."""
    match = table.match
    seats = [seat for seat in match.people if match.phones[seat]]
    public = _public(match, appearance) | {"pause": pause, "wish": wish_view(table.wish)} if seats else {}
    return {
        match.phones[seat]: seat_view(public, table.view(seat), match.players[seat].name)
        | {"mayTakeBack": possible_take_back(match, seat) is not None, "ratingAtStake": match.rating_at_stake}
        for seat in seats
    }
