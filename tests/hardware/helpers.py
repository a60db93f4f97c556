import pygame

from kiosk.config import defaults


def configured(**sections):
    """The default configuration with changes, as in `configured(display={"rotation": 90})`."""
    config = defaults()
    return config._replace(**{name: getattr(config, name)._replace(**keys) for name, keys in sections.items()})


def post_finger(kind, x, y, panel=(800, 480), finger=1):
    """As SDL's evdev code does: positions are fractions of the last pixel."""
    fractions = {"x": x / (panel[0] - 1), "y": y / (panel[1] - 1)}
    pygame.event.post(pygame.event.Event(kind, touch_id=7, finger_id=finger, **fractions))


def finding(box, device):
    return next(finding for finding in box.findings() if finding.device == device)
