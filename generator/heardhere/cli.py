"""The command line."""

import io
import os
import sys
from typing import Annotated

import typer

from heardhere import __version__
from heardhere.commands import build, check, draft, init, publish, search, serve, withdraw
from heardhere.commands.console import say_error
from heardhere.errors import HeardHereError, explained

app = typer.Typer(
    help="Turn a folder of interview transcripts into a searchable site.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they would print local variables, and so people's words
)
# In the order of use. A summary of more than a line would be cut off.
app.command(short_help="Start a project.")(init.init)
app.command(short_help="List the files that need a look, and review the names.")(check.check)
app.command(short_help="Build the site from the transcripts.")(build.build)
app.command(short_help="Show the site on this computer, and keep it up to date.")(serve.serve)
app.command(short_help="Report what people said about keywords.", cls=search.SearchCommand)(
    search.search
)
app.command(short_help="Start value statements, with quotes and actions.")(draft.draft)
app.command(short_help="Take an interview out of the site, for good.")(withdraw.withdraw)
app.command(short_help="Lock the site with a passphrase, and send it out.")(publish.publish)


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
    except (HeardHereError, OSError) as error:
        say_error(explained(error))
        sys.exit(2)
