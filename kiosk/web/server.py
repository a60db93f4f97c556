"""The process that faces the network: bulletins come on standard input, and its news goes to standard output.

python -m kiosk.web.server ADDRESS PORT
"""

import asyncio
import errno
import json
import logging
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

import segno

from kiosk.web import limits, listener
from kiosk.web.listener import Clock, Listener
from kiosk.web.lobby import Lobby
from kiosk.web.messages import STARTING, Bulletin, Request, ServerProblem, Status, invitation_url
from kiosk.web.site import Site

LONGEST_BULLETIN = 1024 * 1024  # Bytes.
_CANNOT_LISTEN = {
    errno.EADDRINUSE: ServerProblem.PORT_IN_USE,
    errno.EACCES: ServerProblem.PORT_REFUSED,
    errno.EADDRNOTAVAIL: ServerProblem.WRONG_ADDRESS,
    errno.EAFNOSUPPORT: ServerProblem.BLOCKED,  # What systemd's RestrictAddressFamilies answers.
    errno.EPERM: ServerProblem.BLOCKED,
}


class Server:
    """The server joins the listener, the site and the lobby, and reports its status to the link."""

    def __init__(
        self,
        address: str,
        port: int,
        report: Callable[[Status | Request], None],
        clock: Clock = time.monotonic,
        interfaces: Callable[[], Sequence[listener.Interface]] = listener.interfaces,
    ) -> None:
        self._address = address
        self._port = port
        self._report = report
        self._clock = clock
        self._interfaces = interfaces
        self._origin = ""
        self._problem = ""
        self._status = STARTING
        self._next_beat = clock()
        self._lobby = Lobby(report, self._report_status, clock)
        self.listener = Listener(Site(self._lobby, clock).speak_http, clock)

    def post(self, bulletin: Bulletin) -> None:
        self._lobby.post(bulletin)
        self._report_status()

    def tick(self) -> None:
        """Call this every second. It drops silent phones and, with each beat, tries the port and the network again."""
        self.listener.sweep()
        self._lobby.sweep()
        if self._clock() >= self._next_beat:
            self._next_beat = self._clock() + limits.BEAT_SECONDS
            self._lobby.beat()
            self._origin, self._problem = self._listen()
            self._report_status()

    def _listen(self) -> tuple[str, str]:
        """Open the port if it is closed. Return the origin for the codes and the problem, one of which is ""."""
        found = self._interfaces()
        absent = ServerProblem.WRONG_ADDRESS if found else ServerProblem.NO_NETWORK
        if self.listener.port is None:
            try:
                self.listener.open(self._address, self._port)
            except (OSError, ValueError) as error:  # The latter for "::" on a kernel without IPv6.
                problem = _CANNOT_LISTEN.get(getattr(error, "errno", 0), ServerProblem.WRONG_ADDRESS)
                return "", absent if problem is ServerProblem.WRONG_ADDRESS else problem
        address = listener.address_for_phones(self._address, found)
        if address is None:
            return "", absent
        return f"http://{listener.host_header(address, self.listener.port or 0)}", ""

    def _report_status(self) -> None:
        tokens = self._lobby.bulletin.tokens if self._origin else ()
        codes = {token: _qr_code(invitation_url(self._origin, token)) for token in tokens}
        status = Status(self._origin, self._problem, self._lobby.connected, codes)
        if status != self._status:
            self._status = status
            self._report(status)


@lru_cache(maxsize=16)  # Every code on show is asked for with each status, so all of them must fit.
def _qr_code(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]


def _tell_the_link(news: Status | Request) -> None:
    with suppress(BrokenPipeError):  # The box has gone, and the input is about to end.
        sys.stdout.write(json.dumps([type(news).__name__, news]) + "\n")
        sys.stdout.flush()


async def _keep_time(server: Server) -> None:
    while True:
        server.tick()
        await asyncio.sleep(1)


async def _serve(address: str, port: int) -> None:
    bulletins = asyncio.StreamReader(LONGEST_BULLETIN)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(bulletins), sys.stdin)
    server = Server(address, port, _tell_the_link)
    timekeeper = None
    async with asyncio.TaskGroup() as tasks:
        while (line := await bulletins.readline()).endswith(b"\n"):
            server.post(Bulletin(*json.loads(line)))
            # Only now does it listen, or a phone that is quick to return would be told to wait.
            timekeeper = timekeeper or tasks.create_task(_keep_time(server))
        if timekeeper:
            timekeeper.cancel()
    server.listener.close()


if __name__ == "__main__":
    logging.basicConfig(level=logging.WARNING, format="updown: phones: %(message)s")
    asyncio.run(_serve(sys.argv[1], int(sys.argv[2])))
