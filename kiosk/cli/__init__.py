"""The `updown` command.

Each subcommand is a module of the same name here, with `add_arguments(parser)` and `run(options)`. Only the one that
is asked for is imported.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from kiosk import __version__
from kiosk.cli.common import CommandError, Parser, discard, tell

COMMANDS = {
    "run": "play the game (the default)",
    "simulate": "let computer players play whole games",
    "bot": "run one computer player on the bot protocol",
    "ladder": "measure the computer players against each other",
    "games": "list the finished games",
    "scores": "print the leaderboard",
    "players": "print the named people and their ratings",
    "export": "write the league as a page to print, and tables for a spreadsheet",
    "backup": "copy all games and choices into one file",
    "restore": "put a backup in the place of the games here, or undo that",
    "merge": "add the finished games of another box's backup",
    "acknowledge": "accept that the missing games are gone",
    "unpack-update": "check an update and unpack it, as a card does",
    "config": "check the configuration and print the settings",
    "doctor": "check the screen, touch, buttons, sound and storage",
    "gallery": "save a picture of every screen",
}
_INTERRUPTED = 130  # The status that shells give a command ended by Ctrl+C.
_COMMON_OPTIONS = ("--config", "--data-dir")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    status = 0
    try:
        if sys.stdout is None:
            raise CommandError("standard output is closed; send it to /dev/null instead.")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show every name.
        try:
            status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            _flush_results()
    except CommandError as error:
        tell(str(error))
        return error.status
    except BrokenPipeError:
        pass  # The reader has had enough, as `head` does.
    except OSError as error:
        tell(f"{error.filename or 'the system'} says: {error.strerror or error}.")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _flush_results() -> None:
    """Write out standard output. A closed pipe is no fault, and must not hide how the command ended."""
    try:
        sys.stdout.flush()
    except OSError as error:
        discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            raise


def _dispatch(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        _overview().print_help()
        return 0
    if arguments[:1] == ["--version"]:
        print("updown", __version__)
        return 0
    name, *its_arguments = _command_first(arguments)
    command = import_module(f"kiosk.cli.{name.replace('-', '_')}")
    parser = Parser(f"updown {name}", command.__doc__)
    command.add_arguments(parser)
    parser.accept_and_ignore(*_COMMON_OPTIONS)
    return int(command.run(parser.parse_args(its_arguments)))


def _overview() -> argparse.ArgumentParser:
    parser = Parser("updown", "`updown COMMAND --help` lists a command's options.", usage="updown [COMMAND] [OPTIONS]")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="updown", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary, description=summary)
    return parser


def _command_first(arguments: list[str]) -> list[str]:
    """Put the command's name first: the common options may stand before it, and `run` may be left out."""
    at = 0
    while at < len(arguments) and arguments[at].partition("=")[0] in _COMMON_OPTIONS:
        at += 1 if "=" in arguments[at] else 2
    if at >= len(arguments) or arguments[at].startswith("-"):
        return ["run", *arguments]
    if arguments[at] not in COMMANDS:
        raise CommandError(f"there is no command {arguments[at]!r}; choose from {', '.join(COMMANDS)}.")
    return [arguments[at], *arguments[:at], *arguments[at + 1 :]]
