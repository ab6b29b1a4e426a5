"""heardhere draft"""

import difflib
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from heardhere.commands.console import say, working
from heardhere.commands.options import CacheFolder, Config, Jobs
from heardhere.commands.saving import save
from heardhere.errors import HeardHereError

if TYPE_CHECKING:
    from heardhere.analysis.meaning.themes import Theme


def draft(
    names: Annotated[list[str] | None, typer.Argument(metavar="THEME", hidden=True)] = None,
    config: Config = None,
    cache: CacheFolder = None,
    jobs: Jobs = None,
) -> None:
    """Start a value statement for each theme, with quotes and candidate actions.

    THEME is a theme's name or id; with none, every theme gets one. Each is a file in the
    statements folder. One that is already there is never changed.

    Example: heardhere draft youth parks
    """
    from heardhere.analysis.meaning.themes import themes_of
    from heardhere.build import gather
    from heardhere.collection.decisions.statements.check import (
        FOLDER,
        statement_files,
        theme_of_file,
    )
    from heardhere.project.load import load_project
    from heardhere.publish.pages.decisions.drafts import draft_text

    project = load_project(config, cache=cache)
    themes = themes_of(project.settings)
    started = {theme_of_file(path, themes): path for path in statement_files(project.root)}
    wanted = _chosen(names or (), themes)
    for theme in wanted:
        if theme in started:
            say(f"Kept {started[theme].relative_to(project.root).as_posix()} as it is.")
    if not (wanted := [theme for theme in wanted if theme not in started]):
        say("For a fresh draft, move the old file out of that folder first.")
        return
    with working(project, jobs) as workers:
        collection = gather(project, workers)
    heard = {found.theme: found for found in collection.findings.themes}
    if silent := [theme.name for theme in wanted if theme not in heard]:
        say(f"No interview speaks of: {', '.join(silent)}.")
    for theme in (theme for theme in wanted if theme in heard):
        path = project.root / FOLDER / f"{theme.id}.md"
        save(path, draft_text(heard[theme], collection, project).encode())
        say(f"Wrote {FOLDER}/{path.name}")
    if written := len(wanted) - len(silent):
        which = "it" if written == 1 else "each"
        say(f'Edit {which}, change "Status: draft" to "Status: ready", and build again.')


def _chosen(names: Sequence[str], themes: Sequence["Theme"]) -> list["Theme"]:
    """All of them when none is named. A form gives its names as one text, with commas or spaces."""
    from heardhere.collection.decisions.statements.check import theme_named

    chosen = []
    for given in (" ".join(names),) if theme_named(" ".join(names), themes) else names:
        listed = [given] if theme_named(given, themes) else re.split(r"[,;]", given)
        for name in listed:
            for word in [name] if theme_named(name, themes) else name.split():
                if not (theme := theme_named(word, themes)):
                    raise _unknown(name.strip(), word, [theme.id for theme in themes])
                chosen.append(theme)
    return list(dict.fromkeys(chosen or themes))


def _unknown(name: str, word: str, ids: Sequence[str]) -> HeardHereError:
    near = "".join(f' Did you mean "{n}"?' for n in difflib.get_close_matches(word.lower(), ids, 1))
    return HeardHereError(f'No theme is called "{name}".{near} The themes are: {", ".join(ids)}.')
