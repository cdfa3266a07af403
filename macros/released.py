"""The ids that readers' links and files rely on. `make release-ids` adds the book's current ones to the list."""

from collections.abc import Iterable
from pathlib import Path

from rules import tools
from rules.book import BOOK
from rules.engine import RulesError
from rules.engine.book import Book

LIST = Path(__file__).with_name("released.txt")


def current(book: Book) -> set[str]:
    kinds: dict[str, Iterable[str]] = {
        "rule": book.rules,
        "setting": book.settings,
        "preset": book.presets,
        "tool": tools.names(),
    }
    return {f"{kind} {id}" for kind, ids in kinds.items() for id in ids}


def _listed(file: Path) -> set[str]:
    return set(filter(None, file.read_text(encoding="utf-8").splitlines()))


def check(book: Book, file: Path = LIST) -> None:
    if gone := sorted(_listed(file) - current(book)):
        raise RulesError(
            f"Released, but no longer in the book: {', '.join(gone)}. Readers' links rely on these ids, so put them "
            f"back; a title may change freely. To break those links on purpose, delete their lines from {file}."
        )


def record(book: Book, file: Path = LIST) -> None:
    file.write_text("".join(f"{line}\n" for line in sorted(_listed(file) | current(book))), encoding="utf-8")


if __name__ == "__main__":
    record(BOOK)
