"""Imitates the things that make the noises: card, cloth, wood, a pencil, a marimba and a music box."""

import numpy as np
from numpy.random import Generator

from tools.sounds.waves import Wave, mix, noise, ring, struck, swell, times

_SEMITONES = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """Return the hertz of a note such as "G5". Every tune is in G major, so cues that overlap agree."""
    return float(440 * 2 ** (_SEMITONES[note[0]] / 12 + int(note[1]) - 4))


def rub(random: Generator, length: float, low: float, high: float, crest: float, rough: float = 0.3) -> Wave:
    """Imitate one surface drawn over another. Fibres catch and let go, which makes the hiss uneven."""
    grain = np.maximum(1 + rough * noise(random, length, 30, 260), 0.1)
    return noise(random, length, low, high) * grain * swell(length, crest)


def snap(random: Generator, size: float = 1) -> Wave:
    """Imitate a bent card springing straight: a burst of air, and the card's own heavily damped modes."""
    modes = [(hertz * random.uniform(0.88, 1.12) / size, 0.7, 0.003 * size) for hertz in (1150, 1900, 3100)]
    return noise(random, 0.04, 1100 / size, 5200) * struck(0.04, 0.0007, 0.0035 * size) + ring(0.04, 0.0006, modes)


def pat(random: Generator) -> Wave:
    """Imitate something flat landing on cloth over wood."""
    shift = random.uniform(0.88, 1.14)
    board = ring(0.11, 0.002, [(210 * shift, 0.5, 0.02), (430 * shift, 0.7, 0.014), (760 * shift, 0.6, 0.01)])
    return board + noise(random, 0.11, 450 * shift, 2100 * shift) * struck(0.11, 0.0015, 0.016)


def knock(random: Generator, hertz: float, decay: float) -> Wave:
    """Imitate a block of wood, whose overtones are not harmonics."""
    length = decay * 7
    modes = [(hertz, 1.0, decay), (hertz * 1.58, 0.5, decay * 0.6), (hertz * 2.57, 0.32, decay * 0.35)]
    return ring(length, 0.001, modes) + 0.2 * noise(random, length, 700, 3200) * struck(length, 0.0007, 0.003)


def marimba(random: Generator, note: str, decay: float = 0.13) -> Wave:
    """Imitate a rosewood bar, tuned as makers tune it to 1 : 4 : 10, under a wool mallet."""
    hertz = pitch(note)
    length = decay * 6
    modes = [(hertz, 1.0, decay), (hertz * 2, 0.08, decay / 2), (hertz * 3.98, 0.22, decay / 4)]
    bar = ring(length, 0.002, [*modes, (hertz * 9.9, 0.03, decay / 12)])
    return bar + 0.09 * noise(random, length, 400, 2400) * struck(length, 0.001, 0.006)


def music_box(random: Generator, note: str, decay: float = 0.2) -> Wave:
    """Imitate a plucked steel tooth, and its twin tuned a hair apart so that they shimmer."""
    hertz = pitch(note)
    length = decay * 6
    teeth = [(hertz, 1.0, decay), (hertz * 1.003, 0.3, decay), (hertz * 2, 0.12, decay / 2)]
    comb = ring(length, 0.0015, [*teeth, (hertz * 6.27, 0.07, decay / 7)])
    return comb + 0.04 * noise(random, length, 1500, 5000) * struck(length, 0.0007, 0.003)


def stroke(random: Generator, length: float, downward: bool) -> Wave:
    """Imitate one line in pencil: the point lands, then scratches, brighter the faster it moves."""
    crest = random.uniform(0.3, 0.6)
    body = rub(random, length, 700, 2000 if downward else 2800, crest, rough=0.5)
    speed = np.sin(np.pi * times(length) / length) ** 2
    grit = rub(random, length, 2400, 4200 if downward else 5400, crest, rough=0.7) * speed
    landing = knock(random, random.uniform(820, 980), 0.004) * (1.3 if downward else 0.4)
    return mix((0, landing), (0.002, 0.7 * body + 0.5 * grit))
