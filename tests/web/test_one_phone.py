"""A phone has one secret: one seat in a game, in any game that it has joined."""

from kiosk.game import Level, Player
from kiosk.session.phones import Pause
from kiosk.session.table import Table
from tests.web.rig import Rig, in_a_loop, new_table, secret, until

NAMED = (Player("Anna"), Player("Boris"), Player())


@in_a_loop
async def test_asking_whose_a_code_is_shows_no_cards_and_disturbs_nothing():
    async with Rig(new_table(players=NAMED)) as rig:
        seated = await rig.seat(1)
        token, before = rig.token(0), rig.table.match
        names = {"en": ["Anna", "Boris", "Guest 3"], "ru": ["Anna", "Boris", "Гость 3"]}
        for number, held in ((0, 0), (1, 1)):
            phone = await rig.hello(secret(number), token=token, asking=True)
            assert phone.first == {"type": "offer", "names": names, "seat": 0, "held": held}
        assert (await seated.settle(), rig.table.match) == ([], before)
        assert (await rig.hello(secret(0), token="A" * 24, asking=True)).first == {"type": "spent"}
        assert (await rig.hello(secret(0), token=token)).first["seat"] == 0


@in_a_loop
async def test_a_lone_guest_without_a_name_is_not_asked():
    async with Rig(new_table(players=(Player(), *[Player(level=Level.NOVICE)] * 2))) as rig:
        assert (await rig.hello(secret(0), token=rig.token(0), asking=True)).first["type"] == "view"


@in_a_loop
async def test_a_phone_that_takes_another_seat_gives_up_the_first():
    async with Rig(new_table()) as rig:
        old_tab = await rig.seat(1)
        digest = rig.table.match.phones[1]
        new_tab = await rig.hello(secret(1), token=rig.token(2))
        assert (new_tab.first["seat"], rig.table.match.phones) == (2, ("", "", digest))
        assert (await old_tab.hear(), await old_tab.hear()) == ({"type": "elsewhere"}, None)


@in_a_loop
async def test_a_phone_returns_to_an_earlier_game():
    async with Rig(new_table()) as rig:
        await rig.seat(1)
        first, rig.table = rig.table.match, new_table(id="f" * 16)
        rig.serve()
        phone = await rig.hello(secret(1), token=rig.token(0))
        rig.table = Table(first, lambda match: None)
        rig.serve()
        view = await phone.hear()
        assert (view["game"], view["seat"]) == (first.id, 1)


@in_a_loop
async def test_a_phone_hears_of_a_pause_and_answers_only_the_question():
    async with Rig(new_table()) as rig:
        phone = await rig.seat(0)
        rig.activity, rig.pause = 0, Pause.PAUSED
        rig.serve()
        await phone.send(type="here")
        assert [view["pause"] for view in (phone.first, *await phone.settle())] == ["", "paused"]
        assert rig.activity == 0
        rig.pause = Pause.ASKING
        rig.serve()
        assert (await phone.hear())["pause"] == "asking"
        await phone.send(type="here")
        await until(lambda: rig.activity == 1)
