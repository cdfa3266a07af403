"""What the commands have in common: values from files, and the campaign."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from rules.book import BOOK
from rules.engine import RulesError
from rules.engine.errors import quoted

from ..files import read_file
from ..game import Game, enclosing

Command = Callable[..., None]


def value(typed: str) -> str:
    return read_file(typed[1:]) if typed.startswith("@") else typed


def pairs(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        name, equals, typed = word.partition("=")
        if not (equals and name.strip()):
            raise RulesError(f"Write {quoted(word)} as name=value, with no space around the sign.")
        yield name, value(typed)


def with_game(command: Command) -> Command:
    """Gives a command the three campaign options, and hands it the `game` of those and of the current folder."""

    @click.option("--campaign", "file", metavar="FILE", help="A campaign file. [default: campaign.toml, if it is here]")
    @click.option("--preset", metavar="NAME", help=f"One of {', '.join(BOOK.presets)}.")
    @click.option("--set", "choices", metavar="ID=VALUE", multiple=True, help="Change a setting; may be repeated.")
    @wraps(command)
    def wrapped(file: str | None, preset: str | None, choices: Sequence[str], **options: Any) -> None:
        command(game=Game(enclosing(Path.cwd()), file, preset, tuple(pairs(choices))), **options)

    return wrapped


def with_campaign(command: Command) -> Command:
    """As `with_game`, for a command that needs only the game's `campaign`."""

    @with_game
    @wraps(command)
    def wrapped(game: Game, **options: Any) -> None:
        command(campaign=game.campaign(), **options)

    return wrapped
