from kiosk import config
from kiosk.gallery.harness import Harness
from kiosk.gallery.scenes_owner import type_pin
from kiosk.ui import routes

PIN = "0420"


def box(store=None, idle=None, **owner):
    settings = config.defaults()
    settings = settings._replace(owner=settings.owner._replace(**owner), idle=idle or settings.idle)
    return Harness(settings=settings, store=store)


def in_the_menu(store=None, idle=None):
    harness = box(store, idle, pin=PIN)
    harness.host.open(routes.Owner())
    type_pin(harness, PIN)
    return harness


def showing(harness):
    return type(harness.host.top).__name__


def texts(harness):
    return "\n".join(words.text for words in harness.host.page.words)
