"""What keys mean, and holding a key or a button: repeats for left and right, and giving up on a stuck one."""

import pygame

from kiosk.inputs import Action, Edit, Key, Phase

KEYBOARD = {
    pygame.K_LEFT: Action.LEFT,
    pygame.K_UP: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_DOWN: Action.RIGHT,
    pygame.K_RETURN: Action.OK,
    pygame.K_KP_ENTER: Action.OK,
    pygame.K_SPACE: Action.OK,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.BACK,
    pygame.K_m: Action.MENU,
    ord("ь"): Action.MENU,  # The M key of a Russian layout.
    pygame.K_1: Action.SEAT1,
    pygame.K_2: Action.SEAT2,
    pygame.K_3: Action.SEAT3,
}

# While text is typed, these edit it, and of KEYBOARD only the next line's keys still stand in for buttons.
EDITS = {pygame.K_BACKSPACE: Edit.ERASE, pygame.K_ESCAPE: Edit.LEAVE, pygame.K_UP: Edit.UP, pygame.K_DOWN: Edit.DOWN}
BUTTONS_WHILE_TYPING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_KP_ENTER)

REPEATING = (Action.LEFT, Action.RIGHT)
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.12
STUCK_REPEATING = 10.0
STUCK = 60.0  # Long enough to think over a hand while holding a seat button.


class Held:
    def __init__(self) -> None:
        self._since: dict[Action, float] = {}
        self._repeat: tuple[Action, float] | None = None

    def change(self, action: Action, phase: Phase, now: float) -> list[Key]:
        """Every DOWN is followed by exactly one UP or CANCEL."""
        if phase is not Phase.DOWN:
            if self._repeat and self._repeat[0] is action:
                self._repeat = None
            return [] if self._since.pop(action, None) is None else [Key(action, phase)]
        before = self.change(action, Phase.CANCEL, now)
        self._since[action] = now
        # Any newer press ends the repeating, so a jammed arrow cannot drag the focus away from it.
        self._repeat = (action, now + FIRST_REPEAT) if action in REPEATING else None
        return [*before, Key(action, phase)]

    def tick(self, now: float) -> list[Key]:
        keys = []
        for action, since in list(self._since.items()):
            if now - since >= (STUCK_REPEATING if action in REPEATING else STUCK):
                keys += self.change(action, Phase.CANCEL, now)
        if self._repeat and now >= self._repeat[1]:
            self._repeat = (self._repeat[0], now + NEXT_REPEAT)
            keys.append(Key(self._repeat[0], Phase.REPEAT))
        return keys

    def next_repeat(self) -> float:
        return self._repeat[1] if self._repeat else float("inf")
