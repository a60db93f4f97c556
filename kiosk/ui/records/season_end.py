"""The questions before a season is ended, and before that is undone."""

from collections.abc import Callable

from kiosk.i18n import N_, _
from kiosk.league.pool import Ranked
from kiosk.league.rating import PROVISIONAL_GAMES
from kiosk.text.names import listed_name, portrait_of
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, DIALOG, GOLD, HEADING, PRIMARY, SMALL, TITLE
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Confirm, Dialog

_PANEL = Area(110, 68, 580, 350)
_OUTCOME = Area(134, 134, 532, 128)
_NOTE = Area(134, 268, 532, 62)
_BUTTONS = Area(134, 338, 532, 58)


class SeasonEnd(Dialog):
    """A dialog that says who would be champion, and ends the season if that is agreed to."""

    def draw(self, page: Page) -> None:
        league = self.parts.league
        people = league.people
        page.panel(_PANEL, DIALOG)
        title = _("End season {number}?").format(number=self.parts.store.results.season)
        page.text(title, Area(134, 82, 532, 44), TITLE)
        if people is None:
            page.text(_("These games cannot be read just now.") if league.failed else _("Counting…"), _OUTCOME, BODY)
        elif champion := people.champion(None):
            self._draw_champion(page, champion)
        else:
            headline = _OUTCOME._replace(y=_OUTCOME.y + 14, h=36)
            page.text(_("There will be no champion"), headline, HEADING.but(CORAL, 26))
            rule = _("A place takes {count} rated games this season, and a win.").format(count=PROVISIONAL_GAMES)
            page.text(rule, _OUTCOME._replace(y=_OUTCOME.y + 54, h=56), BODY)
        note = _("The leaderboard starts afresh.\nYou can undo this until the next game ends.")
        page.text(note, _NOTE, SMALL.but(size=18))
        no, yes = _BUTTONS.columns(2, 16)
        button(page, "no", no, _("No"), self.back, look=PRIMARY, default=True)
        button(page, "yes", yes, _("End the season"), self._end if people or league.failed else None)

    def _draw_champion(self, page: Page, champion: Ranked) -> None:
        x = _OUTCOME.x + 110
        page.portrait(portrait_of(champion.name, self.parts.store), (x, _OUTCOME.y + 76), 96)
        page.icon("crown", (x, _OUTCOME.y + 15), 36, GOLD)
        words = Area(x + 68, _OUTCOME.y + 26, _OUTCOME.right - x - 68, 26)
        page.text(_("The champion will be"), words, BODY, "left")
        page.text(listed_name(champion.name), words._replace(y=words.bottom, h=44), TITLE.but(GOLD, 36), "left")
        facts = _("Rating {rating} · Wins: {wins} of {games}")
        facts = facts.format(rating=champion.rating.value, wins=champion.wins, games=champion.games)
        page.text(facts, words.moved(0, 70), SMALL.but(size=18), "left")

    def _end(self) -> None:
        results = self.parts.store.results
        self.host.pop()
        results.new_season()
        self.host.toast(_("Season {number} has begun.").format(number=results.season))


def ask_to_reopen_season(host: Host, confirm: Callable[..., Confirm] = Confirm) -> None:
    """Ask whether to undo the end of the last season, and undo it. The owner's menu gives its own kind of dialog."""
    results = host.parts.store.results

    def reopen() -> None:
        results.reopen_season()
        host.toast(_("Season {number} goes on.").format(number=results.season))

    title = N_("Reopen the last season?")
    body = N_("Its leaderboard comes back as it was, and it has no champion until it ends again.")
    host.push(confirm(host, title, body, N_("Reopen it"), reopen))
