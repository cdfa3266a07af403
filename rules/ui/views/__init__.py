"""HTML for rules and results, the same at build time and in the browser.

It is built with `markup`, which escapes every string, and never from joined strings. A link is written `rule:ID` or
`site:PATH`; the build and the browser each turn those into addresses under the site's root.
"""
