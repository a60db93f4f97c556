"""English and Russian, through gettext. The source strings are the English ones."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from kiosk.resources import resource

LANGUAGES = ("en", "ru")
_language = "en"


@cache
def catalog(language: str) -> gettext.NullTranslations:
    """One language's strings, for code that serves several languages at once."""
    if language != "ru":
        return gettext.NullTranslations()
    with resource(f"assets/locale/{language}/updown.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def language() -> str:
    """The language that the box's own screen speaks now."""
    return _language


def set_language(code: str) -> None:
    global _language
    if code not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}, not {code!r}")
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For the drawing thread alone."""
    spoken = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(spoken)


def _(message: str) -> str:
    return catalog(_language).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return catalog(_language).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return catalog(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a string for translation where it is defined; `_` translates it where it is shown."""
    return message
