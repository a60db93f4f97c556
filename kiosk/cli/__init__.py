"""The `updown` command. Each subcommand is a module here with `add_arguments(parser)` and `run(options)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from kiosk import __version__
from kiosk.cli import (
    acknowledge,
    backup,
    bot,
    config,
    doctor,
    export,
    gallery,
    games,
    ladder,
    merge,
    players,
    restore,
    run,
    scores,
    simulate,
    unpack_update,
)
from kiosk.cli.common import CommandError, Parser

_COMMANDS = {
    "run": (run, "play the game (the default)"),
    "simulate": (simulate, "let computer players play whole games"),
    "bot": (bot, "run one computer player on the bot protocol"),
    "ladder": (ladder, "measure the computer players against each other"),
    "games": (games, "list the finished games"),
    "scores": (scores, "print the leaderboard"),
    "players": (players, "print the named people and their ratings"),
    "export": (export, "write the league as a page to print, and tables for a spreadsheet"),
    "backup": (backup, "copy all games and choices into one file"),
    "restore": (restore, "put a backup in the place of the games here, or undo that"),
    "merge": (merge, "add the finished games of another box's backup"),
    "acknowledge": (acknowledge, "accept that the missing games are gone"),
    "unpack-update": (unpack_update, "check an update and unpack it, as a card does"),
    "config": (config, "check the configuration and print the settings"),
    "doctor": (doctor, "check the screen, touch, buttons, sound and storage"),
    "gallery": (gallery, "save a picture of every screen"),
}
COMMANDS = {name: summary for name, (_, summary) in _COMMANDS.items()}
_COMMON_OPTIONS = ("--config", "--data-dir")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        if sys.stdout is None:
            raise CommandError("standard output is closed; send it to /dev/null instead.")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show every name.
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except CommandError as error:
        print(f"updown: {error}", file=sys.stderr)
        return error.status
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"updown: {error.filename or 'the system'} says: {error.strerror or error}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _dispatch(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        _parser().print_help()
        return 0
    if arguments[:1] == ["--version"]:
        print("updown", __version__)
        return 0
    options, unknown = _parser().parse_known_args(_command_first(arguments))
    if unknown:  # Left to argparse, the message would point at the help of `updown`, not at the command's.
        options.parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return int(options.run(options))


def _parser() -> argparse.ArgumentParser:
    parser = Parser("updown", "`updown COMMAND --help` lists a command's options.", usage="updown [COMMAND] [OPTIONS]")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="updown", required=True)
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        module.add_arguments(command)
        command.overlook(*_COMMON_OPTIONS)
        command.set_defaults(run=module.run, parser=command)
    return parser


def _command_first(arguments: list[str]) -> list[str]:
    """What argparse cannot do: the common options may stand before the command, and `run` may be left out."""
    at = 0
    while at < len(arguments) and arguments[at].partition("=")[0] in _COMMON_OPTIONS:
        at += 1 if "=" in arguments[at] else 2
    if at >= len(arguments) or arguments[at].startswith("-"):
        return ["run", *arguments]
    if arguments[at] not in COMMANDS:
        raise CommandError(f"there is no command {arguments[at]!r}; choose from {', '.join(COMMANDS)}.")
    return [arguments[at], *arguments[:at], *arguments[at + 1 :]]
