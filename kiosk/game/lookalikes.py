"""Gives one spelling to names that look the same.

Stored totals are keyed by it, so a change here needs a new `NAME_KEYS` in the ledger.
"""

import re
import unicodedata

from kiosk.game.spelling import can_be_written, visible

# Latin and Cyrillic twins. The last five are alike only as capitals: "Hata" is not «Ната», but "Bepa" is «Вера».
_LATIN, _CYRILLIC = "aceopxyijsëïəbhkmt", "асеорхуіјѕёїәвнкмт"
_TWINS = frozenset(_LATIN + _CYRILLIC)
_CAPITAL_TWINS = frozenset(_LATIN[-5:] + _CYRILLIC[-5:])
_TO_LATIN, _TO_CYRILLIC = str.maketrans(_CYRILLIC, _LATIN), str.maketrans(_LATIN, _CYRILLIC)
_SIGNS = str.maketrans("’‘ʼʻ`–—−\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "'''''-----")
_LOOSE_ACCENT = re.compile("(?<![iі])\u0307|[\u0300-\u0306\u0308-\u036f]")  # Folding the Turkish İ leaves a dot.
_WORD = re.compile(r"[^\W\d_]+")


def unified(name: str) -> str:
    """Of a name that is case-folded already. Unifying twice changes nothing more."""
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
