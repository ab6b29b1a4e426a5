"""The council brief: two printed pages, however many themes and statements there are."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import FEW, STANCES, Entry, Tally, ThemeFindings
from heardhere.collection.decisions.statements.check import Statement
from heardhere.collection.model import Interview, Quote
from heardhere.privacy.model import Stance
from heardhere.publish.formats.markdown import markdown_to_html
from heardhere.publish.formats.word import markdown_to_word
from heardhere.publish.pages.counted import counted_pages
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Link, Renderer

BRIEF = Link("Brief", "brief/index.html")
WORD_FILE = "brief/council-brief.docx"

# What two pages hold
THEMES, VOICES, WISHES, STATEMENTS = 8, 3, 5, 12
COLUMNS, VALUES = 2, 5
QUOTE_LETTERS = 160
STATEMENT_LETTERS = 2600  # shared among the statements


@dataclass(frozen=True)
class Voice:
    """A theme that many praise, fear or wish for, with one person's words."""

    found: ThemeFindings
    tally: Tally
    quote: Quote | None


def council_pages(
    renderer: Renderer, collection: Collection, sources: Sources, statements: Sequence[Statement]
) -> Iterator[File]:
    interviews, findings = collection.interviews, collection.findings
    groups = _tally("groups", [i for i in interviews if i.transcript.group])
    details = _details(interviews)
    periods = sorted({i.transcript.period for i in interviews if i.transcript.period})
    wishes = [w for w in findings.wishes if len(w.tally) > 1 and _short(w.quote)][:WISHES]
    context = {
        "few": len(interviews) < FEW,
        "groups": groups,
        "details": details,
        "most_values": VALUES,
        "periods": periods if all(i.transcript.period for i in interviews) else (),
        "themes": findings.themes[:THEMES],
        "more_themes": len(findings.themes) > THEMES,
        "voices": _voices(findings.themes, {wish.quote.text for wish in wishes}),
        "wishes": wishes,
        "statements": _fitted(statements[:STATEMENTS]),
        "more_statements": len(statements) > STATEMENTS,
    }
    yield renderer.page(BRIEF.path, "decisions/brief.html", sources=sources, **context)
    markdown = renderer.render("decisions/brief.md", **context)
    title = f"{renderer.look.title}: council brief"
    yield File(WORD_FILE, markdown_to_word(markdown, title=title, points=9))

    lists = [("Group interviews", "had more than one respondent", groups)]
    for column, values in details.items():
        lists += [
            (f"{column}: {v}", "had this detail on record", tally) for v, tally in values.items()
        ]
    for heading, about, tally in lists:
        if tally:
            yield from counted_pages(
                renderer, sources, tally, heading=heading, about=about, back=BRIEF, exact=True
            )


def _tally(name: str, interviews: Sequence[Interview]) -> Tally:
    return Tally(f"brief/{name}.html", tuple(Entry(interview.id) for interview in interviews))


def _details(interviews: Sequence[Interview]) -> dict[str, dict[str, Tally]]:
    """The commonest values of the published columns, which the small-group rule has passed."""
    columns: dict[str, dict[str, list[Interview]]] = {}
    for interview in interviews:
        for column, value in interview.transcript.details:
            columns.setdefault(column, {}).setdefault(value, []).append(interview)
    return {
        column: {
            value: _tally(f"heard-{c}-{v}", own)
            for v, (value, own) in enumerate(
                sorted(values.items(), key=lambda item: (-len(item[1]), item[0]))[:VALUES], 1
            )
        }
        for c, (column, values) in enumerate(sorted(columns.items())[:COLUMNS], 1)
    }


def _voices(themes: Sequence[ThemeFindings], told: set[str]) -> dict[Stance, list[Voice]]:
    voices: dict[Stance, list[Voice]] = {}
    quoted: set[str] = set()
    for stance in STANCES:
        for found in sorted(themes, key=lambda f: -len(f.stances[stance]))[:VOICES]:
            if tally := found.stances[stance]:
                own = found.brief.views.get(stance, ())
                usable = [q for q in own if _short(q) and q.text not in told]
                quote = min(
                    usable, key=lambda q: (bool(q.question), q.interview in quoted), default=None
                )
                if quote:
                    quoted.add(quote.interview)
                    told.add(quote.text)
                voices.setdefault(stance, []).append(Voice(found, tally, quote))
    return voices


def _short(quote: Quote) -> bool:
    return len(quote.text) <= QUOTE_LETTERS


def _fitted(statements: Sequence[Statement]) -> list[tuple[Statement, str, str]]:
    """Each with its title and sentence as plain text. Only the longest are cut, if any must be."""
    wordings = [markdown_to_html(statement.wording).striptags() for statement in statements]
    room = share = STATEMENT_LETTERS
    for done, length in enumerate(sorted(map(len, wordings))):
        share = room // (len(wordings) - done)
        room -= min(length, share)
    shorten = partial(textwrap.shorten, placeholder=" …")
    return [
        (statement, shorten(statement.title, 50), shorten(wording, share))
        for statement, wording in zip(statements, wordings, strict=True)
    ]
