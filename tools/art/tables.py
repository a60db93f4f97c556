"""Seamless table textures, woven from filtered noise for a 1600x960 screen. Arrays are indexed [row, column]."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]


class Loom:
    """Makes fields of one size that wrap round at the edges, so that tiles join unseen."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self.y, self.x = np.mgrid[:height, :width].astype(float)

    def noise(self, across: float, down: float | None = None) -> Field:
        """Blobs about `across` by `down` pixels, with mean 0 and deviation 1."""
        height, width = self.x.shape
        waves = (np.fft.rfftfreq(width) * across) ** 2 + (np.fft.fftfreq(height)[:, None] * (down or across)) ** 2
        spectrum = np.fft.rfft2(self._chance.normal(size=self.x.shape)) * np.exp(-4 * waves)
        field = np.fft.irfft2(spectrum, self.x.shape)
        return np.asarray((field - field.mean()) / field.std())

    def clouds(self, across: float, down: float | None = None, roughness: float = 0.55) -> Field:
        octaves = [self.noise(across / 2**n, (down or across) / 2**n) * roughness**n for n in range(7)]
        field = np.sum(octaves, axis=0)
        return np.asarray(field / field.std())

    def pebbles(self, cell: int) -> Field:
        """The height of rounded grains about `cell` pixels wide: 0 in the creases, up to 1."""
        rows, columns = (side // cell for side in self.x.shape)
        seeds = self._chance.random((2, rows, columns))
        x, y = (self.x + 1.5 * self.noise(12)) / cell, (self.y + 1.5 * self.noise(12)) / cell
        distances = []
        for down in (-1, 0, 1):
            for across in (-1, 0, 1):
                row, column = np.floor(y).astype(int) + down, np.floor(x).astype(int) + across
                seed = seeds[:, row % rows, column % columns]
                distances.append(np.hypot(column + seed[0] - x, row + seed[1] - y))
        nearest = np.sort(distances, axis=0)
        return np.asarray(np.tanh(3 * (nearest[1] - nearest[0])))


def _relief(height: Field) -> Field:
    """Return the shading of a relief that is lit from the upper left."""
    slope = np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))
    return np.asarray(slope / slope.std())


def _dyed(colour: tuple[int, int, int], light: Field) -> Field:
    return np.asarray(np.array(colour) * (1 + light[..., None]))


def baize() -> Field:
    loom = Loom(384, 384, 1)
    fibres = 0.03 * loom.noise(7, 1.6) + 0.03 * loom.noise(1.6, 7) + 0.04 * loom.noise(2)
    return _dyed((17, 86, 55), fibres + 0.012 * loom.noise(14))


def walnut() -> Field:
    loom = Loom(1600, 960, 2)
    plank = (loom.y // 192).astype(int)

    def sawn(field: Field) -> Field:
        """Cut a wood grain into planks, each from a different part of the log."""
        return np.asarray(field[loom.y.astype(int), (loom.x.astype(int) + plank * 617) % 1600])

    growth = sawn(loom.noise(1100, 150)) * 3.4 + sawn(loom.clouds(160, 30)) * 0.12 + loom.y / 24
    rings = (growth % 1) ** 2.2 - 0.31
    pores = np.minimum(loom.noise(26, 1.6) + 0.7, 0)
    light = (
        -0.2 * rings
        + 0.09 * pores
        + 0.06 * sawn(loom.noise(700, 16))
        + 0.035 * loom.noise(120, 3)
        + 0.02 * loom.noise(2)
    )
    light += np.array([0.03, -0.07, 0.05, -0.03, -0.09])[plank]
    joint = loom.y % 192
    return _dyed((88, 54, 32), np.where(joint < 3, -0.6, light + 0.12 * ((joint >= 3) & (joint < 5))))


def linen() -> Field:
    loom = Loom(768, 768, 3)
    warp, weft = np.cos(loom.x * np.pi / 4), np.cos(loom.y * np.pi / 4)
    threads = 0.055 * loom.noise(3, 90) + 0.055 * loom.noise(90, 3)
    return _dyed((42, 62, 91), threads + 0.1 * warp * weft + 0.03 * loom.noise(2))


def leather() -> Field:
    loom = Loom(768, 768, 4)
    grain = loom.pebbles(12)
    return _dyed(
        (88, 38, 34), 0.065 * _relief(grain) + 0.16 * (grain - 0.6) + 0.025 * loom.clouds(70) + 0.02 * loom.noise(2)
    )


def marble() -> Field:
    loom = Loom(1600, 960, 5)
    stone = _dyed((30, 46, 46), 0.15 * loom.clouds(260, roughness=0.72) + 0.07 * loom.noise(2))
    for slant, wander, width, strength in (
        (3, 0.11, 0.012, 0.9),
        (2, 0.22, 0.06, 0.4),
        (6, 0.2, 0.016, 0.5),
        (-2, 0.2, 0.008, 0.35),
    ):
        course = loom.x / 1600 * slant + loom.y / 960 * 2 + wander * loom.clouds(700, roughness=0.52)
        distance = np.abs(course % 1 - 0.5)
        vein = (0.75 * np.exp(-((distance / width) ** 2)) + 0.25 * np.exp(-distance / 0.07)) * strength
        vein *= np.clip(0.6 + 0.4 * loom.clouds(300), 0, 1)
        stone += (np.array((76, 86, 80)) - stone) * vein[..., None]
    return stone


def velvet() -> Field:
    loom = Loom(1600, 960, 6)
    crush = np.tanh(1.3 * loom.clouds(110, 80, 0.62))
    drape = np.sin(2 * np.pi * (loom.x / 1600 * 3 + loom.y / 960 * 2) + 1.3 * loom.noise(800))
    return _dyed((68, 30, 72), 0.075 * crush + 0.3 * (((1 + drape) / 2) ** 3 - 0.3) + 0.08 * loom.noise(2))


def slate() -> Field:
    loom = Loom(1024, 960, 7)
    layers = loom.clouds(420, 170, 0.5) * 2.2
    cleft = np.floor(layers) + np.clip((layers % 1) * 9, 0, 1)
    return _dyed((46, 51, 58), 0.045 * _relief(cleft) + 0.04 * loom.clouds(200, 60, 0.75) + 0.055 * loom.noise(2))


TEXTURES: dict[str, Callable[[], Field]] = {
    texture.__name__: texture for texture in (baize, walnut, linen, leather, marble, velvet, slate)
}
_BRIGHTEST = 0.08  # Under the game's own limit by what lossy compression may add.


def draw(name: str) -> bytes:
    """Return the named table as a PPM picture."""
    colours = np.clip(TEXTURES[name](), 0, 255)
    luminance = ((colours / 255 + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)
    colours *= np.minimum(1, _BRIGHTEST / luminance)[..., None] ** 0.5
    return b"P6 %d %d 255\n" % (colours.shape[1], colours.shape[0]) + colours.round().astype(np.uint8).tobytes()
