"""Builds beside a folder, then swaps the new one in, so that a failure leaves the last good one."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock

from heardhere.errors import HeardHereError, Notice
from heardhere.project.load import MARKER, Project
from heardhere.publish.renderer import File

MARKER_TEXT = "heardhere made this folder, and replaces all of it on every build.\n"
_CARRIED_OVER = (".gitignore", ".gitkeep", "CNAME")
_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def staged(project: Project) -> AbstractContextManager[Path]:
    """An empty folder that becomes the site."""
    for name, path in (
        ("transcripts", project.corpus),
        ("settings", project.config),
        ("cache", project.cache),
    ):
        if path.is_relative_to(project.site):
            raise HeardHereError(
                f"The site cannot be built in {project.site}, because that would replace your "
                f"{name}. Choose another folder."
            )
    if project.site.is_relative_to(project.corpus) and project.corpus != project.root:
        raise HeardHereError(
            f"The site cannot be built among the transcripts in {project.corpus}. "
            "Choose another folder."
        )
    return replacing(project.site)


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder that takes this one's place if the block ends well. Other builds wait."""
    work = folder.with_name(f".{folder.name}.building")
    new, old = work / "new", work / "old"
    lock = hashlib.sha256(bytes(folder)).hexdigest()[:16]
    with FileLock(Path(tempfile.gettempdir(), f"heardhere-{lock}.lock")):
        _tidy(folder, work)
        _check_ours(folder)
        try:
            new.mkdir(parents=True)
            (work / ".gitignore").write_text("*\n")
            (new / MARKER).write_text(MARKER_TEXT, newline="\n")
            yield new
            if folder.exists():
                for name in _CARRIED_OVER:
                    if (folder / name).is_file():
                        shutil.copyfile(folder / name, new / name)
                folder.rename(old)
            new.rename(folder)
        finally:
            _tidy(folder, work)


def write_files(
    folder: Path, made: Iterable[File | Notice], written: Callable[[str, int], None] | None = None
) -> list[Notice]:
    """Writes the files, and gives back the notices that came with them.

    `written` is told the path and the size of each.
    """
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
        if written:
            written(item.path, len(item.data))
    return notices


def _check_ours(folder: Path) -> None:
    if not folder.exists():
        return
    names = {path.name for path in folder.iterdir()} if folder.is_dir() else {folder.name}
    if ".git" in names or (MARKER not in names and names - {*_CARRIED_OVER, *_CLUTTER}):
        raise HeardHereError(
            f"{folder} holds files that heardhere did not make, so it was left alone. "
            "Choose a new or empty folder."
        )


def _tidy(folder: Path, work: Path) -> None:
    """Also mends what a build that was killed between the two renames left behind."""
    if not folder.exists() and (work / "new").is_dir() and (work / "old").is_dir():
        (work / "old").rename(folder)
    with ThreadPoolExecutor(8) as threads:  # a disk frees several files at once as fast as one
        for parent, _, names in os.walk(work):
            for name in names:
                threads.submit(os.unlink, Path(parent, name))
    shutil.rmtree(work, ignore_errors=True)
