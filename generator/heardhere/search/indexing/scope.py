"""One scope's folder of files. docs/search.md says what each kind holds and when it is fetched."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from heardhere.search.coding import script


@dataclass
class Scope:
    """Several processes may each write some kinds of file, and `join` what they did."""

    index: Path
    name: str  # "passages" or "summaries"
    layout: dict[str, Any] = field(default_factory=dict)
    digests: dict[str, bytes] = field(default_factory=dict)

    def write(self, name: str, value: object) -> None:
        path, data = f"{self.name}/{name}.js", script(value)
        (self.index / path).write_bytes(data)
        self.digests[path] = hashlib.sha256(data).digest()

    def write_series(self, kind: str, values: Iterable[object]) -> None:
        (self.index / self.name / kind).mkdir()
        for number, value in enumerate(values):
            self.write(f"{kind}/{number}", value)
            self.layout[kind] = number + 1

    def join(self, other: "Scope") -> None:
        self.layout |= other.layout
        self.digests |= other.digests


def slices(values: list[Any], size: int) -> Iterable[list[Any]]:
    return (values[start : start + size] for start in range(0, len(values), size))
