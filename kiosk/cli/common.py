"""What the subcommands share: plain errors, and the options that several of them take."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TextIO

from kiosk.game import CLASSIC, HOUSE_RULES, TRADITIONAL, Rules

_GAMES = {"classic": CLASSIC, "traditional": TRADITIONAL}


class CommandError(Exception):
    """An error that ends the command with one sentence. Status 2 is a mistake in usage or configuration."""

    def __init__(self, sentence: str, status: int = 2) -> None:
        super().__init__(sentence)
        self.status = status


def tell(sentence: str) -> None:
    """Print a sentence on standard error. If nobody can read it there, the command still does its work."""
    if sys.stderr is None:  # `print` would put it among the results.
        return
    try:
        print(f"updown: {sentence}", file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def warn(sentence: str) -> None:
    tell(f"warning: {sentence}")


def discard(stream: TextIO) -> None:
    """Send a stream that has failed to /dev/null. Python flushes it again as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one sentence, raised as a CommandError."""

    def __init__(self, prog: str, description: str | None, **more: Any) -> None:
        super().__init__(prog, description=description, allow_abbrev=False, **more)

    def accept_and_ignore(self, *flags: str) -> None:
        """Accept those of these options that the command has no use for, so that a script can pass them to all."""
        for flag in flags:
            with suppress(argparse.ArgumentError):
                self.add_argument(flag, help=argparse.SUPPRESS)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message}; see `{self.prog} --help`.")


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the configuration file to read")


def add_data_option(parser: argparse.ArgumentParser, meaning: str = "the folder of saved games") -> None:
    parser.add_argument("--data-dir", type=folder_name, metavar="DIR", help=meaning)


def add_rules_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        choices=_GAMES,
        default="classic",
        help="traditional is for four, with a joker, paid pass, hook and every special deal (default: classic)",
    )
    parser.add_argument(
        "--rule", action="append", choices=(*HOUSE_RULES, "one-way"), default=[], help="a house rule; may be repeated"
    )


def chosen_rules(game: str, house_rules: list[str]) -> Rules:
    """The rules that `--game` and `--rule` ask for."""
    try:
        return Rules.from_names([*_GAMES[game].names, *house_rules], _GAMES[game].players)
    except ValueError as problem:
        raise CommandError(f"{problem}; add --game traditional.") from None


def folder_name(text: str) -> Path:
    """Read an argument that names a folder."""
    if not text:  # A script's variable that was never set. To Path it would mean the current folder.
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text)


def positive(text: str) -> int:
    """Read an argument that is a whole number from 1 up."""
    if not text.isdecimal() or len(text) > 12 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r:.30} is not a whole number from 1 up")
    return int(text)


def add_size_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="the picture's size, from 800x480 to 3840x2160")


def _size(text: str) -> tuple[int, int]:
    width, _x, height = text[:20].lower().replace("×", "x").partition("x")
    if not (width.isdecimal() and height.isdecimal() and 800 <= int(width) <= 3840 and 480 <= int(height) <= 2160):
        raise argparse.ArgumentTypeError(f"{text!r:.30} is not a size from 800x480 to 3840x2160")
    return int(width), int(height)
