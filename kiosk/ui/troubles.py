"""Everything that the owner should be told, gathered from the parts that know."""

from kiosk import __version__
from kiosk.i18n import _
from kiosk.storage.words import describe
from kiosk.ui.parts import Parts, Updater


def troubles(parts: Parts) -> tuple[str, ...]:
    """Plain sentences in the current language, the gravest first."""
    return (
        *describe(parts.store.health),
        *filter(None, [failed_update(parts.updater)]),
        *(mistake.say(_) for mistake in parts.loaded.mistakes),
        *parts.art.problems,
        *([parts.phones.problem] if parts.phones and parts.phones.problem else []),
    )


def failed_update(updater: Updater | None) -> str | None:
    if updater is None or updater.failed is None:
        return None
    words = _("Version {failed} did not work, so the box has gone back to {version}.")
    return words.format(failed=updater.failed, version=__version__)


def about_the_trial(updater: Updater) -> str | None:
    """None unless this run of the program began as a trial."""
    if updater.on_trial:
        return _("Version {version} is on trial. Leave the box on for a minute.").format(version=__version__)
    if updater.kept_at is not None:
        return _("The update is complete: version {version} is kept.").format(version=__version__)
    return None
