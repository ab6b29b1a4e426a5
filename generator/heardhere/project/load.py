"""Reads heardhere.toml, and explains any mistake in it."""

import difflib
import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from heardhere.errors import HeardHereError
from heardhere.project.settings import Section, Settings, ThemeSettings
from heardhere.text.decode import decode

SETTINGS_FILE = "heardhere.toml"
MARKER = ".heardhere"  # in every site that we made, and so may replace
CACHE = ".heardhere-cache"
_FOLDERS_NOTE = ".folders.json"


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
    config = (config or Path(SETTINGS_FILE)).resolve()
    if config.is_dir():
        config /= SETTINGS_FILE
    if not config.exists() and (usual := config.with_name(SETTINGS_FILE)).exists():
        # Going on without the settings would publish what they hide.
        raise HeardHereError(f"There is no {config}. Did you mean {usual}?")
    settings = _read_settings(config) if config.exists() else Settings()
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


def _read_settings(path: Path) -> Settings:
    text = "\n".join(decode(path.read_bytes()).splitlines()).replace("\N{NO-BREAK SPACE}", " ")
    try:
        settings = Settings.model_validate(_lower_keys(tomllib.loads(text)))
    except tomllib.TOMLDecodeError as error:
        raise HeardHereError(
            f"{path.name} cannot be read: {_explain_syntax(error, text)}"
        ) from None
    except ValidationError as error:
        faults = "\n".join(dict.fromkeys(_explain(fault) for fault in error.errors()))
        raise HeardHereError(f"{path.name}: {faults}") from None
    for theme, count in Counter(theme.id for theme in settings.themes).items():
        if count > 1:
            raise HeardHereError(f'{path.name}: two themes are called "{theme}". Rename one.')
    return settings


def _lower_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower().replace("-", "_"): _lower_keys(item) for key, item in value.items()}
    return [_lower_keys(item) for item in value] if isinstance(value, list) else value


def _explain_syntax(error: tomllib.TOMLDecodeError, text: str) -> str:
    number = re.search(r"line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1 if number else -1]
    if re.search("[“”‘’]", line):
        fix = 'Replace the curly quotation marks with straight ones (").'
    elif "\\" in line:
        fix = "Write folders with forward slashes (/)."
    elif "twice" in str(error) or "overwrite" in str(error):
        fix = "A heading or setting stands twice. Keep one."
    else:
        fix = 'Words go in straight quotation marks, as in title = "Our town".'
    return f"{error}. {fix}"


def setting_names() -> Iterator[tuple[str, str]]:
    """Each section's name with each of its settings."""
    for section, value in Settings():
        model = type(value) if isinstance(value, Section) else ThemeSettings
        for name in model.model_fields:
            yield section, name


def _explain(fault: ErrorDetails) -> str:
    *sections, name = [part for part in fault["loc"] if isinstance(part, str)]
    shown = f"[{sections[0]}] {name}" if sections else name
    if fault["type"] == "missing":
        return f"{shown} is missing. Add it."
    if fault["type"] != "extra_forbidden":
        wanted = fault["msg"].replace("Input should", "It should").replace("'", '"')
        return f"{shown} cannot be {fault['input']!r}. {wanted.replace('tuple', 'list')}."
    if isinstance(fault["input"], dict | list) and not sections:
        known = [(section, f"[{section}]") for section in Settings.model_fields]
    else:
        known = [(key, f"{key} under [{section}]") for section, key in setting_names()]
    _, nearest = max(
        known,
        key=lambda option: (
            difflib.SequenceMatcher(None, name, option[0]).ratio()
            + 0.1 * any(f"[{section}]" in option[1] for section in sections)
        ),
    )
    return f"{shown} is not a setting. Did you mean {nearest}?"
