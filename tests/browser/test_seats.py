"""Which seat a phone holds, what it is told of the box, and how it stays in touch.

The whole program runs in this process on a virtual clock, so that minutes of idleness and a whole game take no time.
"""

import time
from random import Random

import pytest

from kiosk.config import Phones, defaults
from kiosk.game import Level, Player, with_item
from kiosk.ui import routes
from kiosk.ui.gallery.studio import played_game, sample_match
from tests.browser.box import PATIENCE
from tests.browser.phone import PICTURES, Phone
from tests.browser.test_phones import OPEN, make_a_move
from tests.web.rig import free_port
from tools.driver import Driver

TRIO = (Player("Anna"), Player("Boris"), Player("Вера"))
# Each stands in for Safari's: it never opens, or it goes dead once told to.
STALLED = "window.WebSocket = class { send() {} close() {} }"
STALLS_LATER = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { window.stalled || send.call(this, text); };"""


class Cafe(Driver):
    """The box and one phone."""

    def __init__(self, phone):
        super().__init__(settings=defaults()._replace(phones=Phones(True, "127.0.0.1", free_port())))
        self.phone = phone
        self.app.settle_in()

    @property
    def table(self):
        return self.stage.runner.table

    def until(self, look):
        deadline = time.monotonic() + PATIENCE
        while self.step([]) or not (found := look()):
            assert time.monotonic() < deadline, self.phone.text("body")
            time.sleep(0.05)
        return found

    def phone_shows(self, selector, words=""):
        self.until(self.phone.page.locator(selector, has_text=words).is_visible)

    def start(self, players=TRIO, id="a" * 16, moves=0):
        match = sample_match(played_game().rewound(moves), players)._replace(id=id)
        self.stage.open(routes.Start(match, phones=True))

    def scan(self, seat):
        self.phone.page.goto(self.until(lambda: self.stage.parts.phones.invitation(seat)).url)

    def join(self, seat):
        self.scan(seat)
        self.phone_shows("#offer-yes")
        self.phone.tap("#offer-yes")
        self.holds(seat)
        self.tap("done")

    def holds(self, seat):
        self.phone_shows(".mine bdi", self.table.match.players[seat].name)
        self.until(lambda: sorted(self.phone.hand()) == sorted(map(str, self.table.view(seat).hand)))
        assert [bool(digest) for digest in self.table.match.phones] == [other == seat for other in range(3)]

    def move(self):
        revision = self.table.revision
        self.phone.see(OPEN)
        make_a_move(self.phone, Random(1))
        self.until(lambda: self.table.revision > revision)


@pytest.fixture
def cafe(browser):
    cafe = Cafe(Phone(browser, "seats", (320, 454), "en", PICTURES))
    yield cafe
    cafe.phone.context.close()
    cafe.app.close()
    assert cafe.phone.errors == []


def test_a_neighbours_code_is_asked_about_and_a_phone_holds_one_seat(cafe):
    phone = cafe.phone
    cafe.start(moves=40)
    cafe.scan(0)
    cafe.phone_shows("#offer-title", "Are you Anna?")
    phone.check("offer")
    phone.tap("#offer-no")
    cafe.phone_shows("#notice-title", "Scan your own code")
    phone.check("declined")
    assert not any(cafe.table.match.phones)
    cafe.scan(0)
    cafe.phone_shows("#offer-yes")
    phone.tap("#offer-yes")
    cafe.holds(0)

    first_tab, phone.page = phone.page, phone.context.new_page()
    cafe.scan(2)
    cafe.phone_shows("#offer-help", "give up this seat: Anna")
    phone.tap("#offer .language")
    assert phone.text("#offer-title") == "Вы — Вера?"
    phone.check("offer-instead")
    phone.resize(560, 250)
    phone.check("offer-sideways")
    phone.tap("#offer-yes")
    cafe.holds(2)
    first_tab.wait_for_selector("#play-here")
    cafe.until(lambda: cafe.stage.parts.phones.invitation(0))
    phone.page.reload()
    cafe.holds(2)


def test_a_phone_returns_to_a_game_put_aside_after_joining_another(cafe):
    cafe.start(moves=40)
    cafe.join(1)
    cafe.start(id="b" * 16, moves=20)
    cafe.phone_shows("#notice-title", "Waiting for your game")
    cafe.join(2)
    cafe.tap("menu", "phones", "to-screen-2", "done", "menu", "home")
    cafe.phone_shows("#notice-title", "Your seat has left this phone")
    cafe.tap("unfinished", f"resume-{'a' * 16}")
    cafe.holds(1)


def test_after_play_again_the_phone_is_dealt_in(cafe):
    game = played_game()
    seat = game.moves[-1].seat
    cafe.start(with_item((Player(level=Level.NOVICE),) * 3, seat, Player("Anna")), moves=263)
    cafe.join(seat)
    cafe.move()
    cafe.phone.reach(264)
    cafe.phone.catch_up()
    cafe.phone.see("#keep[href]")
    cafe.phone.page.reload()
    cafe.phone.see("#keep[href]")
    cafe.until(lambda: cafe.wait(1) or cafe.has("play-again") or (cafe.has("next-deal") and cafe.tap("next-deal")))
    cafe.tap("play-again")
    cafe.phone_shows("#deal", "Deal 1 of 16")
    cafe.holds(seat)
    assert cafe.stage.top.match is not None


def test_the_phone_is_told_of_a_pause_and_answers_still_playing(cafe):
    phone = cafe.phone
    cafe.start(moves=40)
    cafe.join(0)
    cafe.tap("menu")
    cafe.phone_shows("#paused")
    phone.check("paused")
    phone.resize(560, 250)
    phone.check("paused-sideways")
    cafe.tap("resume")
    cafe.until(lambda: not phone.page.is_visible("#paused"))
    cafe.step([], cafe.stage.parts.config.idle.ask)
    cafe.phone_shows("#asking h1", "Still playing?")
    phone.check("still-playing")
    assert cafe.has("yes")
    phone.tap("#play-on")
    cafe.holds(0)
    assert not cafe.has("yes")


def test_play_goes_on_when_the_websocket_never_opens(cafe):
    cafe.phone.context.add_init_script(STALLED)
    cafe.start()
    seat = cafe.table.turn
    cafe.join(seat)
    cafe.move()
    cafe.phone.reach(1)
    assert cafe.stage.parts.phones.connected(seat)
    assert not any("secret" in url or "?" in url for url in cafe.phone.requests)


def test_play_goes_on_when_the_websocket_stalls_in_a_game(cafe):
    phone = cafe.phone
    phone.context.add_init_script(STALLS_LATER)
    cafe.start()
    cafe.join(cafe.table.turn)
    phone.page.evaluate("stalled = true")
    with phone.page.expect_response("**/seat"):
        bid = make_a_move(phone, Random(1))
    phone.tap(f'[data-bid="{bid}"]')  # That one was lost, and is still lifted.
    cafe.until(lambda: cafe.table.revision == 1)
    phone.reach(1)
