"""The phones in touch: who is seated, what each is told, and which of their messages are passed on.

A phone makes up its own secret and sends it with the token, so a claim whose answer is lost loses nothing.
It talks over a WebSocket (`attend`), or says and hears the same over plain requests (`answer`).
"""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple

from aiohttp import WSMsgType, web

from kiosk.game import Play, clean_name, name_key
from kiosk.spelling import can_be_written
from kiosk.web.limits import SILENCE_SECONDS, Budget
from kiosk.web.listener import Clock, Connection
from kiosk.web.messages import NO_NEWS, Bulletin, Json, Request, edition

_SECRET = re.compile("[0-9a-f]{32,64}")
_ID = re.compile("[A-Za-z0-9_-]{0,64}")
_EXPECTED_FRAMES = (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG)
_BEAT: Json = {"type": "beat"}
_RECEIPT: Json = {"type": "receipt"}


class Hello(NamedTuple):
    """A hello is a phone's first message, which says who it is and which seat it wants."""

    digest: str
    token: str  # "" unless it has just scanned a code.
    game: str  # The game in which it last had a seat.
    asking: bool = False  # It wants to know whose seat the token is for, and does not claim it yet.
    line: str = ""  # An id that the page makes up, to tie plain requests together as a WebSocket would.


class Phone:
    """This is one phone that is in touch, with the messages that have yet to be sent to it."""

    def __init__(self, hello: Hello, connection: Connection) -> None:
        self.hello = hello
        self.connection = connection
        self.view: Json = {}  # The last that it was given, if any.
        self.leaving = False  # It has been given its last message.
        self._unsent: dict[str, Json] = {}  # By type, so a slow phone is never owed more than the latest of each.
        self._owed = asyncio.Event()

    @property
    def seated(self) -> bool:
        return bool(self.view) and not self.leaving

    def tell(self, message: Json) -> None:
        if not self.leaving:
            self._unsent[message["type"]] = message
            self._owed.set()

    def dismiss(self, last_word: Json) -> None:
        """Replace all that is unsent with one last message."""
        self._unsent.clear()
        self.tell(last_word)
        self.leaving = True

    async def collect(self) -> list[Json]:
        """Wait for messages to send, and return them. The next beat ends the wait at the latest."""
        await self._owed.wait()
        self._owed.clear()
        messages = list(self._unsent.values())
        self._unsent = {}
        return messages

    async def speak(self, socket: web.WebSocketResponse) -> None:
        """Send messages as they come, and close the socket after the last."""
        with suppress(ConnectionError):
            while self._unsent or not self.leaving:
                for message in await self.collect():
                    await socket.send_str(json.dumps(message, separators=(",", ":")))
            await socket.close()


class Lobby:
    """The lobby matches phones to seats, sends each its view, and passes their valid requests to the link."""

    def __init__(self, ask: Callable[[Request], None], changed: Callable[[], None], clock: Clock) -> None:
        """`ask` passes a request to the link. `changed` is called whenever `connected` may have changed."""
        self.bulletin = NO_NEWS
        self._ask = ask
        self._changed = changed
        self._clock = clock
        self._phones: list[Phone] = []
        self._polling: dict[Phone, float] = {}  # Those that use plain requests, and when each made its last.
        self._budgets: dict[str, Budget] = {}  # By digest, so that reconnecting does not refill them.

    @property
    def connected(self) -> list[str]:
        return sorted(phone.hello.digest for phone in self._phones if phone.seated)

    def post(self, bulletin: Bulletin) -> None:
        self.bulletin = bulletin
        self._budgets = {digest: self._budgets.get(digest) or Budget(self._clock()) for digest in bulletin.views}
        for phone in self._phones:
            self._update(phone)

    def beat(self) -> None:
        """Ask every phone whether it is there. A page in the background runs no timers, but answers a message."""
        for phone in self._phones:
            phone.tell(_BEAT)

    def sweep(self) -> None:
        """Forget the phones that have stopped making plain requests. They have no connection whose end would tell."""
        for phone in [phone for phone, heard in self._polling.items() if self._clock() >= heard + SILENCE_SECONDS]:
            phone.tell(_BEAT)  # Ends a request that is still waiting.
            self._forget(phone)

    async def answer(self, request: object, connection: Connection) -> list[Json] | None:
        """Answer a plain request: a greeting that has a message under "say", or else waits for news.

        Return None past the limit on messages, and raise ValueError for something that the page never sends.
        """
        if not isinstance(request, dict) or not (hello := _hello(request)).line:
            raise ValueError("not a greeting with a line")
        phone = next((phone for phone in self._polling if phone.hello == hello), None)
        if phone and phone.seated:
            phone.connection = connection
            connection.seat(self._budgets[hello.digest])
        if not connection.budget.messages.spend(self._clock()):
            return None
        if phone is None:
            phone = Phone(hello, connection)
            self._admit(phone)
        self._polling[phone] = self._clock()
        if "say" in request:
            if phone.seated:
                self._pass_on(phone, request["say"])
            return []
        messages = await phone.collect()
        if phone.leaving:
            self._forget(phone)
        return messages

    async def attend(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        """Serve one socket until it closes, breaks a limit or says something that the page never would."""
        with suppress(ValueError):
            greeting = await self._next_message(socket, connection)
            if greeting is None:
                return
            phone = Phone(_hello(greeting), connection)
            speaking = asyncio.create_task(phone.speak(socket))
            try:
                self._admit(phone)
                while (message := await self._next_message(socket, connection)) is not None:
                    if phone.seated:
                        connection.heard()
                        self._pass_on(phone, message)
                        if message.get("receipt"):  # A message that changes nothing has no other answer.
                            phone.tell(_RECEIPT)
                if phone.leaving:
                    await speaking
            finally:
                speaking.cancel()
                self._forget(phone)

    async def _next_message(self, socket: web.WebSocketResponse, connection: Connection) -> Json | None:
        """Wait for the next message. Return None if the socket ends, breaks a limit or sends no JSON object."""
        # Pings are answered here and not by aiohttp, so that they count against the limit like any message.
        while (frame := await socket.receive()).type in _EXPECTED_FRAMES:
            if not connection.budget.messages.spend(self._clock()):
                return None
            if frame.type is WSMsgType.TEXT:
                message = json.loads(frame.data)
                return message if isinstance(message, dict) else None
            if connection.seated:
                connection.heard()
            if frame.type is WSMsgType.PING:
                await socket.pong(frame.data)
        return None

    def _admit(self, phone: Phone) -> None:
        """Take a new phone in. If the bulletin neither seats nor dismisses it, pass its claim to the link."""
        self._phones.append(phone)
        self._update(phone)
        if not (phone.view or phone.leaving):
            self._ask(Request(phone.hello.digest, "claim", phone.hello.token))
        self._changed()

    def _forget(self, phone: Phone) -> None:
        self._phones = [other for other in self._phones if other is not phone]
        self._polling.pop(phone, None)
        self._changed()

    def _seat(self, phone: Phone) -> None:
        """Count a phone's connection as seated, and dismiss any other page that has the same secret."""
        for other in self._phones:
            if other.seated and other.hello.digest == phone.hello.digest:
                other.dismiss({"type": "elsewhere"})
        phone.connection.seat(self._budgets[phone.hello.digest])

    def _update(self, phone: Phone) -> None:
        """Tell a phone what the bulletin means for it: whose code it has scanned, its view, or why it has no seat."""
        bulletin = self.bulletin
        hello = phone.hello
        if phone.leaving:
            return
        offered = next((seat for token, seat in bulletin.tokens.items() if compare_digest(hello.token, token)), None)
        if offered is not None:  # A claim waits here until the link has spent the token.
            if hello.asking and bulletin.names:
                held = bulletin.views.get(hello.digest, {}).get("seat", offered)
                phone.dismiss({"type": "offer", "names": bulletin.names, "seat": offered, "held": held})
        elif hello.digest in bulletin.views:
            view = bulletin.views[hello.digest] | {"deck": edition(bulletin.deck)}
            if not phone.view:
                self._seat(phone)
            if view != phone.view:
                phone.view = view
                phone.tell(view)
        elif phone.view:
            phone.dismiss(self._why_no_seat(phone.view["game"]))
        elif not hello.token:
            phone.dismiss(self._why_no_seat(hello.game))
        else:
            phone.dismiss({"type": "spent"})

    def _why_no_seat(self, game: str) -> Json:
        """Return the last message for a phone with no seat. A finished game keeps no digests, so its id decides."""
        bulletin = self.bulletin
        if bulletin.ending and compare_digest(game, bulletin.ending["game"]):
            return bulletin.ending | {"deck": edition(bulletin.deck)}
        if game and compare_digest(game, bulletin.game):
            return {"type": "released"}
        if game and bulletin.unfinished is not None and game not in bulletin.unfinished:
            return {"type": "gone"}
        return {"type": "waiting"}

    def _pass_on(self, phone: Phone, message: object) -> None:
        """Pass a seated phone's message on to the link. Raise ValueError for one that the page never sends."""
        digest = phone.hello.digest
        match message:
            case {"type": "beat"}:
                pass
            case {"type": "here"}:
                self._ask(Request(digest, "here"))
            case {"type": "bid", "tricks": int(tricks), "revision": int(revision)} if _whole(tricks, revision):
                self._ask(Request(digest, "bid", tricks=tricks, revision=revision))
            case {"type": "play", "card": card, "revision": int(revision)} if _whole(revision):
                self._ask(Request(digest, "play", Play.parse(phone.view["seat"], card).code, revision=revision))
            case {"type": "hint", "revision": int(revision)} if _whole(revision):
                self._ask(Request(digest, "hint", revision=revision))
            case {"type": "takeBack", "revision": int(revision)} if _whole(revision):
                self._ask(Request(digest, "take back", revision=revision))
            case {"type": "answer", "agrees": bool(yes), "asker": int(seat), "revision": int(at)} if _whole(seat, at):
                self._ask(Request(digest, "agree" if yes else "refuse", revision=at, asker=seat))
            case {"type": "name", "name": str(typed)}:
                name = clean_name(typed)
                refusal = self._refusal_of(name, phone.view, phone.connection.budget)
                if not refusal:
                    self._ask(Request(digest, "name", name))
                phone.tell({"type": "name", "refusal": refusal})
            case _:
                raise ValueError("not a message that the page sends")

    def _refusal_of(self, name: str, view: Json, budget: Budget) -> str | None:
        """Return the key of the page's words that refuse this name, or None if it may be taken."""
        others = (other for names in view["names"].values() for seat, other in enumerate(names) if seat != view["seat"])
        if not name:
            return "nameEmpty"
        if not can_be_written(name):
            return "nameUnwritable"
        if name_key(name) in map(name_key, others):
            return "nameTaken"
        if name_key(name) in self.bulletin.hidden_names:
            return "nameHidden"
        return None if budget.names.spend(self._clock()) else "nameTooOften"


def _hello(message: Json) -> Hello:
    """Read a phone's first message. Raise ValueError if it is no greeting."""
    match {"token": "", "game": "", "line": ""} | message:
        case {"type": "hello", "secret": str(secret), "token": str(token), "game": str(game), "line": str(line)}:
            if _SECRET.fullmatch(secret) and all(map(_ID.fullmatch, (token, game, line))):
                return Hello(sha256(secret.encode()).hexdigest(), token, game, message.get("asking") is True, line)
    raise ValueError("not a greeting")


def _whole(*numbers: int) -> bool:
    """Whether these are all whole numbers and not booleans, which Python counts among the integers."""
    return not any(isinstance(number, bool) for number in numbers)
