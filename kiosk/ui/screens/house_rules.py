"""Choosing the house rules: by a preset, or one by one, each with a line that says what it does."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from kiosk.game import BACKYARD, CLASSIC, Rules
from kiosk.i18n import N_, _
from kiosk.text.names import rules_name
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, LABEL, PLAIN, PRIMARY, SMALL
from kiosk.ui.kit.widgets import Act, button, header, tick_box
from kiosk.ui.screen import Host, Screen


class _Rule(NamedTuple):
    """A house rule's switch, with its untranslated title and the line that explains it."""

    field: str  # Of `Rules`.
    title: str
    line: str

    def explained(self, rules: Rules) -> str:
        return _(self.line).format(count=rules.players)


class Preset(NamedTuple):
    """A named set of the classic game's house rules."""

    id: str
    title: str
    meaning: str
    rules: Rules


_RULES = (
    _Rule("paid_pass", N_("Paid pass"), N_("Bid 0 and take no tricks: that earns 5 points.")),
    _Rule("hook", N_("Hook"), N_("The bids must not total the tricks, so somebody misses.")),
    _Rule("no_trump", N_("No trump"), N_("{count} more deals, with no suit as trump.")),
    _Rule("blind_deals", N_("Blind"), N_("{count} more deals, bid unseen for double points.")),
    _Rule("misere", N_("Misère"), N_("{count} more deals: no bids, and −10 a trick.")),
    _Rule("golden", N_("Golden"), N_("{count} more deals: no bids, and +20 a trick.")),
)
_PRESETS = {"classic": CLASSIC, "backyard": BACKYARD}
_UNDER_PRESETS = Area(16, 124, 768, 270)
_WHOLE_LIST = Area(16, 62, 768, 332)
_GAP = 6


def presets(rules: Rules) -> list[Preset]:
    """Return each preset, applied to a classic game of the same length as `rules`."""
    return [
        Preset(id, rules_name(preset), _titles(preset) or _("No extra rules"), preset._replace(short=rules.short))
        for id, preset in _PRESETS.items()
    ]


def draw_preset(page: Page, id: str, box: Area, title: str, meaning: str, chosen: bool, choose: Act | None) -> None:
    """Draw a button with a title and what it stands for. With no `choose` it is disabled."""
    if choose is None:
        button(page, id, box, title, None, size=18)
        return
    look = CHOSEN if chosen else PLAIN
    button(page, id, box, "", choose, look=look)
    x, y = box.centre
    page.text(title, Area.around((x, y - 10), box.w - 8, 22), LABEL.but(look.colour, 18))
    page.text(meaning, Area.around((x, y + 11), box.w - 8, 20), SMALL.but(look.colour))


def is_preset(rules: Rules) -> bool:
    return _in_force(rules) in map(_in_force, _PRESETS.values())


def explained(rules: Rules, most: int = 2) -> list[str]:
    """Return a line about each house rule in force. If there are more than `most`, one line only names them."""
    chosen = _in_force(rules)
    if len(chosen) > most:
        return [_titles(rules)]
    return [f"{_(rule.title)}. {rule.explained(rules)}" for rule in chosen]


def _titles(rules: Rules) -> str:
    return ", ".join(_(rule.title) for rule in _in_force(rules)).capitalize()


def _in_force(rules: Rules) -> list[_Rule]:
    return [rule for rule in _RULES if getattr(rules, rule.field)]


class HouseRulesScreen(Screen):
    """The screen that switches house rules one by one. It tells `changed` at once, so Back loses nothing."""

    def __init__(self, host: Host, rules: Rules, changed: Callable[[Rules], object]) -> None:
        super().__init__(host)
        self._rules = rules
        self._changed = changed

    def draw(self, page: Page) -> None:
        header(page, _("House rules"), self.back)
        traditional = self._rules.traditional_sheet
        if not traditional:
            self._draw_presets(page)
        offered = [rule for rule in _RULES if traditional or rule.field != "blind_deals"]
        rows = (_WHOLE_LIST if traditional else _UNDER_PRESETS).rows(len(offered), _GAP)
        for rule, row in zip(offered, rows, strict=True):
            self._draw_rule(page, rule, row)
        button(page, "done", Area(544, 402, 240, 66), _("Done"), self.back, icon="check", look=PRIMARY, default=True)

    def _draw_presets(self, page: Page) -> None:
        page.text(_("Presets"), Area(16, 62, 98, 52), SMALL.but(size=17), "left")
        for preset, box in zip(presets(self._rules), Area(120, 62, 664, 52).columns(len(_PRESETS), _GAP), strict=True):
            choose = partial(self._set_rules, preset.rules)
            draw_preset(page, preset.id, box, preset.title, preset.meaning, preset.rules == self._rules, choose)

    def _draw_rule(self, page: Page, rule: _Rule, row: Area) -> None:
        on = getattr(self._rules, rule.field)
        flipped: dict[str, Any] = {rule.field: not on}
        look = CHOSEN if on else PLAIN
        choose = partial(self._set_rules, self._rules._replace(**flipped))
        button(page, rule.field.replace("_", "-"), row, "", choose, look=look)
        tick_box(page, (row.x + 28, row.centre[1]), on, look.colour)
        page.text(_(rule.title), row._replace(x=row.x + 52, w=170), LABEL.but(look.colour), "left")
        beside = row._replace(x=row.x + 228, w=row.w - 238)
        page.text(rule.explained(self._rules), beside, SMALL.but(look.colour, 19), "left")

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)
