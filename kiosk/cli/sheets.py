"""Games as text for a terminal."""

from collections.abc import Sequence

from kiosk.game import Line, Match, Player, Rules


def player_name(player: Player) -> str:
    return player.name or (f"({player.level})" if player.level else "(guest)")


def rules_name(rules: Rules) -> str:
    return "+".join(rules.names) or "classic"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def sheet_text(match: Match, title: str) -> str:
    sheet, rules = match.sheet, match.rules
    points = "     points" if rules.traditional_sheet else "  rel   abs"
    rows = [
        f"{title}: {rules_name(rules)}",
        _row("", [player_name(player) for player in match.players]),
        _row("deal cards", ["bid took" + points] * rules.players),
    ]
    for number, (line, terms) in enumerate(zip(sheet.lines, rules.schedule, strict=False), 1):
        cells = [_cell(line, seat, rules) for seat in rules.seats]
        notes = filter(None, (terms.special, "blind" * terms.blind))
        rows.append(" ".join((_row(f"{number:4}{terms.size:6}", cells), *notes)))
    won = sheet.winners if match.over else ()
    totals = [("winner  " if seat in won else "") + signed(total) for seat, total in enumerate(sheet.totals)]
    return "\n".join((*rows, _row("total", totals)))


def _cell(line: Line, seat: int, rules: Rules) -> str:
    bid = "-" if line.bids[seat] is None else line.bids[seat]
    relative = "" if rules.traditional_sheet else line.relative[seat]
    return f"{bid:>3}{line.taken[seat]:5}{relative:5}{signed(line.absolute[seat]):>6}"


def _row(heading: str, cells: Sequence[str]) -> str:
    return f"{heading:10}" + "".join(f" | {cell:>19}" for cell in cells)
