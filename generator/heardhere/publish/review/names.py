"""The private review of names: what needs a person's eye comes first, the rest is for skimming."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from heardhere.privacy.names.edits import Sighting, Verdict
from heardhere.privacy.names.secrets import Redacted
from heardhere.privacy.passages import in_context
from heardhere.privacy.redaction import Redaction
from heardhere.publish.renderer import File, Renderer

CONTEXT = 60  # characters either side of a name
EXAMPLES = 3  # interviews shown for one name
PAGE = 400  # entries


class Example(NamedTuple):
    before: str
    name: str
    after: str
    file: str


@dataclass(frozen=True)
class Entry:
    """One name, across all the interviews that have it."""

    name: str
    interviews: int
    examples: tuple[Example, ...]

    @property
    def line(self) -> str:
        """As it stands in a list in the settings."""
        return json.dumps(self.name, ensure_ascii=False) + ","


class Flag(NamedTuple):
    example: Example
    reference: str


class Step(NamedTuple):
    name: str  # of its pages
    title: str
    advice: str
    choices: tuple[str, ...] = ()  # the lists in the settings that an entry can go to
    examples: int = 1


_STEPS: dict[Verdict, Step] = {
    "doubt": Step(
        "doubtful",
        "Doubtful words, left in",
        "These stay on the site, but may be people. Tick “hide” for each person and “keep” for "
        "the rest. A new interview can be held back until its words here are on one list.",
        ("hide", "keep"),
        EXAMPLES,
    ),
    "named after": Step(
        "places",
        "Places with a person’s name, left in",
        "These were taken for places and businesses. Tick any that is really a person, "
        "or somebody’s home.",
        ("hide",),
    ),
    "famous": Step(
        "famous",
        "Famous people, left in",
        "Tick any that is a neighbour who shares the name.",
        ("hide",),
    ),
    "unsure": Step(
        "unsure",
        "Hidden, but perhaps not people",
        "These were hidden to be safe. Tick any place or ordinary word that should come back. "
        "The most used come first, so stop when you like.",
        ("keep",),
        2,
    ),
    "contact": Step(
        "contacts",
        "Contact details, hidden",
        "Phone numbers, addresses, links and ID numbers. Only a street address can be kept, "
        "such as a public building’s.",
    ),
    "sure": Step(
        "hidden",
        "Names, hidden",
        "Nothing needs doing here. Tick anybody who has agreed to be named.",
        ("keep",),
    ),
}
_PASSAGES = Step(
    "passages",
    "Passages that may give somebody away",
    "No name is in these, but a neighbour might know who is meant. To take one off the site, paste "
    "its reference into the “Reference” column of corrections.csv and put yes under “Withhold”.",
)


def names_review(renderer: Renderer, redaction: Redaction) -> Iterator[File]:
    """Pages under names/."""
    lists = _entries(redaction.records)
    steps: list[tuple[Step, Sequence[Entry | Flag]]] = [
        (step, lists[verdict]) for verdict, step in _STEPS.items()
    ]
    steps.insert(1, (_PASSAGES, _flags(redaction.records)))
    pages = [
        (step, f"{step.name}-{start // PAGE + 1}.html", items[start : start + PAGE], start)
        for step, items in steps
        for start in range(0, len(items), PAGE)
    ]
    totals = {step: len(items) for step, items in steps}
    yield renderer.page(
        "names/index.html",
        "review/names/index.html",
        totals=totals,
        interviews=len(redaction.records),
        rules=redaction.rules,
    )
    for number, (step, path, items, start) in enumerate(pages):
        yield renderer.page(
            f"names/{path}",
            "review/names/list.html",
            step=step,
            items=items,
            start=start,
            length=totals[step],
            following=pages[number + 1][:2] if number + 1 < len(pages) else None,
            rules=redaction.rules,
        )


def _entries(records: Sequence[Redacted]) -> defaultdict[Verdict, list[Entry]]:
    """The names in most interviews come first, since one decision then settles the most."""
    grouped = defaultdict[tuple[Verdict, str], list[tuple[Redacted, Sighting]]](list)
    for record in records:
        for seen in record.outcome.sightings:
            grouped[seen.verdict, seen.key].append((record, seen))
    lists = defaultdict[Verdict, list[Entry]](list)
    for (verdict, _), uses in sorted(grouped.items(), key=lambda item: (-len(item[1]), item[0])):
        examples = tuple(
            _example(record.texts[seen.text], seen.start, seen.end, record.cut.source.path)
            for record, seen in uses[: _STEPS[verdict].examples]
        )
        lists[verdict].append(Entry(examples[0].name, len(uses), examples))
    return lists


def _flags(records: Sequence[Redacted]) -> list[Flag]:
    flags = []
    for record in (record for record in records if record.outcome.identifying):
        exchanges = in_context(record.interview.id, record.interview.exchanges)
        passages = [item for exchange in exchanges for item in (None, *exchange.passages)]
        for number, phrase in record.outcome.identifying:
            if passage := passages[number]:
                start = passage.text.index(phrase)
                path = record.cut.source.path
                example = _example(passage.text, start, start + len(phrase), path, 2 * CONTEXT)
                flags.append(Flag(example, passage.reference))
    return flags


def _example(text: str, start: int, end: int, file: str, context: int = CONTEXT) -> Example:
    before, after = text[max(0, start - context) : start], text[end : end + context]
    if start > context:
        before = "…" + before.partition(" ")[2]
    if end + context < len(text):
        after = after.rpartition(" ")[0] + "…"
    return Example(before, text[start:end], after, file)
