from kiosk.web import link
from tests.web.rig import dress, new_table


def test_phones_show_the_portraits_that_the_box_does():
    chosen = dress()._replace(portraits=lambda players: ("chef", "guest-1", "pilot"))
    assert link._public(new_table().match, chosen)["portraits"] == ("chef", "guest-1", "pilot")
