"""Real Chromium against the real box. Pictures of every step are left in build/browser."""

from random import Random

import pygame
from playwright.sync_api import expect

from kiosk.gallery.harness import play_on
from kiosk.game import CLASSIC, Bid, Card, Game, Play
from tests.browser.box import PATIENCE, eventually

expect.set_options(timeout=PATIENCE * 1000)

MOVES = 264
TWO_DEALS_OF_FOUR = 20
RELOAD_AT, END_OF_A_DEAL, DROP_AT, RESTART_AT = 40, 59, 70, 120
OPEN = '#bids [aria-disabled="false"], #hand [aria-disabled="false"]'
MARKUP = "<i>x</i>&lt;"


def whose_turn(phones):
    (seat,) = (seat for seat, phone in enumerate(phones) if phone.page.is_visible('.mine[aria-current="true"]'))
    return seat


def make_a_move(phone, random):
    """Play something legal, and return the bid or the card's code."""
    data = phone.page.eval_on_selector_all(OPEN, "all => all.map((choice) => ({...choice.dataset}))")
    ((kind, value),) = random.choice(data if "card" in data[0] else data[: len(data) // 2 + 1]).items()
    choice = f'[data-{kind}="{value}"]'
    phone.tap(choice)
    if kind == "card" and len(data) == 1 and value != "JO":
        phone.let_the_guard_pass()
        return value
    phone.see(f'{choice}[aria-pressed="true"]')
    hand = phone.hand()
    phone.check(f"{kind}-{len(hand)}" * (len(hand) in (1, 5, 8)) if hand[0] else "blind")
    if value == "JO":
        phone.let_the_guard_pass()
        call = phone.page.get_attribute("#calls button", "data-call")
        phone.tap(f'#calls [data-call="{call}"]')
        return value + call
    phone.tap(choice)
    return value


def try_a_barred_card(phone):
    if not phone.page.is_visible("#hand .barred"):
        return None
    phone.tap("#hand .barred")
    why = phone.page.wait_for_function("() => document.querySelector('#prompt.refused')?.textContent").json_value()
    phone.check("refusal")
    return why


def watch_the_deal_end(phone):
    clock = phone.context.clock
    clock.run_for(800)
    assert phone.page.locator("#table.trick .slot .card").count() == 3
    assert phone.page.locator(".winner").count() == 1
    phone.check("trick")
    clock.run_for(3000)
    assert phone.page.locator("#table.result .chit").count() == 3
    phone.check("result")
    clock.run_for(2500)
    assert phone.page.is_visible("#table.bidding")
    clock.resume()


def look_at_the_sheet(phone):
    phone.tap("#show-sheet")
    phone.tap("#sheet tbody td:has(b) >> nth=-1")
    assert "2 × " in phone.text("#working")
    phone.check("sheet")
    phone.tap("#close-sheet")


def restart(box, phones, revision):
    def saved():
        return sum(3 - deal["bids"].count(None) + len(deal["plays"]) for deal in box.games("--current")[0]["deals"])

    eventually(lambda: saved() == revision, "the last move on disk")
    box.pull_the_plug()
    for phone in phones:
        phone.see("#offline")
        phone.check("offline")
    box.start()
    for phone in phones:
        expect(phone.page.locator("#offline")).to_be_hidden()
        phone.see("#table")


def test_three_phones_play_a_whole_game_through_a_reload_and_a_restart(box, new_phone):
    phones = [
        new_phone("upright-en", (390, 720), "en-GB"),
        new_phone("narrow-ru", (320, 500), "ru-RU"),
        new_phone("sideways-en", (568, 320), "de-DE"),
    ]
    box.tap("new-game", "people-3", "hands-phones", "start")
    urls = box.wait_for_codes(3, "box-codes")
    phones[0].join(urls[0], "Anna")
    phones[1].join(urls[1], "Владислава")
    assert box.wait_for_codes(1, "box-two-joined") == urls[2:]
    phones[2].join(urls[2], MARKUP)
    expect(phones[0].page.locator(".name bdi")).to_have_text(["Владислава", "Anna", MARKUP])
    assert [phone.text("#deal") for phone in phones] == ["Deal 1 of 16", "Пуля 1 из 16", "Deal 1 of 16"]
    stranger = new_phone("stranger", (320, 500), "ru")
    stranger.page.goto(urls[0])
    expect(stranger.page.locator("#notice-title")).to_have_text("Этот код уже не действует")
    stranger.check("spent")

    random, made, hands, refusals = Random(1), [], [], set()
    for revision in range(MOVES):
        held = [phone.hand() for phone in phones]
        if revision == RELOAD_AT:
            phones[1].page.reload()
        elif revision == DROP_AT:  # The browser is closed and opened again: only its lasting storage is left.
            phones[2].page.close()
            phones[2].page = phones[2].context.new_page()
            phones[2].page.goto(urls[2])
        elif revision == RESTART_AT:
            box.grab("box-table")
            restart(box, phones, revision)
        elif revision == RESTART_AT + 30:
            for phone in phones:
                look_at_the_sheet(phone)
        if revision in (RELOAD_AT, DROP_AT, RESTART_AT):
            for phone in phones:
                phone.see("#table")
            assert [phone.hand() for phone in phones] == held
        seat = whose_turn(phones)
        hands.append(held[seat])
        refusals.add(try_a_barred_card(phones[seat]))
        if revision == END_OF_A_DEAL:
            for phone in phones:
                phone.stop_the_clock()
        made.append(make_a_move(phones[seat], random))
        for phone in phones:
            phone.reach(revision + 1)
        if revision == END_OF_A_DEAL:
            for phone in phones:
                watch_the_deal_end(phone)
        for phone in phones:
            phone.catch_up()

    (record,) = eventually(box.games, "the finished game")
    hands_dealt = [[[Card.parse(card) for card in hand] for hand in deal["hands"]] for deal in record["deals"]]
    game = Game.start(CLASSIC, record["deals"][0]["first"], hands_dealt)
    for value, hand in zip(made, hands, strict=True):
        view = game.view(game.turn)
        assert sorted(filter(None, hand)) == sorted(map(str, view.hand))
        game = game.after(Bid(view.seat, int(value)) if value.isdigit() else Play.parse(view.seat, value))
    assert list(game.sheet.totals) == record["totals"]
    for rule in ("Follow", "Надо в масть"):
        assert any(rule in (why or "") for why in refusals)
    assert phones[0].page.evaluate("buzzes") >= MOVES // 3 - 1

    for phone in phones:
        phone.see("#keep[href]")
        phone.check("ending")
        totals = phone.page.locator("#final-sheet tfoot td").all_text_contents()
        assert [int(total.replace("−", "-")) for total in totals] == record["totals"]
        phone.page.reload()
        with phone.page.expect_download() as download:
            phone.tap("#keep[href]")
        kept = box.pictures / f"kept-{phone.name}.png"
        download.value.save_as(kept)
        assert pygame.image.load(kept).get_width() == 1080
    box.grab("box-ending")
    assert not any(url.partition("#")[2] in box.log.read_text() for url in urls)


def test_four_phones_scan_their_codes_and_play_the_traditional_game(box, new_phone):
    sizes = {"a": (320, 454), "b": (390, 700), "c": (780, 280), "d": (320, 400)}
    phones = [new_phone(f"four-{name}", size, "en") for name, size in sizes.items()]
    box.tap("new-game", "people-4", "hands-phones", "start")
    for phone, url in zip(phones, box.wait_for_codes(4, "box-four-codes", columns=4), strict=True):
        phone.join(url)
    random, made = Random(1), []
    for revision in range(TWO_DEALS_OF_FOUR):
        made.append(make_a_move(phones[whose_turn(phones)], random))
        for phone in phones:
            phone.reach(revision + 1)
            phone.catch_up()
    assert {phone.text("#deal") for phone in phones} == {"Deal 3 of 12"}
    assert len({card for phone in phones for card in phone.hand()}) == 12

    def saved():
        return [play for deal in box.games("--current")[0]["deals"] for play in deal["plays"]]

    eventually(lambda: saved() == [move for move in made if not move.isdigit()], "every card on disk")


def test_a_phone_plays_with_computer_players_and_gives_its_seat_back(box, new_phone):
    phone = new_phone("sideways-ru", (844, 390), "ru")
    box.tap("new-game", "hands-phones", "house-rules", "hook", "done", "start")
    (url,) = box.wait_for_codes(1, "box-one-code")
    phone.join(url)
    box.twin.tap("done")  # The box itself goes on to the table, as everybody has joined.
    random = Random(1)
    while "Пуля 4" not in phone.text("#deal"):
        phone.see(OPEN)
        phone.catch_up()
        revision = phone.page.get_attribute("#table", "data-revision")
        make_a_move(phone, random)
        phone.see(f'#table:not([data-revision="{revision}"])')
    phone.see(OPEN)
    phone.check("computers")
    hand = phone.hand()

    phone.context.set_offline(True)
    phone.context.clock.fast_forward(15_000)  # Nothing says that the Wi-Fi has gone, but the box's beats stop.
    phone.see("#offline")
    phone.context.set_offline(False)
    expect(phone.page.locator("#offline")).to_be_hidden()

    phone.tap("#table .language")
    assert phone.text("#deal") == "Deal 4 of 16"
    second_tab = phone.context.new_page()
    second_tab.goto(f"http://127.0.0.1:{box.port}/")
    phone.see("#play-here")
    second_tab.close()
    phone.tap("#play-here")
    phone.see("#table")

    while not box.twin.store.games.current.begun:  # As on the box, or the twin would not keep its game.
        play_on(box.twin)
    box.tap("menu", "home")
    expect(phone.page.locator("#notice-title:visible")).to_have_text("Waiting for your game")
    phone.check("waiting")
    box.tap("continue")
    phone.see("#table")
    assert phone.hand() == hand

    box.twin.host.runner.table.set_phone(0, "0" * 64)
    box.tap("menu", "phones", "to-screen-0")
    expect(phone.page.locator("#notice-title:visible")).to_have_text("Your seat has left this phone")
    phone.page.goto(box.wait_for_codes(1, "box-taken-back")[0])  # Only the part after "#" changes.
    phone.see("#table")
    assert phone.hand() == hand
