"""The private review's folder. People may keep their own files in it, so we list what is ours."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.renderer import File

LIST = ".heardhere-review"


def write_review(project: Project, pages: Iterable[File]) -> None:
    """Replaces the last review."""
    remove_review(project)
    project.review.mkdir(parents=True, exist_ok=True)
    ignore = project.review / ".gitignore"
    rules = ignore.read_bytes().splitlines() if ignore.exists() else []
    if b"*" not in rules:
        ignore.write_bytes(b"\n".join(chain(rules, [b"*\n"])))
    # A page is listed before it is written, so that a run that is cut off leaves none unlisted.
    with (project.review / LIST).open("w", encoding="utf-8", buffering=1) as listed:
        for page in pages:
            path = project.review / page.path
            if path.exists():
                raise HeardHereError(
                    f"The review was not written, because it would replace {path}, which heardhere "
                    "did not make. Move that file, then check again."
                )
            listed.write(f"{page.path}\n")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(page.data)


def remove_review(project: Project) -> None:
    """Deletes the pages that we made, and nothing else."""
    listed = project.review / LIST
    if not listed.is_file():
        return
    review = project.review.resolve()
    paths = [(review / name).resolve() for name in listed.read_text("utf-8").splitlines()]
    paths = [path for path in paths if review in path.parents]
    for path in paths:
        path.unlink(missing_ok=True)
    for folder in {path.parent for path in paths} - {review}:
        with suppress(OSError):  # it holds something of theirs
            folder.rmdir()
    listed.unlink()
