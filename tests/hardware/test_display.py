import os
import subprocess
import sys

import pygame
import pytest

from kiosk.hardware.device import NoScreen
from kiosk.inputs import Notice, Phase
from kiosk.resources import resource
from tests.hardware.helpers import configured, finding, post_finger
from tools.fake_pi import ABGR, RGB565, RGB888, XRGB, FakePi

FRAMEBUFFER = configured(display={"driver": "framebuffer"})
RED = (255, 0, 0)


def place_of(colour):
    """Where the screen itself shows a colour."""
    (rect,) = pygame.mask.from_threshold(pygame.display.get_surface(), colour, (1, 1, 1)).get_bounding_rects()
    return rect


@pytest.mark.parametrize("card", [0, 1, 2])
def test_kmsdrm_follows_the_panel_from_card_to_card(start, pi, card):
    pi.remove("sys/class/drm")
    pi.connect(f"card{(card + 1) % 3}-HDMI-A-1", "disconnected")
    pi.connect(f"card{(card + 2) % 3}-HDMI-A-2")
    pi.connect(f"card{card}-DSI-2")
    box = start()
    assert pi.sdl_started_with[0]["SDL_VIDEODRIVER"] == "kmsdrm"
    assert pi.sdl_started_with[0]["SDL_KMSDRM_DEVICE_INDEX"] == str(card)
    assert box.on_console
    assert "kmsdrm, DSI-2" in finding(box, "Screen").found
    assert "SDL_VIDEODRIVER" not in os.environ


def test_hdmi_serves_when_there_is_no_panel(start, pi):
    pi.connect("card1-DSI-1", "disconnected")
    pi.connect("card0-HDMI-A-1")
    assert "HDMI-A-1" in finding(start(), "Screen").found


def test_without_egl_the_framebuffer_takes_over_and_the_log_says_why(start, pi, caplog):
    pi.kmsdrm_fault = "EGL not initialized"
    assert "framebuffer, 16 bpp" in finding(start(), "Screen").found
    assert "libegl1" in caplog.text


def test_with_no_way_left_the_message_names_packages_that_the_installer_brings(pi):
    pi.kmsdrm_fault = "EGL not initialized"
    (pi.root / "dev/fb0").unlink()
    with pytest.raises(NoScreen, match=r"simulate.*gallery") as refusal:
        pi.box()
    named = {word.strip(";,") for word in str(refusal.value).split() if word.startswith("lib")}
    assert {"libegl1", "libgl1-mesa-dri"} <= named <= set(resource("systemd/packages.txt").read_text().split())


def test_a_window_that_nobody_could_see_is_refused_unless_asked_for(pi):
    os.environ["DISPLAY"] = ":77"  # The fake's SDL falls back to its dummy driver, as the real one would.
    with pytest.raises(NoScreen, match="no desktop"):
        pi.box()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    box = pi.box()
    assert (box.on_console, box.canvas.get_size()) == (False, (800, 480))


@pytest.mark.parametrize("panel", [(800, 480), (720, 1280)])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_tap_on_a_button_as_shown_lands_on_that_button(tmp_path, panel, rotation):
    with FakePi(tmp_path, panel) as pi:
        box = pi.box(configured(display={"rotation": rotation}))
        assert box.canvas.get_width() > box.canvas.get_height()
        box.show([box.canvas.get_rect()])
        button = box.canvas.fill(RED, (30, 20, 60, 40))
        box.show([button])
        shown = place_of(RED)
        assert sorted(shown.size) == [40, 60]
        post_finger(pygame.FINGERDOWN, *shown.center, panel)
        (touch,) = box.wait(0)
        assert (touch.x, touch.y) == pytest.approx(button.center, abs=2)


@pytest.mark.parametrize(("rotation", "corner"), [(0, "topright"), (90, "topright"), (180, "bottomleft")])
def test_an_upright_panel_is_turned_clockwise_to_landscape(tmp_path, rotation, corner):
    with FakePi(tmp_path, (720, 1280)) as pi:
        box = pi.box(configured(display={"rotation": rotation}))
        box.canvas.fill(RED, (0, 0, 50, 10))
        box.canvas.fill((0, 0, 255), (0, 0, 5, 5))
        box.show([box.canvas.get_rect()])
        assert box.canvas.get_size() == (1280, 720)
        assert getattr(place_of((0, 0, 255)), corner) == getattr(pygame.Rect(0, 0, 720, 1280), corner)


@pytest.mark.parametrize(("pixels", "padding"), [(RGB565, 0), (RGB565, 64), (XRGB, 0), (ABGR, 128), (RGB888, 0)])
def test_the_framebuffer_gets_its_own_format_and_only_what_changed(tmp_path, pixels, padding):
    with FakePi(tmp_path, pixels=pixels, row_padding=padding) as pi:
        box = pi.box(FRAMEBUFFER)
        box.canvas.fill((0, 0, 255))
        box.show([box.canvas.get_rect()])
        box.canvas.fill(RED)
        box.show([pygame.Rect(790, 470, 50, 50), pygame.Rect(900, 0, 5, 5)])
        assert pi.framebuffer_colour(790, 470) == pi.framebuffer_colour(799, 479) == (1, 0, 0, 1)
        assert pi.framebuffer_colour(789, 470) == pi.framebuffer_colour(790, 469) == (0, 0, 1, 1)


def test_the_console_is_hidden_and_restored(pi):
    box = pi.box(FRAMEBUFFER)
    assert pi.console_modes == [1]
    box.close()
    assert pi.console_modes == [1, 0]


def test_the_program_ends_when_its_display_is_taken_away(pi):
    box = pi.box(FRAMEBUFFER)
    assert box.wait(0) == []
    pi.write("dev/fb1")
    (pi.root / "dev/fb1").replace(pi.root / "dev/fb0")
    pi.run_for(2)
    assert box.wait(0) == [Notice.QUIT]


def test_a_resized_window_gets_a_new_canvas_and_drops_the_finger(pi):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    box = pi.box()
    post_finger(pygame.FINGERDOWN, 100, 100)
    box.wait(0)
    pygame.display.set_mode((1000, 700))
    pygame.event.post(pygame.event.Event(pygame.VIDEORESIZE, size=(1000, 700), w=1000, h=700))
    touch, notice = box.wait(0)
    assert (touch.phase, notice, box.canvas.get_size()) == (Phase.CANCEL, Notice.REDRAW, (1000, 700))


def test_pygame_is_imported_without_numpy_which_stays_importable():
    code = (
        "import sys, importlib.util; from kiosk.hardware.start import import_pygame; import_pygame();"
        "print('numpy' in sys.modules, 'pygame' in sys.modules, bool(importlib.util.find_spec('numpy')))"
    )
    environment = {name: value for name, value in os.environ.items() if name != "PYGAME_HIDE_SUPPORT_PROMPT"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) == "False True True\n"


def test_vsync_is_asked_for_while_the_mode_is_set(pi):
    pi.box()
    assert pi.modes_set == [(0, "1")]
    assert "SDL_RENDER_VSYNC" not in os.environ


@pytest.mark.parametrize(
    ("ids", "display"),
    [
        ({"card1-HDMI-A-1": 32, "card1-HDMI-A-2": 100, "card1-DSI-1": 105}, 2),
        ({"card1-HDMI-A-1": 48, "card1-DSI-1": 32}, 0),
        ({"card1-HDMI-A-1": None}, 1),
        ({"card0-HDMI-A-1": 32, "card1-DSI-1": 48}, 0),
    ],
    ids=["Pi 4", "panel first", "older kernel", "Pi 5"],
)
def test_a_monitor_does_not_take_the_picture_from_the_panel(pi, ids, display):
    pi.connect("card1-Composite-1", "unknown")
    for connector, id in ids.items():
        pi.connect(connector)
        if id:
            pi.write(f"sys/class/drm/{connector}/connector_id", f"{id}\n")
    pi.box()
    assert pi.modes_set[0][0] == display


@pytest.mark.parametrize("config", [None, FRAMEBUFFER], ids=["auto", "framebuffer"])
def test_behind_a_boot_splash_the_program_ends_rather_than_draw_unseen(pi, config):
    pi.display_is_held = True
    with pytest.raises(NoScreen, match="another program holds the display"):
        pi.box(config)
    assert pi.sdl_started_with == []
    pi.display_is_held = False
    assert pi.box(config).on_console
