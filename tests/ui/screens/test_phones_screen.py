import shutil
import subprocess

import pygame
import pytest

from kiosk.config import Password
from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.gallery.scenes_home import HOTSPOT, TRIO, hotspot, show_codes
from kiosk.game import Level, Player
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.screens.phones import ALL_SEATED, QUIET_ZONE, PhoneCodesScreen


def said(harness):
    harness.wait(0)
    return [words.text for words in harness.host.page.words]


def test_only_people_without_a_phone_are_invited():
    harness = Harness()
    desk = show_codes(harness, (Player(), Player(level=Level.NOVICE), Player()))
    harness.wait(0)
    assert list(desk.invited) == [0, 2]
    harness.host.runner.table.set_phone(0, "a" * 64)
    desk.in_touch.add(0)
    assert "Connected" in said(harness)
    assert list(desk.invited) == [2]


@pytest.mark.parametrize(
    "leave",
    [
        lambda harness: harness.press(Action.OK),
        lambda harness: harness.press(Action.MENU),
        lambda harness: harness.tap("back"),
        lambda harness: harness.host.open(routes.StillPlaying()),
        lambda harness: harness.wait(3600),
    ],
)
def test_the_codes_are_withdrawn_once_out_of_sight(leave):
    harness = Harness()
    desk = show_codes(harness)
    harness.wait(0)
    assert len(desk.invited) == 3
    leave(harness)
    harness.wait(0)
    assert not isinstance(harness.host.top, PhoneCodesScreen)
    assert not desk.invited


def test_the_table_shows_by_itself_once_everybody_has_joined():
    harness = Harness()
    show_codes(harness)
    for seat in range(3):
        harness.wait(ALL_SEATED)
        harness.host.runner.table.set_phone(seat, f"{seat}" * 64)
        harness.wait(0)
        assert isinstance(harness.host.top, PhoneCodesScreen)
    assert harness.host.wakes_at == harness.host.now + ALL_SEATED
    harness.wait(ALL_SEATED)
    assert not isinstance(harness.host.top, PhoneCodesScreen)


def test_a_seat_goes_back_to_the_screen():
    harness = Harness()
    show_codes(harness, phones=("a" * 64, "b" * 64, "")).in_touch.add(0)
    harness.tap("to-screen-0")
    assert harness.store.games.current.phones == ("", "b" * 64, "")


def test_a_lost_phone_keeps_its_seat_until_another_takes_the_new_code():
    harness = Harness()
    desk = show_codes(harness, phones=("a" * 64, "b" * 64, "c" * 64))
    assert "Not connected" in said(harness)
    assert not desk.invited
    harness.tap("new-code-1", "new-code-2")
    assert list(desk.invited) == [1, 2]
    assert harness.host.runner.table.match.phones == ("a" * 64, "b" * 64, "c" * 64)
    harness.host.runner.table.set_phone(1, "d" * 64)
    desk.in_touch.add(2)
    harness.wait(0)
    assert not desk.invited


@pytest.mark.parametrize("size", [(800, 480), (1280, 720)])
def test_the_code_is_drawn_module_for_module_inside_its_quiet_zone(size):
    harness = Harness(size=size)
    desk = show_codes(harness, (Player(), Player(level=Level.NOVICE), Player(level=Level.NOVICE)))
    harness.wait(0)
    matrix = desk.invitation(0).matrix
    black = pygame.mask.from_threshold(harness.canvas, (0, 0, 0), (1, 1, 1, 255)).get_bounding_rects()
    code = black[0].unionall(black)
    module, remainder = divmod(code.w, len(matrix))
    assert (module >= 5, remainder) == (True, 0)

    def seen(column, row):
        pixel = harness.canvas.get_at((code.x + column * module + module // 2, code.y + row * module + module // 2))
        return "0" if pixel.r > 240 else "1"

    span = range(len(matrix))
    assert tuple("".join(seen(column, row) for column in span) for row in span) == matrix
    assert {seen(edge, row) for edge in (-QUIET_ZONE, len(matrix) + QUIET_ZONE - 1) for row in span} == {"0"}


def test_on_the_cafes_wifi_too_guests_are_told_to_switch_mobile_data_off():
    harness = Harness()
    show_codes(harness)
    assert "mobile data off" in " ".join(said(harness))


def test_only_a_screen_that_hides_the_game_is_a_pause_for_phones():
    harness = Harness()
    show_codes(harness)
    told = [harness.host.top.pause]
    for control in ("done", "menu"):
        harness.tap(control)
        told.append(harness.host.top.pause)
    harness.host.open(routes.StillPlaying())
    assert [*told, harness.host.top.pause] == ["", "", "paused", "asking"]


def test_play_again_keeps_each_phone_in_its_seat():
    harness = Harness()
    show_codes(harness)
    phones = ("a" * 64, "", "c" * 64)
    harness.host.open(routes.Result(sample_match(played_game(), TRIO)._replace(phones=phones)))
    harness.wait(10)
    harness.tap("play-again")
    assert harness.host.top.match.phones == harness.store.games.current.phones == phones


def test_a_problem_is_told_and_the_game_goes_on():
    harness = Harness()
    show_codes(harness).offline = True
    assert "Phones cannot join: the box is not on a network." in said(harness)
    harness.tap("done")
    assert harness.host.top.match is harness.host.runner.table.match


def test_with_a_hotspot_the_code_that_joins_it_comes_before_the_seats():
    harness = Harness()
    hotspot(harness)
    desk = harness.host.parts.phones
    assert {"Up&Down", "three of hearts"} <= set(said(harness))
    assert "mobile data off" in " ".join(said(harness))
    assert not desk.invited
    harness.tap("joined")
    assert "mobile data off" in " ".join(said(harness))
    assert len(desk.invited) == 3
    harness.tap("wifi")
    assert "three of hearts" in said(harness)
    assert not desk.invited


def test_guests_who_all_have_phones_are_not_asked_to_join_again():
    harness = Harness()
    harness.host.parts = harness.host.parts._replace(hotspot=HOTSPOT)
    show_codes(harness, phones=("a" * 64, "b" * 64, "c" * 64))
    assert "Not connected" in said(harness)


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbar-tools")
def test_a_camera_reads_an_awkward_name_and_password_from_the_screen(tmp_path):
    harness = Harness()
    hotspot(harness, HOTSPOT._replace(name="Кафе; 1", password=Password('a\\b;c,d:e"f #')))
    harness.wait(0)
    pygame.image.save(harness.canvas, str(tmp_path / "screen.png"))
    read = subprocess.run(["zbarimg", "--nodbus", "--raw", "-Sbinary", tmp_path / "screen.png"], capture_output=True)
    assert read.stdout.decode().strip() == r"WIFI:T:WPA;S:Кафе\; 1;P:a\\b\;c\,d\:e\"f #;;"
