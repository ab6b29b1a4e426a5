"""The search page, and the reports that the settings order."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.publish.pages.paging import paged
from heardhere.publish.renderer import File, Link, Renderer
from heardhere.search.coding import name_for, script
from heardhere.search.reader import CURRENT, FORMAT, Index
from heardhere.search.report import Section, report_file, search_section
from heardhere.search.words import words_of

ON_DEMAND = ("search-lunr.js", "search-tools.js", "search-word.js", "suggest.js")
HITS_A_PAGE = 300  # of a report, so that its pages stay light


def search_pages(
    renderer: Renderer,
    index_folder: Path,
    redact: Callable[[str], str],
    project: Project,
) -> Iterator[File | Notice]:
    index = Index(lambda name: (index_folder / name).read_bytes(), "passages")
    reports: dict[str, Link] = {}
    for typed in dict.fromkeys(project.settings.search.reports):
        if redact(typed) != typed:
            message = f'The report "{typed}" was not made, since it would show a hidden name.'
            yield Notice(project.config.name, f"{message} Take it out of [search] reports.")
            continue
        name = "-".join(words_of(typed))[:60].replace("'", "") or "report"
        name += f"-{len(reports) + 1}" if name in reports else ""
        reports[name] = Link(typed, f"search/reports/{name}/index.html")
        yield from _report(renderer, search_section(index, typed, "../../../"), name)

    bundles = {name: renderer.source(f"bundles/{name}").encode() for name in ON_DEMAND}
    scripts = f"scripts-{name_for(bundles)}"
    for name, data in bundles.items():
        yield File(f"search/{scripts}/{name}", data)
    current = {"format": FORMAT, "folder": index_folder.name, "scripts": scripts}
    yield File(f"search/{CURRENT}", script(current | {"starts": index.layout["starts"]}))
    # Not |tojson, which would escape much of the packed numbers. Only these can end the element.
    site = json.dumps(current | {"layout": index.layout}, separators=(",", ":"))
    site = Markup(re.sub("<(?=/[a-z]|!--)", r"\\u003c", site))
    links = list(reports.values())
    yield renderer.page("search/index.html", "search/page.html", site=site, reports=links)


def _report(renderer: Renderer, section: Section, name: str) -> Iterator[File]:
    folder = f"search/reports/{name}"
    # The site does not know its own address, and a relative link dies when its file is downloaded.
    unlinked = replace(section, hits=tuple(replace(hit, link="") for hit in section.hits))
    for kind in ("md", "csv", "docx"):
        yield File(f"{folder}/report.{kind}", report_file([unlinked], kind, renderer))
    pages = paged(section.interviews, f"{folder}/index.html", HITS_A_PAGE, len)
    for path, interviews in pages.items():
        context = {"section": section, "interviews": interviews, "paths": list(pages)}
        yield renderer.page(path, "search/report.html", **context)
