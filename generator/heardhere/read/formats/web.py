"""Saved web pages, as a browser shows them, and Markdown by way of HTML.

lxml, tinycss2 and cssselect2 parse and match. The walk is our own because HTML-to-text libraries
drop the bold and colour that mark a speaker, and keep words that a style strikes or blacks out.
"""

import re
from typing import Any, NamedTuple

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list
from lxml import html
from markdown_it import MarkdownIt
from tinycss2.color3 import parse_color

from heardhere.read.formats.plain import unwrapped
from heardhere.read.limits import check_markup, check_text, chunks_of
from heardhere.read.look import TAB, Flow, Look, Span, twips
from heardhere.read.model import Part
from heardhere.read.refusals import SCAN, SIGN_IN, Unreadable

_UNSEEN = re.compile("head|title|script|style|template|noscript|svg|nav|button|select|iframe|xml")
_BLOCK = re.compile(
    "p|div|h[1-6]|li|[uod]l|d[dt]|table|t[rdh]|caption|blockquote|pre|section|article|main|header"
    "|footer|aside|figure|figcaption|address|center|details|summary|form|hr|br|body"
)
# What a browser does by itself, and the classes in which Word saves comments and deletions.
_BROWSER = """
    b, strong, th { font-weight: bold }  i, em, cite { font-style: italic }
    u { text-decoration: underline }  s, strike, del, .msoDel { text-decoration: line-through }
    [hidden], .MsoCommentText, .MsoCommentReference, .msocomtxt, .msocomanchor { display: none }
    a[href^="#cmnt"] { display: none }
    pre { white-space: pre }  blockquote, dd, ul, ol { margin-left: 36pt }
"""
# In Markdown, "<inaudible>" is a note and "1987. We moved" is no list.
_NOT_A_TAG = re.compile(
    r"<(?!!--|/?(?:[biusp]|br|del|ins|strike|strong|em|span|div|table|t[rdh]|tbody|thead)[\s/>])"
)
_YEAR = re.compile(r"^(\s*\d{3,})([.)])")
_ASIDE = re.compile(r"(?<!\*)\*((?:long )?(?:laugh|paus|sigh|cough|chuckl|inaudib)\w*)\*(?!\*)")


class _Setting(NamedTuple):
    look: Look = Look()
    indent: int = 0
    heading: bool = False
    listed: str | None = None
    cell: tuple[int, int, int] | None = None
    keeps_lines: bool = False


def _declarations(source: Any) -> dict[str, str]:
    return {
        item.lower_name: tinycss2.serialize(item.value).strip().lower()
        for item in tinycss2.parse_blocks_contents(source)
        if item.type == "declaration"
    }


def _matcher(sheets: list[str]) -> Matcher:
    matcher = Matcher()
    for rule in tinycss2.parse_stylesheet("\n".join(sheets)):
        if rule.type == "qualified-rule":
            try:
                selectors = compile_selector_list(rule.prelude)
            except SelectorError:  # a browser, too, skips such a rule
                continue
            declarations = _declarations(rule.content)
            for selector in selectors:
                matcher.add_selector(selector, declarations)
    return matcher


def _colour(value: str) -> str | None:
    for token in tinycss2.parse_component_value_list(value):
        colour = parse_color(token)
        if colour and not isinstance(colour, str) and colour.alpha > 0.5:
            return bytes(round(255 * min(1, max(0, part))) for part in colour[:3]).hex()
    return None


def _styled(look: Look, style: dict[str, str]) -> Look:
    weight, slant = style.get("font-weight"), style.get("font-style")
    lines = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    fill = style.get("background-color") or style.get("background", "")
    return Look(
        bool(re.match("bold|[6-9]00", weight)) if weight else look.bold,
        slant != "normal" if slant else look.italic,
        look.underline or "underline" in lines,
        _colour(style.get("color", "")) or look.colour,
        _colour(fill) or look.behind,
        look.hidden or style.get("visibility") == "hidden" or style.get("color") == "transparent",
        look.struck or "line-through" in lines,
    )


class _Page:
    def __init__(self, root: Any) -> None:
        self.flow = Flow()
        self._rules = _matcher([_BROWSER, *(sheet.text or "" for sheet in root.iter("style"))])
        self._spans: list[Span] = []
        self._cells = {
            cell: (table_number, row_number, column)
            for table_number, table in enumerate(root.iter("table"))
            for row_number, row in enumerate(table.xpath("tr | */tr"))
            for column, cell in enumerate(row.xpath("td | th"))
        }

    def _style(self, wrapper: ElementWrapper) -> dict[str, str]:
        element = wrapper.etree_element
        old = {"color": element.get("color"), "background": element.get("bgcolor")}
        style = {name: value for name, value in old.items() if value}
        for *_, pseudo, declarations in self._rules.match(wrapper):
            style |= {} if pseudo else declarations
        return style | _declarations(element.get("style", ""))

    def _write(self, text: str | None, setting: _Setting) -> None:
        if not text:
            return
        if setting.keeps_lines:
            *whole, text = unwrapped(text) if "\n" in text else [text]
            for line in whole:
                self._spans.append((line, setting.look))
                self._end(setting, blank_counts=True)
        else:
            text = re.sub("[ \t\r\n]+", " ", text)
            if not self._spans or self._spans[-1][0].endswith(" "):
                text = text.lstrip(" ")
        if text:
            self._spans.append((text, setting.look))

    def _end(self, setting: _Setting, *, blank_counts: bool = False) -> None:
        if self._spans or blank_counts:
            _, indent, heading, listed, cell, _ = setting
            self.flow.add(self._spans, indent=indent, heading=heading, listed=listed, cell=cell)
        self._spans = []

    def read(self, wrapper: ElementWrapper, outer: _Setting) -> None:
        element, style = wrapper.etree_element, self._style(wrapper)
        tag = element.tag
        if _UNSEEN.fullmatch(tag) or style.get("display") == "none" or "mso-hide" in style:
            return
        setting = outer._replace(look=_styled(outer.look, style))
        if "white-space" in style:
            setting = setting._replace(keeps_lines=style["white-space"].startswith("pre"))
        if block := _BLOCK.fullmatch(tag):
            self._end(outer, blank_counts=tag == "br")
            kind = "number" if tag == "li" and element.getparent().tag == "ol" else "bullet"
            setting = setting._replace(
                indent=outer.indent + min(4 * TAB, max(0, twips(style.get("margin-left")))),
                heading=outer.heading or tag[1:].isdigit(),
                listed=kind if tag == "li" else outer.listed,
                cell=self._cells.get(element, outer.cell),
            )
        self._write(element.text, setting)
        for child in wrapper.iter_children():
            self.read(child, setting)
            self._write(child.etree_element.tail, setting)
        if block:
            self.flow.gap |= tag == "p" and not element.text_content().strip()
            self._end(setting)


def _read(markup: str) -> tuple[Part, Any]:
    data = markup.encode(errors="replace")
    check_markup(chunks_of(data))
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = html.document_fromstring(data + b"<p></p>", parser)
    for note in root.xpath('//div[p/a[starts-with(@href, "#cmnt_ref")]]'):  # Google's comments
        note.set("hidden", "")
    page = _Page(root)
    page.read(ElementWrapper.from_html_root(root), _Setting())
    names = root.xpath('//meta[translate(@name, "A", "a") = "author"]/@content')
    return Part(tuple(page.flow.paragraphs), names=tuple(map(str, names))), root


def read_html(markup: str) -> Part:
    part, root = _read(markup)
    words = sum(len(paragraph.text.split()) for paragraph in part.paragraphs)
    if (words < 200 and root.xpath('//input[@type="password"]')) or (
        not words and root.xpath("//script")
    ):
        raise Unreadable(SIGN_IN)
    if not words and root.xpath("//img"):
        raise Unreadable(SCAN)
    return part


def read_markdown(text: str) -> Part:
    check_text([text])
    lines = (_ASIDE.sub(r"\\*\1\\*", _YEAR.sub(r"\1\\\2", line)) for line in unwrapped(text))
    source = _NOT_A_TAG.sub("&lt;", "\n".join(lines))
    markdown = MarkdownIt("js-default", {"html": True, "breaks": True})
    # Left on, these would swallow "[Ann]: yes" and treat an indented answer as code.
    return _read(markdown.disable(["reference", "code", "backticks"]).render(source))[0]
