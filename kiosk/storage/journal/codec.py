"""A match as the data of a line, and back. Neither way goes through the engine's moves, so both are quick."""

import string
from collections.abc import Iterable

from kiosk.game import (
    Card,
    Deal,
    Game,
    Hand,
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
)
from kiosk.game.rules import Bids
from kiosk.storage.disk.lines import Data

# One letter a card. This order is part of the format, whatever order the engine keeps its deck in.
_CODES = [rank + suit for suit in "CDHS" for rank in "9TJQKA"]
_CARDS = {chr(ord("a") + index): Card.parse(code) for index, code in enumerate(_CODES)}
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_COUNTS = string.digits + string.ascii_lowercase  # One sign a count: ten tricks are "a".
_SPECIALS = {"": None, "n": Special.NO_TRUMP, "m": Special.MISERE, "g": Special.GOLDEN}
_SPECIAL_LETTERS = {special: letter for letter, special in _SPECIALS.items()}
# The keys that `encode` writes when there is something to say. All others are for whoever added them.
_KEYS = (
    *("id", "players", "rules", "marks", "opener", "bids", "taken", "points", "hands", "plays", "took"),
    *("totals", "made", "phones", "open_hands", "facing", "away", "ahead", "answered", "deals", "earlier", "typed"),
)


def encode(match: Match) -> Data:
    game, sheet = match.game, match.sheet
    open_bids = game.bids if isinstance(game, Tally) else game.deal.bids
    data: Data = {
        "id": match.id,
        "players": [[player.name, player.level] for player in match.players],
        "rules": list(match.rules.names),
        "marks": sorted(match.marks),
        "opener": sheet.opener,
        "bids": " ".join([_digits(line.bids) for line in sheet.lines] + ([] if match.over else [_digits(open_bids)])),
        "taken": " ".join(_digits(line.taken) for line in sheet.lines),
        "points": [points for line in sheet.lines for points in line.relative],
    }
    if match.rules.chosen_deals:
        data["deals"] = " ".join(map(_terms_code, match.rules.chosen_deals))
    if match.earlier:
        data["earlier"] = list(match.earlier)
    if isinstance(game, Game):
        data["hands"] = " ".join("/".join(map(_letters, hands)) for hands in game.hands)
        data["plays"] = " ".join(_letters(deal.plays) for deal in game.deals)
    elif game.took:
        data["took"] = _digits(game.took)
    if match.over:
        data["totals"] = list(sheet.totals)
        data["made"] = [sheet.outcomes(seat).count(Outcome.MADE) for seat in match.rules.seats]
    else:
        data |= {key: list(getattr(match, key)) for key in ("phones", "away", "typed") if any(getattr(match, key))}
        data |= {key: getattr(match, key) for key in ("ahead", "answered") if getattr(match, key)}
    return data | {flag: True for flag in ("open_hands", "facing") if getattr(match, flag)}


def encode_over(match: Match, stored: Data) -> Data:
    """The match, with all that the stored game says besides, such as a name that was given since."""
    data = {key: value for key, value in stored.items() if key not in _KEYS} | encode(match)
    seats = zip(data["players"], stored["players"], strict=True)
    data["players"] = [[*new, *old[2:]] if new[0] else old for new, old in seats]
    data["marks"] = sorted({*data["marks"], *set(stored["marks"]).difference(Mark)})
    return data


def decode(data: Data) -> Match:
    """Raises one of `lines.MALFORMED` unless the data has the shape of a match."""
    sheet = decode_sheet(data)
    bids = [_bids(digits, sheet.rules) for digits in data["bids"].split()]
    if len(bids) != len(sheet.lines) + (not sheet.over):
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
        earlier=tuple(map(int, data.get("earlier", ()))),
        typed=tuple(TypedName(*typed) if typed else None for typed in data.get("typed", [None] * sheet.rules.players)),
    )


def checked(game: Data) -> Data:
    """Raises one of `MALFORMED` unless the finished game can be counted, which happens too late to turn it away."""
    for (name, _level, *_), total, made in zip(game["players"], game["totals"], game["made"], strict=True):
        if not (type(name) is str and type(total) is int and type(made) is int):
            raise TypeError(name)
    words = (game["id"], game.get("time", ""), *game["marks"], *game["rules"])
    if not 0 < len(game["players"]) <= len(game["points"]) or any(type(word) is not str for word in words):
        raise ValueError(game["id"])
    return game


def decode_players(data: Data) -> tuple[Player, ...]:
    return tuple(Player(str(name), Level(level) if level else None) for name, level, *_more in data["players"])


def decode_marks(data: Data) -> frozenset[Mark]:
    return frozenset(mark for mark in Mark if mark in data["marks"])


def decode_rules(data: Data) -> Rules:
    rules = Rules.from_names(data["rules"], len(data["players"]))
    return rules._replace(chosen_deals=tuple(map(_terms, data["deals"].split()))) if "deals" in data else rules


def decode_sheet(data: Data) -> Sheet:
    """The points are those that were scored on the day, not worked out again."""
    rules, points = decode_rules(data), data["points"]
    lines, players = [], rules.players
    for index, (bids, taken) in enumerate(zip(data["bids"].split(), data["taken"].split(), strict=False)):
        relative = tuple(points[players * index : players * (index + 1)])
        lines.append(Line.of(rules, _bids(bids, rules), _counts(taken, rules), relative))
    if len(points) != players * len(lines) or len(lines) > rules.deals or data["opener"] not in rules.seats:
        raise ValueError("the score sheet does not fit the rules")
    if any((None in line.bids) == terms.has_bids for line, terms in zip(lines, rules.schedule, strict=False)):
        raise ValueError("the bids do not fit the deals")
    return Sheet(rules, data["opener"], tuple(lines))


def _game(data: Data, sheet: Sheet, bids: list[Bids]) -> Game:
    rules = sheet.rules
    hands = tuple(tuple(map(_cards, deal.split("/"))) for deal in data["hands"].split())
    if [list(map(len, deal)) for deal in hands] != [[size] * rules.players for size in rules.hand_sizes]:
        raise ValueError("the hands do not fit the rules")
    deals = tuple(
        Deal.start(rules, n, sheet.first_bidder(n))._replace(bids=made, plays=_cards(plays))
        for n, (made, plays) in enumerate(zip(bids, data["plays"].split(" "), strict=True), 1)
    )
    return Game(hands, sheet, deals)


def _tally(data: Data, sheet: Sheet, bids: list[Bids]) -> Tally:
    return Tally(sheet) if sheet.over else Tally(sheet, bids[-1], tuple(map(_COUNTS.index, data.get("took", ""))))


def _digits(counts: Iterable[int | None]) -> str:
    return "".join(["-" if count is None else _COUNTS[count] for count in counts])


def _counts(digits: str, rules: Rules) -> tuple[int, ...]:
    return tuple(_COUNTS.index(digit) for _, digit in zip(rules.seats, digits, strict=True))


def _bids(digits: str, rules: Rules) -> Bids:
    return tuple(None if digit == "-" else _COUNTS.index(digit) for _, digit in zip(rules.seats, digits, strict=True))


def _terms_code(terms: Terms) -> str:
    return _COUNTS[terms.size] + _SPECIAL_LETTERS[terms.special] + "b" * terms.blind


def _terms(code: str) -> Terms:
    letters = code[1:]
    return Terms(_COUNTS.index(code[0]), letters.endswith("b"), _SPECIALS[letters.removesuffix("b")])


def _letters(cards: Hand) -> str:
    return "".join(map(_LETTERS.__getitem__, cards))


def _cards(letters: str) -> Hand:
    return tuple(map(_CARDS.__getitem__, letters))
