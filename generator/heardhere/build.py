"""The whole path, from a folder of transcripts to a site."""

from dataclasses import dataclass

from heardhere.analysis.analyse import analyse
from heardhere.collection.collect import collect
from heardhere.errors import HeardHereError, Notice
from heardhere.intake import take_in
from heardhere.privacy.protect import protect
from heardhere.privacy.scan import scan_site
from heardhere.project.load import Project
from heardhere.publish.site import site_files
from heardhere.publish.staging import staged, write_files
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Report:
    interviews: int
    passages: int
    words: int
    notices: tuple[Notice, ...]


def build_site(project: Project, workers: Workers, *, hold_back: bool = False) -> Report:
    """Replaces the site, or raises and leaves it as it was.

    With `hold_back`, interviews whose doubtful names nobody has seen are left out.
    """
    with staged(project) as folder:
        intake = take_in(project, workers)
        protected = protect(intake, project, workers, hold_back=hold_back)
        notices = [*intake.notices, *protected.notices]
        if not protected.interviews:
            raise HeardHereError(f"There is no interview to publish in {project.corpus}.")
        analyses = analyse(protected.interviews, project, workers)
        collection = collect(protected.interviews, analyses, project, workers)
        notices += write_files(folder, site_files(collection, protected.redact, project, workers))
        scan_site(folder, protected.secrets, workers)
    workers.prune(erase=intake.withheld)
    return Report(
        interviews=len(collection.interviews),
        passages=sum(len(interview.passages) for interview in collection.interviews),
        words=sum(interview.words for interview in collection.interviews),
        notices=tuple(notices),
    )
