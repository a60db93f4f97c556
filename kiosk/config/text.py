"""A file's bytes as clean lines of text, whichever editor saved them."""

import json
from pathlib import Path

from kiosk.config.mistakes import N_, ValueRefused

MAX_BYTES = 64 * 1024
UNDECODED = "\ufffd"  # Stands for bytes that are not text in the file's encoding.

# What word processors, web pages and messengers put in place of what was typed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\f", " ")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("‐‑–—−", "-")
    | {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)}  # Full-width forms.
)


def plain_line(line: str) -> str:
    line = line.translate(_AS_TYPED).expandtabs(4)
    return "" if line.startswith("```") else line  # Copied from the manual with its fence.


def saved_lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise ValueRefused(N_("there is no such file. Check its name.")) from None
    except OSError as error:
        raise ValueRefused(N_("the file cannot be read ({other})."), error.strerror or str(error)) from None
    if len(data) > MAX_BYTES:
        raise ValueRefused(N_("the file is over 64 KiB. It needs only the settings that you change."))
    text = data.decode(json.detect_encoding(data), "replace").rstrip("\0\x1a")
    if "\0" in text or text.startswith(("{\\rtf", "PK\x03\x04")):
        raise ValueRefused(N_("this is not a text file. Save it as plain text."))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
