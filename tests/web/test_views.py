from kiosk.game import Card
from kiosk.web import link
from kiosk.web.views import seat_view
from tests.web.rig import dress, new_table


def test_phones_show_the_portraits_that_the_box_does():
    chosen = dress()._replace(portraits=lambda players: ("chef", "pirate", "pilot"))
    assert link._public(new_table().match, chosen)["portraits"] == ("chef", "pirate", "pilot")


def test_a_phone_holds_its_cards_in_the_order_of_the_box():
    view = new_table().view(0)._replace(hand=tuple(map(Card.parse, ["AS", "9D", "KH", "9H", "TC"])))
    assert seat_view({}, view, "")["hand"] == ["TC", "9H", "KH", "AS", "9D"]
