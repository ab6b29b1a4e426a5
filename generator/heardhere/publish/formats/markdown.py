"""Speech into Markdown, and Markdown into HTML."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from heardhere.text.marks import PLACEHOLDER

# A placeholder stays readable unless what follows would make a link of it.
_INLINE = re.compile(
    rf"((?:{PLACEHOLDER.pattern})(?![(:\[]))|[\\`*_\[\]<>|~{{$]|&(?=#?\w+;)|!(?=\[|$)|#(?=\s*$)"
)
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~{$&!#]")  # far quicker to look for
_LINE_START = re.compile(r"^(?:[#+=-]|\d+[.)](?!\S))")


def escape_markdown(text: str) -> str:
    """The text on one line, so that any Markdown reader shows exactly these characters."""
    if not text.isprintable() or "  " in text:
        text = " ".join(text.split())
    text = text.strip()
    if _SPECIAL.search(text):
        text = _INLINE.sub(lambda found: found[1] or "\\" + found[0], text)
    return _LINE_START.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


@cache
def markdown_parser() -> MarkdownIt:
    """Raw HTML stays text, and no image is fetched from anywhere."""
    return MarkdownIt("js-default").disable("image")


def markdown_to_html(markdown: str) -> Markup:
    return Markup(markdown_parser().render(markdown))
