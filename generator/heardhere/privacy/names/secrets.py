"""What a finished site must not hold, gathered for the leak scan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from heardhere.privacy.model import CutTranscript, RedactedTranscript
from heardhere.privacy.names.cast import Cast
from heardhere.privacy.names.edits import Outcome, Sighting
from heardhere.privacy.names.lexicon import keys_of, look_up
from heardhere.project.settings import Settings
from heardhere.transcript.model import Transcript

SHORTEST = 3  # letters; shorter names cannot be told from abbreviations


@dataclass(frozen=True)
class Redacted:
    """One interview before and after. Private."""

    cut: CutTranscript
    texts: tuple[str, ...]  # each prompt, then its passages, as spoken
    cast: Cast
    outcome: Outcome
    interview: RedactedTranscript

    def typed(self, seen: Sighting) -> str:
        return self.texts[seen.text][seen.start : seen.end]


@dataclass(frozen=True)
class Secrets:
    """Each mapping gives the transcript that the secret came from."""

    words: dict[str, str] = field(default_factory=dict)  # keys, hidden wherever they stand
    full_names: dict[str, str] = field(default_factory=dict)
    contacts: dict[str, str] = field(default_factory=dict)
    withheld: tuple[tuple[str, str], ...] = ()  # a transcript, and text cut out of it
    unpublished: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a transcript, and all its answers
    published: tuple[tuple[str, RedactedTranscript], ...] = ()
    title: str = ""
    settings: str = ""  # what else the coordinator wrote for the site


def gather_secrets(
    records: Sequence[Redacted], unpublished: Sequence[tuple[Transcript, Cast]], settings: Settings
) -> Secrets:
    names, contacts = dict[str, str](), dict[str, str]()
    casts = [(record.cut.source, record.cast) for record in records] + list(unpublished)
    for source, cast in casts:
        contacts |= dict.fromkeys(cast.contacts, source.path)
        if settings.privacy.names == "hide":
            names |= dict.fromkeys(cast.people, source.path)
    for record in records:
        for seen in record.outcome.sightings:
            if seen.verdict in ("sure", "contact"):
                (names if seen.verdict == "sure" else contacts)[seen.key] = record.cut.source.path

    kept = {" ".join(keys_of(entry)) for entry in settings.privacy.keep}
    left = {word for text in (*kept, settings.site.title) for word in keys_of(text)}
    for record in records:
        left.update(record.outcome.left.replace("'", "").split())
    words = {word: path for name, path in names.items() for word in name.split()}
    return Secrets(
        {word: path for word, path in words.items() if _is_secret(word, left)},
        {name: path for name, path in names.items() if _is_full(name) and name not in kept},
        {text: path for text, path in contacts.items() if text not in settings.privacy.keep},
        tuple((r.cut.source.path, text) for r in records for text in r.cut.withheld),
        tuple(
            (t.path, tuple(turn.text for turn in t.turns if turn.role == "respondent"))
            for t, _ in unpublished
            if t.status == "withheld"
        ),
        tuple((record.cut.source.path, record.interview) for record in records),
        settings.site.title,
        "\n".join(_wording(settings)),
    )


def _is_secret(key: str, left: set[str]) -> bool:
    """Keywords and the index use the singular, so a published "Ashbys" gives away "Ashby"."""
    word = look_up(key)
    if len(key) < SHORTEST or word.ordinary or word.listed or not key.isalpha():
        return False
    if set(key) <= set("abcdef"):
        return False  # a short hash can spell "Ada"
    return not left.intersection((key, f"{key}s", f"{key}es", f"{key[:-1]}ies"))


def _is_full(name: str) -> bool:
    return sum(len(word) >= SHORTEST for word in name.split()) > 1


def _wording(settings: Settings) -> Iterator[str]:
    yield settings.site.introduction
    yield from (*settings.search.reports, *settings.privacy.details)
    yield from (word for words in settings.search.synonyms for word in words)
    for theme in settings.themes:
        yield from (theme.id, theme.name, theme.sentence, *theme.words)
