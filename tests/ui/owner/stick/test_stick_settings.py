import pytest

from kiosk.config import defaults
from kiosk.gallery.scenes_stick import plug_in
from kiosk.resources import resource
from kiosk.session.settings import Settings
from kiosk.storage import Store
from kiosk.ui.owner.settings.rotation import TURNS_BACK_AFTER
from tests.ui.owner.visiting import PIN, in_the_menu, texts

WIFI = "wifi:\n  mode: join\n  name: Luna\n  password: quagga tea\n  country: GB\n"


def offered(files, store=None, **set_before):
    harness = in_the_menu(store)
    harness.host.configure(set_before)
    stick = plug_in(harness)
    for name, text in files.items():
        (stick / name).parent.mkdir(exist_ok=True)
        (stick / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    harness.tap("usb", "settings-in")
    return harness


@pytest.mark.parametrize(
    ("name", "encoding"), [("config.yaml", "utf-8"), ("Config.yaml.txt", "utf-16"), ("UPDOWN/config.yml", "utf-8-sig")]
)
def test_changes_are_shown_then_applied_and_what_the_file_leaves_out_stays(name, encoding):
    text = "cafe:\r\n  name: Ромашка\r\nlanguage: ru\r\nbuttons:\r\n  ok: 20\r\n"
    harness = offered({name: text.encode(encoding)}, pace="fast")
    assert "Now: Not set  ·  In the file: Ромашка" in texts(harness) and "buttons.ok\nNow: 12" in texts(harness)
    assert harness.host.parts.settings.changed == {"pace": "fast"}
    harness.tap("take")
    taken = {"language": "ru", "cafe.name": "Ромашка", "buttons.ok": 20}
    assert Settings(defaults(), harness.store, unset=()).changed == {"pace": "fast"} | taken
    assert "при следующем включении" in texts(harness)
    assert "уже действуют" in texts(harness) and not harness.has("take")


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"config.yaml": "pace: fast\nlangauge: ru"}, "config.yaml, line 2: there is no key langauge"),
        ({"config.yaml": WIFI.replace("password", "pasword")}, "line 4: here the key must be"),
        ({"config.yaml": "pace: fast", "config.yaml.txt": "pace: slow"}, "Keep one of the two"),
        ({"config.yaml": "pace: fast", "updown/config.yaml": "pace: slow"}, "Keep one of the two"),
        ({"config.yaml": "pace: fast\n" * 9000}, "over 64 KiB"),
        ({"config.yaml": "# pace: fast"}, "sets nothing"),
        ({"other.yaml": "pace: fast"}, "There is no config.yaml"),
        ({"config.yaml": resource("config.yaml").read_bytes()}, "The box has this file's settings"),
    ],
)
def test_a_file_that_changes_nothing_says_why(files, told):
    harness = offered(files)
    assert told in texts(harness) and "quagga" not in texts(harness) and not harness.has("take")
    assert harness.host.parts.settings.pin.admits(PIN)


def test_secrets_are_taken_but_not_shown_and_a_rotation_is_only_tried(tmp_path):
    store = Store(tmp_path, background=False)
    harness = offered({"config.yaml": f"owner.pin: 7391\ndisplay.rotation: 180\n{WIFI}"}, store)
    shown = texts(harness)
    harness.tap("next")
    assert "Password" in texts(harness) and not any(secret in shown + texts(harness) for secret in ("7391", "quagga"))
    harness.tap("take")
    assert harness.host.parts.config.display.rotation == 180
    harness.wait(TURNS_BACK_AFTER)
    harness.host.parts.settings.wifi_file.saving.result()
    restarted = Settings(defaults()._replace(owner=harness.host.parts.config.owner), store, unset=())
    assert (restarted["display.rotation"], restarted["wifi.password"].text) == (0, "quagga tea")
    assert restarted.pin.admits("7391") and "Apply: 1" in texts(harness)


def test_a_network_without_a_password_does_not_get_the_last_ones():
    harness = offered(
        {"config.yaml": WIFI.replace("  password: quagga tea\n", "")}, **{"wifi.password": "the last one"}
    )
    harness.tap("take")
    assert harness.host.parts.config.wifi == ("join", "Luna", None, "GB")
