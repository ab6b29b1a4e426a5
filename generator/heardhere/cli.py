"""The command line."""

import io
import os
import sys
from typing import Annotated

import typer

from heardhere import __version__
from heardhere.commands import build, check, draft, init, publish, search, serve, withdraw
from heardhere.commands.console import say_error
from heardhere.errors import HeardHereError

app = typer.Typer(
    help="Turn a folder of interview transcripts into a searchable site.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they would print local variables, and so people's words
)
app.command()(init.init)
app.command()(build.build)
app.command()(check.check)
app.command()(serve.serve)
app.command(cls=search.SearchCommand)(search.search)
app.command()(draft.draft)
app.command()(withdraw.withdraw)
app.command()(publish.publish)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"heardhere {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # One thread a process: results must not depend on the number of cores.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):  # or Windows writes a file in its old code page
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="heardhere")
    except HeardHereError as error:
        say_error(str(error))
        sys.exit(2)
    except OSError as error:
        say_error(f"{error.filename or 'A file'} could not be used: {error.strerror or error}.")
        sys.exit(2)
