from kiosk.gallery.scenes_four import four, leading_joker
from kiosk.game import JOKER, Call, Card, Play, Player, Suit
from kiosk.web import link
from kiosk.web.views import seat_view
from tests.web.rig import Rig, dress, in_a_loop, new_table, until


def test_phones_show_the_portraits_that_the_box_does():
    chosen = dress()._replace(portraits=lambda players: ("chef", "pirate", "pilot"))
    assert link._public(new_table().match, chosen)["portraits"] == ("chef", "pirate", "pilot")


def test_a_phone_holds_its_cards_in_the_order_of_the_box():
    view = new_table().view(0)._replace(hand=tuple(map(Card.parse, ["AS", "9D", "KH", "9H", "TC"])))
    assert seat_view({}, view, "")["hand"] == ["TC", "9H", "KH", "AS", "9D"]


@in_a_loop
async def test_the_joker_needs_a_call_that_fits_and_every_phone_is_told_it():
    table = new_table(four(leading_joker, 0), (Player(),) * 4)
    revision = table.revision
    async with Rig(table) as rig:
        holder, neighbour = await rig.seat(0), await rig.seat(3)
        for card in ("JO+", "JO+H"):  # A joker that leads must name a suit.
            await holder.send(type="play", card=card, revision=revision)
        await until(lambda: table.revision > revision)
        assert table.match.game.moves[-1] == Play(0, JOKER, Call(True, Suit.HEARTS))
        trick = (await neighbour.hear())["deal"]["trick"]
        assert (trick["cards"], trick["call"]) == (["JO", None, None, None], "+H")
