import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kiosk import i18n
from kiosk.config import defaults, load
from kiosk.config.checking import MAX_MISTAKES
from kiosk.config.keys import SETTINGS


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("sound:\n  volume: 170", 2, ["sound.volume", '"170"', "from 0 to 100"]),
        ("pace: fsat", 1, ["pace", '"fsat"', "slow, normal, fast, instant", "Did you mean fast?"]),
        ("\nlangauge: ru", 2, ["langauge", '"ru"', "Did you mean language?"]),
        ("sound:\n  volum: 5", 2, ["sound.volum", '"5"', "max_volume", "Did you mean sound.volume?"]),
        ("volume: 500", 1, ["sound.volume", "from 0 to 100"]),
        ("sound:\nenabled: true", 2, ["no key enabled"]),
        ("password: 12345678", 1, ["Did you mean wifi.password?"]),
        ("name: Pushkin", 1, ['no key name (set to "…")', "Did you mean cafe.name?"]),
        ("display:\n  volume: 5", 2, ["Did you mean sound.volume?"]),
        ("suond:\n  volume: 5\n  card: x", 1, ["suond", "Did you mean sound?"]),
        ("sound: 50", 1, ['"50"', "heading", "volume"]),
        ("table: #0a5", 1, ["table has no value", "# is a comment"]),
        ("idle:\n  dark:", 2, ["idle.dark has no value"]),
        ("language: ru\nLanguage: en", 2, ["language", '"en"', "line 1"]),
        ("sound: {volume: 1, volume: 2}", 1, ["sound.volume", "already"]),
        ("language: en\nlanguage: ru", 2, ["language", '"ru"', "line 1"]),
        ("buttons:\n  left: 6", 2, ["buttons.left", '"6"', "buttons.right"]),
        ("buttons:\n  seat1: 5", 2, ["buttons.seat1", "buttons.left"]),
        ("sound:\n  quiet_from: 22:00", 2, ["sound.quiet_until"]),
        ("sound:\n  quiet_from: 22:00\n  quiet_until: 25:00", 3, ['"25:00"', "22:30"]),
        ('language: "ru', 1, ['"ru', "close every quote"]),
        ("language ru", 1, ["language ru", "key: value"]),
        ("language: [ru, en]", 1, ['"[ru, en]"', "en, ru"]),
        ("- ru", 1, ["key: value"]),
        ("deck: !!python/object/apply:os.getcwd [x]", 1, ["deck", "traditional, modern"]),
        ("back: crimsom", 1, ["back", '"crimsom"', "Did you mean crimson?"]),
    ],
)
def test_a_mistake_says_where_what_and_how_to_mend_it(loaded, text, line, words):
    config, path, (mistake,), *_ = loaded(text)
    assert str(mistake).startswith(f"{path}, line {line}: ")
    assert [word for word in words if word not in str(mistake)] == []
    assert config == defaults()
    russian = mistake.say(i18n.catalog("ru").gettext)
    assert f"строка {line}" in russian
    assert "must" not in russian


@pytest.mark.parametrize(
    ("key", "refused"),
    {
        "language": ["no", "de"],
        "display.rotation": ["45", "-90", "360", "true"],
        "display.brightness": ["0", "off"],
        "sound.volume": ["0.7", "1.0", "-1", "101", "loud", "true", "1e2", "7 0", "9" * 5000],
        "sound.max_volume": ["off", "no", "false", "disabled", "нет", "none"],
        "buttons.left": ["28", "1", "pin 29", "none", "5.5"],
        "idle.ask": ["-5", "2 weeks", "25 h", "1:30", "1 30", "1,000", "nan", "inf", "yes", f"1{' ' * 999}s"],
        "owner.pin": ["123", "123456789", "12ab", "١٢٣٤"],
        "phones.port": ["0", "65536", "8,080", "8.000"],
        "phones.address": ["10.0.0", "10.0.0.256", "1.2.3.4:80", "box"],
        "phones.enabled": ["maybe", "2"],
        "sound.quiet_from": ["1350", "24:30", "13 pm", "22.5", "22:60"],
    }.items(),
)
def test_what_could_be_misread_is_refused(loaded, key, refused):
    for typed in refused:
        config, _, mistakes, *_ = loaded(f"{key}: {typed}")
        assert [(mistake.key, mistake.found, mistake.allowed) for mistake in mistakes] == [
            (key, "…" if key == "owner.pin" else typed, SETTINGS[key].kind.allowed)
        ]
        assert config == defaults()


def test_a_bad_line_spoils_no_other(loaded):
    config, _, mistakes, *_ = loaded("language: ru\npace: 'fast\nsound:\n  volume: loud\n  max_volume: 50\n")
    assert [mistake.line for mistake in mistakes] == [2, 4]
    assert config == defaults()._replace(language="ru", sound=defaults().sound._replace(max_volume=50))


def test_pins_may_be_swapped_and_never_end_up_shared(loaded):
    swapped = loaded("buttons: {left: 6, right: 5}")
    assert (swapped.config.buttons[:2], swapped.mistakes) == ((6, 5), ())
    chained = loaded("buttons:\n  left: 6\n  right: 12\n  power: 3")
    assert (chained.config.buttons, len(chained.mistakes)) == (defaults().buttons._replace(power=3), 2)


def alias_bomb():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("language: ru\n" + "#" * 65536, "over 64 KiB"),
        (alias_bomb(), "aliases"),
        ("sound: &a {<<: *a}", "aliases"),
        ("deck: " + "[" * 500, "nested too deeply"),
        (b"PK\x03\x04\x14\x00\x06", "not a text file"),
        ("{\\rtf1 language: ru}", "not a text file"),
    ],
    ids=["size", "bomb", "loop", "depth", "docx", "rtf"],
)
def test_a_hopeless_file_is_refused_whole(loaded, content, cause):
    config, _, (mistake,), *_ = loaded(content)
    assert cause in str(mistake)
    assert config == defaults()


def test_a_named_file_must_be_there(tmp_path):
    assert "no such file" in str(load(tmp_path / "absent.yaml").mistakes[0])
    assert "cannot be read" in str(load(tmp_path).mistakes[0])


def test_mistakes_are_few_and_short(loaded):
    mistakes = loaded("".join(f"key{number}: {'x' * 99}\n" for number in range(500))).mistakes
    assert len(mistakes) == MAX_MISTAKES
    assert "x" * 41 not in str(mistakes[0])


@pytest.mark.parametrize(
    "text",
    [
        *("owner:\n  pim: 4711", "pin: 4711x", "owner:\n  pin 4711", "owner.pin: 4711x", "owner: 4711", "пин: 4711"),
        *("owner:\n  pin4711:", "code 4711", "phones:\n  code: 4711"),
        *("owner:\n  pin: 4O71", "owner:\n  pin: 471", "owner:\n  pin: '47", "owner:\n  pin:\n  47", "pon: 4O7l"),
        *("owner: {pin: 40, 71}", "pin: 4711\npin: 1174", "owner: 47l", "4O71", "pace: fast pin: 4O7l", "зшт: 4O7l"),
        "owner:\n  guests_may_quit: no 4711",
    ],
)
def test_no_message_gives_the_pin_away(loaded, text):
    said = " ".join(str(mistake._replace(path="config.yaml")) for mistake in loaded(text).mistakes)
    assert "line" in said
    assert not any(piece in said for piece in ("47", "4O", "71", "74", "40"))


@pytest.mark.parametrize(
    "text", ["phones:\n  port: 80800", "port: 80800", "display:\n  rotaton: 180", "buttons:\n  ok: pin 29"]
)
def test_other_figures_are_quoted(loaded, text):
    assert f'"{text.rpartition(": ")[2]}"' in str(loaded(text).mistakes[0])


PIECES = [
    *SETTINGS,
    "sound",
    "<<",
    "&a",
    "*a",
    "!x",
    "\n",
    "\n  ",
    ": ",
    "5",
    "é",
    "\x85",
    "\\U",
    *"{}[]'\"#|>-?,%\\\0",
]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_loading_never_raises(loaded, content):
    config, path, mistakes, *_ = loaded(content)
    assert len(set(config.buttons) - {None}) == sum(pin is not None for pin in config.buttons)
    assert all(str(mistake).startswith(str(path)) for mistake in mistakes)


def test_a_file_of_zeros_from_a_card_pulled_too_soon_is_a_mistake(loaded):
    [mistake] = loaded("\0" * 3000).mistakes
    assert "only zeros" in str(mistake)


@pytest.mark.parametrize("typed", ["4071 none", "None 4071", "4071NONE"])
def test_a_none_left_beside_the_pin_is_passed_over_in_any_case(loaded, typed):
    assert loaded(f"owner:\n  pin: {typed}").config.owner.pin == "4071"
