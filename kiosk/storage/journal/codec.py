"""Turns a match into the data of a stored line, and back. Neither way replays the moves, so both are quick.

A game in play must fit one slot of the ring. The traditional game has four times as many cards as the classic one,
so when the box deals it, two things are left out that follow from the rest: the hands of finished deals, and the
points until the game is over.
"""

import re
import string
from collections.abc import Iterable

from kiosk.game import (
    JOKER,
    Bids,
    Call,
    Card,
    Checkpoint,
    Deal,
    Game,
    Hand,
    Hands,
    Level,
    Line,
    Mark,
    Match,
    Outcome,
    Player,
    Rules,
    Sheet,
    Special,
    Tally,
    Terms,
    TypedName,
    in_deck_order,
)
from kiosk.storage.disk.lines import Data

# One letter a card. This order is part of the format, whatever order the engine keeps its deck in.
_CLASSIC_CODES = [rank + suit for suit in "CDHS" for rank in "9TJQKA"]
_OTHER_CODES = ["6C", "7C", "8C", "6D", "7D", "8D", "6H", "7H", "8H", "6S", "JO", "8S"]
_CARDS = {
    **{letter: Card.parse(code) for letter, code in zip(string.ascii_lowercase, _CLASSIC_CODES, strict=False)},
    **{letter: Card.parse(code) for letter, code in zip(string.ascii_uppercase, _OTHER_CODES, strict=False)},
}
_NO_CARD = "-"
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_COUNTS = string.digits + string.ascii_lowercase  # One character for each count: ten tricks are "a".
_SPECIALS = {"": None, "n": Special.NO_TRUMP, "m": Special.MISERE, "g": Special.GOLDEN}
_SPECIAL_LETTERS = {special: letter for letter, special in _SPECIALS.items()}
# All the keys that `encode` can write. `encode_over` leaves any other key of a stored game as it is.
_KEYS = (
    *("id", "players", "rules", "marks", "opener", "bids", "taken", "points", "hands", "plays", "took"),
    *("totals", "made", "phones", "open_hands", "facing", "away", "ahead", "answered", "deals", "earlier", "typed"),
    "turned",
    "checkpoints",
    "season",
    "last_deal",
)


def encode(match: Match) -> Data:
    """Return the data that stands for a match, finished or not."""
    game = match.game
    sheet = match.sheet
    bids = [line.bids for line in sheet.lines]
    if not match.over:
        bids.append(game.bids if isinstance(game, Tally) else game.deal.bids)
    data: Data = {
        "id": match.id,
        "players": [[player.name, player.level] for player in match.players],
        "rules": list(match.rules.names),
        "marks": sorted(match.marks),
        "opener": sheet.opener,
        "bids": " ".join(map(_digits, bids)),
        "taken": " ".join(_digits(line.taken) for line in sheet.lines),
        "points": [points for line in sheet.lines for points in line.relative],
    }
    if match.rules.chosen_deals:
        data["deals"] = " ".join(map(_terms_code, match.rules.chosen_deals))
    if match.rules.last_deal:
        data["last_deal"] = match.rules.last_deal
    if match.earlier:
        data["earlier"] = list(match.earlier)
    if match.season:
        data["season"] = match.season
    if match.checkpoints:
        data["checkpoints"] = _encode_checkpoints(match)
    if isinstance(game, Game):
        data |= _encode_cards(game)
        if match.rules.traditional_sheet and not match.over:
            del data["points"]
    elif game.took:
        data["took"] = _digits(game.took)
    if match.over:
        data["totals"] = list(sheet.totals)
        data["made"] = [sheet.outcomes(seat).count(Outcome.MADE) for seat in match.rules.seats]
    else:
        data |= {key: list(getattr(match, key)) for key in ("phones", "away", "typed") if any(getattr(match, key))}
        data |= {key: getattr(match, key) for key in ("ahead", "answered") if getattr(match, key)}
    return data | {flag: True for flag in ("open_hands", "facing") if getattr(match, flag)}


def _encode_checkpoints(match: Match) -> list[object]:
    """Encode each checkpoint as its tricks, its points and, by seat, the players who had changed by the next."""
    later = [*(checkpoint.players for checkpoint in match.checkpoints[1:]), match.players]
    encoded: list[object] = []
    for (players, points, tricks), successors in zip(match.checkpoints, later, strict=True):
        changed = {str(seat): list(player) for seat, player in enumerate(players) if player != successors[seat]}
        encoded.append([tricks, list(points), changed])
    return encoded


def _encode_cards(game: Game) -> Data:
    """Encode the hands and the plays. A deal's plays are its cards' letters, and then the joker's call, if any."""
    traditional = game.rules.traditional_sheet
    stored_hands = game.hands[len(game.sheet.lines) :] if traditional else game.hands
    data = {
        "hands": " ".join("/".join(map(_letters, hands)) for hands in stored_hands),
        "plays": " ".join(f"{_letters(deal.plays)}{deal.call or ''}" for deal in game.deals),
    }
    if traditional:
        data["turned"] = "".join(_LETTERS[card] if card else _NO_CARD for card in game.turned)
    return data


def encode_over(match: Match, stored: Data) -> Data:
    """Encode a match that is already stored. What only the stored game says is kept, such as a name given since."""
    data = {key: value for key, value in stored.items() if key not in _KEYS} | encode(match)
    seats = zip(data["players"], stored["players"], strict=True)
    # A later version may store more about a player after the name and the level.
    data["players"] = [[name, level, *old[2:]] if name else old for (name, level), old in seats]
    data["marks"] = sorted({*data["marks"], *set(stored["marks"]).difference(Mark)})
    return data


def decode(data: Data) -> Match:
    """Return the match that the data stands for. Raises one of `lines.MALFORMED` unless it has the shape of one."""
    sheet = decode_sheet(data)
    bids = [_bids(digits, sheet.rules) for digits in data["bids"].split()]
    if len(bids) != min(len(sheet.lines) + 1, sheet.rules.deals):
        raise ValueError("the bids do not fit the score sheet")
    game = _game(data, sheet, bids) if "hands" in data else _tally(data, sheet, bids)
    return Match(
        str(data["id"]),
        decode_players(data),
        game,
        marks=decode_marks(data),
        open_hands=bool(data.get("open_hands")),
        facing=bool(data.get("facing")),
        phones=tuple(data.get("phones", [""] * sheet.rules.players)),
        away=tuple(map(str, data.get("away", ()))),
        ahead=int(data.get("ahead", 0)),
        answered=int(data.get("answered", 0)),
        checkpoints=decode_checkpoints(data),
        season=data.get("season"),
        earlier=tuple(map(int, data.get("earlier", ()))),
        typed=tuple(TypedName(*typed) if typed else None for typed in data.get("typed", [None] * sheet.rules.players)),
    )


def checked(game: Data) -> Data:
    """Return a finished game's data, or raise one of `MALFORMED` if counting it for the league would fail later."""
    for (name, _level, *_), total, made in zip(game["players"], game["totals"], game["made"], strict=True):
        if not (type(name) is str and type(total) is int and type(made) is int):
            raise TypeError(name)
    words = (game["id"], game.get("time", ""), *game["marks"], *game["rules"])
    if not 0 < len(game["players"]) <= len(game["points"]) or any(type(word) is not str for word in words):
        raise ValueError(game["id"])
    return game


def decode_players(data: Data) -> tuple[Player, ...]:
    return tuple(Player(str(name), Level(level) if level else None) for name, level, *_more in data["players"])


def decode_checkpoints(data: Data) -> tuple[Checkpoint, ...]:
    checkpoints = []
    players = data["players"]
    for tricks, points, changed in reversed(data.get("checkpoints", ())):
        players = [changed.get(str(seat), player) for seat, player in enumerate(players)]
        if len(points) != len(players):
            raise ValueError("a checkpoint does not fit the seats")
        checkpoints.append(Checkpoint(decode_players({"players": players}), tuple(map(int, points)), int(tricks)))
    return tuple(reversed(checkpoints))


def decode_marks(data: Data) -> frozenset[Mark]:
    return frozenset(mark for mark in Mark if mark in data["marks"])


def decode_rules(data: Data) -> Rules:
    rules = Rules.from_names(data["rules"], len(data["players"]))._replace(last_deal=data.get("last_deal"))
    return rules._replace(chosen_deals=tuple(map(_terms, data["deals"].split()))) if "deals" in data else rules


def decode_sheet(data: Data) -> Sheet:
    """Return the score sheet alone. Stored points are taken as they are, and only missing ones are worked out."""
    rules = decode_rules(data)
    taken = [_counts(digits, rules) for digits in data["taken"].split()]
    bids = [_bids(digits, rules) for digits in data["bids"].split()[: len(taken)]]
    if len(taken) > rules.deals or data["opener"] not in rules.seats:
        raise ValueError("the score sheet does not fit the rules")
    # A finished deal has all its bids if, and only if, its terms have bidding.
    if any((None not in made) != terms.has_bids for made, terms in zip(bids, rules.schedule, strict=False)):
        raise ValueError("the bids do not fit the deals")
    sheet = Sheet(rules, data["opener"])
    if "turned" in data and "points" not in data:
        for made, tricks in zip(bids, taken, strict=True):
            sheet = sheet.written(made, tricks)
        return sheet
    points = data["points"]
    if len(points) != rules.players * len(taken):
        raise ValueError("the points do not fit the deals")
    relative = [tuple(points[start : start + rules.players]) for start in range(0, len(points), rules.players)]
    return sheet._replace(lines=tuple(Line.of(rules, *line) for line in zip(bids, taken, relative, strict=True)))


def _game(data: Data, sheet: Sheet, bids: list[Bids]) -> Game:
    rules = sheet.rules
    turned = _turned(data, rules)
    deals = []
    for number, (made, plays) in enumerate(zip(bids, data["plays"].split(" "), strict=True), 1):
        deal = Deal.start(rules, number, sheet.first_bidder(number), turned[number - 1])
        deals.append(_with_plays(deal._replace(bids=made), plays))
    hands = [tuple(map(_cards, letters.split("/"))) for letters in data["hands"].split()]
    if rules.traditional_sheet:
        hands = [*map(_hands_played, deals[: len(sheet.lines)]), *hands]
    if [list(map(len, deal)) for deal in hands] != [[size] * rules.players for size in rules.hand_sizes]:
        raise ValueError("the hands do not fit the rules")
    return Game(tuple(hands), turned, sheet, tuple(deals))


def _turned(data: Data, rules: Rules) -> tuple[Card | None, ...]:
    letters = data["turned"] if rules.traditional_sheet else _NO_CARD * rules.deals
    if [letter != _NO_CARD for letter in letters] != [rules.turns_card(terms) for terms in rules.schedule]:
        raise ValueError("the turned cards do not fit the rules")
    return tuple(None if letter == _NO_CARD else _CARDS[letter] for letter in letters)


def _with_plays(deal: Deal, text: str) -> Deal:
    letters = re.split("[+-]", text)[0]
    plays = _cards(letters)
    call = text.removeprefix(letters)
    return deal._replace(plays=plays, call=Call.parse(call) if JOKER in plays else None)


def _hands_played(deal: Deal) -> Hands:
    """Return the hands that a finished deal was played with."""
    return tuple(in_deck_order(deal.played_by(seat)) for seat in deal.seats)


def _tally(data: Data, sheet: Sheet, bids: list[Bids]) -> Tally:
    return Tally(sheet) if sheet.over else Tally(sheet, bids[-1], tuple(map(_COUNTS.index, data.get("took", ""))))


def _digits(counts: Iterable[int | None]) -> str:
    return "".join(["-" if count is None else _COUNTS[count] for count in counts])


def _counts(digits: str, rules: Rules) -> tuple[int, ...]:
    return tuple(_COUNTS.index(digit) for _, digit in zip(rules.seats, digits, strict=True))


def _bids(digits: str, rules: Rules) -> Bids:
    return tuple(None if digit == "-" else _COUNTS.index(digit) for _, digit in zip(rules.seats, digits, strict=True))


def _terms_code(terms: Terms) -> str:
    return _COUNTS[terms.size] + _SPECIAL_LETTERS[terms.special] + ("b" if terms.blind else "")


def _terms(code: str) -> Terms:
    letters = code[1:]
    return Terms(_COUNTS.index(code[0]), letters.endswith("b"), _SPECIALS[letters.removesuffix("b")])


def _letters(cards: Hand) -> str:
    return "".join(map(_LETTERS.__getitem__, cards))


def _cards(letters: str) -> Hand:
    return tuple(map(_CARDS.__getitem__, letters))
