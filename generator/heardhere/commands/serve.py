"""heardhere serve"""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from heardhere.commands.build import build_and_report
from heardhere.commands.console import say, say_error
from heardhere.commands.options import Config
from heardhere.errors import HeardHereError


def serve(
    config: Config = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="A free one is used if it is taken.")
    ] = 8000,
) -> None:
    """Show the site on this computer only, and build it again whenever a file changes.

    Example: heardhere serve
    """
    from watchfiles import watch

    from heardhere.project.load import load_project
    from heardhere.publish.preview import preview_server
    from heardhere.work.unchanged import is_input

    project = load_project(config)
    if not _rebuilt(config) and not (project.site / "index.html").exists():
        raise typer.Exit(2)
    with preview_server(project.site, port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        folders = {project.root, *([project.corpus] if project.corpus.is_dir() else [])}
        changes = watch(
            *folders,
            watch_filter=lambda _, path: is_input(project, Path(path)),
            ignore_permission_denied=True,
            yield_on_timeout=True,
            rust_timeout=200,
        )
        next(changes)  # the watch has begun: from here on, no change is missed
        say(f"Open http://localhost:{server.server_port}/ in a browser. Ctrl-C stops this.")
        for changed in changes:
            if changed and _rebuilt(config):
                say("Reload the page to see the change.")


def _rebuilt(config: Path | None) -> bool:
    from heardhere.project.load import load_project

    try:
        build_and_report(load_project(config))
    except (HeardHereError, OSError) as error:
        say_error(str(error))
        return False
    return True
