"""A real link and a real server on loopback, in one event loop and on a virtual clock."""

import asyncio
import functools
import json
import socket
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp

from kiosk.background import at_once
from kiosk.config import PhoneSettings
from kiosk.game import Bid, Game, Match, Player, Rules, name_key
from kiosk.session.phones import Pause
from kiosk.session.table import Table
from kiosk.web.link import PhoneAppearance, PhoneLink
from kiosk.web.messages import Bulletin
from kiosk.web.server import Server

PEOPLE = (Player(), Player(), Player())
SHORT = Rules(short=True)
OWN_BOX = {"on_card": False, "hotspot": False}
PATIENCE = 20  # Only a failing test waits this long.


def names(players, language):
    guest = {"en": "Guest", "ru": "Гость"}[language]
    return tuple(player.name or f"{guest} {seat + 1}" for seat, player in enumerate(players))


def dress(folder=Path("/nowhere")):
    def deck_files(language, pack):
        return {card: folder / f"{card}-{language}.png" for card in pack}

    return PhoneAppearance(
        look=folder,
        deck_files=deck_files,
        back_file=lambda: folder / "back.png",
        names=names,
        cafe=None,
        logo_file=lambda: None,
        portraits=lambda players: tuple(
            f"{player.level}-{seat}" if player.level else "pilot" for seat, player in enumerate(players)
        ),
        ask_hint=lambda view: at_once(lambda: None),
        last_players=lambda game: None,
        unfinished=lambda: None,
        hidden_names=lambda: [name_key("Anna")],
    )


def new_table(game=None, players=PEOPLE, id="0123456789abcdef"):
    return Table(Match.of(id, players, game or Game.shuffled(SHORT, Random(1))), lambda match: None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def secret(seat):
    return f"{seat + 10:x}" * 48


def message_for(move, revision):
    if isinstance(move, Bid):
        return {"type": "bid", "tricks": move.tricks, "revision": revision}
    return {"type": "play", "card": move.code, "revision": revision}


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(asyncio.wait_for(test(*arguments, **keywords), PATIENCE))

    return run


class Phone:
    def __init__(self, socket):
        self.socket = socket
        self.received = []  # Every message, as it was sent.

    async def send(self, **message):
        await self.socket.send_json(message)

    async def hear(self):
        """The next message other than a beat; None once the box has hung up."""
        while (frame := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            self.received.append(frame.data)
            if (message := json.loads(frame.data))["type"] != "beat":
                return message
        return None

    async def settle(self):
        """Returns when the server has read all that this phone sent, with what the phone heard meanwhile."""
        await self.send(type="name", name="")
        heard = []
        while (message := await self.hear())["type"] != "name":
            heard.append(message)
        return heard


class Rig:
    def __init__(self, table=None, address="127.0.0.1", port=0, **options):
        self._options = OWN_BOX | options
        self.table = table
        self.dress = dress()
        self.pause = Pause.NONE
        self.now = 0.0
        self.interfaces = []
        self.activity = 0
        self.bulletins = []
        self._settings = PhoneSettings(True, address, port)
        self._writers = []

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        self.link = PhoneLink(self._settings, lambda: loop.call_soon(self.serve), self._start, **self._options)
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        self.serve()
        self.server.tick()
        self.port = self.server.listener.port
        self.origin = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self.link.close()
        for writer in self._writers:
            writer.close()
        await self.session.close()

    def _start(self, settings, hear):
        self.server = Server(settings.address, settings.port, hear, lambda: self.now, lambda: self.interfaces)
        return self

    def post(self, bulletin):
        self.bulletins.append(json.dumps(bulletin))
        self.server.post(Bulletin(*json.loads(self.bulletins[-1])))

    def close(self):
        self.server.listener.close()

    def serve(self):
        self.activity += self.link.serve(self.table, self.dress, self.pause)

    def wait(self, seconds):
        self.now += seconds
        self.server.tick()

    def token(self, seat):
        self.link.invite([seat])
        self.serve()
        return self.link.invitation(seat).url.partition("#")[2]

    async def connect(self):
        return Phone(await self.session.ws_connect(f"{self.origin}/seat", origin=self.origin))

    async def hello(self, secret, **more):
        phone = await self.connect()
        await phone.send(type="hello", secret=secret, **more)
        phone.first = await phone.hear()
        return phone

    async def seat(self, seat):
        return await self.hello(secret(seat), token=self.token(seat))

    async def raw(self, source="127.0.0.1"):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=(source, 0))
        self._writers.append(writer)
        return reader, writer

    async def exchange(self, request, source="127.0.0.1"):
        """Everything that the box answers before it hangs up."""
        reader, writer = await self.raw(source)
        writer.write(request)
        return await rest_of(reader)

    def get(self, path="/", *headers, method="GET", host=None, close=True):
        lines = [f"{method} {path} HTTP/1.1", f"Host: {host or f'127.0.0.1:{self.port}'}", *headers]
        return "\r\n".join([*lines, *["Connection: close"] * close, "", ""]).encode()


async def rest_of(reader):
    answer = b""
    with suppress(ConnectionError):
        while chunk := await reader.read(1 << 16):
            answer += chunk
    return answer


async def until(condition):
    while not condition():
        await asyncio.sleep(0)
