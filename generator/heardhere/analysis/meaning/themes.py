"""The themes that passages are sorted into: the usual twelve, or the town's own."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from heardhere.project.settings import Settings, ThemeSettings


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    sentence: str
    words: tuple[str, ...]


DEFAULT_THEMES = tuple(
    Theme(key, about["name"], about["sentence"], tuple(map(str.strip, about["words"].split(","))))
    for key, about in tomllib.loads(
        Path(__file__).with_name("themes.toml").read_text(encoding="utf-8")
    ).items()
)


def themes_of(settings: Settings) -> tuple[Theme, ...]:
    """The themes in the settings' order. One that names a usual theme keeps what it leaves out."""
    return tuple(map(_completed, settings.themes)) or DEFAULT_THEMES


def usual_theme(theme: Theme | ThemeSettings) -> Theme | None:
    """The usual theme that has this one's id or name."""
    for usual in DEFAULT_THEMES:
        if theme.id == usual.id or theme.name.casefold() == usual.name.casefold():
            return usual
    return None


def _completed(given: ThemeSettings) -> Theme:
    usual = usual_theme(given)
    if usual is None or given.sentence not in ("", usual.sentence):
        return Theme(given.id, given.name, given.sentence, given.words)
    words = tuple(dict.fromkeys(given.words + usual.words))
    return Theme(given.id, given.name, usual.sentence, words)
