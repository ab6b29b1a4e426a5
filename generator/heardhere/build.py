"""The whole path, from a folder of transcripts to a site."""

from dataclasses import dataclass

from heardhere.analysis.analyse import analyse
from heardhere.collection.collect import Collection, collect
from heardhere.collection.model import Interview
from heardhere.errors import HeardHereError, Notice
from heardhere.intake import Intake, take_in
from heardhere.privacy.protect import Protected, protect
from heardhere.privacy.scan import Scan
from heardhere.project.load import Project, remember_folders
from heardhere.publish.site import empty_site, site_parts
from heardhere.publish.staging import staged, write_files
from heardhere.work.unchanged import LastBuild
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Report:
    interviews: int
    passages: int
    words: int
    notices: tuple[Notice, ...]


@dataclass(frozen=True)
class Gathered:
    protected: Protected
    collection: Collection
    notices: tuple[Notice, ...]


def build_site(project: Project, workers: Workers, *, hold_back: bool = False) -> Report:
    """Replaces the site, or raises and leaves it as it was.

    With `hold_back`, interviews whose doubtful names nobody has seen are left out.
    """
    last = LastBuild[Report](project, hold_back)
    if report := last.report():
        return report
    with staged(project) as folder:
        intake = take_in(project, workers)
        protected = protect(intake, project, workers, hold_back=hold_back)
        notices = [*intake.notices, *protected.notices]
        if not protected.interviews and _held_on_purpose(intake):
            # The old site, with the words that were withdrawn, must still go.
            interviews: tuple[Interview, ...] = ()
            write_files(folder, empty_site(project))
        else:
            collection = _collect(intake, protected, project, workers)
            interviews = collection.interviews
            scan = Scan(folder, protected.secrets, workers)
            for part in site_parts(collection, protected.redact, project, workers):
                notices += write_files(folder, part)
                scan.catch_up()
            scan.finish()
    workers.prune(erase=intake.withheld)
    remember_folders(project)
    return last.record(
        Report(
            interviews=len(interviews),
            passages=sum(len(interview.passages) for interview in interviews),
            words=sum(interview.words for interview in interviews),
            notices=tuple(notices),
        )
    )


def gather(project: Project, workers: Workers) -> Gathered:
    """All that the site would be made from."""
    intake = take_in(project, workers)
    protected = protect(intake, project, workers)
    collection = _collect(intake, protected, project, workers)
    workers.erase(intake.withheld)
    return Gathered(protected, collection, (*intake.notices, *protected.notices))


def _collect(
    intake: Intake, protected: Protected, project: Project, workers: Workers
) -> Collection:
    if not protected.interviews:
        causes = "".join(f"\n{notice}" for notice in (*intake.notices, *protected.notices))
        raise HeardHereError(
            f"There is no interview to publish in {project.corpus}. "
            f"Put the transcripts there, then try again.{causes}"
        )
    analyses = analyse(protected.interviews, project, workers)
    collection = collect(protected.interviews, analyses, project, workers)
    workers.rest()
    return collection


def _held_on_purpose(intake: Intake) -> bool:
    return any(t.status in ("interview", "withheld") for t in intake.transcripts)
