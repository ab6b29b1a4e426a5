"""Works out formatting through Word's styles, their inheritance and its lists."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import qn

from heardhere.read.look import BLACK, WHITE, alike, hex_colour, twips

Element = Any  # lxml's, which has no types
Format = dict[str, Any]

W = qn("w:p")[:-1]
VAL = W + "val"
_SWITCHES = {
    W + "b": "bold",
    W + "i": "italic",
    W + "u": "underline",
    W + "vanish": "hidden",
    W + "strike": "struck",
    W + "dstrike": "struck twice",
}
_HIGHLIGHTS = {
    "black": BLACK, "white": WHITE, "yellow": "ffff00", "green": "00ff00", "cyan": "00ffff",
    "magenta": "ff00ff", "blue": "0000ff", "red": "ff0000", "darkBlue": "000080",
    "darkCyan": "008080", "darkGreen": "008000", "darkMagenta": "800080", "darkRed": "800000",
    "darkYellow": "808000", "darkGray": "808080", "lightGray": "c0c0c0",
}  # fmt: skip


def is_on(switch: Element) -> bool:
    return switch is not None and switch.get(VAL) not in ("0", "false", "off", "none")


def value(parent: Element, path: str) -> str:
    """The w:val of a descendant such as "tcPr/gridSpan"; empty when it has none."""
    found = parent.find("/".join(W + step for step in path.split("/")))
    return "" if found is None else str(found.get(VAL, ""))


def shade(shading: Element) -> str | None:
    if shading is None or shading.get(VAL) == "nil":
        return None
    if shading.get(VAL) in ("solid", "pct95", "pct90"):
        return hex_colour(shading.get(W + "color")) or BLACK
    return hex_colour(shading.get(W + "fill"))


def run_format(properties: Element) -> Format:
    found: Format = {}
    for child in () if properties is None else properties:
        tag = child.tag
        if tag in _SWITCHES:
            found[_SWITCHES[tag]] = is_on(child)
        elif tag == W + "color":
            found["colour"] = hex_colour(child.get(VAL))
        elif tag == W + "highlight":
            found["highlight"] = _HIGHLIGHTS.get(child.get(VAL))
        elif tag == W + "shd":
            found["shade"] = shade(child)
        elif tag == W + "rStyle":
            found["style"] = child.get(VAL)
    return found


def paragraph_format(properties: Element) -> Format:
    found: Format = {}
    for child in () if properties is None else properties:
        tag = child.tag
        if tag == W + "pStyle":
            found["style"] = child.get(VAL)
        elif tag == W + "ind":
            for key, name in (("left", "left"), ("left", "start"), ("first", "firstLine")):
                if child.get(W + name):
                    found[key] = twips(child.get(W + name))
        elif tag == W + "numPr":
            for key, name in (("list", "numId"), ("level", "ilvl")):
                if value(child, name):
                    found[key] = value(child, name)
        elif tag == W + "outlineLvl":
            found["heading"] = child.get(VAL) != "9"
        elif tag == W + "shd":
            found["paragraph shade"] = shade(child)
        elif tag == W + "framePr":
            found["runs on"] = child.get(W + "dropCap", "none") != "none"
        elif tag == W + "rPr" and any(mark.tag in (W + "del", W + "moveFrom") for mark in child):
            found["runs on"] = True  # the paragraph's end was deleted
    return found


class Styles:
    def __init__(self, xml: bytes) -> None:
        root = parse_xml(xml or b"<styles/>")
        self._styles = {style.get(W + "styleId"): style for style in root.iterfind(W + "style")}
        self._defaults = run_format(root.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))
        usual = (
            name
            for name, style in self._styles.items()
            if style.get(W + "type") == "paragraph" and style.get(W + "default") in ("1", "true")
        )
        self._usual = next(usual, None)
        self._known: dict[str | None, Format] = {}

    def _line(self, name: str | None) -> list[Element]:
        """A style's ancestors, then the style."""
        line: list[Element] = []
        while name in self._styles and self._styles[name] not in line:
            line.insert(0, self._styles[name])
            name = value(line[0], "basedOn")
        return line

    def _format(self, name: str | None) -> Format:
        if name not in self._known:
            found: Format = {}
            for style in self._line(name):
                if re.fullmatch(r"heading \d|title", value(style, "name").lower()):
                    found["heading"] = True
                found |= paragraph_format(style.find(W + "pPr")) | run_format(style.find(W + "rPr"))
            self._known[name] = found
        return self._known[name]

    def paragraph(self, properties: Element) -> Format:
        own = paragraph_format(properties)
        name = own.get("style") if own.get("style") in self._styles else self._usual
        return self._defaults | self._format(name) | own

    def run(self, properties: Element) -> Format:
        own = run_format(properties)
        return self._format(own["style"]) | own if "style" in own else own

    def shades_table(self, name: str) -> bool:
        """Whether a table style paints some cells in a colour on which white can be read."""
        fills = (shade(fill) for style in self._line(name) for fill in style.iter(W + "shd"))
        return any(fill and not alike(fill, WHITE) for fill in fills)


@lru_cache(maxsize=8)
def load_styles(xml: bytes) -> Styles:
    """A town's files mostly share their styles, which are often longer than the interview."""
    return Styles(xml)


class Lists:
    def __init__(self, xml: bytes) -> None:
        root = parse_xml(xml or b"<numbering/>")
        designs = {d.get(W + "abstractNumId"): d for d in root.iterfind(W + "abstractNum")}
        self._levels: dict[tuple[str, str], Element] = {}
        self._counts: Counter[tuple[str, str]] = Counter()
        for use in root.iterfind(W + "num"):
            design = designs.get(value(use, "abstractNumId"), use)
            for level in (*design.iter(W + "lvl"), *use.iter(W + "lvl")):
                self._levels[use.get(W + "numId"), level.get(W + "ilvl")] = level

    def item(self, paragraph: Format) -> tuple[str | None, str, int]:
        """The kind of list, any label that Word types by itself ("Q3."), and the indent."""
        key = (paragraph.get("list", "0"), paragraph.get("level", "0"))
        if key not in self._levels:
            return (None if key[0] == "0" else "bullet"), "", 0
        level = self._levels[key]
        self._counts[key] += 1
        indent = paragraph_format(level.find(W + "pPr")).get("left", 0)
        kind, label = value(level, "numFmt"), value(level, "lvlText")
        if len(label) > 1 and re.match("[A-Za-z]", label):
            return None, re.sub(r"%\d", str(self._counts[key]), label) + " ", indent
        return {"bullet": "bullet", "none": None}.get(kind, "number"), "", indent
