"""Compiles the Russian catalogue, and lists the strings that it lacks or no longer needs.

python -m tools.translations
"""

import io
import string
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).parent.parent
CATALOGUE = ROOT / "assets/locale/ru/updown.po"

Key = tuple[str | None, str]  # Context and English text.


def used_strings() -> dict[Key, str]:
    """Return every string marked for translation in the source, with its file and line."""
    return {
        (context, text if isinstance(text, str) else text[0]): f"kiosk/{file}:{line}"
        for file, line, text, _, context in extract_from_dir(ROOT / "kiosk")
    }


def read() -> Catalog:
    with CATALOGUE.open("rb") as file:
        return pofile.read_po(file, locale="ru", abort_invalid=True)


def compiled() -> bytes:
    output = io.BytesIO()
    catalogue = read()
    # Babel would stamp today's date into the header, and the bytes would differ from run to run.
    catalogue.creation_date = catalogue.revision_date = datetime(2026, 1, 1, tzinfo=UTC)
    mofile.write_mo(output, catalogue)
    return output.getvalue()


def placeholders(text: str) -> set[str]:
    return {field for _, field, _, _ in string.Formatter().parse(text) if field is not None}


def problems() -> list[str]:
    used = used_strings()
    found: list[str] = []
    translated: set[Key] = set()
    for message in read():
        if not message.id:
            continue
        english = [message.id] if isinstance(message.id, str) else list(message.id)
        russian = [message.string] if isinstance(message.string, str) else list(message.string or ())
        key = (message.context, english[0])
        translated.add(key)
        if key not in used:
            found.append(f"stale: {english[0]!r}")
        elif message.fuzzy or not all(russian) or len(russian) != (3 if message.pluralizable else 1):
            found.append(f"unfinished: {english[0]!r}")
        elif any(placeholders(form) != placeholders(english[-1]) for form in russian):
            found.append(f"placeholders differ: {english[0]!r}")
    return found + [f"{place}: missing: {key[1]!r}" for key, place in used.items() if key not in translated]


def main() -> int:
    CATALOGUE.with_suffix(".mo").write_bytes(compiled())
    found = problems()
    print("\n".join(found) or "Every string has its Russian.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
