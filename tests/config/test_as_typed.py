"""A file as people really save or type it means the same as a clean one."""

import json
import re
from functools import reduce
from itertools import product

import pytest
import yaml

from kiosk.config import as_json, defaults
from kiosk.resources import resource

CLEAN = """\
# Кафе «Ромашка»
language: ru
pace: fast
deck: атласные
display:
  driver: framebuffer
  rotation: 180
sound:
  max_volume: 35
  quiet_from: 22:30
  quiet_until: 8:00
buttons:
  ok: 17
owner:
  pin: 0123
phones:
  enabled: true
"""
MEANING = defaults()._replace(
    language="ru",
    pace="fast",
    deck="Атласные",
    display=defaults().display._replace(driver="framebuffer", rotation=180),
    sound=defaults().sound._replace(max_volume=35, quiet_from=22 * 60 + 30, quiet_until=8 * 60),
    buttons=defaults().buttons._replace(ok=17),
    owner=defaults().owner._replace(pin="0123"),
    phones=defaults().phones._replace(enabled=True),
)


def values_as(template):
    return re.sub(r"(?m): (.+)$", lambda found: template.format(found[1]), CLEAN)


TYPED = {
    "clean": CLEAN,
    "capitals": CLEAN.upper(),
    "title case": CLEAN.title(),
    "tabs": CLEAN.replace("  ", "\t"),
    "one tab among spaces": CLEAN.replace("  rotation", "\trotation"),
    "uneven indents": CLEAN.replace("  rotation", "     rotation").replace("  quiet_from", " quiet_from"),
    "a space left by uncommenting": CLEAN.replace("pace", " pace"),
    "all indented": re.sub(r"(?m)^", "    ", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "zero-width spaces": CLEAN.replace(":", "\u200b:"),
    "trailing spaces": CLEAN.replace("\n", "  \t\n"),
    "blank lines": CLEAN.replace("\n", "\n\n \n"),
    "no last line end": CLEAN.rstrip(),
    "ctrl-z": CLEAN + "\x1a",
    "document marks": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "fenced": f"```yaml\n{CLEAN}```\n",
    "other comments": f"// mine\n; too\n{CLEAN}",
    "hyphens in keys": CLEAN.replace("_", "-"),
    "spaces in keys": CLEAN.replace("_", " "),
    "quoted keys": re.sub(r"(?m)^( *)(\w+):", r'\1"\2":', CLEAN),
    "a russian letter in a key": CLEAN.replace("ok:", "ок:"),
    "dotted keys": CLEAN.replace("owner:\n  pin", "owner.pin"),
    "an empty section": CLEAN + "idle:\n  # ask: 5\n",
    "braces": CLEAN.replace("owner:\n  pin: 0123", "owner: {pin: 0123}"),
    "braces and equals signs": values_as(" = {}").replace("owner:\n  pin = 0123", "owner: {pin: 0123}"),
    "braces without spaces": re.sub(
        r"sound:\n(  .*\n)+", "sound:{max_volume:35,quiet_from:22:30,quiet_until=8}\n", CLEAN
    ),
    "no indents": CLEAN.replace("  ", ""),
    "one indent lost": CLEAN.replace("  max_volume", "max_volume"),
    "no headings": re.sub(r"(?m)^\w+:\n|^ +", "", CLEAN),
    "a value on the next line": CLEAN.replace("language: ru", "language:\n  ru"),
    "an anchor": CLEAN.replace("ok: 17", "<<: &mine {ok: 17}"),
    "a tag": CLEAN.replace("pin: ", "pin: !!str "),
    "json": json.dumps(as_json(MEANING), indent="\t"),
    "dumped by a script": yaml.safe_dump(as_json(MEANING)),
    **{
        f"values as {template!r}": values_as(template)
        for template in (":{}", " : {}", " = {}", "={}", "：{}", ": {},", ": {};", ": {}.", ": {}# it's", ":\t{} #: x")
    },
    **{f"quotes {pair}": values_as(f": {pair[0]}{{}}{pair[1]} # why") for pair in ('""', "''", "“”", "«»", "‘’")},
}


@pytest.mark.parametrize("variant", TYPED)
def test_typed_another_way(loaded, variant):
    assert loaded(TYPED[variant])[:3:2] == (MEANING, ())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_saved_another_way(loaded, encoding, line_end):
    assert loaded(CLEAN.replace("\n", line_end).encode(encoding))[:3:2] == (MEANING, ())


def test_the_shipped_file_means_the_same_with_any_indent_lost(loaded):
    shipped = resource("config.yaml").read_text("utf-8-sig")
    for indent in re.finditer(r"(?m)^  (?=\w)", shipped):
        assert loaded(shipped[: indent.start()] + shipped[indent.end() :])[:3:2] == (defaults(), ())
    assert loaded(shipped.replace("  pin: none", "pin:"))[:3:2] == (defaults(), ())
    assert loaded(shipped.replace("  pin: none", "pin: 0042")).config.owner.pin == "0042"


def test_back_is_a_button_only_among_the_buttons(loaded):
    config, _, mistakes, *_ = loaded("buttons:\nback: 20\nback: waves")
    assert (config.buttons.back, config.back, mistakes) == (20, "waves", ())


@pytest.mark.parametrize("start", ["", resource("config.yaml").read_text("utf-8-sig")], ids=["alone", "shipped"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [*product(["«Ёлка»", "Café", "Rete 👩\u200d🔧 ✅"], ["utf-8", "utf-8-sig", "utf-16"])],
)
def test_a_name_arrives_as_typed(loaded, start, name, encoding):
    config, _, mistakes, *_ = loaded(f"{start}wifi:\r\n  name: '{name}'\r\n".encode(encoding))
    assert (config.wifi.name, mistakes) == (name, ())


@pytest.mark.parametrize(
    "line",
    [
        "cafe.name: Café Luna".encode("cp1252"),
        "wifi.name: 'Ёлка'".encode("cp1251"),
        "back: Хохлома".encode("cp1251"),
        "sound: {card: Écouteurs}".encode("cp1252"),
        "язык: ru".encode("cp1251"),
        "Ёлка".encode("cp1251"),
    ],
)
def test_a_value_that_did_not_decode_is_a_mistake_on_its_line_alone(loaded, line):
    found = loaded(b"pace: fast  # caf\xe9\n" + line + b"\nlanguage: ru\n")
    assert found.config == defaults()._replace(pace="fast", language="ru")
    assert [(mistake.line, "UTF-8" in str(mistake)) for mistake in found.mistakes] == [(2, True)]


def test_the_shipped_file_has_the_mark_by_which_notepad_keeps_it_utf_8():
    assert resource("config.yaml").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_comment_in_another_encoding_spoils_no_latin_setting(loaded):
    shipped = resource("config.yaml").read_bytes()
    mixed = "# Ёлка\n".encode() + shipped + "# Аня\npace: fast\n".encode("cp1251")
    assert loaded(mixed)[:3:2] == (defaults()._replace(pace="fast"), ())


SPELLINGS = {
    "language": {"ru": ["RU", "Russian", "Русский", "ru_RU.UTF-8"], "en": ["en-GB", "English"]},
    "deck": {"anglo_poker": ["Anglo Poker", "anglo-poker"]},
    "pace": {"slow": ["Slow", "медленно"]},
    "display.rotation": {90: ["90°", "90 degrees", "090", "90.0"], 0: ["off", "none"]},
    "sound.volume": {10: ["10%", "10 %", "010", "+10", "10,0"], 0: ["off", "mute", "no"]},
    "sound.max_volume": {0: ["0", "0%", "mute"]},
    "sound.card": {
        "Headphones": ["Headphones"],
        "auto": ["AUTO"],
        "CARD=a,DEV=0": ["CARD=a,DEV=0 # {x}"],
        "no": ["no"],
    },
    "buttons.left": {17: ["GPIO17", "gpio 17", "BCM 17", "017"], 8: ["08"]},
    "buttons.power": {None: ["", "none", "~", "null", "off", "No", "-"], 3: ["3"]},
    "idle.dim": {
        90: ["90", "90s", "90 sec", "1.5 min", "1,5 мин", "1m30s", "1 min 30 s", "90 секунд"],
        7200: ["2h", "2 Hours", "120 minutes"],
        None: ["0", "off", "never", "0 min", "никогда"],
    },
    "owner.pin": {
        "0070": ["0070", "'0070'", "00 70", "0070 none", "0070none", "none 0070"],
        "12345678": ["12345678"],
        None: ["none"],
    },
    "phones.enabled": {True: ["yes", "On", "TRUE", "1", "y", "да"], False: ["no", "OFF", "0", "Нет"]},
    "phones.address": {"192.168.1.5": ["192.168.001.005"], "::": ['"::"', "::"], "127.0.0.1": ["localhost"]},
    "phones.port": {8080: ["08080", '"8080"']},
    "sound.quiet_from": {
        1350: ["22:30", "22.30", "22-30", "22h30", "10:30 pm", "10.30PM", "22:30:00"],
        30: ["0:30", "00:30", "12:30 a.m."],
        0: ["24:00", "midnight", "0"],
        420: ["7", "07:00", "7am"],
    },
}


@pytest.mark.parametrize("key", SPELLINGS)
def test_values_spelt_another_way(loaded, key):
    partner = "sound.quiet_until: 9:00" if key == "sound.quiet_from" else ""
    for meaning, spellings in SPELLINGS[key].items():
        for typed in spellings:
            config, _, mistakes, *_ = loaded(f"{key}: {typed}\n{partner}")
            value = reduce(getattr, key.split("."), config)
            assert (typed, value, type(value), mistakes) == (typed, meaning, type(meaning), ())


@pytest.mark.parametrize("content", ["", "\n", "# nothing yet\n", "---\n", "{}", b"\xff\xfe", b"\xef\xbb\xbf"])
def test_a_file_that_says_nothing_means_the_defaults(loaded, content):
    assert loaded(content)[:3:2] == (defaults(), ())


@pytest.mark.parametrize("variant", [name for name in TYPED if name.startswith(("values", "quotes", "other", "tabs"))])
def test_a_line_in_braces_changes_the_meaning_of_no_other(loaded, variant):
    config, _, mistakes, *_ = loaded(TYPED[variant] + "idle: {dim: 90}\n")
    assert (config, mistakes) == (MEANING._replace(idle=MEANING.idle._replace(dim=90)), ())


@pytest.mark.parametrize("bad", ["  volume 50", "oops", "deck: 'modern", "idle: {dim: 5", "- a", "=====", "a: *b"])
def test_a_bad_line_spoils_no_other_wherever_it_stands(loaded, bad):
    lines = TYPED["braces"].splitlines()
    for at in range(len(lines) + 1):
        config, _, mistakes, *_ = loaded("\n".join([*lines[:at], bad, *lines[at:]]))
        assert (config, [mistake.line for mistake in mistakes]) == (MEANING, [at + 1])
