"""The screen that takes in a config.yaml from a stick. Its values are saved as if they were set on the screen."""

from typing import Any

from kiosk.config import ConfigMistake
from kiosk.config.keys import SETTINGS, WIRING
from kiosk.config.loading import Offered, offered_on
from kiosk.config.looks import BUILT_IN
from kiosk.i18n import N_, _, ngettext
from kiosk.session.owner_changes import changes_among
from kiosk.session.pin import PIN
from kiosk.ui.owner.settings.pages import CANNOT_SAVE, GROUPS
from kiosk.ui.owner.settings.rotation import configure_trying_rotation
from kiosk.ui.owner.settings.setting import label_of
from kiosk.ui.owner.stick.backup_work import about_restarting
from kiosk.ui.owner.stick.screen import Button, Row, StickScreen
from kiosk.ui.screen import Host


class StickSettings(StickScreen[Offered]):
    """The screen that shows what the config.yaml on a stick would change, and offers to apply it."""

    title = N_("Settings from a stick")
    nothing = N_("There is no config.yaml on this stick")
    advice = N_(
        "Copy your config.yaml onto the stick, outside any folder. You will see what it changes before it does."
    )

    def __init__(self, host: Host) -> None:
        data = host.parts.store.folder
        super().__init__(host, lambda stick: [file] if (file := offered_on(stick, data)) else [])

    def rows(self) -> list[Row]:
        if not self.stick.items:
            return []
        if self._files_differ():
            words = _("Nothing has been changed. Leave only the one that you want, and plug its stick in again.")
            return [Row("warning", _("There is more than one config.yaml"), words)]
        file = self.stick.items[0]
        if file.mistakes:
            return _about_mistakes(file.mistakes)
        changes = [self._change(key, value) for key, value in self._changes().items()]
        return changes or [self._no_change(file), *about_restarting(self.parts)]

    def buttons(self) -> list[Button]:
        if not self.stick.items or self._files_differ():
            return []
        changes = self._changes()
        label = _("Apply: {count}").format(count=len(changes))
        return [Button("take", label, lambda: configure_trying_rotation(self.host, changes))] if changes else []

    def _files_differ(self) -> bool:
        """Whether several sticks or partitions have files that disagree."""
        return any(file.values != self.stick.items[0].values for file in self.stick.items)

    def _changes(self) -> dict[str, Any]:
        return changes_among(self.stick.items[0].values, self.parts.settings)

    def _change(self, key: str, value: Any) -> Row:
        about = SETTINGS[key]
        if key == PIN or (key == "wifi.password" and value):
            words = _("It becomes the one in the file.")
        elif key in BUILT_IN and value not in (*BUILT_IN[key], *self.parts.art.owners(key)):
            words = _("Bring its picture in too, under “Pictures from a stick”.")
        else:
            words = _("Now: {old}  ·  In the file: {new}").format(
                old=self._label(key, self.parts.settings[key]), new=self._label(key, value)
            )
        icon = "wrench" if key in WIRING else GROUPS[about.group].icon
        return Row(icon, _(about.title) if about.title else key, words)

    def _label(self, key: str, value: Any) -> str:
        return label_of(self.host.page, key, value) if SETTINGS[key].form else str(value)

    def _no_change(self, file: Offered) -> Row:
        if not file.values:
            return Row("warning", file.name, _("This file sets nothing. Text after # is a comment."))
        if not self.parts.store.health.saving or self.parts.settings.wifi_file.has_failed:
            return Row("warning", "", _(CANNOT_SAVE))
        return Row("check", _("The box has this file's settings"), _("You can take the stick out."))


def _about_mistakes(mistakes: tuple[ConfigMistake, ...]) -> list[Row]:
    title = ngettext("The file has {count} mistake", "The file has {count} mistakes", len(mistakes))
    words = _("Nothing has been changed. Mend the file on a computer, and plug the stick in again.")
    return [
        Row("sheet", title.format(count=len(mistakes)), words),
        *(Row("warning", "", mistake.say(_)) for mistake in mistakes),
    ]
