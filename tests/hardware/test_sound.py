import os
import wave
from itertools import pairwise, permutations

import pygame
import pytest

from kiosk.hardware import speaker
from kiosk.hardware.machine import Machine
from tests.hardware.helpers import configured, finding
from tools.fake_pi import HDMI, JACK, USB


@pytest.fixture(autouse=True)
def cues(tmp_path, monkeypatch):
    folder = tmp_path / "sounds"
    folder.mkdir()
    for name in ("your-turn", "card-1", "card-2", "card-3"):
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, 44100, 0, "NONE", ""))
            file.writeframes(b"\0\x10" * 441000)
    monkeypatch.setattr(speaker, "resource", lambda _: folder)
    return folder


@pytest.mark.parametrize("cards", list(permutations([JACK, HDMI, USB])))
@pytest.mark.parametrize(("setting", "chosen"), [("auto", "Device"), ("headphones", "Headphones")])
def test_the_same_card_is_chosen_whatever_its_number(start, pi, cards, setting, chosen):
    pi.set_sound_cards(*cards)
    start(configured(sound={"card": setting}))
    assert pi.mixer.device == f"plughw:CARD={chosen},DEV=0"


@pytest.mark.parametrize(("state", "turned_up"), [("/var/lib/updown", ["'PCM',0", "'Speaker',1"]), ("", [])])
def test_only_the_service_turns_a_speaker_up_and_never_its_microphone(start, pi, monkeypatch, state, turned_up):
    monkeypatch.setenv("STATE_DIRECTORY", state)
    names = ("'PCM',0", "'Speaker',1", "'Mic',0", "'PCM Capture Source',0", "'Auto Gain Control',0")
    pi.answer = "".join(f"Simple mixer control {name}\n" for name in names)
    pi.set_sound_cards(JACK, USB)
    start()
    assert [command for command in pi.commands if "sset" in command] == [
        ["amixer", "--device", "hw:CARD=Device", "sset", name, "playback", "0dB", "unmute"] for name in turned_up
    ]


def test_a_speaker_whose_level_cannot_be_set_still_plays(start, pi, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", "/var/lib/updown")
    pi.refusal = "amixer: Invalid command!"
    assert finding(start(), "Sound").ok


def test_a_card_that_only_records_is_passed_over(start, pi):
    pi.set_sound_cards(USB, JACK)
    (pi.root / "dev/snd/pcmC0D0p").rename(pi.root / "dev/snd/pcmC0D0c")
    start()
    assert "Headphones" in pi.mixer.device


def test_a_card_that_does_not_open_gives_way_to_the_next(start, pi):
    pi.set_sound_cards(USB, HDMI)
    pi.mixer.broken = {"Device"}
    start()
    assert pi.mixer.device == "sysdefault:CARD=vc4hdmi0"


def test_a_failing_card_is_logged_once_and_tried_ever_more_seldom(start, pi, caplog):
    pi.mixer.broken = {"Headphones"}
    pi.gpio.fault = RuntimeError()
    box = start()
    pi.run_for(600)
    box.speaker.play("card")
    assert (pi.mixer.played, caplog.text.count("524")) == ([], 1)
    assert 2 < pi.mixer.attempts < 10


def test_a_misnamed_card_lists_the_names_there_are(start):
    assert "Headphones" in finding(start(configured(sound={"card": "Speakers"})), "Sound").cure


def test_a_speaker_can_be_pulled_out_and_plugged_in_again(start, pi):
    pi.set_sound_cards(USB)
    box = start()
    pi.set_sound_cards()
    pi.run_for(3)
    box.speaker.play("card")
    assert (pi.mixer.played, finding(box, "Sound").found) == ([], "There is no sound card.")
    pi.set_sound_cards(USB)
    pi.run_for(3)
    box.speaker.play("your-turn")
    assert [name for name, _ in pi.mixer.played] == ["your-turn"]


def test_a_card_that_sdl_gives_up_on_is_opened_again(start, pi):
    box = start()
    pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
    box.wait(0)
    pi.run_for(60)
    assert pi.mixer.attempts == 2
    assert pi.mixer.device


def test_a_card_that_drops_out_now_and_then_is_always_soon_back(start, pi):
    box = start()
    for drop in range(1, 9):
        pi.run_for(60)
        pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
        box.wait(0)
        pi.run_for(3)
        assert pi.mixer.attempts == 1 + drop


def test_a_card_that_drops_out_at_once_is_tried_ever_more_seldom(start, pi):
    box = start()
    for _ in range(600):
        box.speaker.dropped |= pi.mixer.device is not None
        pi.run_for(1)
    assert 2 < pi.mixer.attempts < 10


def test_variants_take_turns_and_an_unknown_cue_is_silence(start, pi):
    box = start()
    for cue in ["card", "trumpet"] * 80:
        box.speaker.play(cue)
    names = [name for name, _ in pi.mixer.played]
    assert (len(names), set(names)) == (80, {"card-1", "card-2", "card-3"})
    assert all(one != other for one, other in pairwise(names))


def test_volume_follows_the_ear(start, pi):
    box = start(configured(sound={"volume": 50}))
    for volume in (100, 1, 0, 0):
        box.speaker.play("card")
        box.speaker.set_volume(volume)
    assert [gain for _, gain in pi.mixer.played] == [0.25, 1, 1 / 128]


def test_the_mixer_rests_in_the_dark(start, pi):
    box = start()
    box.set_brightness(0)
    pi.run_for(0.01)
    assert pi.mixer.device is None
    box.set_brightness(100)
    pi.run_for(0.01)
    assert pi.mixer.device is not None


def test_the_real_mixer_plays_a_cue_and_survives_a_damaged_file(cues, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    (cues / "win.wav").write_text("not a sound")
    real = speaker.Speaker("auto", 70, False, Machine())
    real.refresh()
    real.play("win")
    assert not pygame.mixer.get_busy()
    real.play("card")
    assert pygame.mixer.get_busy()
    real.close()
    assert pygame.mixer.get_init() is None
