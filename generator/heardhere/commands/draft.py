"""heardhere draft"""

from typing import Annotated

import typer

from heardhere.commands.console import say, working
from heardhere.commands.options import CacheFolder, Config, Jobs
from heardhere.commands.saving import save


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
    from heardhere.publish.pages.decisions.drafts import chosen_themes, draft_text

    project = load_project(config, cache=cache)
    themes = themes_of(project.settings)
    started = {theme_of_file(path, themes): path for path in statement_files(project.root)}
    wanted = chosen_themes(names or (), themes)
    for theme in wanted:
        if theme in started:
            say(f"Kept {started[theme].relative_to(project.root).as_posix()} as it is.")
    if not (wanted := [theme for theme in wanted if theme not in started]):
        say("For a fresh draft, move the old file out of that folder first.")
        return
    with working(project, jobs) as workers:
        collection = gather(project, workers).collection
    heard = {found.theme: found for found in collection.findings.themes}
    if silent := [theme.name for theme in wanted if theme not in heard]:
        say(f"No interview speaks of: {', '.join(silent)}.")
    for theme in (theme for theme in wanted if theme in heard):
        path = project.root / FOLDER / f"{theme.id}.md"
        save(path, draft_text(heard[theme], collection, project).encode())
        say(f"Wrote {FOLDER}/{path.name}")
    if len(silent) < len(wanted):
        say('Edit it, change "Status: draft" to "Status: ready", and build again.')
