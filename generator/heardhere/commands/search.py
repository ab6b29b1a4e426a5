"""heardhere search"""

import os
import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer
from typer.core import TyperCommand

from heardhere.commands.console import say
from heardhere.commands.options import Config
from heardhere.commands.saving import save
from heardhere.errors import HeardHereError

# The program that opens such a file would take Markdown for a damaged one.
_OTHER_PROGRAMS = ("pdf", "doc", "odt", "rtf", "pages", "xls", "xlsx", "ods", "html", "htm")


class Scope(StrEnum):
    PASSAGES = "passages"
    SUMMARIES = "summaries"


class Format(StrEnum):
    MD = "md"
    CSV = "csv"
    JSON = "json"
    DOCX = "docx"


class SearchCommand(TyperCommand):
    """Reads `park -school` and `bus OR train` as the search box would: as one search each."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        keywords, options = list[str](), list[str]()
        for word in args:
            # Left alone, -school would be taken for short options, with -o ol among them.
            attached = word == "OR" or re.match(r"-[^-].", word)
            if options and re.fullmatch(r"-o|--(?!help)[a-z]+", options[-1]):
                options.append(word)
            elif keywords and (attached or keywords[-1].endswith(" OR")):
                keywords[-1] += f" {word}"
            elif word != "--":
                (options if word.startswith("-") and not attached else keywords).append(word)
        return super().parse_args(ctx, [*options, "--", *keywords])


def search(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", hidden=True)],
    scope: Annotated[
        Scope,
        typer.Option("--in", case_sensitive=False, help="Everything, or summaries and keywords."),
    ] = Scope.PASSAGES,
    kind: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="[default: as FILE ends, or md]"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Where to save it.")
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option("--site", metavar="SITE", help="The built site to search.  [default: site]"),
    ] = None,
    config: Config = None,
) -> None:
    """Write a report of what people said about some keywords.

    Each of the WORDS is a search of its own, and finds what it would in the site's search box.

    Example: heardhere search park playground "summer program" -o meeting.docx
    """
    from heardhere.project.load import load_project
    from heardhere.publish.renderer import renderer_for
    from heardhere.search.reader import open_index
    from heardhere.search.report import report_file, search_section

    kind = kind or _format_for(output)
    if kind == Format.DOCX and not output and sys.stdout.isatty():
        raise HeardHereError("A Word report needs a file to go into. Add: -o report.docx")
    project = load_project(config, site=site)
    if output and output.resolve().is_relative_to(project.corpus):
        raise HeardHereError(f"{output} would be among the transcripts. Save it somewhere else.")

    index = open_index(project.site, scope)
    root = _way_to(project.site, output.resolve().parent if output else Path.cwd())
    sections = [search_section(index, typed, root) for typed in words]
    report = report_file(sections, kind, renderer_for(project))
    if not output:
        sys.stdout.buffer.write(report)
        return
    save(output, report, replace=True)
    for section in sections:
        say(f"{section.searched}: {section.tally}")
    say(f"Saved {output}.")


def _format_for(output: Path | None) -> Format:
    ending = output.suffix.lower().lstrip(".") if output else ""
    if ending in set(Format):
        return Format(ending)
    if ending in _OTHER_PROGRAMS:
        raise HeardHereError(
            f"A report cannot be saved as .{ending}. End its name in .docx for Word (which can "
            "save it as a PDF), .csv for a spreadsheet, .md or .json."
        )
    return Format.MD


def _way_to(site: Path, start: Path) -> str:
    """Links are relative, so a report that is passed on says nothing of this computer."""
    if site.drive != start.drive:
        return f"{site.as_uri()}/"
    return quote(Path(os.path.relpath(site, start)).as_posix()) + "/"
