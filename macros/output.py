"""Folders that a build or an export fills. Nothing is ever removed from one but files that it wrote itself."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from rules.engine import RulesError

from .files import place, visible

MARKER = ".living-rulebook"
"""Lists the files that were written into its folder, each with its hash."""

Files = Mapping[str, bytes | str]


def as_bytes(content: bytes | str) -> bytes:
    return content.encode() if isinstance(content, str) else content


def contents(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in visible(folder)}


def _hash(content: bytes | str) -> str:
    """The service worker checks a download against this too."""
    return hashlib.sha256(as_bytes(content)).hexdigest()[:16]


def hashes(files: Files) -> dict[str, str]:
    return {path: _hash(content) for path, content in files.items()}


def mark(folder: Path, hashed: Mapping[str, str]) -> None:
    """Notes that these files were written into a folder."""
    (folder / MARKER).write_text(json.dumps(hashed))


def claim(folder: Path) -> list[Path]:
    """The files in a folder that are as we left them. Refuses a folder that holds only other files."""
    if folder.is_file():
        raise RulesError(f"{place(folder)} is a file. Choose an empty or a new folder for --out.")
    try:
        listed = dict(json.loads((folder / MARKER).read_bytes()))
    except (OSError, ValueError, TypeError):
        listed = {}
    present = visible(folder) if listed else ()
    ours = [path for path in present if listed.get(path.relative_to(folder).as_posix()) == _hash(path.read_bytes())]
    if not ours and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise RulesError(f"{place(folder)} holds files that no build made. Choose an empty or a new folder for --out.")
    return ours


def replace(folder: Path, files: Files) -> None:
    """Puts these files in place of the last that were written. Whatever somebody added stays."""
    ours = set(claim(folder))
    for name, content in files.items():
        path = folder / name
        if path.exists() and path not in ours and not (path.is_file() and path.read_bytes() == as_bytes(content)):
            raise RulesError(f"{place(path)} has been edited, and would be lost. Move it, or choose another --out.")
    for path in ours:
        path.unlink()
        while (path := path.parent) != folder and not any(path.iterdir()):
            path.rmdir()
    write(folder, files)
    mark(folder, hashes(files))


def write(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
