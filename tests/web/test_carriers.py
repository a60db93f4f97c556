"""Pings on the WebSocket, and plain requests in its place."""

import asyncio
import json

import aiohttp

from kiosk.web import limits
from tests.web.rig import Rig, in_a_loop, new_table, rest_of, secret, until
from tests.web.test_guards import BID, status


def hello(seat, line="a", **more):
    return {"type": "hello", "secret": secret(seat), "line": line} | more


async def post(rig, body):
    """The messages, or the status of a refusal."""
    async with rig.session.post(f"{rig.origin}/seat", json=body, headers={"Origin": rig.origin}) as response:
        return await response.json() if response.ok else response.status


def raw_post(rig, body, *headers):
    head = rig.get(
        "/seat", f"Origin: {rig.origin}", f"Content-Length: {len(body)}", *headers, method="POST", close=False
    )
    return head + body


@in_a_loop
async def test_a_ping_is_answered_and_keeps_only_a_seated_connection():
    async with Rig(new_table()) as rig:
        await rig.seat(0)
        seated, stranger = [
            await rig.session.ws_connect(f"{rig.origin}/seat", origin=rig.origin, autoping=False) for _ in range(2)
        ]

        async def answers(socket):
            await socket.pong()
            await socket.ping(b"here?")
            while (frame := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                pass
            return (frame.type, frame.data) == (aiohttp.WSMsgType.PONG, b"here?")

        await seated.send_json(hello(0))
        for _ in range(2):
            assert await answers(seated) and await answers(stranger)
            rig.wait(limits.SILENCE_SECONDS / 2)
        assert (await stranger.receive()).type is aiohttp.WSMsgType.CLOSED
        for _ in range(int(limits.MESSAGES.at_once) // 2):
            assert await answers(seated)
        await seated.ping()
        await until(lambda: not rig.link.connected(0))


@in_a_loop
async def test_plain_requests_hear_just_what_a_websocket_would():
    async with Rig(new_table()) as rig:
        turn = rig.table.turn
        socket = await rig.seat(turn)
        assert await post(rig, hello(turn)) == [socket.first]
        assert await socket.hear() == {"type": "elsewhere"}
        waiting = asyncio.create_task(post(rig, hello(turn)))
        assert await post(rig, hello(turn, say=BID)) == []
        (view,) = await waiting
        assert (view["revision"], rig.link.connected(turn)) == (1, True)
        assert (await rig.hello(secret(turn))).first == view
        assert await post(rig, hello(turn, say=BID)) == []
        assert await post(rig, hello(turn)) == [{"type": "elsewhere"}]


@in_a_loop
async def test_a_line_is_no_use_without_its_secret():
    async with Rig(new_table()) as rig:
        turn = rig.table.turn
        mine = hello(turn, token=rig.token(turn))
        assert (await post(rig, mine))[0]["seat"] == turn
        assert await post(rig, mine | {"secret": secret(4), "say": BID}) == []
        assert await post(rig, mine | {"secret": secret(4)}) == [{"type": "spent"}]
        assert rig.table.revision == 0
        rig.table.set_phone(turn, "")
        rig.serve()
        assert await post(rig, mine) == [{"type": "released"}]


@in_a_loop
async def test_a_phone_that_stops_asking_is_out_of_touch():
    async with Rig(new_table()) as rig:
        mine = hello(0, token=rig.token(0))
        await post(rig, mine)
        rig.wait(limits.SILENCE_SECONDS - 1)
        assert await post(rig, mine) == [{"type": "beat"}]
        rig.wait(limits.SILENCE_SECONDS - 1)
        assert rig.link.connected(0)
        rig.wait(1)
        assert not rig.link.connected(0)


@in_a_loop
async def test_plain_requests_have_the_same_guards(caplog):
    async with Rig(new_table()) as rig:
        await rig.seat(0)
        good = json.dumps(hello(0)).encode()
        refused = [
            (403, raw_post(rig, good).replace(b"Origin: http://", b"Origin: http://x")),
            (403, raw_post(rig, good).replace(b"Origin", b"Other")),
            (413, raw_post(rig, good.ljust(limits.MESSAGE_BYTES + 1))),
            (413, raw_post(rig, good, "Content-Encoding: identity")),
            *[(400, raw_post(rig, body)) for body in (b"", b"[]", b"\xff", b"[" * 500)],
            *[(400, raw_post(rig, json.dumps(body).encode())) for body in (hello(0, ""), hello(0, say=[]))],
        ]
        assert [status(await rig.exchange(request)) for _, request in refused] == [code for code, _ in refused]
        rig.wait(limits.BEAT_SECONDS)
        answers = [await post(rig, hello(0, say={"type": "beat"})) for _ in range(int(limits.MESSAGES.at_once) + 1)]
        assert answers == [[]] * int(limits.MESSAGES.at_once) + [429]
    assert caplog.text == ""


@in_a_loop
async def test_a_seat_has_only_so_many_connections_and_a_flood_takes_none():
    async with Rig(new_table()) as rig:
        await (await rig.seat(0)).socket.close()
        await until(lambda: not rig.server.listener.connections)
        beat, connections = raw_post(rig, json.dumps(hello(0, say={"type": "beat"})).encode()), []
        for _ in range(limits.CONNECTIONS_A_SEAT + 1):
            connections.append(await rig.raw())
            connections[-1][1].write(beat)
            await connections[-1][0].readuntil(b"[]")
        assert await rest_of(connections[0][0]) == b""
        for _ in range(limits.CONNECTIONS_AN_ADDRESS):
            await rig.raw()
        assert status(await rig.exchange(b"")) == 429
        connections[1][1].write(beat)
        assert status(await connections[1][0].readuntil(b"[]")) == 200
