"""A hint on a phone."""

from concurrent.futures import Future

from kiosk.background import at_once
from kiosk.bots.advice import Hint, Idea, Why
from kiosk.game import Card, Mark, Play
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
        answer.set_result(Hint(Why(Idea.LEAD_TO_PUT_OVER, Play(seat, Card.parse("9C")), seat=other), 1))
        rig.serve()
        hint = await last_hint(mover)
        assert hint["move"] == "9C" and table.match.marks == {Mark.HINTS}
        assert hint["words"]["en"] == (
            f"Lead the nine of clubs, as one more trick puts Guest {other + 1} over. Chance of making the bid: 100%"
        )
        assert hint["words"]["ru"].startswith(f"Ходите девяткой треф — ещё взятка, и Гость {other + 1} уйдёт в перебор")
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
