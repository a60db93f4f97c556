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
from kiosk.ui.kit.widgets import button, header, tick_box
from kiosk.ui.screen import Host, Screen


class _Rule(NamedTuple):
    field: str  # Of `Rules`.
    title: str
    line: str


_RULES = (
    _Rule("paid_pass", N_("Paid pass"), N_("Bid 0 and take no tricks: that earns 5 points.")),
    _Rule("hook", N_("Hook"), N_("The bids must not total the tricks, so somebody misses.")),
    _Rule("no_trump", N_("No trump"), N_("Three more deals, with no suit as trump.")),
    _Rule("misere", N_("Misère"), N_("Three more deals: no bids, and −10 a trick.")),
    _Rule("golden", N_("Golden"), N_("Three more deals: no bids, and +20 a trick.")),
)
_PRESETS = {"classic": CLASSIC, "backyard": BACKYARD}
_LIST = Area(16, 124, 768, 270)  # Five rules fit.
_TALLEST = 84
_GAP = 6


def draw_presets(page: Page, row: Area, rules: Rules, choose: Callable[[Rules], object]) -> None:
    """Draw a button for each preset, saying which rules it stands for. The one that matches `rules` is lit."""
    for (id, preset), box in zip(_PRESETS.items(), row.columns(len(_PRESETS), _GAP), strict=True):
        switches: dict[str, Any] = {rule.field: getattr(preset, rule.field) for rule in _RULES}
        applied = rules._replace(**switches)
        look = CHOSEN if applied == rules else PLAIN
        button(page, id, box, "", partial(choose, applied), look=look)
        meaning = " + ".join(_(rule.title) for rule in _in_force(preset)) or _("No extra rules")
        x, y = box.centre
        page.text(rules_name(preset), Area.around((x, y - 10), box.w - 12, 22), LABEL.but(look.colour, 18))
        page.text(meaning, Area.around((x, y + 11), box.w - 12, 20), SMALL.but(look.colour))


def is_preset(rules: Rules) -> bool:
    return _in_force(rules) in map(_in_force, _PRESETS.values())


def explained(rules: Rules) -> list[str]:
    """Return at most two lines about the house rules in force. More than two rules are only named."""
    chosen = _in_force(rules)
    if len(chosen) > 2:
        return [", ".join(_(rule.title) for rule in chosen)]
    return [f"{_(rule.title)}. {_(rule.line)}" for rule in chosen]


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
        page.text(_("Presets"), Area(16, 62, 98, 52), SMALL.but(size=17), "left")
        draw_presets(page, Area(120, 62, 664, 52), self._rules, self._choose)
        used = _LIST._replace(h=min(_LIST.h, len(_RULES) * (_TALLEST + _GAP)))
        for rule, row in zip(_RULES, used.rows(len(_RULES), _GAP), strict=True):
            self._draw_rule(page, rule, row)
        button(page, "done", Area(544, 402, 240, 66), _("Done"), self.back, icon="check", look=PRIMARY, default=True)

    def _draw_rule(self, page: Page, rule: _Rule, row: Area) -> None:
        on = getattr(self._rules, rule.field)
        flipped: dict[str, Any] = {rule.field: not on}
        look = CHOSEN if on else PLAIN
        choose = partial(self._choose, self._rules._replace(**flipped))
        button(page, rule.field.replace("_", "-"), row, "", choose, look=look)
        tick_box(page, (row.x + 28, row.centre[1]), on, look.colour)
        page.text(_(rule.title), row._replace(x=row.x + 52, w=170), LABEL.but(look.colour), "left")
        page.text(_(rule.line), row._replace(x=row.x + 228, w=row.w - 238), SMALL.but(look.colour, 19), "left")

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)
