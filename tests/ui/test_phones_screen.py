import shutil
import subprocess

import pygame
import pytest

from kiosk.config import Password
from kiosk.game import Level, Player
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_phones import HOTSPOT, TRIO, hotspot, show_codes
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.screens.phones import ALL_SEATED, QUIET_ZONE, PhoneCodes


def said(studio):
    studio.wait(0)
    return [words.text for words in studio.stage.page.words]


def test_only_people_without_a_phone_are_invited():
    studio = Studio()
    desk = show_codes(studio, (Player(), Player(level=Level.NOVICE), Player()))
    studio.wait(0)
    assert list(desk.invited) == [0, 2]
    studio.stage.runner.table.set_phone(0, "a" * 64)
    desk.in_touch.add(0)
    assert "Connected" in said(studio)
    assert list(desk.invited) == [2]


@pytest.mark.parametrize(
    "leave",
    [
        lambda studio: studio.press(Action.OK),
        lambda studio: studio.press(Action.MENU),
        lambda studio: studio.tap("back"),
        lambda studio: studio.stage.open(routes.StillPlaying()),
        lambda studio: studio.wait(3600),
    ],
)
def test_the_codes_are_withdrawn_once_out_of_sight(leave):
    studio = Studio()
    desk = show_codes(studio)
    studio.wait(0)
    assert len(desk.invited) == 3
    leave(studio)
    studio.wait(0)
    assert not isinstance(studio.stage.top, PhoneCodes)
    assert not desk.invited


def test_the_table_shows_by_itself_once_everybody_has_joined():
    studio = Studio()
    show_codes(studio)
    for seat in range(3):
        studio.wait(ALL_SEATED)
        studio.stage.runner.table.set_phone(seat, f"{seat}" * 64)
        studio.wait(0)
        assert isinstance(studio.stage.top, PhoneCodes)
    assert studio.stage.wakes_at == studio.stage.now + ALL_SEATED
    studio.wait(ALL_SEATED)
    assert not isinstance(studio.stage.top, PhoneCodes)


def test_a_seat_goes_back_to_the_screen():
    studio = Studio()
    show_codes(studio, phones=("a" * 64, "b" * 64, "")).in_touch.add(0)
    studio.tap("to-screen-0")
    assert studio.store.current.phones == ("", "b" * 64, "")


def test_a_lost_phone_keeps_its_seat_until_another_takes_the_new_code():
    studio = Studio()
    desk = show_codes(studio, phones=("a" * 64, "b" * 64, "c" * 64))
    assert "Not connected" in said(studio)
    assert not desk.invited
    studio.tap("new-code-1", "new-code-2")
    assert list(desk.invited) == [1, 2]
    assert studio.stage.runner.table.match.phones == ("a" * 64, "b" * 64, "c" * 64)
    studio.stage.runner.table.set_phone(1, "d" * 64)
    desk.in_touch.add(2)
    studio.wait(0)
    assert not desk.invited


@pytest.mark.parametrize("size", [(800, 480), (1280, 720)])
def test_the_code_is_drawn_module_for_module_inside_its_quiet_zone(size):
    studio = Studio(size=size)
    desk = show_codes(studio, (Player(), Player(level=Level.NOVICE), Player(level=Level.NOVICE)))
    studio.wait(0)
    matrix = desk.invitation(0).matrix
    black = pygame.mask.from_threshold(studio.canvas, (0, 0, 0), (1, 1, 1, 255)).get_bounding_rects()
    code = black[0].unionall(black)
    module, remainder = divmod(code.w, len(matrix))
    assert (module >= 5, remainder) == (True, 0)

    def seen(column, row):
        pixel = studio.canvas.get_at((code.x + column * module + module // 2, code.y + row * module + module // 2))
        return "0" if pixel.r > 240 else "1"

    span = range(len(matrix))
    assert tuple("".join(seen(column, row) for column in span) for row in span) == matrix
    assert {seen(edge, row) for edge in (-QUIET_ZONE, len(matrix) + QUIET_ZONE - 1) for row in span} == {"0"}


def test_on_the_cafes_wifi_too_guests_are_told_to_switch_mobile_data_off():
    studio = Studio()
    show_codes(studio)
    assert "mobile data off" in " ".join(said(studio))


def test_only_a_screen_that_hides_the_game_is_a_pause_for_phones():
    studio = Studio()
    show_codes(studio)
    told = [studio.stage.top.pause]
    for control in ("done", "menu"):
        studio.tap(control)
        told.append(studio.stage.top.pause)
    studio.stage.open(routes.StillPlaying())
    assert [*told, studio.stage.top.pause] == ["", "", "paused", "asking"]


def test_play_again_keeps_each_phone_in_its_seat():
    studio = Studio()
    show_codes(studio)
    phones = ("a" * 64, "", "c" * 64)
    studio.stage.open(routes.Result(sample_match(played_game(), TRIO)._replace(phones=phones)))
    studio.wait(10)
    studio.tap("play-again")
    assert studio.stage.top.match.phones == studio.store.current.phones == phones


def test_a_problem_is_told_and_the_game_goes_on():
    studio = Studio()
    show_codes(studio).offline = True
    assert "Phones cannot join: the box is not on a network." in said(studio)
    studio.tap("done")
    assert studio.stage.top.match is studio.stage.runner.table.match


def test_with_a_hotspot_the_code_that_joins_it_comes_before_the_seats():
    studio = Studio()
    hotspot(studio)
    desk = studio.stage.parts.phones
    assert {"Up&Down", "three of hearts"} <= set(said(studio))
    assert "mobile data off" in " ".join(said(studio))
    assert not desk.invited
    studio.tap("joined")
    assert "mobile data off" in " ".join(said(studio))
    assert len(desk.invited) == 3
    studio.tap("wifi")
    assert "three of hearts" in said(studio)
    assert not desk.invited


def test_guests_who_all_have_phones_are_not_asked_to_join_again():
    studio = Studio()
    studio.stage.parts = studio.stage.parts._replace(hotspot=HOTSPOT)
    show_codes(studio, phones=("a" * 64, "b" * 64, "c" * 64))
    assert "Not connected" in said(studio)


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbar-tools")
def test_a_camera_reads_an_awkward_name_and_password_from_the_screen(tmp_path):
    studio = Studio()
    hotspot(studio, HOTSPOT._replace(name="Кафе; 1", password=Password('a\\b;c,d:e"f #')))
    studio.wait(0)
    pygame.image.save(studio.canvas, str(tmp_path / "screen.png"))
    read = subprocess.run(["zbarimg", "--nodbus", "--raw", "-Sbinary", tmp_path / "screen.png"], capture_output=True)
    assert read.stdout.decode().strip() == r"WIFI:T:WPA;S:Кафе\; 1;P:a\\b\;c\,d\:e\"f #;;"
