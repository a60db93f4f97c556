"""Makes the README's pictures from the real screens, and its animation of a deal."""

from pathlib import Path

import pygame
from PIL import Image

from kiosk.gallery.harness import Harness, play_on, played_game
from kiosk.gallery.pictures import save, scenes, staged
from kiosk.gallery.scenes_table import RIVALS, sit
from kiosk.inputs import Input

FOLDER = Path(__file__).parent.parent / "docs/pictures"
STILLS = {
    "table": ("table-trick", "en"),
    "home": ("home", "ru"),
    "sheet": ("sheet", "en"),
    "friends": ("friends-flat-peek", "ru"),
    "four": ("table-four-your-turn", "en"),
    "deal-end": ("deal-end-four", "ru"),
    "player": ("player-page", "en"),
    "review": ("review-card", "en"),
    "looks": ("looks-table", "en"),  # Not the decks: those of other artists are not ours to publish.
}
FRAMES_A_SECOND = 20


class Camera(Harness):
    """This Harness lets time pass frame by frame, and keeps the frames once `frames` is a list."""

    frames: list[Image.Image] | None = None

    def step(self, inputs: list[Input], seconds: float = 0) -> None:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            super().step([], 1 / FRAMES_A_SECOND)
            if self.frames is not None:
                self.frames.append(Image.frombytes("RGB", (800, 480), pygame.image.tostring(self.canvas, "RGB")))
        super().step(inputs)


def film_a_deal(target: Path) -> None:
    camera = Camera()
    table = sit(camera, played_game(1).rewound(14), RIVALS).table  # The second deal's last card.
    while not camera.has("next-deal"):
        play_on(camera)
    camera.tap("next-deal")
    frames: list[Image.Image] = []
    camera.frames = frames
    while len(table.match.sheet.lines) < 3 or not camera.has("next-deal"):
        play_on(camera)
    camera.wait(5)
    # One palette and no dithering, so that what stands still takes no room.
    samples = Image.new("RGB", (800, 480 * 8))
    for row in range(8):
        samples.paste(frames[(row + 1) * len(frames) // 8 - 1], (0, 480 * row))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(target, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, loop=0)


def main() -> None:
    for name, (scene, language) in STILLS.items():
        save(staged(scenes()[scene], language).canvas, FOLDER / f"{name}.png")
    film_a_deal(FOLDER / "deal.gif")


if __name__ == "__main__":
    main()
