"""Decides what may be published of one block of a value statement."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from heardhere.collection.decisions.statements.matching import match_quote
from heardhere.collection.decisions.statements.parse import Block
from heardhere.collection.model import Interview, Quote
from heardhere.privacy.model import Passage
from heardhere.privacy.references import Finder
from heardhere.text.marks import REMOVED

TELLING = 5  # words; a shorter quote with no source could be anybody's
QUOTATION = 8  # words; fewer in quotation marks, within a sentence, may be a name or a motto

_QUOTED = re.compile(r'["“„«]([^"“”„«»]+)["”“»]')
_SINGLY_QUOTED = re.compile(r"(?<!\w)['‘](\w.*?)['’](?!\w)", re.DOTALL)
_ONLY_QUOTED = re.compile(r'[\s*_]*["“„«](.+)["”“»][\s*_.]*(?:[—–-].*)?', re.DOTALL)
_ATTRIBUTION = re.compile(r"\n\s*(?:[—–]|--?).*|\[[^\[\]]*\]\([^()]*\)")

Place = tuple[str, Passage]  # with its interview's id


@dataclass(frozen=True)
class Part:
    """A block that may be published."""

    block: Block  # its text is redacted, and empty when the quote is all of it
    quote: Quote | None = None  # what it quotes; with no text when it only names a passage


class DroppedError(Exception):
    """Says why a block cannot be published."""


class Checker:
    def __init__(self, interviews: Sequence[Interview], redact: Callable[[str], str]) -> None:
        self._transcripts = {interview.id: interview.transcript for interview in interviews}
        self._finder = Finder(self._transcripts.values())
        self._redact = redact

    def check(self, block: Block, *, opening: bool = False) -> Part:
        """Raises DroppedError. The `opening` block may be the statement, typed as a quote."""
        text, wholly = block.text, _ONLY_QUOTED.fullmatch(block.text)
        own_words = replace(block, text=self._redact(text))
        if opening and block.reference is None and re.match(r"(?i)\W*we value\b", text):
            return Part(replace(own_words, kind="text"))
        sources = self._sources(block.reference) if block.reference else []
        if sources and not re.search(r"\w", text):  # a reference by itself quotes its passage
            interview, passage = sources[0]
            quote = Quote(interview, passage.id, passage.text, passage.question)
            return Part(replace(block, text=""), quote)
        if block.kind == "quote" or block.reference == "" or (wholly and block.kind != "heading"):
            bare = wholly[1] if wholly else _ATTRIBUTION.sub("", text)
            return Part(replace(block, text=""), self._quote((text, bare), sources))
        if found := next(self._matches(text, sources), None):
            return Part(replace(block, text=""), found)
        for quoted in (*_QUOTED.findall(text), *_SINGLY_QUOTED.findall(text)):
            if len(quoted.split()) >= QUOTATION:
                self._quote((quoted,), sources)
        if own_words.text.count(REMOVED) > text.count(REMOVED):
            raise DroppedError("it repeats words that were withheld or withdrawn. Reword it.")
        return Part(own_words, Quote(sources[0][0], sources[0][1].id, "") if sources else None)

    def _sources(self, reference: str) -> list[Place]:
        matches = self._finder.matches(reference)
        places = [(m.interview, p) for m in matches if m.passage for p in (m.passage, *m.reach)]
        if not places:
            raise DroppedError(
                "its passage was withdrawn, withheld or rewritten. Delete it from the file."
            )
        return places

    def _quote(self, readings: Sequence[str], sources: Sequence[Place]) -> Quote:
        # An edit can move the words far from the rest of their passage.
        interviews = dict(sources) or self._transcripts
        for text in readings:
            for places in (sources, self._likely(text, interviews)):
                if found := next(self._matches(text, places), None):
                    return found
        raise DroppedError(
            "its words are not, or are no longer, in the interview. Copy them again from the site, "
            'and mark any cut with "...". Words of your own take no ">" and no quotation marks.'
            if sources
            else 'no published passage was found for it. Press "Copy reference" under the passage '
            'on the site, and paste that after it. Words of your own take no ">" and no quotation '
            "marks."
        )

    def _likely(self, text: str, interviews: Iterable[str]) -> Iterator[Place]:
        """The passages that hold most of the text's longest words."""
        telling = sorted(re.findall(r"(?<![\[\w])[a-z]+\b", text.lower()), key=len)[-4:]
        for interview in interviews if len(text.split()) >= TELLING else ():
            for passage in self._transcripts[interview].passages:
                if sum(map(passage.text.lower().__contains__, telling)) >= len(telling) - 1:
                    yield interview, passage

    def _matches(self, text: str, places: Iterable[Place]) -> Iterator[Quote]:
        for interview, passage in places:
            if shown := match_quote(text, passage.text, self._redact):
                opens = passage.text.startswith(shown[:20])
                yield Quote(interview, passage.id, shown, passage.question if opens else "")
