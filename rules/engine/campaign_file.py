"""A campaign as TOML: `name`, `preset`, then a table a rule."""

import tomllib

from .book import Book
from .campaign import Campaign
from .errors import RulesError, quoted

MOST_CHARACTERS = 100_000


def read(text: str, book: Book) -> Campaign:
    if len(text) > MOST_CHARACTERS:
        raise RulesError(f"A campaign file is limited to {MOST_CHARACTERS:,} characters.")
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise RulesError(f"That is not valid TOML: {error}.") from None
    heading: dict[str, str] = {}
    choices: list[tuple[str, object]] = []
    for key, value in document.items():
        if isinstance(value, dict):
            choices += ((f"{key}.{name}", each) for name, each in value.items())
        elif key.strip().lower() in ("name", "preset"):
            heading[key.strip().lower()] = str(value)
        elif "." in key:
            choices.append((key, value))
        else:
            raise RulesError(f"{quoted(key)} belongs under a rule's heading, such as [backgrounds].")
    return Campaign(book, choices, preset=heading.get("preset"), name=heading.get("name", ""))
