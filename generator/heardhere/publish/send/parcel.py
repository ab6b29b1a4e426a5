"""The files that leave this computer, and whether GitHub Pages will take them."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from heardhere.project.load import MARKER, Project
from heardhere.publish.renderer import File, renderer_for
from heardhere.publish.send.lock import Lock, door_files

SITE_BYTES = 10**9
FILE_BYTES = 100 * 2**20
MANY_FILES = 25_000  # a guess: GitHub states only that a deployment gets ten minutes
_UNLOCKED = (".nojekyll", "CNAME")  # these are for the host


def parcel(project: Project, lock: Lock | None) -> Iterator[File]:
    """The built site, locked or as it is. A marker is left to whoever receives it."""
    paths = [path for path in files_in(project.site) if path not in (MARKER, ".gitignore")]
    read = partial(_read, project.site)
    if not lock:
        yield from map(read, paths)
    else:
        renderer = renderer_for(project)
        control = renderer.render("lock/unlocked.html").encode()
        yield from door_files(lock, renderer)
        yield from (read(path) for path in paths if path in _UNLOCKED)
        with ThreadPoolExecutor() as threads:  # zlib and OpenSSL let other threads run
            yield from threads.map(
                lambda path: lock.seal(_with_control(read(path), control)),
                [path for path in paths if path not in _UNLOCKED],
            )
    yield File(".nojekyll", b"")


def files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def misfit(folder: Path) -> str:
    """Why GitHub Pages will not take this site; empty if it will."""
    sizes = [(folder / path).stat().st_size for path in files_in(folder)]
    if sum(sizes) > SITE_BYTES:
        return f"The site is {sum(sizes) / 1e9:.2f} GB, and GitHub Pages takes 1 GB."
    if max(sizes) > FILE_BYTES:
        return f"One file of the site is {max(sizes) / 2**20:.0f} MiB, and GitHub takes 100 MiB."
    return ""


def delay(folder: Path) -> str:
    """Why GitHub Pages may give up on this site; empty if it should not."""
    if (files := len(files_in(folder))) > MANY_FILES:
        return f"The site has {files:,} files. GitHub Pages may need more than its 10 minutes."
    return ""


def _read(site: Path, path: str) -> File:
    return File(path, (site / path).read_bytes())


def _with_control(file: File, control: bytes) -> File:
    page, end, rest = file.data.rpartition(b"</body>")
    if not (end and file.path.endswith(".html")):
        return file
    return File(file.path, page + control + end + rest)
