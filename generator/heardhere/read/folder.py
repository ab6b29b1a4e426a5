"""Finds the files of the corpus."""

import os
import re
import unicodedata
from collections import deque
from pathlib import Path

from heardhere.project.load import MARKER, Project

_DETAILS = re.compile(r"details(\.(csv|tsv|xlsx|xlsm|xls|ods))+(\.txt)?", re.IGNORECASE)
_CLUTTER = re.compile(
    r"(?!.*\.icloud$)\..*|~\$.*|~.*\.tmp|.*~|thumbs\.db|desktop\.ini|icon\r?|.*:zone\.identifier",
    re.IGNORECASE,
)
_CLUTTER_FOLDERS = ("__MACOSX", "$RECYCLE.BIN", "System Volume Information")
# For a project whose settings lie among its transcripts.
_PROJECT_FILES = ("statements", "templates", "corrections.csv", "withdrawn.csv", "reviewed.csv")
_BUNDLES = (".pages", ".numbers", ".key")  # folders that a Mac shows as files


def is_clutter(path: Path) -> bool:
    """Lock files and the like, which people do not see in their folder."""
    return bool(_CLUTTER.fullmatch(path.name))


def name_within(project: Project, path: Path) -> str:
    """The same on every machine: a Mac stores "é" as two characters."""
    name = os.fsencode(path.relative_to(project.corpus).as_posix())
    return unicodedata.normalize("NFC", name.decode(errors="replace"))


def details_sheets(project: Project) -> list[Path]:
    return sorted(
        path for path in project.corpus.glob("*") if _DETAILS.fullmatch(path.name.strip())
    )


def _is_skipped(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name in _CLUTTER_FOLDERS or (folder / MARKER).exists():
        return True
    # A browser saves a page's pictures and scripts in a folder beside it.
    page = folder.name.removesuffix("_files")
    return page != folder.name and any(
        (folder.parent / f"{page}.{e}").exists() for e in ("html", "htm")
    )


def all_files(project: Project) -> list[Path]:
    """Every file but the details sheet, sorted, and every folder that cannot be opened."""
    seen = {project.site, project.cache, project.review, project.config} - {project.corpus}
    seen.update(details_sheets(project))
    seen.update(project.root / name for name in _PROJECT_FILES)
    waiting, files = deque([project.corpus]), []
    while waiting:
        folder = waiting.popleft()
        if (real := folder.resolve()) in seen:
            continue
        seen.add(real)
        try:
            entries = sorted(folder.iterdir(), reverse=True)
        except OSError:
            files.append(folder)
            continue
        for path in entries:
            if not os.path.isdir(path) or path.suffix.lower() in _BUNDLES:  # noqa: PTH112
                files += [] if path in seen else [path]
            elif not _is_skipped(path):
                # Links wait until last, so that a folder goes by its own name.
                (waiting.append if path.is_symlink() else waiting.appendleft)(path)
    return sorted(files, key=lambda path: (name_within(project, path), path))


def corpus_files(project: Project) -> list[Path]:
    """The files that a person put in the corpus, sorted; none if it is missing."""
    if not project.corpus.is_dir():
        return []
    return [path for path in all_files(project) if not is_clutter(path)]
