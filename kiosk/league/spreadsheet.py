"""Tables as CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

_MONTHS = (
    *("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"),
    *("янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"),
)


def as_csv(rows: Iterable[Iterable[object]], semicolon: bool) -> bytes:
    """Text stays text. With `semicolon` it suits a Russian or European Excel: 1,5 and ;"""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolon else ",")
    writer.writerows([_cell(value, semicolon) for value in row] for row in rows)
    # Without the byte-order mark, Excel reads Cyrillic as if it were in an 8-bit code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, semicolon: bool) -> object:
    if isinstance(value, str):
        return _as_text(value)
    return str(value).replace(".", ",") if semicolon and isinstance(value, float) else value


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    # A spreadsheet that expects the other separator would start a new cell after it.
    for separator in ",;":
        first, *rest = name.split(separator)
        name = separator.join(
            [first, *("'" + part if part.lstrip(' "')[:1] in tuple("=+-@") else part for part in rest)]
        )
    plain = not name or (name[0].isalpha() and name.upper() not in ("TRUE", "FALSE", "ИСТИНА", "ЛОЖЬ"))
    like_a_date = name.casefold().startswith(_MONTHS) and any(map(str.isdigit, name))
    return name if plain and not like_a_date else "'" + name
