"""heardhere withdraw"""

import datetime
from typing import Annotated

import typer

from heardhere.commands.console import say, working
from heardhere.commands.options import CacheFolder, Config, Jobs
from heardhere.errors import HeardHereError, explained

OUT_OF_REACH = """\
This cannot reach:
  - the site on the web, until it is published again ("heardhere publish", or the workflow);
  - the transcript, which was not touched, and its earlier versions in git history;
  - quotes in your own value statement files, which stay there but are no longer published;
  - earlier workflow runs' attachments and caches, until they expire or are deleted;
  - other copies of the site, and whatever people have downloaded, printed or saved."""


def withdraw(
    interview: Annotated[
        str,
        typer.Argument(
            metavar="ID-OR-FILE", help="The interview's id, its page's address, or its file's name."
        ),
    ],
    config: Config = None,
    cache: CacheFolder = None,
    jobs: Jobs = None,
) -> None:
    """Take an interview and its copies out of the site, for good. The transcript is not touched.

    Example: heardhere withdraw "Mill Street.docx"
    """
    from heardhere.build import build_site
    from heardhere.intake import take_in
    from heardhere.privacy.withdrawals import SHEET, named_transcripts, record_withdrawal
    from heardhere.project.load import last_project, load_project
    from heardhere.publish.review.folder import remove_review

    project = load_project(config, cache=cache)
    with working(project, jobs) as workers:
        gone = named_transcripts(interview, take_in(project, workers).transcripts, project)
        record_withdrawal(gone, project)
        owners = {t.id for t in gone} | {t.path for t in gone}
        remove_review(project)
        # The last build may have gone to another folder than the usual one.
        builds = {
            p.site: p for p in (last_project(project), project) if (p.site / "index.html").exists()
        }
        sites = " and ".join(map(str, builds))
        try:
            for built in builds.values():
                build_site(built, workers)
        except (HeardHereError, OSError) as error:
            raise HeardHereError(
                f"The withdrawal is recorded, but {sites} may still hold the interview, "
                f"because it could not be built again. Mend this, then build:\n{explained(error)}"
            ) from None
        finally:
            workers.prune(erase=owners)
    typer.echo(f"Receipt: withdrawn on {datetime.date.today()}")
    for transcript in gone:
        typer.echo(f'  {transcript.id}  "{transcript.name}"')
    typer.echo(f"It is recorded in {SHEET}.csv, which also stops renamed, edited and later copies.")
    typer.echo(
        f"Its words are gone from the cache and the review"
        f"{f', and from every page, count, quote and search in {sites}' if builds else ''}."
    )
    typer.echo(OUT_OF_REACH)
    say('Run "heardhere check" for a new review.')
