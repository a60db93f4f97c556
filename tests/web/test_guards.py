"""Host, Origin, the policy and the limits."""

import json
import logging
import re

import aiohttp
import pytest

from kiosk.resources import resource
from kiosk.web import limits
from tests.web.rig import Rig, dress, in_a_loop, new_table, rest_of, secret, until


def status(answer):
    return int(answer.split(maxsplit=2)[1])


@in_a_loop
async def test_the_page_comes_with_a_strict_policy_and_names_nothing_outside():
    async with Rig() as rig:
        answer = await rig.exchange(rig.get())
        assert status(answer) == 200 and b"<title>" in answer
        policy = re.search("Content-Security-Policy: (.*)\r", answer.decode())[1]
        assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
        assert policy.endswith(f"connect-src 'self' ws://127.0.0.1:{rig.port}")
        for file in resource("assets/web").iterdir():
            text = file.read_text().replace("http://www.w3.org/2000/svg", "")
            assert not re.search("https?:|innerHTML", text), file
            for address in re.findall(r"""(?:href="|src="|from "|url\()(/[^")]+)""", text):
                async with rig.session.get(rig.origin + address) as response:
                    assert response.status == 200 and await response.read(), address


@in_a_loop
async def test_requests_that_do_not_belong_are_refused_and_not_logged(caplog):
    async with Rig() as rig:
        caplog.set_level(logging.DEBUG)
        refused = [
            (421, rig.get(host=f"rebound.example:{rig.port}")),
            (421, rig.get(host="127.0.0.1:1")),
            (421, b"GET / HTTP/1.0\r\n\r\n"),
            (403, rig.get("/", "Origin: http://other.example")),
            (403, rig.get("/seat")),
            (403, rig.get("/seat", "Origin: null")),
            (403, rig.get("/seat", f"Origin: {rig.origin}.example")),
            (400, rig.get("/seat", f"Origin: {rig.origin}")),
            (405, rig.get(method="POST")),
            (413, rig.get("/", "Content-Length: 1000000000")),
            (400, rig.get("/" + "a" * limits.HEADER_LINE_BYTES)),
            (400, b"\x16\x03\x01 not HTTP\r\n\r\n"),
            (404, rig.get("/../../config.yaml")),
            (404, rig.get("/cards/%2e%2e/%2e%2e/config.yaml")),
            (404, rig.get("/%00")),
        ]
        assert [status(await rig.exchange(request)) for _, request in refused] == [code for code, _ in refused]
        assert await rig.exchange(b"a" * (limits.READ_BYTES + 1)) == b""
        assert status(await rig.exchange(rig.get(host=f"localhost:{rig.port}"))) == 200
    assert caplog.text == ""


@in_a_loop
async def test_the_cards_are_those_of_the_deck_on_the_box(tmp_path):
    async with Rig(new_table()) as rig:
        phone = await rig.seat(0)
        (tmp_path / "QS-ru.png").write_bytes(b"the queen")
        rig.dress = dress(tmp_path)
        rig.serve()
        old, new = phone.first["deck"], (await phone.hear())["deck"]
        assert (await rig.exchange(rig.get(f"/cards/{new}/ru/QS"))).endswith(b"\r\n\r\nthe queen")
        assert status(await rig.exchange(rig.get(f"/cards/{old}/ru/QS"))) == 404
        assert status(await rig.exchange(rig.get(f"/cards/{new}/back"))) == 404  # Its file has gone.


BID = {"type": "bid", "tricks": 0, "revision": 0}
NONSENSE = [
    "",
    "[" * 500,
    "[]",
    b"binary",
    json.dumps({"type": "shutdown"}),
    json.dumps({"type": "hello", "secret": "short"}),
    json.dumps({"type": "hello", "secret": secret(0), "token": "é"}),
    json.dumps(BID | {"tricks": True}),
    json.dumps(BID | {"revision": 0.0}),
    json.dumps({"type": "play", "card": ["AS"], "revision": 0}),
    json.dumps(BID | {"padding": "a" * limits.MESSAGE_BYTES}),
]


@pytest.mark.parametrize("seated", [False, True])
@in_a_loop
async def test_nonsense_ends_the_connection_and_nothing_else(seated, caplog):
    async with Rig(new_table()) as rig:
        turn = rig.table.turn
        await rig.seat(turn)
        for nonsense in NONSENSE + [json.dumps(BID)] * (not seated):
            phone = await (rig.hello(secret(turn)) if seated else rig.connect())
            await (phone.socket.send_str if isinstance(nonsense, str) else phone.socket.send_bytes)(nonsense)
            assert await phone.hear() is None, nonsense
        assert rig.table.revision == 0
        assert (await rig.hello(secret(turn))).first["seat"] == turn
    assert caplog.text == ""


@in_a_loop
async def test_a_seated_phone_that_floods_is_dropped_until_it_calms_down():
    async with Rig(new_table()) as rig:
        phone = await rig.seat(0)
        for _ in range(int(limits.MESSAGES.at_once) + 1):
            await phone.send(type="beat")
        assert await phone.hear() is None
        phone = await rig.hello(secret(0))
        await phone.send(type="beat")
        assert await phone.hear() is None
        rig.wait(1)
        assert await (await rig.hello(secret(0))).settle() == []


@in_a_loop
async def test_idle_connections_are_put_out_and_dribbling_buys_no_time():
    async with Rig(new_table()) as rig:
        answering, silent = await rig.seat(0), await rig.seat(1)
        nameless, (reader, writer) = await rig.connect(), await rig.raw()
        await until(lambda: len(rig.server.listener.connections) == 4)
        rig.wait(limits.STRANGER_SECONDS - 1)
        assert json.loads(await answering.socket.receive_str()) == {"type": "beat"}
        writer.write(b"GET / HT")
        await answering.settle()
        assert len(rig.server.listener.connections) == 4
        rig.wait(1)
        assert (await rest_of(reader), await nameless.hear(), rig.link.connected(1)) == (b"", None, True)
        rig.wait(limits.SILENCE_SECONDS - limits.STRANGER_SECONDS)
        assert await silent.hear() is None
        await until(lambda: not rig.link.connected(1))
        assert rig.link.connected(0)


@in_a_loop
async def test_a_flood_from_a_guests_own_address_does_not_stop_the_guest():
    async with Rig(new_table()) as rig:
        phone = await rig.seat(rig.table.turn)
        for _ in range(limits.CONNECTIONS_AN_ADDRESS):
            await rig.raw()
        assert status(await rig.exchange(b"")) == 429
        assert status(await rig.exchange(rig.get(), source="127.0.0.2")) == 200
        await phone.send(**BID)
        assert (await phone.hear())["revision"] == 1


@in_a_loop
async def test_a_full_house_puts_out_a_stranger_and_never_a_guest():
    async with Rig(new_table()) as rig:
        phone = await rig.seat(0)
        await rig.raw("127.0.0.99")
        crowd = [await rig.raw(f"127.0.0.{2 + number % 8}") for number in range(limits.CONNECTIONS - 1)]
        assert status(await rig.exchange(rig.get())) == 200
        assert await rest_of(crowd[0][0]) == b""
        assert "127.0.0.99" in [visit.address for visit in rig.server.listener.connections]
        assert await phone.settle() == []


@in_a_loop
async def test_an_address_has_only_so_many_connections_requests_and_bytes_a_second():
    async with Rig() as rig:
        for _ in range(int(limits.NEW_CONNECTIONS.at_once)):
            assert status(await rig.exchange(rig.get("/none"), "127.0.0.2")) == 404
        assert status(await rig.exchange(b"", "127.0.0.2")) == 429

        async def answered(padding):
            for count in range(1000):
                try:
                    async with rig.session.head(f"{rig.origin}/words.js", headers={"Pad": "a" * padding}) as response:
                        if response.status == 429:
                            return count
                except aiohttp.ClientError:
                    return count
            return None

        assert await answered(1) == limits.REQUESTS.at_once
        rig.wait(60)
        assert limits.BYTES.at_once / 2300 < await answered(2000) < limits.BYTES.at_once / 2000
        assert status(await rig.exchange(rig.get(), "127.0.0.2")) == 200
