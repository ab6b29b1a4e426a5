"""Builds beside the site, then swaps the new one in."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.publish.renderer import File

MARKER = ".heardhere"  # in every folder that we made, and so may replace


@contextmanager
def staged(project: Project) -> Iterator[Path]:
    folder = project.site.with_name(f".{project.site.name}.new")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    yield folder
    shutil.rmtree(project.site, ignore_errors=True)
    folder.rename(project.site)


def write_files(folder: Path, made: Iterable[File | Notice]) -> list[Notice]:
    """Writes the files, and gives back the notices that came with them."""
    notices, folders = [], set()
    for item in made:
        if isinstance(item, Notice):
            notices.append(item)
            continue
        path = folder / item.path
        if path.parent not in folders:
            path.parent.mkdir(parents=True, exist_ok=True)
            folders.add(path.parent)
        path.write_bytes(item.data)
    return notices
