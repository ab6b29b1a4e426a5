"""The files that hold what each hit shows."""

import math
from collections.abc import Sequence
from typing import Any

from heardhere.collection.model import Interview
from heardhere.search.indexing.entries import Source, Tokens
from heardhere.search.indexing.scope import Scope, slices

Row = list[Any]  # interview, title, passage, question, text, and any unspoken marks

# A page of results may cost ten files of text, so they are small: over half of the index's files.
MOST_FILES = 3200
SMALLEST_BLOCK, LARGEST_BLOCK = 16, 64  # entries in a file


def rows_of(
    interviews: Sequence[Interview], sources: Sequence[Sequence[Source]], tokens: Sequence[Tokens]
) -> list[Row]:
    rows = []
    for interview, entries, known in zip(interviews, sources, tokens, strict=True):
        names = interview.id, interview.title
        for number, entry in enumerate(entries):
            passage = entry.passage
            name, question = (passage.id, passage.question) if passage else ("", "Keywords")
            question = known.questions.get(question, question)
            rows.append([*names, name, question, entry.text, *known.unspoken.get(number, ())])
    return rows


def write_texts(scope: Scope, rows: list[Row]) -> Scope:
    block = min(max(math.ceil(len(rows) / MOST_FILES), SMALLEST_BLOCK), LARGEST_BLOCK)
    scope.layout["block"] = block = block if scope.name == "passages" else LARGEST_BLOCK
    scope.write_series("text", map(_with_dittos, slices(rows, block)))
    return scope


def _with_dittos(rows: list[Row]) -> list[Row]:
    """0 stands for an interview, title or question that is as in the row above."""
    short = [row.copy() for row in rows]
    for row, above in zip(short[1:], rows, strict=False):
        for column in (0, 1, 3):
            if row[column] == above[column]:
                row[column] = 0
    return short
