"""A phone, the touchscreen and a computer player in one game, through the real screens and a real socket."""

from collections import Counter
from random import Random

from kiosk.gallery.harness import Harness, play_on, sample_match
from kiosk.game import Game, Level, Player
from kiosk.ui import routes
from kiosk.ui.paper.result import ResultScreen
from tests.ui.driver import paced
from tests.web.rig import SHORT, Rig, in_a_loop, secret

SCREEN, PHONE = 0, 1


def answer(view):
    if view["legalBids"]:
        return {"type": "bid", "tricks": view["legalBids"][0], "revision": view["revision"]}
    return {"type": "play", "card": view["legalCards"][0], "revision": view["revision"]}


@in_a_loop
async def test_a_phone_the_screen_and_a_computer_player_finish_a_game():
    harness = Harness(settings=paced("instant"))
    players = (Player(), Player(), Player(level=Level.NOVICE))
    async with Rig() as rig:
        harness.host.parts = harness.host.parts._replace(phones=rig.link)
        harness.host.open(routes.Start(sample_match(Game.shuffled(SHORT, Random(1)), players), phones=True))
        table = rig.table = harness.host.runner.table
        rig.serve()
        harness.wait(0)
        rig.serve()
        phone = await rig.hello(secret(PHONE), token=rig.link.invitation(PHONE).url.partition("#")[2])
        harness.tap("done")
        view, turns = phone.first, Counter()
        while not table.match.over:
            game = table.match.game
            assert not any(harness.has(f"card-{card}") for card in game.view(PHONE).hand)
            if game.turn == PHONE:
                while view["revision"] < game.revision:
                    view = await phone.hear()
                await phone.send(**answer(view))
                view = await phone.hear()
                harness.wait(0)
            else:
                play_on(harness)
            turns[game.turn] += table.match.game.revision > game.revision
            rig.now += 1
            rig.serve()
        while not view["over"]:
            view = await phone.hear()
    harness.until(lambda: isinstance(harness.host.top, ResultScreen) or play_on(harness))
    assert turns[PHONE] == SHORT.deals + sum(SHORT.hand_sizes)
    assert turns[SCREEN] >= sum(SHORT.hand_sizes)  # The screen plays each deal's last card unasked.
    assert tuple(view["sheet"]["totals"]) == harness.store.results.finished(0, 1)[0].totals
