"""The files that a new project starts with."""

import secrets
import textwrap
from collections.abc import Iterator

import tomlkit

from heardhere.privacy import corrections
from heardhere.project.load import CACHE, SETTINGS_FILE
from heardhere.project.settings import Section, Settings
from heardhere.project.workflow import workflow_files

_OPENING = """\
# The settings of a Heard Here project. Lines that start with # are notes, and are skipped.
# Words go in straight quotation marks; numbers, true and false do not. Lists go in [brackets].
"""
_THEME_EXAMPLE = """\
# [[themes]]
# name = "The river"
# sentence = "The river, its banks, flooding and boating."
# words = ["river", "flood", "kayak", "levee"]
"""
_IGNORED = f"""\
# Made again by every build. The review and the cache hold people's names.
/site/
/review/
/{CACHE}/
.venv/
~$*
.DS_Store
"""


def starter_files() -> dict[str, bytes]:
    """Each file, by its path in the project."""
    settings = Settings.model_validate({"privacy": {"key": secrets.token_hex(16)}})
    texts = {
        SETTINGS_FILE: _OPENING + "".join(_sections(settings)),
        ".gitignore": _IGNORED,
        f"{corrections.SHEET}.csv": ",".join(map(str.capitalize, corrections.COLUMNS)) + "\n",
    }
    return {path: text.encode() for path, text in texts.items()} | workflow_files()


def _sections(settings: Settings) -> Iterator[str]:
    for name, section in settings:
        if not isinstance(section, Section):
            yield f"\n\n{_comment(Settings.model_fields[name].description)}{_THEME_EXAMPLE}"
            continue
        yield f"\n\n[{name}]\n"
        for key, value in section:
            field = type(section).model_fields[key]
            unset = value is None and field.examples
            line = tomlkit.dumps({key: unset[0] if unset else value})
            yield f"\n{_comment(field.description)}{'# ' if unset else ''}{line}"


def _comment(text: str | None) -> str:
    return textwrap.fill(text or "", 96, initial_indent="# ", subsequent_indent="# ") + "\n"
