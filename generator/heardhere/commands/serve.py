"""heardhere serve"""

import gc
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from heardhere.commands.build import build_and_report
from heardhere.commands.console import say, say_error
from heardhere.commands.options import Config
from heardhere.errors import HeardHereError, explained

if TYPE_CHECKING:
    from heardhere.project.load import Project


def serve(
    config: Config = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="A free one is used if it is taken.")
    ] = 8000,
) -> None:
    """Show the site on this computer only, and build it again whenever a file changes.

    Example: heardhere serve
    """
    from heardhere.project.load import load_project
    from heardhere.publish.preview import preview_server

    project = load_project(config)
    if not _rebuilt(config) and not (project.site / "index.html").exists():
        raise typer.Exit(2)
    with preview_server(lambda: project.site, port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        changes = _changes(project)
        say(f"Open http://localhost:{server.server_port}/ in a browser. Ctrl-C stops this.")
        while True:
            if next(changes) and (built := _rebuilt(config)):
                if _inputs(built) != _inputs(project):
                    changes = _changes(built)
                project = built
                say("Reload the page to see the change.")


def _inputs(project: "Project") -> tuple[object, ...]:
    """The settings that decide which files are watched."""
    return project.corpus, project.site, project.settings.site.logo


def _changes(project: "Project") -> Iterator[object]:
    """Gives what has changed, or something empty after a moment. It watches from this call on."""
    from watchfiles import watch

    from heardhere.work.unchanged import is_input

    changes = watch(
        *{project.root, *([project.corpus] if project.corpus.is_dir() else [])},
        watch_filter=lambda _, path: is_input(project, Path(path)),
        ignore_permission_denied=True,
        yield_on_timeout=True,
        rust_timeout=200,
    )
    return chain([next(changes)], changes)


def _rebuilt(config: Path | None) -> "Project | None":
    from heardhere.project.load import load_project

    gc.unfreeze()  # Workers set the last build's objects aside
    gc.collect()
    try:
        project = load_project(config)
        build_and_report(project)
    except (HeardHereError, OSError) as error:
        say_error(explained(error))
        return None
    return project
