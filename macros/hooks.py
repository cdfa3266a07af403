"""The only file that knows about MkDocs."""

import mkdocs  # noqa: F401
