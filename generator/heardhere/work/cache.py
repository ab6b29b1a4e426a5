"""Results on disk, one file each, named by what they were made from.

A file is written whole or not at all, and a damaged one counts as missing, so builds can be cut
off or share the folder.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

from zstandard import ZstdCompressor, ZstdError, decompress

from heardhere.resources import PACKAGE, VENDOR

_LIBRARIES = ("spacy", "pytextrank", "python-docx", "onnxruntime", "numpy", "lunr")


@cache
def code_version() -> bytes:
    """Changes with any of our code or weights, and with the libraries that decide results."""
    digest = hashlib.sha256(repr([sys.version_info[:2], *map(version, _LIBRARIES)]).encode())
    for folder, folders, names in os.walk(PACKAGE):
        folders[:] = sorted(set(folders) - {VENDOR.name, "templates", "__pycache__"})
        for name in sorted(names):
            digest.update(Path(folder, name).read_bytes())
    return digest.digest()


def pack(result: object) -> bytes:
    return ZstdCompressor(level=1, write_checksum=True).compress(
        pickle.dumps(result, pickle.HIGHEST_PROTOCOL)
    )


def unpack(packed: bytes) -> Any:
    return pickle.loads(decompress(packed))


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def entry(self, step: str, key: object) -> Path:
        digest = hashlib.sha256(code_version() + repr(key).encode(errors="backslashreplace"))
        return self.folder / f"{step}.results" / digest.hexdigest()[:40]

    def get(self, entry: Path) -> Any:
        """Raises KeyError when the entry is missing or damaged."""
        try:
            return unpack(entry.read_bytes())
        except (OSError, MemoryError, ZstdError):  # a damaged header can claim any size
            raise KeyError(entry) from None

    def put(self, entry: Path, packed: bytes) -> None:
        """A cache that cannot be written makes the next build slower, and nothing worse."""
        with suppress(OSError):
            if not entry.parent.is_dir():
                entry.parent.mkdir(parents=True, exist_ok=True)
                (entry.parent / ".gitignore").write_text("*\n")  # results hold people's names
            draft = entry.with_suffix(f".{uuid4().hex}")
            draft.write_bytes(packed)
            draft.replace(entry)

    def entries(self) -> Iterable[Path]:
        return self.folder.glob("*.results/[0-9a-f]*")

    def drop(self, entries: Iterable[Path]) -> None:
        for entry in entries:
            with suppress(OSError):
                entry.unlink()
