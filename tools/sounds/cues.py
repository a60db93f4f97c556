"""Defines every cue: how it is made, how loud it is, and in how many variants."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.sounds.things import knock, marimba, music_box, pat, rub, snap, stroke
from tools.sounds.waves import Wave, in_room, mix

# Loudness in dBFS, as mastering.loudness measures it. What is heard most often is softest.
TICK = -33.0
PAPER = -25.0
NOTE = -21.0
TUNE = -18.0


def shuffle(random: Generator) -> Wave:
    """Make a riffle that gathers speed, the arched cards falling flat, and two taps to square the pack."""
    gaps = np.linspace(0.019, 0.008, 36) * random.uniform(0.6, 1.4, 36)
    moments = np.cumsum(gaps) - gaps[0]
    force = (0.55 + 0.45 * np.sin(np.linspace(0, np.pi, 36))) * random.uniform(0.6, 1, 36)
    riffle = [(float(moments[n]), snap(random, 1.2 if n % 2 else 0.95) * force[n]) for n in range(36)]
    bridge = [(0.53 + n * 0.007 + random.uniform(0, 0.004), snap(random, 1.5) * 0.36 * 0.94**n) for n in range(24)]
    air = (0.5, 0.24 * rub(random, 0.26, 700, 3600, 0.35))
    taps = (0.82, 0.7 * pat(random)), (0.82, 0.4 * knock(random, 700, 0.008)), (0.93, 0.55 * pat(random))
    return in_room(random, mix(*riffle, *bridge, air, *taps), 0.15, 0.03)


def deal(random: Generator) -> Wave:
    """The thumb flicks a card off the pack, and it skims away."""
    skim = rub(random, random.uniform(0.085, 0.115), 1100, random.uniform(3400, 4800), 0.25)
    return in_room(random, mix((0, snap(random, random.uniform(0.95, 1.25))), (0.004, 0.55 * skim)), 0.12, 0.02)


def card(random: Generator) -> Wave:
    """One edge touches, the card falls flat, and it slides to rest."""
    flat = random.uniform(0.006, 0.014)
    slide = rub(random, random.uniform(0.08, 0.13), 800, random.uniform(2600, 3800), 0.2)
    edge = snap(random, random.uniform(1.2, 1.6)) * random.uniform(0.4, 0.7)
    return in_room(random, mix((0, edge), (flat, pat(random)), (flat + 0.008, 0.26 * slide)), 0.14, 0.022)


def trump(random: Generator) -> Wave:
    """Make the sound of a card put down firmly, with two bright notes."""
    glint = (0.012, 0.45 * music_box(random, "G5", 0.1)), (0.06, 0.5 * music_box(random, "D6", 0.13))
    return in_room(random, mix((0, snap(random, 1.3)), (0.005, pat(random)), *glint), 0.22, 0.05)


def trick(random: Generator) -> Wave:
    """Make the sound of three cards swept over the cloth into a pile."""
    sweep = rub(random, 0.3, 550, random.uniform(2200, 2800), 0.4)
    meeting = [(at + random.uniform(0, 0.015), 0.4 * snap(random, 1.5)) for at in (0.14, 0.19)]
    whole = mix((0, 0.3 * snap(random, 1.7)), (0, 0.5 * sweep), *meeting, (0.26, 0.7 * pat(random)))
    return in_room(random, whole, 0.14, 0.025)


def bid(random: Generator) -> Wave:
    return in_room(random, mix((0, marimba(random, "D5", 0.06)), (0, 0.3 * knock(random, 1175, 0.012))), 0.18, 0.04)


def turn(random: Generator) -> Wave:
    """Make two notes that rise by a fourth, like a polite question."""
    return in_room(random, mix((0, 0.7 * marimba(random, "D5", 0.08)), (0.1, marimba(random, "G5", 0.11))), 0.2, 0.05)


def refusal(random: Generator) -> Wave:
    """Make two dull knocks, the second lower."""
    return in_room(random, mix((0, knock(random, 494, 0.024)), (0.11, knock(random, 392, 0.032))), 0.15, 0.03)


def pencil(random: Generator) -> Wave:
    strokes = []
    at = 0.0
    lengths = random.uniform(0.05, 0.125, 8)
    for number, length in enumerate(lengths * 0.68 / lengths.sum()):
        strokes.append((at, stroke(random, length, number % 2 == 0) * random.uniform(0.65, 1)))
        at += length + (0.045 if number % 3 == 2 else 0.004)
    return in_room(random, mix(*strokes), 0.1, 0.015)


def made(random: Generator) -> Wave:
    notes = [(n * 0.075, marimba(random, note, 0.1) * (0.7 + 0.1 * n)) for n, note in enumerate(("G5", "B5", "D6"))]
    return in_room(random, mix(*notes, (0.15, 0.3 * music_box(random, "G6", 0.15))), 0.25, 0.07)


def failed(random: Generator) -> Wave:
    """Make two soft falling notes, so that a failed bid does not sound like a buzzer."""
    notes = (0, marimba(random, "E5", 0.09)), (0.16, marimba(random, "B4", 0.15)), (0.16, 0.3 * marimba(random, "G4"))
    return in_room(random, mix(*notes), 0.22, 0.06)


def win(random: Generator) -> Wave:
    run = (0, "D5"), (0.11, "G5"), (0.22, "B5"), (0.33, "D6"), (0.55, "B5"), (0.66, "D6")
    tune = [(at, 0.75 * marimba(random, note, 0.11)) for at, note in run]
    chord = [(0.85 + n * 0.018, 0.45 * marimba(random, note, 0.24)) for n, note in enumerate(("G4", "D5", "B5"))]
    chimes = (0.88, "G6", 0.55), (1.06, "D6", 0.2), (1.15, "G6", 0.18), (1.24, "B6", 0.18)
    sparkle = [(at, force * music_box(random, note, 0.24)) for at, note, force in chimes]
    return in_room(random, mix(*tune, *chord, *sparkle), 0.3, 0.1)


def lose(random: Generator) -> Wave:
    """Make a falling, slowing tune on a music box, which still ends on the major chord."""
    fall = (0, "B5"), (0.21, "A5"), (0.44, "E5"), (0.74, "D5")
    tune = [(at, 0.7 * music_box(random, note, 0.17)) for at, note in fall]
    chord = [(0.76 + n * 0.03, 0.4 * marimba(random, note, 0.22)) for n, note in enumerate(("G4", "B4"))]
    return in_room(random, mix(*tune, *chord), 0.3, 0.09)


def tap(random: Generator) -> Wave:
    return knock(random, 1175, 0.007)


class Cue(NamedTuple):
    """A Cue is the recipe for one sound, with its loudness in dBFS and its number of variants."""

    make: Callable[[Generator], Wave]
    loudness: float
    variants: int = 1


CUES = {
    "shuffle": Cue(shuffle, PAPER + 1),
    "deal": Cue(deal, PAPER - 2, 5),
    "card": Cue(card, PAPER, 8),
    "trump": Cue(trump, NOTE),
    "trick": Cue(trick, PAPER, 3),
    "bid": Cue(bid, NOTE - 1),
    "turn": Cue(turn, NOTE),
    "refusal": Cue(refusal, NOTE - 1),
    "pencil": Cue(pencil, PAPER - 1, 2),
    "made": Cue(made, TUNE - 1),
    "failed": Cue(failed, NOTE + 1),
    "win": Cue(win, TUNE),
    "lose": Cue(lose, NOTE + 1),
    "tap": Cue(tap, TICK),
}
