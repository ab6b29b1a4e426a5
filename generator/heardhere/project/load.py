"""A project: its settings, and the folders that a command works with."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.project.settings import Settings
from heardhere.project.settings_file import read_settings

SETTINGS_FILE = "heardhere.toml"
MARKER = ".heardhere"  # in every site that we made, and so may replace
CACHE = ".heardhere-cache"
_FOLDERS_NOTE = ".folders.json"
_OWN_FOLDERS = ("corpus", "statements", "site", "review")
_MISNAMED = "[Hh]eard[Hh]ere*.toml*"  # Notepad adds ".txt", and a second download " (1)"


@dataclass(frozen=True)
class Project:
    """The settings, and the folders of one run. Every path is absolute."""

    settings: Settings
    config: Path
    corpus: Path
    site: Path
    cache: Path

    @property
    def root(self) -> Path:
        return self.config.parent

    @property
    def review(self) -> Path:
        return self.root / "review"

    @property
    def in_order(self) -> bool:
        """Whether interviews may be read from start to end."""
        return self.settings.privacy.transcripts != "excerpts"

    @property
    def spacy_model(self) -> str:
        """A model's name or absolute folder; empty for the built-in one."""
        name = self.settings.build.spacy_model
        return str(self.root / name) if name and (self.root / name).is_dir() else name

    @property
    def embeddings_folder(self) -> str:
        """An absolute folder; empty when the model is to be fetched."""
        folder = self.settings.build.embeddings_folder
        return folder and str(self.root / folder)


def load_project(
    config: Path | None = None,
    *,
    corpus: Path | None = None,
    site: Path | None = None,
    cache: Path | None = None,
    recall: bool = True,
) -> Project:
    """Folders given here are relative to the current one; those in the settings, to that file.

    With `recall`, where the usual folder is missing or empty, the last build's is used: after
    `build "My interviews" -o out`, the commands that take no folder still find both.
    """
    config = _settings_path(config)
    settings = read_settings(config) if config.exists() else Settings()
    root = config.parent
    last = _last_folders(root) if recall else {}

    def folder(name: str, given: Path | None, usual: str) -> Path:
        if not given and name in last and not any((root / usual).glob("[!.]*")):
            given = Path(last[name])
        return (given or root / usual).resolve()

    project = Project(
        settings,
        config,
        corpus=folder("corpus", corpus, settings.corpus.folder),
        site=folder("site", site, settings.site.folder),
        cache=folder("cache", cache, CACHE),
    )
    if project.cache.is_relative_to(project.corpus) and not root.is_relative_to(project.corpus):
        raise HeardHereError(
            f"The cache cannot be kept among the transcripts in {project.corpus}. "
            "Choose another folder."
        )
    return project


def _settings_path(given: Path | None) -> Path:
    """Going on without settings that the person has written would publish what they hide."""
    config = (given or Path(SETTINGS_FILE)).resolve()
    if config.is_dir():
        config /= SETTINGS_FILE
    if config.exists():
        return config
    if (usual := config.with_name(SETTINGS_FILE)).exists():
        raise HeardHereError(f"There is no {config}. Did you mean {usual}?")
    if misnamed := sorted(config.parent.glob(_MISNAMED)):
        raise HeardHereError(
            f'There is no {config}, but there is "{misnamed[0].name}". '
            f"Rename it to {SETTINGS_FILE}, or move it away if those are not the settings."
        )
    if not given:  # the command may have been typed in one of the project's own folders
        for folder in config.parents:
            if folder.name in _OWN_FOLDERS and (above := folder.with_name(SETTINGS_FILE)).exists():
                return above
    return config


def last_project(project: Project) -> Project:
    """With the transcripts and the site of the last build."""
    last = _last_folders(project.root)
    corpus, site = (Path(last.get(name, getattr(project, name))) for name in ("corpus", "site"))
    return replace(project, corpus=corpus, site=site) if corpus.is_dir() else project


def remember_folders(project: Project) -> None:
    usual = load_project(project.config, recall=False)
    folders = {
        name: str(getattr(project, name))
        for name in ("corpus", "site", "cache")
        if getattr(project, name) != getattr(usual, name)
    }
    note = project.root / CACHE / _FOLDERS_NOTE
    with suppress(OSError):
        note.unlink(missing_ok=True)
        if folders and (note.parent.exists() or not note.is_relative_to(project.corpus)):
            note.parent.mkdir(exist_ok=True)
            note.write_text(json.dumps(folders))


def _last_folders(root: Path) -> dict[str, str]:
    try:
        return dict(json.loads((root / CACHE / _FOLDERS_NOTE).read_text()))
    except (OSError, ValueError):
        return {}
