"""Which characters the box can write, and what it writes in place of the others."""

import re
import unicodedata

UNWRITTEN = "•"  # Stands for a character that the typefaces lack.

# The characters that all four typefaces have. They are listed because names from phones are checked where no font
# is loaded. A test compares the list with the fonts.
_WRITABLE = (
    r" -~\xa0-¬®-ĉČ-ēĖ-ğĢ-ħĪīĮ-ıĴ-ķĹ-ľŁ-ňŌōŐ-ťŪ-ųŸ-žƒǴǵȘ-țʼ"
    r"Ё-ЌЎ-яё-ќў-џѢѣѲ-ѵҊ-ҥҨ-ӀӃ-ӹӼӽԐ-ԓԜԝԤ-ԧ"
    r"–—‘’‚“”„†‡•…‰‹›⁄€₴₹₺₽№™−≈≠≤≥"
)
_STRESS = "\N{COMBINING ACUTE ACCENT}"
_LACKING = re.compile(rf"[^{_WRITABLE}{_STRESS}]|(?<![A-Za-zЁ-џ]){_STRESS}")
# Python calls these printable, but they leave no ink: variation selectors, fillers and the Braille blank.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# The typefaces lack these, but have a lookalike of each: the Azerbaijani schwa, the Uzbek apostrophe, and hyphens.
_TO_LOOKALIKE = str.maketrans("Əəʻ\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "Әә‘--")
# Twins are Latin and Cyrillic letters that look alike. The last five pairs do so only as capitals:
# "Hata" is not «Ната», but "Bepa" is «Вера».
_LATIN = "aceopxyijsëïəbhkmt"
_CYRILLIC = "асеорхуіјѕёїәвнкмт"
_TWINS = frozenset(_LATIN + _CYRILLIC)
_CAPITAL_TWINS = frozenset(_LATIN[-5:] + _CYRILLIC[-5:])
_TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_TO_PLAIN_PUNCTUATION = str.maketrans("’‘ʼʻ`–—−\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "'''''-----")
_LOOSE_ACCENT = re.compile("(?<![iі])\u0307|[\u0300-\u0306\u0308-\u036f]")  # Folding the Turkish İ leaves a dot.
_WORD = re.compile(r"[^\W\d_]+")


def visible(text: str) -> str:
    """Return the text in Unicode's composed form, with plain spaces and without invisible characters."""
    if not text.isprintable():
        text = "".join(filter(str.isprintable, re.sub(r"\s", " ", text)))
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def can_be_written(text: str) -> bool:
    """Whether the box can draw every visible character of the text."""
    return not _LACKING.search(visible(text).translate(_TO_LOOKALIKE))


def as_written(text: str) -> str:
    """Return the text with stand-ins for the characters that a typeface lacks. Line breaks and no-break spaces stay."""
    if not _LACKING.search(text):
        return text
    pieces = re.split(r"([\n\xa0])", text)
    pieces[::2] = [_LACKING.sub(_stand_in, visible(piece).translate(_TO_LOOKALIKE)) for piece in pieces[::2]]
    return "".join(pieces)


def _stand_in(lacking: re.Match[str]) -> str:
    """The plain form of a decorated letter, with as many of its accents as can be written."""
    if unicodedata.category(lacking[0]).startswith("M"):
        return ""
    parts = unicodedata.normalize("NFKD", lacking[0])
    forms = (unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1))
    return next((form for form in forms if form.strip() and not _LACKING.search(form)), UNWRITTEN)


def unified(name: str) -> str:
    """Return one spelling for all names that look like this case-folded one. A second call changes nothing."""
    if not can_be_written(name):
        name = "".join(sign if can_be_written(sign) else _plain(sign) for sign in name)
    name = _LOOSE_ACCENT.sub("", visible(name).translate(_TO_PLAIN_PUNCTUATION)).replace("ё", "е")
    return " ".join(_WORD.sub(_in_one_alphabet, name).split()).replace("ё", "е")  # A Latin ë may have become one.


def searchable(name: str) -> str:
    """Return a name in the form for searching. Every twin becomes Cyrillic, so a part of a word matches the whole."""
    return unified(name.casefold()).translate(_TO_CYRILLIC).replace("ё", "е")


def _plain(sign: str) -> str:
    """Return the ordinary letter for a wide, circled or bold one, which is how the box writes it."""
    return unicodedata.normalize("NFKC", sign).casefold()


def _in_one_alphabet(found: re.Match[str]) -> str:
    """Return a word with all its twins in one alphabet, which is Cyrillic unless the word shows that it is Latin.

    Letters without a twin show that. If there are none, so do letters after the first that are twins only as capitals.
    """
    word = found[0]
    telling = set(word) - _TWINS or _CAPITAL_TWINS.intersection(word[1:])
    is_latin = bool(telling) and max(telling) < "\N{CYRILLIC CAPITAL LETTER IE WITH GRAVE}"
    return word.translate(_TO_LATIN if is_latin else _TO_CYRILLIC)
