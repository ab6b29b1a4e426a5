"""Follows every count and every quote on the pages about themes, questions and decisions."""

import re

import lxml.html

SECTIONS = ("index.html", "themes/**/*.html", "questions/**/*.html", "statements/**/*.html")


def pages(town):
    paths = (path for pattern in (*SECTIONS, "brief/*.html") for path in town.site.glob(pattern))
    return {path: lxml.html.parse(path).find(".//main") for path in sorted(paths)}


def listed(path):
    """The interviews that a page lists, or the one that it is."""
    if path.parent.parent.name == "interviews":
        return [path.parent.name]
    return lxml.html.parse(path).xpath("//@data-entry")


def check_counts(town):
    """Gives how many counts there were."""
    total, checked = len(town.interviews()), 0
    for path, main in pages(town).items():
        for link in main.xpath(".//a"):
            if count := re.match(r"(\d+) of (\d+)", link.text_content()):
                entries = listed((path.parent / link.get("href").partition("#")[0]).resolve())
                assert (len(entries), len(set(entries))) == (int(count[1]),) * 2, (path, count[0])
                assert int(count[2]) == total
                checked += 1
        # A count that is no link stands above the list itself.
        for text in main.xpath(".//text()[not(ancestor::a|ancestor::q|ancestor::blockquote)]"):
            for number in re.findall(rf"(\d+) of {total}\b", text):
                assert int(number) == len(listed(path)), (path, text)
    return checked


def check_quotes(town):
    """Gives how many quotes there were."""
    passages = {(i["id"], p["id"]): p["text"] for i in town.interviews() for p in i["passages"]}
    checked = 0
    for path, main in pages(town).items():
        for quote in main.xpath(".//*[@data-quote]"):
            (words,) = quote.xpath(".//q|.//blockquote")
            source = re.search(r"interviews/(.+)/index.html#(.+)", quote.find(".//a").get("href"))
            for piece in words.text_content().split("…"):
                assert piece.strip() in passages[source.groups()], path
            checked += 1
    return checked
