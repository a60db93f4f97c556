"""A network's name and password apply exactly or get a message, and no message gives the password away."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kiosk import i18n
from kiosk.config import Password, WifiSettings, as_json
from kiosk.resources import resource

FILE = "wifi:\n  mode: join\n  name: {}\n  password: {}\n  country: NO\n"
AWKWARD = [
    *("abc#defgh", "it's a cafe", 'say "cheese"', "a: b = c: d", "back\\slash\\n", "00123456", "the end.", "the end,"),
    *(
        "the end;",
        "[brackets]",
        "{a: b, c}",
        "*star&and",
        "!bang!bang",
        "| or > or",
        "disabled",
        "12:30:45",
        "1e100000",
    ),
]


@pytest.mark.parametrize("text", AWKWARD)
@pytest.mark.parametrize("rest", ["", "idle: {dim: 1 min}\n"], ids=["plain", "through YAML"])
def test_what_is_typed_bare_applies_exactly(loaded, text, rest):
    config, _, mistakes, *_ = loaded(FILE.format(text, text) + rest)
    assert (config.wifi, mistakes) == (WifiSettings("join", text, Password(text), "NO"), ())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in ("none", "off", "007", "Anna’s iPhone", "Бар «Як»", "Cafe – 5G")),
        ("' Cafe #1 '", " Cafe #1 "),
        ('"Bob\'s"  # upstairs', "Bob's"),
        ("'a\\\\b'", "a\\\\b"),
        ("“Cafe”", "Cafe"),
        ("\u00a0Cafe     # upstairs", "Cafe"),
    ],
)
def test_a_name_keeps_every_letter(loaded, typed, name):
    assert loaded(FILE.format(typed, "none")).config.wifi == WifiSettings("join", name, None, "NO")


@pytest.mark.parametrize("text", AWKWARD)
def test_without_indents_a_password_is_as_exact(loaded, text):
    config, _, mistakes, *_ = loaded(FILE.format(text, text).replace("  ", ""))
    assert (config.wifi, mistakes) == (WifiSettings("join", text, Password(text), "NO"), ())


def test_braces_without_spaces_leave_a_quoted_password_alone(loaded):
    config, _, mistakes, *_ = loaded("wifi:{mode:join,country:GB,name:'a,b:c', password:'a,b:c{d=e'}")
    assert (config.wifi, mistakes) == (WifiSettings("join", "a,b:c", Password("a,b:c{d=e"), "GB"), ())


def test_braces_and_json_are_read(loaded):
    meaning = WifiSettings("hotspot", "Cafe", Password("a, b #c: d"), "GB")
    assert loaded("wifi: {mode: hotspot, name: Cafe, password: 'a, b #c: d', country: uk}").config.wifi == meaning
    as_typed = {"wifi": {**meaning._asdict(), "password": "a, b #c: d"}}
    assert [loaded(json.dumps(as_typed, indent=indent)).config.wifi for indent in (None, 2)] == [meaning] * 2


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab0 #'\":\\,.;{&", min_size=8, max_size=12))
def test_a_password_typed_into_the_shipped_file_is_exact_or_refused(loaded, password):
    shipped = resource("config.yaml").read_text("utf-8-sig")
    config, _, mistakes, *_ = loaded(shipped.replace("password: ''", f"password: '{password}'"))
    assert (config.wifi.password, len(mistakes)) == ((None, 1) if "'" in password else (Password(password), 0))


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        (FILE.format("Cafe", "zebra #quagga"), "in quotes"),
        (FILE.format("Cafe", "#zebraquagga"), "in quotes"),
        (FILE.format("Cafe", '"zebraquagga'), "other kind"),
        (FILE.format("Cafe", "'zebra''quagga'"), "other kind"),
        (FILE.format("Cafe", '"zebra\\\\quagga"'), "single quotes"),
        (FILE.format("Cafe", "zebra"), "8 to 63"),
        (FILE.format("Cafe", "zebra" * 60), "8 to 63"),
        (FILE.format("Cafe", "zebra–quagga"), "Latin"),
        (FILE.format("Cafe", "\n    zebraquagga"), "key: value"),
        (FILE.format("Cafe", "\nzebraquagga"), "key: value"),
        (FILE.format("Cafe", "\nzebra: quagga"), "the key must be"),
        (FILE.format("Cafe", "zebraquagga\n  password: quaggazebra"), "already"),
        (FILE.format("My\u00a0Cafe", "zebraquagga"), "no-break space"),
        (FILE.format("Ж" * 17, "zebraquagga"), "16 Russian"),
        (FILE.format("Cafe", "zebraquagga").replace("password:", "password"), "key: value"),
        (FILE.format("Cafe", "zebraquagga").replace("password", "psasword"), "Did you mean wifi.password?"),
        (FILE.format("Cafe", "zebraquagga").replace("password", "key"), "the key must be"),
        ("password: zebraquagga\n" + FILE.format("Cafe", "none"), "Did you mean wifi.password?"),
        (FILE.format("Cafe", "zebra #quagga").replace("  ", ""), "in quotes"),
        ("wifi: {mode:join, name:a, country:DE, password:zebrazebra,pin:quagga}", "line of its own"),
        (FILE.format("Cafe", "zebraquagga").replace("wifi", "Wi-Fi"), "Did you mean wifi?"),
        (FILE.format("Cafe", "zebraquagga").replace("NO", "EN"), "two letters"),
        (FILE.format("Cafe", "zebraquagga").replace("NO", "none"), "until wifi.country is set"),
        (FILE.format("Cafe", "none").replace("join", "hotspot"), "until wifi.password is set"),
        ("wifi: {mode: join, country: DE}", "until wifi.name is set"),
        ("wifi: {mode: join, name: a, country: DE, password: zebrazebra#quagga}", "line of its own"),
        ("wifi: {mode: join, name: a, country: DE, password: zebrazebra,quagga}", "line of its own"),
        ("wifi: {mode: join, name: a, country: DE, password: zebraquagga", "close every"),
        ("wifi: zebraquagga", "heading"),
        ("wifi:\n  mode: zebraquagga", "off, join, hotspot"),
        ("phones:\n  пароль: zebraquagga", "the key must be"),
        ("psasword: zebraquagga", "Did you mean wifi.password?"),
    ],
)
def test_a_doubt_leaves_wifi_off_and_names_the_cure_but_never_the_password(loaded, text, cure):
    found = loaded(text)
    russian = " ".join(mistake.say(i18n.catalog("ru").gettext) for mistake in found.mistakes)
    english = " ".join(str(mistake) for mistake in found.mistakes)
    assert found.config.wifi.mode == "off"
    assert cure in english
    assert "строка" in russian
    everything = f"{english} {russian} {found!r} {as_json(found.config)}".replace(str(found.path), "")
    assert "zebra" not in everything
    assert "quagga" not in everything


def test_a_mistake_elsewhere_is_quoted_and_leaves_wifi_on(loaded):
    found = loaded(FILE.format("Cafe", "zebraquagga") + "pace: fsat")
    assert (found.config.wifi.mode, found.mistakes[0].found) == ("join", "fsat")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("Europe/Moscow", "Europe/Moscow"), ("moscow", "Europe/Moscow"), ("America / New York", "America/New_York")],
)
def test_a_time_zone_is_found_by_its_name_or_city(loaded, typed, zone):
    assert loaded(f"time_zone: {typed}").config.time_zone == zone


@pytest.mark.parametrize("typed", ["GMT+3", "UTC+3", "+3", "Europe", "Europe/Mordor", "../../etc/passwd"])
def test_a_time_zone_is_not_guessed(loaded, typed):
    config, _, (mistake,), *_ = loaded(f"time_zone: {typed}")
    assert config.time_zone is None
    assert "such as Europe/London" in str(mistake)
