"""A phone is sent its own seat view and nothing else."""

import json
from random import Random

import pytest

from kiosk.game import CLASSIC, Bid, Game, IllegalMove, Play, Player, Rules, Terms
from tests.web.rig import SHORT, Rig, in_a_loop, message_for, new_table, secret

ME = 1
FOR_FOUR = Rules(traditional_sheet=True, players=4, chosen_deals=(Terms(9), Terms(5, blind=True), Terms(3), Terms(1)))


def random_game(rules, random):
    game = Game.shuffled(rules, random)
    while game.turn is not None:
        game = game.after(random.choice(game.view(game.turn).legal_moves))
    return game


def twin(game, random):
    """The same game so far, with every card that ME has not seen dealt afresh."""
    deal, hands, turned = game.deal, list(game.hands), list(game.turned)
    while (later := Game.shuffled(game.rules, random)).sheet.opener != game.sheet.opener:
        pass
    hands[deal.number :] = later.hands[deal.number :]
    turned[deal.number :] = later.turned[deal.number :]
    known = [set(deal.played_by(seat)) for seat in deal.seats]
    if deal.turned_in_hand:
        known[deal.dealer].add(deal.turned)
    if not deal.cards_hidden:
        known[ME] = hands[deal.number - 1][ME]
    unseen = [card for card in deal.pack if card != deal.turned and not any(card in hand for hand in known)]
    while True:
        pack = iter(random.sample(unseen, len(unseen)))
        hands[deal.number - 1] = [(*hand, *(next(pack) for _ in range(deal.size - len(hand)))) for hand in known]
        try:
            return Game.start(game.rules, game.sheet.opener, hands, turned).replayed(game.moves)
        except IllegalMove:
            continue


def frame(text):
    return bytes([0x81, 0x80 + 126, *len(text).to_bytes(2), 0, 0, 0, 0]) + text.encode()


async def all_bytes_sent(game):
    """Off the wire, from the handshake to the goodbye, while the moves of `game` are made. The others have phones."""
    async with Rig(new_table(game.rewound(), (Player(),) * game.rules.players)) as rig:
        for seat in set(game.rules.seats) - {ME}:
            await rig.seat(seat)
        reader, writer = await rig.raw()
        upgrade = ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"]
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        writer.write(rig.get("/seat", f"Origin: {rig.origin}", key, *upgrade, close=False))
        head = await reader.readuntil(b"\r\n\r\n")
        sent = b"".join(line for line in head.splitlines() if not line.startswith(b"Date:"))
        writer.write(frame(json.dumps({"type": "hello", "secret": secret(ME), "token": rig.token(ME)})))
        end_of_view = b'"deck":'
        for move in game.moves:
            sent += await reader.readuntil(end_of_view)
            if move.seat == ME:
                hand = rig.table.view(ME).hand
                # A card that is not in the hand must be met with the same silence, whoever holds it.
                probe = next(card for card in game.rules.pack[rig.table.revision % 12 :] if card not in hand)
                writer.write(frame(json.dumps(message_for(Play(ME, probe), rig.table.revision))))
                writer.write(frame(json.dumps(message_for(move, rig.table.revision))))
            else:
                rig.table.submit(move, rig.table.revision)
                rig.serve()
        sent += await reader.readuntil(end_of_view)
        rig.table.set_phone(ME, "")
        rig.serve()
        return sent + await reader.readuntil(b"\x88\x02\x03\xe8")


# The first bid, a trick under way, the second bid of the blind deal, and the middle of that deal.
# Then, for four: a deal of the whole pack, in which the dealer holds the turned card, and a blind deal.
@pytest.mark.parametrize(
    ("rules", "revision"), [(SHORT, 0), (SHORT, 35), (SHORT, 62), (SHORT, 70), (FOR_FOUR, 14), (FOR_FOUR, 42)]
)
@in_a_loop
async def test_games_that_differ_only_in_hidden_cards_send_the_same_bytes(rules, revision):
    random = Random(revision)
    game = random_game(rules, random).rewound(revision)
    other = twin(game, random)
    number = game.deal.number - 1
    assert other.hands[number] != game.hands[number] and other.hands[-2] != game.hands[-2]
    assert (other.hands[number][ME] != game.hands[number][ME]) == game.deal.cards_hidden == (revision in (42, 62))
    sent = await all_bytes_sent(game)
    assert sent.count(b'"type":"view"') == revision + 1
    assert sent == await all_bytes_sent(other)


@in_a_loop
async def test_the_server_process_is_not_even_told_the_other_hands():
    game = Game.shuffled(SHORT, Random(1))
    async with Rig(new_table(game)) as rig:
        await rig.seat(ME)
        rig.table.submit(Bid(rig.table.turn, 0), 0)
        rig.serve()
    told = [card for card in CLASSIC.pack if f'"{card}"' in "".join(rig.bulletins)]
    assert told == list(game.hands[0][ME])
