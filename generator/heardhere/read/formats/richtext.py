"""Rich Text (.rtf).

striprtf gives the characters but no formatting, and would keep hidden and deleted text. So the
formatting is first written into the file as numbered marks, which come out with the text.
"""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from striprtf.striprtf import rtf_to_text

from heardhere.read import limits
from heardhere.read.look import Flow, Look, Span
from heardhere.read.model import Part
from heardhere.read.refusals import SCAN, Unreadable

_CONTROL = re.compile(r"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\.|[{}]", re.DOTALL)
_MARK = re.compile("\ue000(\\d+)\ue001")
_PICTURE = re.compile(r"(?<=\s)[0-9a-fA-F]{64}[0-9a-fA-F\s]{400,}")
_SWITCHES = {
    "b": "bold",
    "i": "italic",
    "ul": "underline",
    "v": "hidden",
    "strike": "struck",
    "striked": "struck",
}
_COLOURS = {"cf": "colour", "highlight": "behind", "chcbpat": "behind", "cb": "behind"}
_ASIDES = re.compile(
    "(?P<margin>(header|footer)[lrf]?)|(?P<name>author|operator|atnauthor)|(?P<note>footnote)"
)


class _State(NamedTuple):
    look: Look = Look()
    deleted: bool = False
    shade: str | None = None
    indent: int = 0
    listed: bool = False
    in_table: bool = False
    aside: str | None = None  # "margin", "name" or "note"
    ends: str = ""  # "cell" or "row", on the mark that stands for the end of one


def _colour_table(rtf: str) -> dict[int, str]:
    table = re.search(r"\\colortbl([^}]*)", rtf)
    entries = (
        re.search(r"\\red(\d+)\s*\\green(\d+)\s*\\blue(\d+)", entry)
        for entry in (table[1] if table else "").split(";")
    )
    return {n: bytes(map(int, rgb.groups())).hex() for n, rgb in enumerate(entries) if rgb}


def _after(state: _State, word: str, number: int, colours: dict[int, str]) -> _State:
    change: dict[str, Any]
    if word in _SWITCHES:
        change = {"look": state.look._replace(**{_SWITCHES[word]: bool(number)})}  # type: ignore[arg-type]
    elif word in _COLOURS:
        colour = colours.get(number) if number else None
        change = {"look": state.look._replace(**{_COLOURS[word]: colour})}  # type: ignore[arg-type]
    elif word == "ulnone":
        change = {"look": state.look._replace(underline=False)}
    else:
        change = {
            "plain": {"look": Look(), "deleted": False},
            "pard": {"shade": None, "indent": 0, "listed": False, "in_table": False},
            "deleted": {"deleted": bool(number)},
            "mvfrom": {"deleted": True},
            "cbpat": {"shade": colours.get(number) if number else None},
            "li": {"indent": max(0, number)},
            "ls": {"listed": True},
            "intbl": {"in_table": True},
        }.get(word, {})  # type: ignore[assignment]
    return state._replace(**change) if change else state


def _marked(rtf: str) -> tuple[str, list[_State]]:
    colours, stack = _colour_table(rtf), [_State()]
    states = {stack[0]: 0}

    def mark(state: _State) -> str:
        return f"\ue000{states.setdefault(state, len(states))}\ue001"

    def rewrite(control: re.Match[str]) -> str:
        before, word = stack[-1], control[1]
        if control[0] == "{":
            stack.append(before)
        elif control[0] == "}":
            del stack[max(1, len(stack) - 1) :]
            return "}" + mark(stack[-1])
        elif word in ("cell", "nestcell", "row"):
            return mark(before._replace(ends=word.removeprefix("nest"))) + mark(before)
        elif word in ("line", "page"):
            return "\ue002"
        elif word in ("info", "shp", "shpinst", "shptxt"):
            return ""  # so that striprtf gives the authors and text boxes inside
        elif word and (aside := _ASIDES.fullmatch(word)):
            stack[-1] = before._replace(aside=aside.lastgroup)
            return mark(stack[-1])
        elif word:
            stack[-1] = _after(before, word, int(control[2] or 1), colours)
        return control[0] + (mark(stack[-1]) if stack[-1] != before else "")

    rtf = re.sub(r"\\\*\s*(?=\\(?:shpinst|atnauthor|footnote))", "", rtf)
    rtf = rtf.replace("fldinst", "bkmkstart")  # or striprtf would add each link's address
    return _CONTROL.sub(rewrite, rtf), list(states)


def _kind_of_list(spans: list[Span]) -> str:
    """An item starts with its number or bullet, written out for programs that draw no lists."""
    return "number" if re.match(r"\s*\(?\w{1,4}[.)]\t", "".join(t for t, _ in spans)) else "bullet"


def read_richtext(data: bytes) -> Part:
    rtf = _PICTURE.sub("", data[data.index(b"{") :].decode("cp1252", errors="replace"))
    if len(rtf) > 2 * limits.LETTERS or rtf.count("\\") + rtf.count("{") > limits.MARKUP:
        raise Unreadable(limits.TOO_INTRICATE)
    limits.check_markup(limits.chunks_of(re.sub(r"\\\w+ ?", "", rtf).encode()))
    marked, states = _marked(rtf)
    text = rtf_to_text(marked, errors="replace")  # type: ignore[no-untyped-call]
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # pairs up emoji
    flows: dict[str | None, Flow] = defaultdict(Flow)
    spans: list[Span] = []
    paused: list[Span] = []
    table = row = column = 0
    owner = states[0]  # of the text in `spans`

    def end(state: _State) -> None:
        nonlocal table, row
        if row and spans and not (state.in_table or state.aside):
            table, row = table + 1, 0
        flows[state.aside].add(
            spans,
            indent=state.indent,
            listed=_kind_of_list(spans) if state.listed else None,
            cell=(table, row, column) if state.in_table else None,
        )
        spans.clear()

    pieces = ["0", *_MARK.split(text)]
    for number, piece in zip(pieces[::2], pieces[1::2], strict=True):
        state = states[int(number)]
        if state.aside != owner.aside:  # a footnote stands in the middle of its paragraph
            if owner.aside is None:
                paused, spans = spans, []
            else:
                end(owner)
                spans = paused if state.aside is None else []
            owner = state
        if spans and state.ends:
            end(owner)
        if state.ends:
            row, column = (row + 1, 0) if state.ends == "row" else (row, column + 1)
        if state.deleted:
            continue
        look = state.look._replace(behind=state.look.behind or state.shade)
        for line_number, line in enumerate(piece.split("\n")):
            if line_number:
                end(state)
            if line:
                spans.append((line.replace("\ue002", "\n"), look))
                owner = state
    end(owner)
    if not flows[None].paragraphs and "\\pict" in rtf:
        raise Unreadable(SCAN)
    margins, names = (
        tuple(dict.fromkeys(p.text for p in flows[aside].paragraphs))
        for aside in ("margin", "name")
    )
    notes = (replace(note, role="note") for note in flows["note"].paragraphs)
    return Part((*flows[None].paragraphs, *notes), margins, names)
