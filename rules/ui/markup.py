"""HTML from Python, with every string escaped: `h.p(".aside", data_of=id)["Text, ", h.b[name]]`.

The notation is htpy's, and the tests hold the two to the same HTML. htpy checks and streams each node, which made
a tap half as slow again. Here an element is text as soon as it is made, so it can also be kept and used again.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Protocol, TypeAlias

from markupsafe import Markup


class _HasHtml(Protocol):
    def __html__(self) -> str: ...


Node: TypeAlias = "bool | str | int | _HasHtml | Iterable[Node] | None"
"""True, False and None show nothing. Only what has `__html__`, such as `Markup`, goes unescaped."""
Attribute: TypeAlias = bool | str | int | Iterable[str | bool | Mapping[str, bool] | None] | Mapping[str, bool] | None
"""True is the bare name, and False and None leave it out. A class may be a list of names, and of names to booleans."""

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}


def _escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&#34;").replace("'", "&#39;")


def _html(node: Any) -> str:
    """The commonest kinds come first."""
    kind = type(node)
    if kind is str:
        return _escaped(node)
    if kind is Element:
        return node.text  # type: ignore[no-any-return]
    if kind is list or kind is tuple:
        return "".join([_html(each) for each in node])
    if node is None or kind is bool:
        return ""
    if hasattr(node, "__html__"):
        return str(node.__html__())
    if isinstance(node, str | int):
        return _escaped(str(node))
    return "".join([_html(each) for each in node])


@lru_cache(maxsize=1024)
def _selected(selector: str) -> dict[str, str]:
    """The attributes that `#id.class.class` stands for."""
    id, *classes = selector.split(".")
    named = {"id": id.removeprefix("#"), "class": " ".join(classes)}
    return {name: value for name, value in named.items() if value}


def _classes(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [name for name, is_on in value.items() if is_on]
    if not value or isinstance(value, str):
        return [value] if value else []
    return [name for each in value for name in _classes(each)]


def _attribute(name: str, value: Any) -> str:
    if name == "class" and not isinstance(value, str):
        value = " ".join(_classes(value))
    if value is True:
        return f" {name}"
    return f' {name}="{_escaped(str(value))}"' if value or name != "class" else ""


class Element:
    """Calling one gives it attributes, and indexing gives it children. Either makes a new element."""

    __slots__ = ("_attributes", "_inner", "_tag", "text")

    def __init__(self, tag: str, attributes: str = "", inner: str = "") -> None:
        self._tag = tag
        self._attributes = attributes
        self._inner = inner
        self.text = f"<{tag}{attributes}>" if tag in _VOID else f"<{tag}{attributes}>{inner}</{tag}>" if tag else inner

    def __call__(self, /, *given: str | Mapping[str, Attribute], **named: Attribute) -> "Element":
        """A later attribute replaces an earlier. `for_` and `data_do` are `for` and `data-do`."""
        merged: dict[str, Attribute] = {}
        for each in given:
            merged.update(_selected(each) if isinstance(each, str) else each)
        for name, value in named.items():
            merged[name.removesuffix("_").replace("_", "-")] = value
        shown = [_attribute(name, value) for name, value in merged.items() if value is not None and value is not False]
        return Element(self._tag, "".join(shown), self._inner)

    def __getitem__(self, children: Node) -> "Element":
        return Element(self._tag, self._attributes, _html(children))

    def __html__(self) -> Markup:
        return Markup(self.text)

    __str__ = __html__
    __iter__ = None


fragment = Element("")
"""Children with nothing around them."""


def __getattr__(tag: str) -> Element:
    if not tag.isalnum() or not tag.islower():
        raise AttributeError(tag)
    made = globals()[tag] = Element(tag)
    return made
