"""A hint on a phone."""

from concurrent.futures import Future

from kiosk.background import at_once
from kiosk.bots.advice import Contrast, Hint, Why
from kiosk.game import Bid, Mark
from tests.web.rig import Rig, in_a_loop, new_table, until


async def ask(rig, phone, revision=0):
    await phone.send(type="hint", revision=revision)
    await phone.settle()
    rig.serve()


async def last_hint(phone):
    return [None, *(view.get("hint") for view in await phone.settle())][-1]


@in_a_loop
async def test_only_the_mover_gets_a_hint_and_it_is_in_the_boxs_sentences():
    table, asked, answer = new_table(), [], Future()
    seat, other = table.turn, (table.turn + 1) % 3
    async with Rig(table) as rig:
        rig.dress = rig.dress._replace(ask_hint=lambda view: asked.append(view) or answer)
        mover, waiting = await rig.seat(seat), await rig.seat(other)
        await ask(rig, waiting)
        await ask(rig, mover, revision=7)
        assert asked == []
        await ask(rig, mover)
        await ask(rig, mover)
        assert asked == [table.view(seat)] and not table.match.marks
        answer.set_result(Hint(Bid(seat, 0), 1, Why.LEAVES_SHORT, 0, Contrast(Bid(seat, 1), other, 0.5, 0.2)))
        rig.serve()
        hint = await last_hint(mover)
        assert hint["move"] == 0 and table.match.marks == {Mark.HINTS}
        assert hint["words"]["en"] == (
            f"It leaves Guest {other + 1} short more often: 50%, against 20% with a bid of 1."
            " Chance of making the bid: 100%"
        )
        assert hint["words"]["ru"].startswith(f"Так Гость {other + 1} чаще недобирает")
        await waiting.settle()
        assert not any('"hint"' in message for message in waiting.received)
        await mover.send(type="bid", tricks=0, revision=0)
        await until(lambda: table.revision)
        assert await last_hint(mover) is None and '"hint"' not in rig.bulletins[-1]


@in_a_loop
async def test_a_coach_who_is_away_marks_nothing_and_can_be_asked_again():
    table, asked = new_table(), []
    async with Rig(table) as rig:
        rig.dress = rig.dress._replace(ask_hint=lambda view: at_once(lambda: asked.append(view)))
        phone = await rig.seat(table.turn)
        await ask(rig, phone)
        await ask(rig, phone)
        assert len(asked) == 2 and not table.match.marks and "The coach is away" in rig.bulletins[-1]
