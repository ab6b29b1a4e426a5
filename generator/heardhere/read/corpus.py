"""Reads every file of the corpus, in parallel and through the cache."""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.read import limits, refusals
from heardhere.read.file import read_file
from heardhere.read.folder import all_files, is_clutter, name_within
from heardhere.read.kinds import OLD_OFFICE, refusal_by_name
from heardhere.read.libreoffice import find_libreoffice
from heardhere.read.model import SourceFile
from heardhere.read.refusals import Unreadable
from heardhere.work.workers import Task, Workers

_BATCH_BYTES = 200_000_000  # held in memory at once: files with photographs add up
# "details (1).csv", "Copy of details.xlsx"
_STRAY_DETAILS = re.compile(
    r"(copy of )?details[\W\d_]*(copy[\W\d]*)?\.(csv|tsv|xlsx?|ods)", re.IGNORECASE
)


def _contents(path: Path) -> bytes:
    if refusal := refusal_by_name(path.suffix.lower()):
        raise Unreadable(refusal)
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise Unreadable(limits.TOO_BIG)
        if not (path.is_file() or path.is_dir()):  # reading a pipe would wait for ever
            raise Unreadable(refusals.UNKNOWN)
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(refusals.cannot_open(error)) from None


def _task(data: bytes, suffix: str, name: str, *, converter: bool) -> Task:
    slow = data.startswith(OLD_OFFICE)
    seconds = 2.0 if slow else min(len(data) / (2e5 if suffix == ".pdf" else 4e6), 2.0)
    key = (hashlib.sha256(data).hexdigest(), suffix, converter)
    return Task((data, suffix), seconds, key=key, owner=name)


def read_corpus(project: Project, workers: Workers) -> tuple[SourceFile, ...]:
    """Every file but the details sheet, sorted by path, with its text or the reason for none."""
    if not project.corpus.is_dir():
        fault = "is a file, not a folder" if project.corpus.exists() else "does not exist"
        raise HeardHereError(
            f"The folder of transcripts, {project.corpus}, {fault}. Put the transcripts in a "
            "folder of that name, or name their folder after the command."
        )
    paths = all_files(project)
    if all(map(is_clutter, paths)):
        raise HeardHereError(
            f"There are no transcripts in {project.corpus}. Put your Word or text files there."
        )
    converter = bool(find_libreoffice())
    files: list[SourceFile] = []
    batch: list[Task] = []
    size = 0
    for path in paths:
        name = name_within(project, path)
        if is_clutter(path):
            files.append(SourceFile(name, failure="ignored"))
        elif _STRAY_DETAILS.fullmatch(path.name):
            files.append(SourceFile(name, failure="ignored", problem=refusals.STRAY_DETAILS))
        else:
            try:
                data = _contents(path)
            except Unreadable as refusal:
                files.append(SourceFile(name, failure="unreadable", problem=str(refusal)))
            else:
                batch.append(_task(data, path.suffix.lower().strip(), name, converter=converter))
                size += len(data)
        if size > _BATCH_BYTES or path is paths[-1]:
            results = workers.map("Reading files", read_file, batch)
            files += [replace(file, path=t.owner) for t, file in zip(batch, results, strict=True)]
            batch, size = [], 0
    return tuple(sorted(files, key=lambda file: file.path))
