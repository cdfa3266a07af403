"""Tells each page of the scripts that it will import, so that they come together and not one after another."""

import posixpath
import re
from collections.abc import Mapping

MAIN = re.compile(r'<script type="module" src="(?P<folder>[^"]*/)main\.js">')
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)
_FEATURE = re.compile(r'data-feature="([\w-]+)"')


def imports_of(scripts: Mapping[str, str]) -> dict[str, list[str]]:
    """By path, what each script imports before it runs."""
    return {
        path: [posixpath.normpath(posixpath.join(posixpath.dirname(path), each)) for each in _IMPORT.findall(code)]
        for path, code in scripts.items()
    }


def with_preloads(html: str, imports: Mapping[str, list[str]]) -> str:
    if not (main := MAIN.search(html)):
        return html
    features = dict.fromkeys(f"features/{name}.js" for name in _FEATURE.findall(html))
    needed = ["main.js", *(each for each in features if each in imports)]
    for path in needed:
        needed += [each for each in imports.get(path, ()) if each not in needed]
    links = "".join(f'<link rel="modulepreload" href="{main["folder"]}{path}">' for path in needed[1:])
    return html[: main.start()] + links + html[main.start() :]
