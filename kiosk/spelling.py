"""Which characters the box can write, and what it writes in place of the others."""

import re
import unicodedata

UNWRITTEN = "•"  # Stands for a character that the typefaces lack.

# What all four typefaces have. Phones' names are checked where no font is loaded, so it is listed; a test compares.
_WRITABLE = (
    r" -~\xa0-¬®-ĉČ-ēĖ-ğĢ-ħĪīĮ-ıĴ-ķĹ-ľŁ-ňŌōŐ-ťŪ-ųŸ-žƒǴǵȘ-țʼ"
    r"Ё-ЌЎ-яё-ќў-џѢѣѲ-ѵҊ-ҥҨ-ӀӃ-ӹӼӽԐ-ԓԜԝԤ-ԧ"
    r"–—‘’‚“”„†‡•…‰‹›⁄€₴₹₺₽№™−≈≠≤≥"
)
_STRESS = "\N{COMBINING ACUTE ACCENT}"
_LACKING = re.compile(rf"[^{_WRITABLE}{_STRESS}]|(?<![A-Za-zЁ-џ]){_STRESS}")
# Python calls these printable, but they leave no ink: variation selectors, fillers and the Braille blank.
_INKLESS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Lacking characters that have a double: the Azerbaijani schwa, the Uzbek apostrophe, and hyphens.
_DOUBLES = str.maketrans("Əəʻ\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "Әә‘--")
# Latin and Cyrillic twins. The last five are alike only as capitals: "Hata" is not «Ната», but "Bepa" is «Вера».
_LATIN = "aceopxyijsëïəbhkmt"
_CYRILLIC = "асеорхуіјѕёїәвнкмт"
_TWINS = frozenset(_LATIN + _CYRILLIC)
_CAPITAL_TWINS = frozenset(_LATIN[-5:] + _CYRILLIC[-5:])
_TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_SIGNS = str.maketrans("’‘ʼʻ`–—−\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "'''''-----")
_LOOSE_ACCENT = re.compile("(?<![iі])\u0307|[\u0300-\u0306\u0308-\u036f]")  # Folding the Turkish İ leaves a dot.
_WORD = re.compile(r"[^\W\d_]+")


def visible(text: str) -> str:
    """The text composed, with plain spaces, and without the characters that leave no ink."""
    if not text.isprintable():
        text = "".join(filter(str.isprintable, re.sub(r"\s", " ", text)))
    return unicodedata.normalize("NFC", _INKLESS.sub("", text))


def can_be_written(text: str) -> bool:
    """Whether the box would show all of it that is visible."""
    return not _LACKING.search(visible(text).translate(_DOUBLES))


def as_written(text: str) -> str:
    """Any text in characters that every typeface has. Line breaks and no-break spaces stay."""
    if not _LACKING.search(text):
        return text
    pieces = re.split(r"([\n\xa0])", text)
    pieces[::2] = [_LACKING.sub(_stand_in, visible(piece).translate(_DOUBLES)) for piece in pieces[::2]]
    return "".join(pieces)


def _stand_in(lacking: re.Match[str]) -> str:
    """The plain form of a decorated letter, with as many of its accents as can be written."""
    if unicodedata.category(lacking[0]).startswith("M"):
        return ""
    parts = unicodedata.normalize("NFKD", lacking[0])
    forms = (unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1))
    return next((form for form in forms if form.strip() and not _LACKING.search(form)), UNWRITTEN)


def unified(name: str) -> str:
    """One spelling for all the names that look alike. `name` is case-folded already; a second call changes nothing."""
    if not can_be_written(name):
        name = "".join(sign if can_be_written(sign) else _plain(sign) for sign in name)
    name = _LOOSE_ACCENT.sub("", visible(name).translate(_SIGNS)).replace("ё", "е")
    return " ".join(_WORD.sub(_in_one_alphabet, name).split()).replace("ё", "е")  # A Latin ë may have become one.


def searchable(name: str) -> str:
    """Looser than `unified`, which goes by whole words: in this form a part of a name is found in the whole."""
    return unified(name.casefold()).translate(_TO_CYRILLIC).replace("ё", "е")


def _plain(sign: str) -> str:
    """The box writes a wide, circled or bold letter as an ordinary one."""
    return unicodedata.normalize("NFKC", sign).casefold()


def _in_one_alphabet(found: re.Match[str]) -> str:
    """The alphabet is told by letters that have no twin, or else by those whose twin is unlike them inside a word."""
    word = found[0]
    telling = set(word) - _TWINS or _CAPITAL_TWINS.intersection(word[1:])
    is_latin = bool(telling) and max(telling) < "\N{CYRILLIC CAPITAL LETTER IE WITH GRAVE}"
    return word.translate(_TO_LATIN if is_latin else _TO_CYRILLIC)
