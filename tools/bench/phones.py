"""Measures how soon a move on one phone reaches the others, and what a flood costs the table, on loopback.

The real box plays the same short game again and again in a process of its own, with its animations and its
saving, in turn left in peace and holding junk connections. The phones are WebSocket clients, not browsers.
"""

import asyncio
import multiprocessing
import os
import socket
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp

from kiosk import config
from kiosk.game import CLASSIC, Game, Match, Player, Rules
from kiosk.web.messages import Json
from tools.bench.row import Row

ROUNDS = 3
JUNK = 200
JUNK_ADDRESSES = 10  # One address alone would be refused long before 200.
BETWEEN_MOVES = 0.06  # Far quicker than people, so the table is animating when each move arrives.
PATIENCE = 120.0
SECRETS = tuple(f"{seat}" * 48 for seat in CLASSIC.seats)


class Figures(NamedTuple):
    """Figures collects the seconds that each move took to reach the phones, and that each frame took."""

    updates: list[float]
    frames: list[float]
    junk: list[int]  # How many junk connections were open at each move.


def _run_box(port: int, folder: str, results: Connection) -> None:
    """Run the box until its game is over, and send back the times of its frames."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", XDG_CACHE_HOME=folder, UPDOWN_PHONES="allowed")
    from kiosk.hardware.start import import_pygame

    import_pygame()
    from pygame import Rect

    from kiosk.app import App, assemble
    from kiosk.hardware.device import Device
    from kiosk.inputs import Input

    frames: list[float] = []

    class TimedBox(Device):
        """This Device times each frame, from the end of the wait until the picture is shown."""

        def wait(self, timeout: float) -> list[Input]:
            inputs = super().wait(timeout)
            self.woken = time.perf_counter()
            return inputs

        def show(self, rects: Sequence[Rect]) -> None:
            super().show(rects)
            if app and app.host.runner.table and app.host.runner.table.revision:
                frames.append(time.perf_counter() - self.woken)
                app.host.quitting = app.host.runner.table.match.over

    settings = config.defaults()._replace(phones=config.PhoneSettings(True, "127.0.0.1", port))
    app: App | None = None
    box = TimedBox(settings, fullscreen=None, size=None)
    parts = assemble(box, config.Loaded(settings, None, (), ()), Path(folder, "data"), {})
    digests = tuple(sha256(secret.encode()).hexdigest() for secret in SECRETS)
    parts.store.games.save(
        Match.of("0" * 16, (Player(),) * 3, Game.shuffled(Rules(short=True), Random(1)))._replace(phones=digests)
    )
    app = App(box, parts, None)
    app.run()
    results.send(frames)
    results.recv()  # The phones have had their last update.
    app.close()


async def _sit_down(session: aiohttp.ClientSession, origin: str, secret: str) -> aiohttp.ClientWebSocketResponse:
    while True:
        with suppress(aiohttp.ClientConnectionError):
            phone = await session.ws_connect(f"{origin}/seat", origin=origin)
            await phone.send_json({"type": "hello", "secret": secret})
            return phone
        await asyncio.sleep(0.2)


async def _next_view(phone: aiohttp.ClientWebSocketResponse) -> Json:
    while (message := await phone.receive_json())["type"] == "beat":
        await phone.send_json(message)
    return dict(message)


async def _hold_junk_connection(port: int, number: int, inside: set[int]) -> None:
    """Keep a request half made, add a byte to it every second, and connect again whenever the box hangs up."""
    source = (f"127.0.0.{2 + number % JUNK_ADDRESSES}", 0)
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=source)
        try:
            writer.write(b"GET / HTTP/1.1\r\nJunk: ")
            inside.add(number)
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(reader.read(1), 1 + number / JUNK / 10)
                    break
                writer.write(b"x")
        except ConnectionError:
            pass
        finally:
            inside.discard(number)
            writer.close()


async def _play(port: int, junk: int, figures: Figures) -> None:
    async with aiohttp.ClientSession() as session:
        phones = [await _sit_down(session, f"http://127.0.0.1:{port}", secret) for secret in SECRETS]
        views = [await _next_view(phone) for phone in phones]
        inside: set[int] = set()
        flood = [asyncio.create_task(_hold_junk_connection(port, number, inside)) for number in range(junk)]
        await asyncio.sleep(1.5)  # For the box to finish loading, and the junk to arrive.
        while not views[0]["over"]:
            await asyncio.sleep(BETWEEN_MOVES)
            seat = views[0]["deal"]["turn"]
            bids = views[seat]["legalBids"]
            cards = views[seat]["legalCards"]
            move = {"type": "bid", "tricks": bids[0]} if bids else {"type": "play", "card": cards[0]}
            tapped = time.perf_counter()
            await phones[seat].send_json(move | {"revision": views[seat]["revision"]})
            views = [await _next_view(phone) for phone in phones]
            figures.updates.append(time.perf_counter() - tapped)
            figures.junk.append(len(inside))
        for task in flood:
            task.cancel()


def _one_game(junk: int, figures: Figures) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    with tempfile.TemporaryDirectory() as folder, ours, theirs:
        box = spawn.Process(target=_run_box, args=(port, folder, theirs))
        box.start()
        try:
            asyncio.run(asyncio.wait_for(_play(port, junk, figures), PATIENCE))
            if not ours.poll(PATIENCE):
                raise TimeoutError("the box did not finish its game")
            figures.frames.extend(ours.recv())
            ours.send(None)
            box.join(PATIENCE)
        finally:
            box.kill()
            box.join()


def _milliseconds(seconds: list[float], percentile: int) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[percentile - 1]


def measure() -> Iterator[Row]:
    calm = Figures(updates=[], frames=[], junk=[])
    flooded = Figures(updates=[], frames=[], junk=[])
    for _ in range(ROUNDS):
        _one_game(0, calm)
        _one_game(JUNK, flooded)
    junk = f"{statistics.median_low(flooded.junk)} junk connections open"
    yield Row("Phones: a tap reaches the others, median", _milliseconds(calm.updates, 50), "ms")
    yield Row("Phones: a tap reaches the others, 99th percentile", _milliseconds(calm.updates, 99), "ms", goal=50)
    yield Row(f"Phones: the same with {junk}", _milliseconds(flooded.updates, 99), "ms", goal=50)
    usual = _milliseconds(calm.frames, 50)
    under_flood = _milliseconds(flooded.frames, 50)
    yield Row(f"Table's median frame with {junk}", under_flood, "ms", "with none", usual, goal=1.2)
    usual = _milliseconds(calm.frames, 95)
    under_flood = _milliseconds(flooded.frames, 95)
    yield Row(f"Table's 95th percentile frame with {junk}", under_flood, "ms", "with none", usual, goal=1.2)
