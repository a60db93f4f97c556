import pygame
import pytest

from tests.hardware.helpers import configured, finding


def levels(pi, name="10-0045"):
    return tuple(int(pi.machine.read(f"sys/class/backlight/{name}/{file}")) for file in ("brightness", "bl_power"))


def white_as_shown(box):
    box.canvas.fill((255, 255, 255))
    box.show([box.canvas.get_rect()])
    return pygame.display.get_surface().get_at((400, 240)).r


@pytest.mark.parametrize(("name", "most"), [("rpi_backlight", 255), ("11-0045", 31)])
def test_any_backlight_is_set_at_start_dimmed_and_put_out(start, pi, name, most):
    pi.remove("sys/class/backlight")
    pi.plug_backlight(name, most)
    box = start()
    assert levels(pi, name) == (most, 0)
    box.set_brightness(5)
    pi.run_for(0.01)
    assert 0 < levels(pi, name)[0] < most / 5
    assert white_as_shown(box) == 255
    box.set_brightness(0)
    pi.run_for(0.01)
    assert (levels(pi, name), white_as_shown(box)) == ((0, 4), 0)


def test_a_level_that_systemd_restores_late_is_put_right(start, pi):
    start()
    pi.write("sys/class/backlight/10-0045/brightness", "9")
    pi.run_for(3)
    assert levels(pi) == (255, 0)


def test_ending_in_the_dark_lights_the_console(start, pi):
    box = start()
    box.set_brightness(0)
    pi.run_for(1)
    box.close()
    assert levels(pi) == (255, 0)


def test_the_picture_is_dimmed_until_the_backlight_can_be_written(start, pi):
    level = pi.root / "sys/class/backlight/10-0045/brightness"
    level.unlink()
    level.mkdir()  # Not even root can write to this.
    box = start(configured(display={"brightness": 30}))
    assert 60 < white_as_shown(box) < 130
    assert box.canvas.get_at((400, 240)).r == 255
    assert "udev" in finding(box, "Backlight").cure
    level.rmdir()
    pi.run_for(3)
    box.wait(0)
    assert pygame.display.get_surface().get_at((400, 240)).r == 255
    assert levels(pi)[0] < 100


def test_what_was_drawn_in_the_dark_shows_on_waking(start, pi):
    pi.remove("sys/class/backlight")
    box = start()
    box.set_brightness(0)
    assert white_as_shown(box) == 0
    box.set_brightness(100)
    assert pygame.display.get_surface().get_at((400, 240)).r == 255
