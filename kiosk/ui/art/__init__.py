"""Cards, backs, tables, portraits and icons, at whatever size the screen needs."""

from kiosk.pictures.catalog import Choice
from kiosk.ui.art.icons import icon
from kiosk.ui.art.library import Art

__all__ = ["Art", "Choice", "icon"]
