"""Everything that the owner should be told, gathered from the parts that know."""

from kiosk import __version__
from kiosk.i18n import _, ngettext
from kiosk.storage import Health, Missing, Notice, Store
from kiosk.storage.words import describe
from kiosk.ui.parts import Parts, Updater


def troubles(parts: Parts) -> tuple[str, ...]:
    """Plain sentences in the current language, the gravest first."""
    return (
        *_about_the_scores(parts.store),
        *filter(None, [failed_update(parts.updater)]),
        *(mistake.say(_) for mistake in parts.loaded.mistakes),
        *parts.art.problems,
        *([parts.phones.problem] if parts.phones and parts.phones.problem else []),
    )


def _about_the_scores(store: Store) -> tuple[str, ...]:
    """Missing games are told until the owner acknowledges them: a guest cannot wave them away."""
    health, missing = store.health, store.missing
    if missing == Missing():
        return describe(health)
    others = tuple(notice for notice in health.notices if notice is not Notice.GAMES_LOST)
    lost = [_about_the_loss(missing)] if missing.unacknowledged else []
    return (*describe(Health(health.trouble)), *lost, *describe(Health(notices=others)))


def _about_the_loss(missing: Missing) -> str:
    if missing.uncounted:
        return _("The newest games may be missing from the memory card.")
    words = ngettext(
        "{count} past game is missing from the memory card.",
        "{count} past games are missing from the memory card.",
        missing.games,
    )
    return words.format(count=missing.games)


def how_many_missing(missing: Missing) -> str:
    """Empty if none is."""
    if missing.uncounted:
        return _("Missing: {count} or more").format(count=missing.games) if missing.games else _("Some may be missing")
    return _("Missing: {count}").format(count=missing.games) if missing.games else ""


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
