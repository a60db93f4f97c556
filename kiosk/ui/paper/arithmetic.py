"""Puts the sums behind a line of the sheet into words and figures, and says why an entry is refused."""

from typing import NamedTuple

from kiosk.game import Line, Outcome, Points, Sheet, absolute_points
from kiosk.i18n import _, ngettext
from kiosk.text.names import signed


def hooked(name: str, bid: int, size: int) -> str:
    """Say that the hook forbids this player's bid."""
    words = _("Hook: the bids may not add up to {size}, so {name} cannot bid {bid}.")
    return words.format(name=name, bid=bid, size=size)


def tricks_do_not_add_up(taken: tuple[int, ...], size: int) -> str:
    words = _("The tricks must add up to {size}, but {terms} = {total}.")
    return words.format(size=size, terms=" + ".join(map(str, taken)), total=sum(taken))


class Step(NamedTuple):
    """One step in explaining a score: what is worked out, by which rule, and the sum itself."""

    name: str
    reason: str
    sum: str


def figure(points: int) -> str:
    """Write points as 30 or −20, with a real minus sign and no plus."""
    return str(points).replace("-", "−")


def outcome_words(bid: int | None, taken: int) -> str:
    if bid is None:
        return _("Tricks: {count}").format(count=taken)
    if taken == bid:
        return _("Made it!")
    return (_("{count} over") if taken > bid else _("{count} short")).format(count=abs(taken - bid))


def cards_each(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def absolute_terms(relative: Points, seat: int) -> str:
    """Write a sum such as 2 × 30 − (10 + 0). With more than two opponents, their points are added up first."""
    own = f"({figure(relative[seat])})" if relative[seat] < 0 else relative[seat]
    others = relative[:seat] + relative[seat + 1 :]
    return f"{len(others)} × {own} − ({_added(*others) if len(others) == 2 else figure(sum(others))})"


def absolute_sum(relative: Points, seat: int) -> str:
    return f"{absolute_terms(relative, seat)} = {signed(absolute_points(relative)[seat])}"


def relative_step(line: Line, seat: int) -> Step:
    """Return the step from a seat's bid and tricks to its relative points."""
    bid = line.bids[seat]
    taken = line.taken[seat]
    points = line.relative[seat]
    if bid is None:
        reason = _("No bids: every trick counts")
        terms = f"{figure(points // taken)} × {taken}" if taken else "0"
    elif line.outcome(seat) is Outcome.OVER:
        reason = _("Over the bid: only 1 for each trick")
        terms = f"1 × {taken}"
    elif line.outcome(seat) is Outcome.UNDER:
        reason = _("Under the bid: −10 for each trick short")
        terms = f"−10 × {bid - taken}"
    elif bid == 0 and points:
        return Step(_("Relative points"), _("Paid pass: a made bid of 0 scores 5"), figure(points))
    else:
        reason = _("Exactly the bid: 10 for each trick")
        terms = f"10 × {bid}"
    return Step(_("Relative points"), reason, f"{terms} = {figure(points)}")


def explanation(sheet: Sheet, number: int, seat: int) -> tuple[Step, ...]:
    """Return the steps from a seat's bid and tricks in one deal to its running score."""
    rules = sheet.rules
    line = sheet.lines[number - 1]
    before = sheet.totals_after(number - 1)[seat]
    gain = line.absolute[seat]
    score = f"{_added(before, gain)} = {figure(before + gain)}"
    if rules.traditional_sheet:
        running = Step(_("Running score"), _("The score so far, plus these points"), score)
        return *_traditional_steps(line, seat, rules.doubles(rules.terms(number))), running
    reason = _("Twice one’s own, less the other two") if rules.players == 3 else _("The lead over each rival, added up")
    return (
        relative_step(line, seat),
        Step(_("Absolute points"), reason, absolute_sum(line.relative, seat)),
        Step(_("Running score"), _("The score so far, plus absolute points"), score),
    )


def _traditional_steps(line: Line, seat: int, doubled: bool) -> tuple[Step, ...]:
    factor = 2 if doubled else 1
    single = line._replace(relative=tuple(points // factor for points in line.relative))
    points = relative_step(single, seat)._replace(name=_("Points"))
    doubling = f"{figure(single.relative[seat])} × 2 = {figure(line.relative[seat])}"
    return (points, Step(_("Blind"), _("A blind deal counts double"), doubling)) if doubled else (points,)


def _added(left: int, right: int) -> str:
    return f"{figure(left)} {'−' if right < 0 else '+'} {abs(right)}"
