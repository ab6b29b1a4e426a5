"""heardhere init"""

from pathlib import Path
from typing import Annotated

import typer

from heardhere.commands.console import say
from heardhere.commands.saving import save


def init(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="The project's folder.", show_default=False)
    ] = Path(),
) -> None:
    """Start a project: settings, a folder for transcripts, and a GitHub workflow.

    Nothing that is already there is changed, so it is safe to run again. Run it again once the
    transcripts are in place to get a details sheet that lists them.

    Example: heardhere init our-town
    """
    from heardhere.project.load import SETTINGS_FILE, load_project
    from heardhere.project.starter import starter_files
    from heardhere.read.details import start_details

    for name, data in starter_files().items():
        path = folder / name
        if path.exists() or path.with_suffix(".xlsx").exists():
            say(f"Kept {path}, which was already there.")
            continue
        save(path, data)
        say(f"Made {path}")
    project = load_project(folder / SETTINGS_FILE, recall=False)
    project.corpus.mkdir(parents=True, exist_ok=True)
    if sheet := start_details(project):
        say(f"Made {sheet}")
    filled = any(project.corpus.glob("[!.]*"))
    say("\nNext, run:" if filled else f"\nNext, put the transcripts in {project.corpus} and run:")
    if project.root != Path.cwd().resolve():
        say(f'  cd "{folder}"')
    say("  heardhere check\n  heardhere build")
