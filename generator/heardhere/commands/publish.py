"""heardhere publish"""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from heardhere.commands.console import say, say_error, say_notices, working
from heardhere.commands.options import CacheFolder, Config, Jobs
from heardhere.errors import HeardHereError, Notice
from heardhere.text.phrasing import count

if TYPE_CHECKING:
    from heardhere.build import Report
    from heardhere.project.load import Project
    from heardhere.publish.send.destination import Destination

_WEAK = "That passphrase could be guessed. Use five or more words that have no link to each other."


def publish(
    to: Annotated[
        str | None,
        typer.Option(
            "--to",
            metavar="FOLDER-OR-GIT-REMOTE",
            help="Where to send it. A name that ends in .zip gives an unlocked copy to hand over."
            "  [default: as in the settings]",
        ),
    ] = None,
    config: Config = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="SITE", help="Where to build.  [default: site]"),
    ] = None,
    cache: CacheFolder = None,
    jobs: Jobs = None,
    set_up: Annotated[
        bool, typer.Option("--set-up", help="Only make the secrets that the GitHub workflow needs.")
    ] = False,
    unattended: Annotated[
        bool,
        typer.Option(
            "--unattended",
            help="For the workflow: wait for the first review, then hold back new interviews "
            "with doubtful names.",
        ),
    ] = False,
    release: Annotated[
        str,
        typer.Option(
            "--release", metavar="IDS", help="Publish these interviews that were held back."
        ),
    ] = "",
) -> None:
    """Build the site, lock it with a passphrase, and send it to a folder or a git remote.

    Only the site is sent. The passphrase comes from a prompt, or from HEARDHERE_PASSPHRASE.

    Example: heardhere publish --to https://github.com/our-town/site
    """
    from heardhere.build import build_site
    from heardhere.privacy.approval import is_holding_back, releasing
    from heardhere.project.load import load_project
    from heardhere.publish.send.deliver import deliver
    from heardhere.publish.send.destination import destination_of
    from heardhere.publish.send.set_up import set_up_steps

    project = load_project(config, site=output, cache=cache)

    def build() -> "Report":
        unknown: list[Notice] = []
        hold_back = unattended or is_holding_back(project)
        with releasing(release, project, unknown.append), working(project, jobs) as workers:
            report = build_site(project, workers, hold_back=hold_back)
        report = replace(report, notices=(*unknown, *report.notices))
        say_notices(report.notices)
        return report

    if set_up:
        typer.echo(set_up_steps(locked=project.settings.publish.access == "locked"))
    elif unattended:
        _publish_unattended(project, to, build)
    else:
        destination = destination_of(to, project)
        report = deliver(
            project, destination, passphrase=lambda: _passphrase(project), build=build, say=say
        )
        say(_receipt(project, destination, report))
        if not project.settings.privacy.reviewed:
            say('A program misses some names. Run "heardhere check", and read its review of them.')


def _publish_unattended(project: "Project", to: str | None, build: Callable[[], "Report"]) -> None:
    from heardhere.publish.send.deliver import deliver
    from heardhere.publish.send.destination import destination_of
    from heardhere.publish.send.unattended import check_reachable, write_summary

    notices: list[Notice] = []
    try:
        # First, so that there is a preview and a list of problems whatever else is amiss.
        report = build()
        notices += report.notices
        if not project.settings.privacy.reviewed:
            say("Not published: read the review, then set reviewed = true under [privacy].")
            write_summary("unreviewed", notices, "")
            return
        destination = destination_of(to, project)
        check_reachable(destination)
        deliver(
            project,
            destination,
            passphrase=lambda: _passphrase(project, unattended=True),
            build=lambda: report,
            say=say,
        )
    except HeardHereError as error:
        write_summary("failed", notices, str(error))
        raise
    say(receipt := _receipt(project, destination, report))
    write_summary("published", notices, receipt)


def _passphrase(project: "Project", *, unattended: bool = False) -> str:
    from heardhere.publish.send.passphrase import essence, generate_passphrase, is_weak
    from heardhere.publish.send.set_up import PASSPHRASE
    from heardhere.publish.send.unattended import missing_secret

    title = project.settings.site.title
    if given := os.environ.get(PASSPHRASE, "").strip():
        if is_weak(given, title):
            raise HeardHereError(
                f'{PASSPHRASE} is too weak. {_WEAK} "heardhere publish --set-up" offers one.'
            )
        return given
    if unattended:
        raise HeardHereError(missing_secret(PASSPHRASE))
    if not sys.stdin.isatty():  # what is printed may be kept in a log, so none is offered
        raise HeardHereError(
            f"The site is locked with a passphrase. Put one in {PASSPHRASE}, or run this in a "
            'terminal to be offered one. For a site that anybody may read, set access = "public".'
        )
    offered = generate_passphrase()
    say("Type this site's passphrase (it will not show). A different one makes every visitor")
    say(f"unlock again. For a new site, write down these words and press Enter:\n\n  {offered}\n")
    while True:
        typed: str = typer.prompt("Passphrase", "", hide_input=True, show_default=False, err=True)
        if not typed:
            return offered
        if is_weak(typed, title):
            say_error(_WEAK)
        elif essence(typer.prompt("Once more", hide_input=True, err=True)) == essence(typed):
            return typed
        else:
            say_error("The two were not the same.")


def _receipt(project: "Project", destination: "Destination", report: "Report") -> str:
    from heardhere.publish.send.deliver import is_locked
    from heardhere.publish.send.destination import Folder, Zip

    locked = is_locked(project, destination)
    lines = [f"Published {count(report.interviews, 'interview')} to {destination}."]
    if isinstance(destination, Zip):
        lines.append(
            "The zip is NOT locked: whoever holds it can read it all, and a withdrawal cannot "
            "reach it. To read it, unzip it and open index.html."
        )
    else:
        lines.append("It is locked." if locked else "It is NOT locked: anybody can read it.")
        if isinstance(destination, Folder) and locked:
            lines.append("It opens from an https web host that shows 404.html, not from a folder.")
        elif not isinstance(destination, Folder) and destination.pages_address:
            lines.append(f"With Pages switched on, it will soon be at {destination.pages_address}")
    return "\n".join(lines)
