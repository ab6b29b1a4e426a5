"""Loads the public interviews that the benchmarks measure on.

They are "Oral Histories of the American South" (Southern Oral History Program, The University
Library, University of North Carolina at Chapel Hill). Their terms allow research use only, so they
are not in this repository. docs/development.md describes the folder that is expected.
"""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import docx


@dataclass(frozen=True)
class OralHistory:
    id: str
    title: str
    abstract: str
    subjects: frozenset[str]  # the top-level ones
    terms_of_use: str  # must stay with the text
    turns: tuple[tuple[str, str], ...]  # "interviewer" or "respondent", and the words

    def save(self, corpus: Path) -> Path:
        """As a Word file with role labels."""
        word_file = docx.Document()
        word_file.sections[0].footer.paragraphs[0].text = self.terms_of_use
        last = word_file.add_paragraph()
        for role, text in self.turns:
            last.insert_paragraph_before(f"{role.title()}: {text}")
        corpus.mkdir(parents=True, exist_ok=True)
        word_file.save(str(corpus / f"{self.id}.docx"))
        return corpus / f"{self.id}.docx"


def load(folder: Path, count: int | None = None, *, seed: int = 0) -> list[OralHistory]:
    """All of them, or a seeded sample."""
    lines = (folder / "gold.jsonl").read_text(encoding="utf-8").split("\n")
    records = [json.loads(line) for line in lines if line]
    if count is not None:
        records = random.Random(seed).sample(records, min(count, len(records)))
    histories = []
    for record in records:
        terms, *paragraphs = (folder / record["file"]).read_text(encoding="utf-8").split("\n\n")
        labelled = (paragraph.strip().partition(": ") for paragraph in paragraphs)
        turns = tuple(
            ("interviewer" if label in record["interviewer_labels"] else "respondent", text)
            for label, _, text in labelled
            if text
        )
        subjects = frozenset(subject[0] for subject in record["subjects"] if subject)
        histories.append(
            OralHistory(
                record["id"],
                record["descriptive_title"],
                record["abstract"],
                subjects,
                terms,
                turns,
            )
        )
    return histories
