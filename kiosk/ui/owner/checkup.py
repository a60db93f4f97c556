"""The check-up screen, which lists the same faults as `updown doctor`."""

from typing import NamedTuple

from kiosk.i18n import N_, _
from kiosk.session.troubles import about_backups, clock_with_cure, facts_at_hand, faults, how_many_missing
from kiosk.storage import clock_is_trusted
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import BODY, CORAL, GLASS, LABEL, MINT
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.games import FailedGames
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host

_ROWS = Area(16, 62, 768, 348).rows(4, 4)
_FAILED_GAMES, _PAGER, _NOTICES = FOOT.columns(3, 16)


class CheckupLine(NamedTuple):
    """One line of the check-up: a part of the box, and what was found."""

    subject: str
    ok: bool
    words: str


def checkup_lines(parts: Parts, clock_trusted: bool) -> list[CheckupLine]:
    """Return the check-up's lines, with the faults first."""
    findings = parts.machine.findings()
    found = [CheckupLine(each.device, each.ok, f"{each.found} {each.cure}".strip()) for each in findings]
    facts = facts_at_hand(parts)._replace(
        failed_games=len(parts.store.games.failed),
        clock_trusted=clock_trusted,
        in_no_backup=parts.store.backups.in_no_backup,
    )
    wrong = faults(facts)
    # The sentences of other faults need the whole row, and have no title.
    titles = {"Games": _("Games"), "Backup": _("Backup"), "Clock": _("Clock")}
    found += [CheckupLine(titles.get(fault.subject, ""), False, fault.words) for fault in wrong]
    if parts.store.health.trouble is None:
        words = _("Being saved. Games kept: {count}.").format(count=parts.store.results.held)
        if parts.store.results.missing.acknowledged and (lacking := how_many_missing(parts.store.results.missing)):
            words += f" {lacking}."
        found.append(CheckupLine(_("Scores"), True, words))
    if all(fault.subject != "Backup" for fault in wrong):
        found.append(CheckupLine(_("Backup"), True, about_backups(facts.in_no_backup)))
    if all(fault.subject != "Clock" for fault in wrong):
        found.append(CheckupLine(_("Clock"), True, clock_with_cure(clock_trusted)))
    return sorted(found, key=lambda line: line.ok)


class Checkup(OwnerScreen):
    """The screen that lists the box's faults, each with its cure."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._clock_trusted = clock_is_trusted()
        self._list = PagedList(_ROWS, _PAGER)

    def draw_page(self, page: Page) -> None:
        header(page, _("Check-up"), self.back, default=True)
        found = checkup_lines(self.parts, self._clock_trusted)
        store = self.parts.store
        for row in self._list.rows(found):
            _draw_line(page, row.box, row.item)
        if store.games.failed:
            label = _("Games out of play")
            button(page, "failed-games", _FAILED_GAMES, label, self._open_failed_games, icon="cards", size=18)
        self._list.draw_pager(page, found)
        if store.results.missing.unacknowledged:
            label = _("Missing games")
            button(page, "missing-games", _NOTICES, label, self._ask_about_missing, icon="warning", size=18)
        elif store.health.notices:
            button(page, "dismiss", _NOTICES, _("Clear old notices"), store.dismiss_notices, size=18)

    def _ask_about_missing(self) -> None:
        store = self.parts.store

        def body() -> str:
            words = _("To bring games back, add them from an earlier backup. Accepting the loss ends the warning.")
            return f"{how_many_missing(store.results.missing)}.\n{words}"

        title = N_("Accept the loss?")
        yes = N_("Accept it")
        self.ask(title, body, yes, store.results.acknowledge_missing, for_good=True)

    def _open_failed_games(self) -> None:
        self.host.push(FailedGames(self.host))


def _draw_line(page: Page, row: Area, line: CheckupLine) -> None:
    page.panel(row, GLASS)
    colour = MINT if line.ok else CORAL
    page.icon("check" if line.ok else "warning", (row.x + 32, row.centre[1]), 28, colour)
    if line.subject:
        page.text(line.subject, Area(row.x + 62, row.y, 116, row.h), LABEL.but(colour), "left")
    left = 184 if line.subject else 62
    page.text(line.words, Area(row.x + left, row.y + 2, row.w - left - 10, row.h - 4), BODY.but(size=18), "left")
