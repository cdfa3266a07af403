"""The `rulebook` command."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from pathlib import Path
from types import ModuleType
from typing import Any

import click

from rules import api, tools
from rules.book import BOOK
from rules.engine import Campaign, RulesError, campaign_file
from rules.engine.errors import quoted

from . import terminal

LARGEST_FILE = 5_000_000
Command = Callable[..., None]


def read_file(name: str) -> str:
    try:
        with Path(name).expanduser().open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise RulesError(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeError:
        raise RulesError(f"{name} is not UTF-8 text. Save it again with that encoding.") from None
    if len(text) > LARGEST_FILE:
        raise RulesError(f"{name} is past the limit of {LARGEST_FILE:,} characters for a file.")
    return text


def _value(typed: str) -> str:
    return read_file(typed[1:]) if typed.startswith("@") else typed


def _pairs(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        name, equals, typed = word.partition("=")
        if not (equals and name.strip()):
            raise RulesError(f"Write {quoted(word)} as name=value, with no space around the sign.")
        yield name, _value(typed)


def with_campaign(command: Command) -> Command:
    """Gives a command the three campaign options, and hands it the `campaign` that they make."""

    @click.option("--campaign", "file", metavar="FILE", help="A campaign file (TOML).")
    @click.option("--preset", metavar="NAME", help=f"One of {', '.join(BOOK.presets)}.")
    @click.option("--set", "choices", metavar="ID=VALUE", multiple=True, help="Change a setting; may be repeated.")
    @wraps(command)
    def wrapped(file: str | None, preset: str | None, choices: Sequence[str], **options: Any) -> None:
        base = campaign_file.read(read_file(file), BOOK) if file else Campaign(BOOK)
        command(campaign=base.changed(_pairs(choices), preset=preset), **options)

    return wrapped


seed_option = click.option("--seed", metavar="N", help="Roll the same way every time.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
# So that -1d4 is an expression and not an option.
_TAKES_DICE = {"ignore_unknown_options": True}


@click.group()
@click.version_option(package_name="living-rulebook")
def rulebook() -> None:
    """The Living Rulebook: its site, and its tools on the command line."""


def _answer(tool: str, inputs: object, campaign: Campaign, seed: str | None, *, as_json: bool, rolling: bool) -> None:
    request = {"op": "tool", "tool": tool, "inputs": inputs, "campaign": campaign.written(), "roll": rolling}
    reply = api.handle(request | {"seed": seed})
    lines = terminal.roll_lines if rolling else terminal.odds_lines
    click.echo(json.dumps(reply) if as_json else "\n".join(lines(reply)))


def _expression(words: Sequence[str]) -> dict[str, str]:
    if option := next((word for word in words if word.startswith("--")), None):
        raise RulesError(f"There is no option {quoted(option)}.")
    if not (text := _value(" ".join(words)).strip()):
        raise RulesError("Type some dice, such as 3d6 or d20+4.")
    return {"expr": text}


@rulebook.command(context_settings=_TAKES_DICE)
@click.argument("expr", nargs=-1)
@seed_option
@json_option
@with_campaign
def roll(expr: Sequence[str], campaign: Campaign, seed: str | None, as_json: bool) -> None:
    """Roll dice, such as 4d6kh3."""
    _answer("dice", _expression(expr), campaign, seed, as_json=as_json, rolling=True)


@rulebook.command(context_settings=_TAKES_DICE)
@click.argument("expr", nargs=-1)
@seed_option
@json_option
@with_campaign
def odds(expr: Sequence[str], campaign: Campaign, seed: str | None, as_json: bool) -> None:
    """Show the chance of every total."""
    _answer("dice", _expression(expr), campaign, seed, as_json=as_json, rolling=False)


@rulebook.command()
@click.argument("tool")
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@seed_option
@json_option
@with_campaign
def run(tool: str, inputs: Sequence[str], campaign: Campaign, seed: str | None, as_json: bool) -> None:
    """Run a tool. A list goes between commas, and @FILE reads a value from a file."""
    _answer(tool, list(_pairs(inputs)), campaign, seed, as_json=as_json, rolling=True)


@rulebook.command("tools")
@json_option
@with_campaign
def list_tools(campaign: Campaign, as_json: bool) -> None:
    """List the tools, with their inputs and defaults."""
    listed = []
    for tool in (tools.find(name)(campaign) for name in tools.names()):
        inputs = {key: each.typed(tool.values[key]) for key, each in tool.inputs().items()}
        listed.append({"name": tool.name, "title": tool.title, "summary": tool.summary, "inputs": inputs})
        if not as_json:
            click.echo(f"{tool.name}: {tool.summary}\n    {' '.join(f'{k}={v[:40]}' for k, v in inputs.items())}")
    if as_json:
        click.echo(json.dumps(listed))


def _hooks() -> ModuleType:
    """MkDocs takes a while to import, and only two commands need it."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    from . import hooks

    return hooks


@rulebook.command()
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="site", show_default=True)
@with_campaign
def build(out: Path, campaign: Campaign) -> None:
    """Build the whole site into a folder."""
    hooks = _hooks()
    if out.exists() and any(out.iterdir()) and not (out / hooks.MARKER).exists():
        raise RulesError(f"{out} holds files that no build made, and building would delete them. Choose another --out.")
    if not hooks.build(out, campaign.written()):
        sys.exit(2)
    click.echo(f"Built the book in {out}.")


@rulebook.command()
@click.option("--address", default="127.0.0.1:8000", show_default=True, metavar="HOST:PORT")
@click.option("--open/--no-open", "open_browser", default=None, help="Open a browser. [default: from a terminal]")
@with_campaign
def serve(address: str, open_browser: bool | None, campaign: Campaign) -> None:
    """Serve the site, and rebuild it whenever a rule or a page changes."""
    _hooks().serve(
        address, campaign.written(), open_browser=sys.stdout.isatty() if open_browser is None else open_browser
    )


def main(arguments: Sequence[str] | None = None) -> None:
    """Bad input exits 2 with one message on standard error."""
    try:
        rulebook.main(arguments, prog_name="rulebook", standalone_mode=False)
    except (RulesError, OSError, click.ClickException) as error:
        click.echo(error.format_message() if isinstance(error, click.ClickException) else str(error), err=True)
        sys.exit(2)
    except click.Abort:
        sys.exit(130)
