"""Where the configuration is looked for, and where games and caches are kept."""

import os
from collections.abc import Iterator
from pathlib import Path

SERVICE_DATA = Path("/var/lib/updown")
SYSTEM_CONFIG_FOLDERS = (Path("/boot/firmware/updown"), Path("/etc/updown"))
CRASHES = "crashes.log"  # In the data folder.
# Notepad adds .txt and hides it.
_CONFIG_NAMES = ("config.yaml", "config.yaml.txt", "config.yml")


def config_files() -> Iterator[Path]:
    """Yield the files to try, in order, when neither --config nor $UPDOWN_CONFIG names one."""
    for folder in (_users_folder("XDG_CONFIG_HOME", ".config"), *SYSTEM_CONFIG_FOLDERS):
        yield from (folder / name for name in _CONFIG_NAMES)


def twins_of(file: Path) -> list[Path]:
    """List the files beside this one that an owner could mistake for it, such as config.yaml.txt."""
    names = _CONFIG_NAMES if file.name in _CONFIG_NAMES else (f"{file.name}.txt",)
    return [file.parent / name for name in names if name != file.name and os.access(file.parent / name, os.F_OK)]


def data_folder(flag: Path | None) -> Path:
    """Return the folder of saved games: the flag's, else the service's on an installed box, else the user's."""
    if flag is not None:
        return flag
    if state := _state_directory():
        return state
    if not os.environ.get("XDG_DATA_HOME") and os.access(SERVICE_DATA, os.F_OK):
        return SERVICE_DATA
    return _users_folder("XDG_DATA_HOME", ".local/share")


def brought_pictures(data: Path) -> Path:
    """Return the folder for pictures from a stick. On a card, the game cannot write beside config.yaml."""
    return data / "pictures"


def picture_folders(config_file: Path | None, data: Path | None) -> list[Path]:
    """List the folders of the owner's pictures. Of two pictures with one name, the earlier folder's is used."""
    beside = [config_file.parent / "pictures"] if config_file else []
    return list(dict.fromkeys((brought_pictures(data_folder(data)), *beside)))


def folders_on_a_stick(stick: Path) -> list[Path]:
    """Return where an owner may have put files for the box: a folder named "updown", and the stick's top."""
    return [*(path for path in sorted(stick.iterdir()) if path.name.casefold() == "updown" and path.is_dir()), stick]


def config_files_on(stick: Path) -> list[Path]:
    """List the configuration files on a stick, those in its "updown" folder first."""
    files = [file for folder in folders_on_a_stick(stick) for file in sorted(folder.iterdir())]
    return [file for file in files if file.name.casefold() in _CONFIG_NAMES]


def cache_folder() -> Path:
    """Return the folder for files that can be made again, such as converted pictures."""
    state = _state_directory()
    return state / "cache" if state else _users_folder("XDG_CACHE_HOME", ".cache")


def runs_as_the_service() -> bool:
    """Whether systemd has started this program as the box's game, on a card or on an installed box."""
    return _state_directory() is not None


def _state_directory() -> Path | None:
    """Return the folder that systemd gives the service for its data, or None outside the service."""
    first = os.environ.get("STATE_DIRECTORY", "").partition(":")[0]
    return Path(first) if first else None


def _users_folder(variable: str, under_home: str) -> Path:
    base = Path(os.environ.get(variable, ""))
    if not base.is_absolute():
        # Unlike Path.home(), this does not raise for a user who has no home.
        base = Path(os.path.expanduser("~"), under_home)  # noqa: PTH111
    return base / "updown"
