"""Answers HTTP: it checks who is asking, then hands over a file or passes a phone on to the lobby.

A request picks a file from a fixed list, and never names a path on the disk.
"""

import asyncio
import gzip
import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from kiosk.i18n import LANGUAGES, speaking
from kiosk.resources import FONTS, font_file, resource
from kiosk.text.phone import words
from kiosk.web import limits
from kiosk.web.listener import Clock, Connection, host_header
from kiosk.web.lobby import Lobby
from kiosk.web.messages import edition

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_PICTURES = (".webp", ".png")
log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "connect-src 'self'{own}"
)
_HEADERS = {
    "Server": "updown",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class File(NamedTuple):
    """This is a file that is ready to be sent."""

    body: bytes
    gzipped: bytes | None
    type: str
    lasting: bool  # A phone may keep it. The page itself changes with an upgrade.


def find(address: str, deck: Mapping[str, str]) -> Path | None:
    """Return the file at this address, or None if the site has none there."""
    if not address.startswith("/cards/"):
        return _fixed_files().get(address)
    file = deck.get(address.removeprefix(f"/cards/{edition(deck)}/"))
    return Path(file) if file else None


@cache
def _fixed_files() -> dict[str, Path]:
    """Return every file that does not depend on the deck, by its address."""
    page = {f"/{path.name}": path for path in resource("assets/web").iterdir() if path.suffix in _TYPES}
    portraits = {f"/portraits/{path.stem}": path for path in resource("assets/portraits").glob("*.webp")}
    fonts = {f"/fonts/{face}": font_file(face) for face in FONTS}
    page["/"] = page.pop("/index.html")
    return page | portraits | fonts | {"/baize": resource("assets/tables/baize.webp")}


@lru_cache(maxsize=128)
def load(path: Path) -> File:
    body = path.read_bytes()
    picture = path.suffix in _PICTURES
    gzipped = None if picture else gzip.compress(body, compresslevel=4, mtime=0)
    content_type = _TYPES.get(path.suffix, "application/octet-stream")
    return File(body, gzipped, content_type, lasting=picture or path.suffix == ".ttf")


@cache
def words_script() -> File:
    """Return the page's words in every language, as a JavaScript module."""
    by_language = {}
    for language in LANGUAGES:
        with speaking(language):
            by_language[language] = words()
    text = json.dumps(by_language, ensure_ascii=False)
    return File(f"export default {text};\n".encode(), gzipped=None, type=_TYPES[".js"], lasting=False)


class Site:
    """The site answers every HTTP request that the listener lets through."""

    def __init__(self, lobby: Lobby, clock: Clock) -> None:
        self._lobby = lobby
        self._clock = clock
        self._faults: set[type[Exception]] = set()
        # aiohttp logs each malformed request with its bytes: a stranger could fill the log, or put a secret in it.
        unheard = logging.Logger("unheard")
        unheard.disabled = True
        self.speak_http = web.Server(
            self._handle,
            logger=unheard,
            access_log=None,
            lingering_time=0,
            max_line_size=limits.HEADER_LINE_BYTES,
            max_field_size=limits.HEADER_LINE_BYTES,
        )

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        """Answer a request. A failure gives status 500, and only the first of each kind is logged."""
        try:
            return await self._answer(request)
        except Exception as fault:
            if type(fault) not in self._faults and not isinstance(fault, ConnectionError):
                self._faults.add(type(fault))
                log.exception("A phone's request failed")
            return _refusal(500)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        transport = request.transport
        connection = transport.get_protocol() if transport else None
        if transport is None or not isinstance(connection, Connection):
            raise ConnectionResetError
        if not connection.budget.requests.spend(self._clock()):
            return _refusal(429)
        # A page elsewhere can point its own name at the box, but cannot make the browser send the box's address.
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin")
        if host not in _own_hosts(*transport.get_extra_info("sockname")[:2]):
            return _refusal(421)
        if origin != f"http://{host}" and (origin is not None or request.path == "/seat"):
            return _refusal(403)
        if (request.method, request.path) == ("POST", "/seat"):
            return await self._plain_request(request, connection)
        if request.method not in ("GET", "HEAD"):
            return _refusal(405)
        if request.body_exists:
            return _refusal(413)
        connection.heard()
        return await (self._socket(request, connection) if request.path == "/seat" else self._file(request, host))

    async def _socket(self, request: web.BaseRequest, connection: Connection) -> web.StreamResponse:
        socket = web.WebSocketResponse(timeout=1, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES)
        # aiohttp would log a subprotocol that it does not know.
        if "Sec-WebSocket-Protocol" in request.headers or not socket.can_prepare(request):
            return _refusal(400)
        socket.headers.update(_HEADERS)
        await socket.prepare(request)
        await self._lobby.attend(socket, connection)
        return socket

    async def _plain_request(self, request: web.BaseRequest, connection: Connection) -> web.Response:
        length = request.content_length
        if length is None or length > limits.MESSAGE_BYTES or "Content-Encoding" in request.headers:
            return _refusal(413)
        body = await request.read()
        connection.heard()
        try:
            messages = await self._lobby.answer(json.loads(body), connection)
        except ValueError:
            return _refusal(400)
        if messages is None:
            return _refusal(429)
        return web.json_response(messages, headers=_HEADERS | {"Cache-Control": "no-store"})

    async def _file(self, request: web.BaseRequest, host: str) -> web.Response:
        file = await self._fetch(request.path)
        if file is None:
            return _refusal(404)
        headers = _HEADERS | {
            "Content-Security-Policy": _POLICY.format(own=_own_socket(host)),
            "Content-Type": file.type,
            "Cache-Control": "private, max-age=7200" if file.lasting else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.body, headers=headers)

    async def _fetch(self, address: str) -> File | None:
        if address == "/words.js":
            return words_script()
        if path := find(address, self._lobby.bulletin.deck):
            with suppress(OSError):
                return await asyncio.to_thread(load, path)  # An SD card can stall for seconds.
        return None


def _own_hosts(address: str, port: int) -> tuple[str, ...]:
    """Return the Host headers under which the box may be asked at this address."""
    names = (address, "localhost") if ip_address(address).is_loopback else (address,)
    return tuple(host_header(name, port) for name in names)


def _own_socket(host: str) -> str:
    """Return the WebSocket's address for the security policy, since older Safari does not count it as 'self'.

    A policy cannot spell an IPv6 address, so for one the result is empty.
    """
    return "" if host.startswith("[") else f" ws://{host}"


def _refusal(status: int) -> web.Response:
    response = web.Response(status=status, headers=_HEADERS | {"Content-Security-Policy": "default-src 'none'"})
    response.force_close()
    return response
