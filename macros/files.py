"""A user's files: reading them, and pointing at a line of one."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rules.engine import RulesError

LARGEST_FILE = 5_000_000


def read_file(name: str | Path) -> str:
    try:
        with Path(name).expanduser().open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise RulesError(f"Cannot read {place(name)}: {error.strerror}.") from None
    except UnicodeError:
        raise RulesError(f"{place(name)} is not UTF-8 text. Save it again with that encoding.") from None
    if len(text) > LARGEST_FILE:
        raise RulesError(f"{place(name)} is past the limit of {LARGEST_FILE:,} characters for a file.")
    return text


def visible(folder: Path, pattern: str = "*") -> Iterator[Path]:
    """The files under a folder, without the hidden ones and the backups that editors and systems leave about."""
    for path in sorted(folder.rglob(pattern)):
        hidden = any(part.startswith(".") or part.endswith("~") for part in path.relative_to(folder).parts)
        if path.is_file() and not hidden:
            yield path


def place(file: str | Path, line: int | None = None) -> str:
    """A file and line as a message names them."""
    path = Path(file)
    name = (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
    return f"{name}, line {line}" if line else name


def refuse(faults: Iterable[str]) -> None:
    """Raises one error with a line for each fault, if there are any."""
    if message := "\n".join(dict.fromkeys(faults)):
        raise RulesError(message)
