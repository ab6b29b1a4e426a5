"""Reads heardhere.toml as people type it, and explains any mistake in it."""

import difflib
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from heardhere.errors import HeardHereError
from heardhere.project.settings import Section, Settings, ThemeSettings
from heardhere.text.decode import decode

# hide = [“Big Lou”, ‘O’Neil’]: all but the apostrophe
_CURLY_AT_AN_END = re.compile(r"(?:^|[=\[,])\s*[“”„‘’]|[“”‘’]\s*(?:[,\]#]|$)")


def read_settings(path: Path) -> Settings:
    lines = decode(path.read_bytes()).replace("\N{NO-BREAK SPACE}", " ").splitlines()
    try:
        settings = Settings.model_validate(_lower_keys(_parsed(lines, path.name)))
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


def _parsed(lines: list[str], name: str) -> dict[str, Any]:
    """Only a line that TOML refuses is mended, so a valid file means just what it says."""
    while True:
        try:
            return tomllib.loads("\n".join([*lines, ""]))
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"line (\d+)", str(error))
            number = int(found[1]) if found else len(lines)
            line = lines[number - 1]
            if (mended := _mended(line)) == line:
                where = f"line {number}" if found else "its end"
                fix = _syntax_fix(str(error), line)
                raise HeardHereError(f"{name} cannot be read at {where}. {fix}") from None
            lines[number - 1] = mended


def _mended(line: str) -> str:
    """Undoes what TextEdit and Word do to quotation marks, and reads True as true."""
    line = _CURLY_AT_AN_END.sub(lambda found: re.sub("[“”„‘’]", '"', found[0]), line)
    return re.sub(r"(?i)=\s*(true|false)\s*(?=#|$)", lambda found: found[0].lower(), line)


def _syntax_fix(error: str, line: str) -> str:
    if "twice" in error or "overwrite" in error:
        return "That heading or setting stands twice. Keep one."
    if "\\" in line:
        return "Write folders with forward slashes (/)."
    if "array" in error or "at end of" in error or re.search(r"=\s*\[", line):
        return 'Write a list with quotation marks, commas and both brackets: ["Big Lou", "Tuck"].'
    if line.lstrip().startswith("["):
        return "Write a heading on a line of its own, as in [site]."
    if line.count('"') > 2:
        return "Within quotation marks, use single ones: title = \"Our 'best' town\"."
    return (
        'Write each setting on one line, with words in quotation marks: title = "Our town". '
        "Start a note with #."
    )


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
        wanted = wanted.removeprefix("Value error, ").replace("tuple", "list")
        if fault["type"].startswith("bool"):
            wanted = "It should be true or false"
        elif fault["type"].startswith("int"):
            wanted = "It should be a whole number"
        return f"{shown} cannot be {fault['input']!r}. {wanted}."
    if isinstance(fault["input"], dict | list) and not sections:
        known = [(section, f"[{section}]") for section in Settings.model_fields]
    else:
        known = [(key, f"{key} under [{section}]") for section, key in setting_names()]
    match, nearest = max(
        known,
        key=lambda option: (
            difflib.SequenceMatcher(None, name, option[0]).ratio()
            + 0.1 * any(f"[{section}]" in option[1] for section in sections)
        ),
    )
    wrong = "is in the wrong place" if match == name else "is not a setting"
    return f"{shown} {wrong}. Did you mean {nearest}?"
