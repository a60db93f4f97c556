"""Does in idle moments what would otherwise slow the first showing of a screen.

Much of that is type: each letter is hinted and rasterised the first time it is used at a size.
"""

import gc
import threading
from collections.abc import Iterator
from importlib import import_module

from kiosk.i18n import LANGUAGES, catalog
from kiosk.ui import go
from kiosk.ui.kit.lettering import font
from kiosk.ui.kit.page import Page
from kiosk.ui.stage import Stage

_FIGURES = "0123456789+−×=():.,?!·"
_LETTERS = {
    "en": "abcdefghijklmnopqrstuvwyABCDEFGHLMNPSTWY",
    "ru": "абвгдеёжзийклмнопрстухцчшщыьюяБВГДЗИКЛМНОПРСТУХ",
}
_FOR_WORDS = {
    "bold": (16, 17, 18, 19, 20, 22, 24, 28),
    "sans": (16, 17, 18, 19, 20, 21),
    "serif": (21, 28, 36),
    "hand": (28, 40),
}
_FOR_FIGURES = {"bold": (30,), "serif": (38,), "hand": (22, 24, 56)}
_AT_A_TIME = 16
_DONE = object()


class WarmUp:
    """Begins again in each new language. No step changes what is shown, or takes as long as opening a screen."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._loader = threading.Thread(target=_load_screens, name="load-screens", daemon=True)
        self._loader.start()
        self._language = ""
        self._steps: Iterator[None] | None = None

    @property
    def due(self) -> bool:
        return self._steps is not None or self._language != self._stage.parts.choices.language

    def step(self) -> None:
        """Only for the drawing thread."""
        if self._language != (language := self._stage.parts.choices.language):
            self._language, self._steps = language, _steps(self._stage, self._loader)
        if self._steps and next(self._steps, _DONE) is _DONE:
            self._steps = None


def _load_screens() -> None:
    """Now, so that no tap has to wait for the card."""
    for module in (*go.MODULES, "kiosk.ui.rehearsal", "kiosk.bots.errands", "kiosk.bots.novice", "kiosk.bots.steady"):
        import_module(module)
    for language in LANGUAGES:
        catalog(language)
    gc.freeze()  # What is loaded stays for good, and need not be walked by the collector in mid-animation.


def _steps(stage: Stage, loader: threading.Thread) -> Iterator[None]:
    page = stage.page
    page.art.prepare(page.look.deck, page.look.language, page.card_size())
    yield
    yield from _set_type(page)
    while loader.is_alive():
        yield
    from kiosk.ui import rehearsal
    from kiosk.ui.paper import confetti, stationery

    stationery.stock(page)
    yield
    yield from rehearsal.rehearse(stage)
    yield from confetti.stock(page)


def _set_type(page: Page) -> Iterator[None]:
    spoken = page.look.language
    others = "".join(letters for language, letters in _LETTERS.items() if language != spoken)
    for sizes, signs in ((_FOR_WORDS, others + _LETTERS[spoken] + _FIGURES), (_FOR_FIGURES, _FIGURES)):
        for face, size in [(name, each) for name in sizes for each in sizes[name]]:
            for start in range(0, len(signs), _AT_A_TIME):
                font(face, page.pixels(size)).render(signs[start : start + _AT_A_TIME], True, (0, 0, 0))
                yield
