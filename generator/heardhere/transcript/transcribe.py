"""The transcript stage from end to end."""

import hashlib
from collections.abc import Sequence

from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.read.model import Part, Role, SourceFile
from heardhere.transcript.model import Transcript, Turn
from heardhere.work.workers import Workers


def transcribe(
    files: Sequence[SourceFile], project: Project, workers: Workers
) -> tuple[tuple[Transcript, ...], tuple[Notice, ...]]:
    """One transcript for each interview, and for each file that holds none, in order of path."""
    made = []
    for file in files:
        for part in file.parts or (Part(()),):
            turns = _turns(part)
            name = hashlib.sha256(repr((file.path, turns)).encode()).hexdigest()[:10]
            status = file.failure or ("interview" if turns else "empty")
            made.append(
                Transcript(file.path, name, status, turns, names=part.names, problem=file.problem)
            )
    return tuple(made), ()


def _turns(part: Part) -> tuple[Turn, ...]:
    labels = [p.text.partition(": ")[0] for p in part.paragraphs if ": " in p.text[:30]]
    turns = []
    for paragraph in part.paragraphs:
        label, _, text = paragraph.text.partition(": ")
        role: Role
        if labels.count(label) > 1:
            role = "interviewer" if label == labels[0] else "respondent"
            turns.append(Turn(role, text, label))
        else:
            role = "interviewer" if "?" in paragraph.text else "respondent"
            turns.append(Turn(paragraph.role or role, paragraph.text))
    return tuple(turns)
