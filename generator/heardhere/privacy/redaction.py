"""Takes interviews cut into passages; gives them back with people hidden and places kept.

Each interview is read once for candidates. The corpus then pools what they show, and each
interview is redacted with the part of that which bears on it.
"""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from heardhere.privacy.model import CutTranscript, Exchange, RedactedTranscript
from heardhere.privacy.names.cast import Cast, around
from heardhere.privacy.names.contacts import contacts_in
from heardhere.privacy.names.edits import Outcome, Plan, Rules, apply_edits, decide
from heardhere.privacy.names.judge import judge
from heardhere.privacy.names.knowledge import Knowledge
from heardhere.privacy.names.lexicon import keys_of
from heardhere.privacy.names.mentions import find_mentions
from heardhere.privacy.names.phrases import forms_of
from heardhere.privacy.names.recognise import Findings, recognise
from heardhere.privacy.names.secrets import Redacted, Secrets, gather_secrets
from heardhere.project.load import Project
from heardhere.transcript.model import Transcript
from heardhere.work.workers import Task, Workers

SECONDS_A_CHARACTER = 1.5e-6
BENEFIT_OF_DOUBT = 2.0  # log odds; a coordinator's words are often a bare place name


@dataclass(frozen=True)
class Redaction:
    records: tuple[Redacted, ...]
    secrets: Secrets
    knowledge: Knowledge
    rules: Rules

    @cached_property
    def interviews(self) -> tuple[RedactedTranscript, ...]:
        return tuple(record.interview for record in self.records)

    @cached_property
    def doubts(self) -> Mapping[str, tuple[str, ...]]:
        """By interview: words that stay although they may be names. None is in `hide` or `keep`."""
        doubts = {
            record.interview.id: tuple(
                record.typed(seen) for seen in record.outcome.sightings if seen.verdict == "doubt"
            )
            for record in self.records
        }
        return {interview: words for interview, words in doubts.items() if words}

    def redact(self, text: str) -> str:
        """For what people typed into the project, such as a value statement."""
        lines = text.split("\n")
        keys = keys_of(text)
        secret = [key for key in keys if key in self.secrets.words]
        plan = Plan(
            lines, contacts_in(lines), replace(self.rules, hide=(*self.rules.hide, *secret))
        )
        if self.rules.hide_names:
            mentions = find_mentions(lines)
            corpus = {mention.key: self.knowledge.odds(mention.key) for mention in mentions}
            odds = [chance - BENEFIT_OF_DOUBT for chance in judge(mentions, lines, Cast(), corpus)]
            spoken = " ".join(keys)
            plan.hide_people(mentions, odds, [n for n in self.secrets.full_names if n in spoken])
        return "\n".join(apply_edits(lines, plan.edits()))


def redact_all(
    cuts: Sequence[CutTranscript],
    everyone: Sequence[Transcript],
    project: Project,
    workers: Workers,
) -> Redaction:
    """`everyone` is every file that was read: copies and withheld ones also show who is who."""
    privacy = project.settings.privacy
    published = {cut.id for cut in cuts}
    unpublished = [
        t for t in everyone if t.status in ("interview", "withheld") and t.id not in published
    ]
    copies = defaultdict(list)
    for transcript in everyone:
        if transcript.status == "duplicate":
            copies[transcript.original_id].append(transcript)

    speech = [_texts(cut) for cut in cuts]
    speech += [tuple(turn.text for turn in t.turns if turn.role != "note") for t in unpublished]
    readings = []
    for source, texts in zip([*(cut.source for cut in cuts), *unpublished], speech, strict=True):
        joined = "\0".join(texts).encode(errors="replace")
        rest = (around([source, *copies[source.id]]), project.spacy_model)
        key = (hashlib.sha256(joined).hexdigest(), *rest)
        readings.append(Task((texts, *rest), len(joined) * SECONDS_A_CHARACTER, key, source.id))
    findings = workers.map("Finding names", recognise, readings, models=True)

    knowledge = Knowledge(findings, project.settings.site.title)
    rules = Rules(privacy.names == "hide", tuple(sorted(privacy.hide)), tuple(sorted(privacy.keep)))
    listed = {entry: forms_of(entry) for entry in (*rules.hide, *rules.keep)}
    decisions = []
    for cut, texts, found, reading in zip(cuts, speech, findings, readings, strict=False):
        own, prompts = _bearing_on(found, rules, listed, knowledge), _prompts(cut)
        arguments = (texts, frozenset(prompts), found.packed, found.cast, own)
        decisions.append(Task(arguments, reading.seconds / 3, (reading.key, prompts, own), cut.id))
    outcomes = workers.map("Hiding names", decide, decisions)

    records = tuple(
        Redacted(cut, texts, found.cast, outcome, _redacted(cut, texts, outcome))
        for cut, texts, found, outcome in zip(cuts, speech, findings, outcomes, strict=False)
    )
    casts = [found.cast for found in findings[len(cuts) :]]
    secrets = gather_secrets(records, list(zip(unpublished, casts, strict=True)), project.settings)
    return Redaction(records, secrets, knowledge, rules)


def _texts(cut: CutTranscript) -> tuple[str, ...]:
    return tuple(
        text
        for exchange in cut.exchanges
        for text in (exchange.prompt, *(passage.text for passage in exchange.passages))
    )


def _prompts(cut: CutTranscript) -> tuple[int, ...]:
    numbers, number = [], 0
    for exchange in cut.exchanges:
        numbers.append(number)
        number += 1 + len(exchange.passages)
    return tuple(numbers)


def _bearing_on(
    found: Findings, rules: Rules, listed: Mapping[str, list[tuple[str, ...]]], knowledge: Knowledge
) -> Rules:
    """Only what this interview's words call for, so that other changes leave it cached."""
    vocabulary = set(found.vocabulary.split()) if listed else set()
    return Rules(
        rules.hide_names,
        tuple(entry for entry in rules.hide if any(map(vocabulary.issuperset, listed[entry]))),
        tuple(entry for entry in rules.keep if any(map(vocabulary.issuperset, listed[entry]))),
        tuple((key, odds) for key in found.votes if (odds := knowledge.odds(key))),
    )


def _redacted(cut: CutTranscript, texts: Sequence[str], outcome: Outcome) -> RedactedTranscript:
    shown = iter(apply_edits(texts, outcome.edits))
    exchanges = tuple(
        Exchange(
            next(shown),
            tuple(
                passage if (text := next(shown)) is passage.text else replace(passage, text=text)
                for passage in exchange.passages
            ),
        )
        for exchange in cut.exchanges
    )
    return RedactedTranscript(cut.id, exchanges, outcome.entities, cut.source.group)
