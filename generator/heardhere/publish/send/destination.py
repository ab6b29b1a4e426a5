"""Where a site can go: a folder, a zip file or a git remote."""

import re
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from heardhere.errors import HeardHereError, writing_to
from heardhere.project.load import Project
from heardhere.publish.send.parcel import files_in
from heardhere.publish.send.remote import Remote, remote_named
from heardhere.publish.staging import replacing

_ZIP_MARK = b"Made by heardhere"
# https://host/x, git@host:x or host.org:x, but not C:\x
_ADDRESS = re.compile(r"[a-z][a-z+]+://|[\w.-]+@[\w.-]+:|[\w-]+(\.[\w-]+)+:", re.IGNORECASE)


@dataclass(frozen=True)
class Folder:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def receiving(self) -> Iterator[Path]:
        with writing_to(self.path), replacing(self.path) as folder:
            yield folder


@dataclass(frozen=True)
class Zip:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def receiving(self) -> Iterator[Path]:
        if self.path.exists() and not self._is_ours():
            raise HeardHereError(
                f"{self.path} was not made by heardhere, so it was left alone. Choose a new name."
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        beside = tempfile.TemporaryDirectory(prefix=".heardhere-", dir=self.path.parent)
        with writing_to(self.path), beside as work:
            folder, draft = Path(work, "site"), Path(work, "site.zip")
            yield folder
            with zipfile.ZipFile(draft, "w") as archive:
                archive.comment = _ZIP_MARK
                for path in files_in(folder):
                    entry = zipfile.ZipInfo(f"{self.path.stem}/{path}")
                    archive.writestr(entry, (folder / path).read_bytes(), zipfile.ZIP_DEFLATED)
            draft.replace(self.path)

    def _is_ours(self) -> bool:
        if not zipfile.is_zipfile(self.path):
            return False
        with zipfile.ZipFile(self.path) as archive:
            return archive.comment == _ZIP_MARK


# Each one's receiving() refuses at once what is not ours, gives a folder to fill, and sends that
# if the block ends well.
Destination = Folder | Zip | Remote


def destination_of(given: str | None, project: Project) -> Destination:
    """A path that is given is relative to the current folder; one in the settings, to them."""
    publish = project.settings.publish
    name = (given or publish.to).strip()
    if not name:
        raise HeardHereError(
            f"Say where the site should go. In {project.config.name}, under [publish], write "
            'to = "https://github.com/YOU/SITE" with the address of the repository for the site. '
            "Or give a folder, a .zip file or a git remote with --to."
        )
    if re.match(r"(www\.)?github\.com/", name, re.IGNORECASE):
        name = f"https://{name}"
    if _ADDRESS.match(name):
        return Remote(name, publish.branch)
    path = ((Path() if given else project.root) / Path(name).expanduser()).resolve()
    if path.suffix == ".git" or ((path / "HEAD").is_file() and (path / "objects").is_dir()):
        return Remote(str(path), publish.branch)
    if not path.exists() and (address := remote_named(name, project.root)):
        return Remote(address, publish.branch)
    _check_apart(path, project)
    return Zip(path) if path.suffix.lower() == ".zip" else Folder(path)


def _check_apart(path: Path, project: Project) -> None:
    for name, own in (
        ("transcripts", project.corpus),
        ("settings", project.config),
        ("unlocked site", project.site),
        ("review", project.review),
        ("cache", project.cache),
    ):
        if own.is_relative_to(path) or (path.is_relative_to(own) and own != project.root):
            raise HeardHereError(
                f"The site cannot be published to {path}, which overlaps your {name} in {own}. "
                "Choose another place."
            )
