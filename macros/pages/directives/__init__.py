"""What a page may write between double braces.

A directive is a function in any file of this folder, marked `@directive`. It takes the Page, then whatever the page
passes, and returns Markdown.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from rules.engine.book import modules
from rules.ui import markup as h

Directive = TypeVar("Directive", bound=Callable[..., str])

_DIRECTIVES: dict[str, Callable[..., str]] = {}


def directive(function: Directive) -> Directive:
    _DIRECTIVES[function.__name__] = function
    return function


@cache
def found() -> dict[str, Callable[..., str]]:
    list(modules(__name__))
    return _DIRECTIVES


def block(node: h.Node) -> str:
    """HTML that Markdown leaves alone."""
    return f"\n\n{h.fragment[node]}\n\n"


def inline(node: h.Node) -> str:
    """HTML for the middle of a sentence, where Markdown would read some characters as its own."""
    return str(h.fragment[node]).translate({ord(mark): f"&#{ord(mark)};" for mark in "*_[]`\\"})


def literal(text: str) -> str:
    """A user's words for a page's source, where neither Markdown nor a directive may read them."""
    return inline(text).translate({ord("{"): "&#123;"})
