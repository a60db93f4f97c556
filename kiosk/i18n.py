"""English and Russian, through gettext. The source strings are the English ones."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from kiosk.resources import resource

LANGUAGES = ("en", "ru")
_language = "en"
_override = ContextVar("override", default="")  # Replaces `_language` inside a `speaking` block.


@cache
def catalog(language: str) -> gettext.NullTranslations:
    """Return one language's translations, for code that serves several languages at once."""
    if language != "ru":
        return gettext.NullTranslations()
    with resource(f"assets/locale/{language}/updown.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def language() -> str:
    """The language that the box's own screen speaks now, unless this thread is `speaking` another."""
    return _override.get() or _language


def set_language(code: str) -> None:
    global _language
    if code not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}, not {code!r}")
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translate into this language inside the block. Other threads are not affected."""
    before = _override.set(code)
    try:
        yield
    finally:
        _override.reset(before)


def _(message: str) -> str:
    return catalog(language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return catalog(language()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return catalog(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a string for translation where it is defined; `_` translates it where it is shown."""
    return message
