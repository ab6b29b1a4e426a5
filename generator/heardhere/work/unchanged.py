"""Tells when a build would give exactly the site that is already there."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

from heardhere.project.load import Project
from heardhere.resources import TEMPLATES, VENDOR
from heardhere.work.cache import Cache, pack

Report = TypeVar("Report")

STEP = "site"
_SHEETS = (".csv", ".xlsx", ".txt")


class LastBuild(Generic[Report]):
    def __init__(self, project: Project, *options: object) -> None:
        self._site, self._cache = project.site, Cache(project.cache)
        inputs = [(str(path), _digest(path)) for path in _inputs(project)]
        converter = shutil.which("soffice")  # installing it makes old Word files readable
        self.entry = self._cache.entry(STEP, (project, options, inputs, converter))

    def report(self) -> Report | None:
        """What the last build reported, if neither its inputs nor its site have been touched."""
        try:
            listing, report = self._cache.get(self.entry)
        except KeyError:
            return None
        return report if listing == self._listing() else None

    def record(self, report: Report) -> Report:
        self._cache.put(self.entry, pack((self._listing(), report)))
        return report

    def _listing(self) -> str:
        states = ((path, path.stat()) for path in _files(self._site))
        listing = [(str(path), state.st_size, state.st_mtime_ns) for path, state in states]
        return hashlib.sha256(ascii(listing).encode()).hexdigest()


def is_input(project: Project, path: Path) -> bool:
    """Whether a change to this file can change the site."""
    for folder in _input_folders(project):
        if path.is_relative_to(folder):
            hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
            return not hidden and not any(map(path.is_relative_to, _outputs(project)))
    sheet = path.parent == project.root and path.suffix.lower() in _SHEETS
    return sheet or path in (project.config, project.root / project.settings.site.logo)


def _input_folders(project: Project) -> tuple[Path, ...]:
    own = (project.root / "statements", project.root / "templates")
    return (project.corpus, *own, TEMPLATES, VENDOR / "bundles")


def _outputs(project: Project) -> tuple[Path, ...]:
    return (project.site, project.cache, project.review)


def _inputs(project: Project) -> Iterator[Path]:
    for folder in _input_folders(project):
        yield from _files(folder, skip=_outputs(project))
    yield from sorted(path for path in project.root.glob("*") if is_input(project, path))
    yield project.root / project.settings.site.logo


def _files(folder: Path, skip: tuple[Path, ...] = ()) -> Iterator[Path]:
    seen = set(map(str, skip))
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names))


def _digest(path: Path) -> str | int:
    """A recording is not read, so its size will do."""
    if not path.is_file() or not os.access(path, os.R_OK):
        return ""
    if (size := path.stat().st_size) > 100_000_000:
        return size
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
