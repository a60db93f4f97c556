"""What the box does when left alone: it asks, puts the game aside, plays by itself, dims and goes dark."""

from enum import IntEnum
from math import inf
from typing import NamedTuple, Protocol

from kiosk.inputs import Key, Phase, Touch
from kiosk.ui import routes
from kiosk.ui.pointer import Pointer
from kiosk.ui.screen import Host, Screen

DIM_SHARE = 0.3  # Of the chosen brightness.


class Rest(IntEnum):
    """How far the box has gone to sleep. Each stage is timed by the key of its name under `idle` in config.yaml."""

    AWAKE = 0
    ASK = 1
    PUT_ASIDE = 2
    ATTRACT = 3
    DIM = 4
    DARK = 5


class _NextStage(NamedTuple):
    """The stage that comes next if nobody touches the box, and when."""

    rest: Rest
    begins_at: float


class _Shell(Host, Protocol):
    """The screens' host, together with its pointer, which `Idle` tells to forget the finger."""

    pointer: Pointer


class Idle:
    """Counts the time since anybody touched the box, and takes it through the stages of `Rest`."""

    def __init__(self, host: _Shell) -> None:
        self.rest = Rest.AWAKE
        self._host = host
        self._since = host.now
        self._beneath: Screen | None = None  # What to go back to from the question or the attract screen.

    @property
    def asleep(self) -> bool:
        return self.rest >= Rest.ATTRACT

    @property
    def brightness(self) -> int:
        full = self._host.parts.choices.brightness
        if self.rest is Rest.DIM:
            return max(1, round(full * DIM_SHARE))
        return 0 if self.rest is Rest.DARK else full

    @property
    def wakes_at(self) -> float:
        upcoming = self._upcoming()
        return upcoming.begins_at if upcoming else inf

    def update(self) -> None:
        while (upcoming := self._upcoming()) and self._host.now >= upcoming.begins_at:
            self.rest = upcoming.rest
            self._since = upcoming.begins_at
            self._enter(self.rest)

    def stir(self) -> bool:
        """Wake the box, because somebody is here. Returns True if that changed what is on the screen."""
        host = self._host
        noticeable = self.asleep or self._beneath is not None
        self.rest = Rest.AWAKE
        self._since = host.now
        if noticeable:
            self._uncover()
            host.apply_choices()
            host.guard()
        return noticeable

    def swallows(self, event: Key | Touch) -> bool:
        """Wake the box if a touch or press goes down. Return True if the event must do nothing else."""
        if event.phase is Phase.DOWN:
            return self.stir()
        return self.asleep or self._beneath is not None

    def _upcoming(self) -> _NextStage | None:
        """Return the next stage that is switched on. A screen's patience lengthens only the first wait."""
        for rest in Rest:
            if rest > self.rest and (seconds := getattr(self._host.parts.config.idle, rest.name.lower())) is not None:
                patience = max([screen.patience for screen in self._host.screens]) if self.rest is Rest.AWAKE else 1
                return _NextStage(rest, self._since + seconds * patience)
        return None

    def _enter(self, rest: Rest) -> None:
        host = self._host
        host.pointer.let_go()
        host.screens[-1].covered()
        playing = any(screen.match and screen.match.begun and not screen.match.over for screen in host.screens)
        if rest is Rest.ASK and playing:
            self._beneath = host.screens[-1]
            host.open(routes.StillPlaying())
        elif rest is Rest.PUT_ASIDE:
            self._beneath = None
            host.runner.put_aside()
            host.parts.choices.forget()
            host.open(routes.Home())
        elif rest is Rest.ATTRACT:
            self._uncover()
            self._beneath = host.screens[-1]
            host.open(routes.Attract())
        elif rest is Rest.DARK:
            self._uncover()  # Nobody can see it, so the box stops playing by itself and cools down.
        host.apply_choices()

    def _uncover(self) -> None:
        """Close the question or the attract screen, if one is showing."""
        if self._beneath in self._host.screens:
            self._host.pop_to(self._beneath)
        self._beneath = None
