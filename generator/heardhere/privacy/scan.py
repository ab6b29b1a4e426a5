"""Reads every staged file once more, and stops the build if anything private is in it."""

from dataclasses import dataclass
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Secrets:
    words: frozenset[str] = frozenset()


def scan_site(folder: Path, secrets: Secrets, workers: Workers) -> None:
    for path in folder.glob("data/interviews/*.json") if secrets.words else ():
        if found := secrets.words & set(path.read_text(encoding="utf-8").split()):
            raise HeardHereError(f"{min(found)} is still in {path.name}.")
