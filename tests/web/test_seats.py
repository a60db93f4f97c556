"""Claiming a seat, keeping it and losing it."""

import logging
from hashlib import sha256
from random import Random
from unittest.mock import Mock

import segno

from kiosk.game import TRADITIONAL, Game, Level, Player
from kiosk.session.table import Table
from kiosk.text.table import hand_in_order
from tests.web.rig import Rig, in_a_loop, message_for, new_table, secret, until


def next_move(table):
    return table.view(table.turn).legal_moves[0]


@in_a_loop
async def test_a_token_claims_its_seat_once():
    async with Rig(new_table()) as rig:
        token = rig.token(1)
        phone = await rig.hello(secret(1), token=token)
        assert (phone.first["seat"], phone.first["hand"]) == (
            1,
            [str(card) for card in hand_in_order(rig.table.view(1))],
        )
        assert rig.table.match.phones == ("", sha256(secret(1).encode()).hexdigest(), "")
        assert [rig.link.connected(seat) for seat in range(3)] == [False, True, False]
        late = await rig.hello(secret(2), token=token)
        assert (late.first, await late.hear()) == ({"type": "spent"}, None)
        assert rig.activity == 1


@in_a_loop
async def test_of_two_phones_racing_for_a_token_one_wins():
    async with Rig(new_table()) as rig:
        token, phones = rig.token(0), [await rig.connect(), await rig.connect()]
        for number, phone in enumerate(phones):
            await phone.send(type="hello", secret=secret(number), token=token)
        assert sorted([(await phone.hear())["type"] for phone in phones]) == ["spent", "view"]


@in_a_loop
async def test_a_claim_whose_answer_was_lost_can_be_made_again_by_the_same_phone():
    async with Rig(new_table()) as rig:
        token = rig.token(2)
        await (await rig.hello(secret(2), token=token)).socket.close()
        assert (await rig.hello(secret(2), token=token)).first["seat"] == 2


@in_a_loop
async def test_a_token_works_only_while_it_is_on_show():
    async with Rig(new_table()) as rig:
        withdrawn = rig.token(0)
        rig.link.invite([])
        assert rig.link.invitation(0) is None
        of_another_game = rig.token(0)
        rig.table = new_table(id="f" * 16)
        rig.serve()
        fresh = rig.token(0)
        assert len({withdrawn, of_another_game, fresh}) == 3 and len(fresh) == 24
        for token in (withdrawn, of_another_game, fresh[:-1], "A" * 24):
            assert (await rig.hello(secret(0), token=token)).first == {"type": "spent"}
        assert rig.table.match.phones == ("", "", "")


@in_a_loop
async def test_neither_a_computer_players_seat_nor_a_digest_lets_anybody_in():
    async with Rig(new_table(players=(Player(), Player(level=Level.STEADY), Player()))) as rig:
        assert (await rig.seat(1)).first == {"type": "spent"}
        await rig.seat(0)
        assert (await rig.hello(rig.table.match.phones[0])).first == {"type": "waiting"}


@in_a_loop
async def test_the_secret_brings_the_seat_back_after_a_drop_a_pause_and_a_restart():
    async with Rig(new_table()) as rig:
        phone = await rig.seat(0)
        await phone.socket.close()
        await until(lambda: not rig.link.connected(0))
        phone = await rig.hello(secret(0), game=rig.table.match.id)
        assert phone.first["seat"] == 0
        saved, rig.table = rig.table.match, None
        rig.serve()
        assert (await phone.hear(), await phone.hear()) == ({"type": "waiting"}, None)
    async with Rig(new_table(id="f" * 16)) as rig:
        assert (await rig.hello(secret(0), game=saved.id)).first == {"type": "waiting"}
        rig.table = Table(saved, lambda match: None)
        rig.serve()
        assert (await rig.hello(secret(0), game=saved.id)).first == phone.first


@in_a_loop
async def test_a_second_tab_takes_the_seat_over():
    async with Rig(new_table()) as rig:
        first, second = await rig.seat(0), await rig.hello(secret(0))
        assert (await first.hear(), await first.hear()) == ({"type": "elsewhere"}, None)
        assert second.first["seat"] == 0 and rig.link.connected(0)


@in_a_loop
async def test_a_seat_taken_back_cuts_its_phone_off():
    async with Rig(new_table()) as rig:
        phones = [await rig.seat(seat) for seat in range(3)]
        rig.table.set_phone(0, "")
        rig.table.hand_over(1, Player(level=Level.NOVICE))
        await rig.hello(secret(3), token=rig.token(2))
        for seat, phone in enumerate(phones):
            while (message := await phone.hear())["type"] == "view":
                assert seat == 2
            assert (message, await phone.hear()) == ({"type": "released"}, None)
            assert (await rig.hello(secret(seat), game=rig.table.match.id)).first == {"type": "released"}


@in_a_loop
async def test_stale_repeated_illegal_and_out_of_turn_moves_change_nothing():
    async with Rig(new_table()) as rig:
        phones = [await rig.seat(seat) for seat in range(3)]
        turn, rig.activity = rig.table.turn, 0
        mover, other = phones[turn], phones[turn - 1]
        await other.send(type="bid", tricks=0, revision=0, seat=turn)
        for tricks, revision in ((0, 1), (0, -1), (2, 0), (-1, 0), (10**100, 0)):
            await mover.send(type="bid", tricks=tricks, revision=revision)
        await mover.send(type="play", card=mover.first["hand"][0], revision=0)
        assert (await other.settle(), await mover.settle(), rig.table.revision, rig.activity) == ([], [], 0, 0)
        for revision in (0, 0, 1):
            await mover.send(type="bid", tricks=1, revision=revision)
        await mover.settle()
        assert (await other.hear())["deal"]["bids"][turn] == 1
        assert (rig.table.revision, rig.activity) == (1, 1)


@in_a_loop
async def test_a_phone_takes_back_only_its_own_move_and_answers_only_for_itself():
    async with Rig(new_table()) as rig:
        table, first = rig.table, rig.table.turn
        asker, second, third = [await rig.seat((first + step) % 3) for step in range(3)]

        async def say(phone, **message):
            await phone.send(**message)
            await phone.settle()

        await say(asker, type="bid", tricks=1, revision=0)
        await say(second, type="takeBack", revision=1)
        await say(second, type="bid", tricks=0, revision=1)
        await say(asker, type="takeBack", revision=1)
        assert table.wish is None
        await say(asker, type="takeBack", revision=2)
        for phone, revision in ((asker, 2), (second, 2), (second, 2), (third, 1)):
            await say(phone, type="answer", agrees=True, asker=first, revision=revision)
        assert table.question.waiting == ((first + 2) % 3,)
        await say(third, type="answer", agrees=True, asker=first, revision=2)
        await say(asker, type="bid", tricks=1, revision=0)
        assert (table.revision, table.match.game.moves, table.match.counts_in_totals) == (3, (), False)


@in_a_loop
async def test_a_phone_gives_its_own_name_and_nobody_elses():
    async with Rig(new_table(players=(Player(), Player("Пётр"), Player()))) as rig:
        phone = await rig.seat(0)
        refused = {
            "nameTaken": (" петр", "Пeтp", "Гость 3"),
            "nameHidden": ("anna ", "Аnnа"),
            "nameEmpty": ("\u202e\x00\ud800", "\ufe0f"),
            "nameUnwritable": ("Аня😀", "李明", "ნინო", "Անի"),
        }
        for name, refusal in ((name, refusal) for refusal, names in refused.items() for name in names):
            await phone.send(type="name", name=name)
            assert await phone.hear() == {"type": "name", "refusal": refusal}
        await phone.send(type="name", name="<b>Оля</b>\n and more", seat=1)
        await until(lambda: rig.table.match.players[0].name)
        assert [player.name for player in rig.table.match.players] == ["<b>Оля</b> a", "Пётр", ""]
        for number in range(10):
            await phone.send(type="name", name=f"Оля {number}")
        while (await phone.hear()).get("refusal") != "nameTooOften":
            pass
        await until(lambda: rig.table.match.players[0].name == "Оля 3")


@in_a_loop
async def test_the_game_ends_with_the_sheet_and_the_end_of_the_secrets(caplog):
    caplog.set_level(logging.DEBUG)
    async with Rig(new_table()) as rig:
        table, token = rig.table, rig.token(0)
        phone = await rig.hello(secret(0), token=token)
        while table.turn is not None:
            table.submit(next_move(table), table.revision)
        rig.table = None  # The box may leave the table before the link has seen the last move.
        rig.serve()
        ending = await phone.hear()
        assert ending["over"] and ending["sheet"]["totals"] == list(table.match.sheet.totals) and "hand" not in ending
        assert await phone.hear() is None
        rig.table = table
        rig.serve()
        assert (await rig.hello(secret(0))).first == {"type": "waiting"}
        assert (await rig.hello(secret(4), game=table.match.id)).first == ending
    assert "Phones find the box" in caplog.text
    assert secret(0) not in caplog.text + "".join(rig.bulletins) and token not in caplog.text


@in_a_loop
async def test_three_phones_play_a_whole_game():
    async with Rig(new_table()) as rig:
        phones = [await rig.seat(seat) for seat in range(3)]
        while (turn := rig.table.turn) is not None:
            await phones[turn].send(**message_for(next_move(rig.table), rig.table.revision))
            views = [await phone.hear() for phone in phones]
            assert {view["revision"] for view in views} == {rig.table.revision}
        assert all(view["over"] for view in views)


@in_a_loop
async def test_each_of_four_codes_is_encoded_once_however_long_it_shows(monkeypatch):
    monkeypatch.setattr(segno, "make_qr", Mock(wraps=segno.make_qr))
    async with Rig(new_table(Game.shuffled(TRADITIONAL, Random(1)), (Player(),) * 4)) as rig:
        rig.link.invite(range(4))
        rig.serve()
        rig.wait(60)
        assert segno.make_qr.call_count == 4
