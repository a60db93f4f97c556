from kiosk import config
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_owner import type_pin
from kiosk.ui.gallery.studio import Studio

PIN = "0420"


def box(store=None, idle=None, **owner):
    settings = config.defaults()
    settings = settings._replace(owner=settings.owner._replace(**owner), idle=idle or settings.idle)
    return Studio(settings=settings, store=store)


def in_the_menu(store=None, idle=None):
    studio = box(store, idle, pin=PIN)
    studio.stage.open(routes.Owner())
    type_pin(studio, PIN)
    return studio


def showing(studio):
    return type(studio.stage.top).__name__


def texts(studio):
    return "\n".join(words.text for words in studio.stage.page.words)
