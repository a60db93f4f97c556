"""Writes the sounds into assets/sounds."""

from kiosk.resources import resource
from tools.sounds.build import build

build(resource("assets/sounds"))
