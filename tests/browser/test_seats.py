"""Which seat a phone holds, what it is told of the box, and how it stays in touch."""

from random import Random

import pytest

from tests.browser.phone import ANSWER_AWAITED
from tests.browser.test_phones import make_a_move

# Each stands in for Safari's: it never opens, or it goes dead once told to.
STALLED = "window.WebSocket = class { send() {} close() {} }"
STALLS_LATER = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { window.stalled || send.call(this, text); };"""
FORBIDDEN = "window.WebSocket = class { constructor() { throw new DOMException('No', 'SecurityError'); } }"
MISSING = "delete window.WebSocket"
SEND_A_STALE_MESSAGE = """async () => {
  const line = await import("/line.js"), setTimer = setTimeout;
  window.setTimeout = (act, milliseconds) => setTimer(act, (window.lastTimer = milliseconds));
  line.send({ type: "takeBack", revision: 7 });
}"""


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
    cafe.until(lambda: cafe.host.parts.phones.invitation(0))
    phone.page.reload()
    cafe.holds(2)


def test_a_phone_returns_to_a_game_put_aside_after_joining_another(cafe):
    cafe.start(moves=40)
    cafe.join(1)
    cafe.start(id="b" * 16, moves=20)
    cafe.phone_shows("#notice-title", "Waiting for your game")
    cafe.join(2)
    cafe.tap("menu", "phones", "to-screen-2")
    cafe.phone_shows("#notice-title", "Your seat has left this phone")
    cafe.tap("done", "menu", "home", "unfinished", f"resume-{'a' * 16}")
    cafe.holds(1)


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
    cafe.step([], cafe.host.parts.config.idle.ask)
    cafe.phone_shows("#asking h1", "Still playing?")
    phone.check("still-playing")
    assert cafe.has("yes")
    phone.tap("#play-on")
    cafe.holds(0)
    assert not cafe.has("yes")


@pytest.mark.parametrize("script", [STALLED, FORBIDDEN, MISSING], ids=["stalled", "forbidden", "missing"])
def test_play_goes_on_when_the_websocket_never_opens(cafe, script):
    cafe.phone.context.add_init_script(script)
    cafe.start()
    seat = cafe.table.turn
    cafe.join(seat)
    cafe.move()
    cafe.phone.reach(1)
    assert cafe.host.parts.phones.connected(seat)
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


@pytest.mark.parametrize("script", ["", MISSING], ids=["websocket", "plain requests"])
def test_a_message_that_changes_nothing_does_not_cost_the_connection(cafe, script):
    phone = cafe.phone
    phone.context.add_init_script(script)
    cafe.start(moves=40)
    cafe.join(0)
    phone.stop_the_clock()
    phone.page.evaluate(SEND_A_STALE_MESSAGE)
    cafe.until(lambda: phone.page.evaluate("lastTimer") > ANSWER_AWAITED)  # It now waits only for the next beat.
    phone.context.clock.run_for(ANSWER_AWAITED)
    assert phone.page.is_hidden("#offline")
