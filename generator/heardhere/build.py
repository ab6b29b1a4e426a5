"""The whole path, from a folder of transcripts to a site."""

from dataclasses import dataclass

from heardhere.analysis.analyse import Analysis, analyse
from heardhere.collection.collect import Collection, collect, summarise
from heardhere.collection.model import Interview
from heardhere.errors import HeardHereError, Notice
from heardhere.intake import Intake, take_in
from heardhere.privacy.protect import Protected, protect
from heardhere.privacy.scan.scan import Scan
from heardhere.project.load import Project, remember_folders
from heardhere.publish.site import empty_site, site_files
from heardhere.publish.staging import staged, write_files
from heardhere.search.indexing.index import Indexing
from heardhere.work.unchanged import LastBuild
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
    last = LastBuild[Report](project, hold_back)
    workers.keep(last.entry)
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
            analyses = _analyse(intake, protected, project, workers)
            interviews = summarise(protected.interviews, analyses, project)
            indexing = Indexing(interviews, folder, project, workers)
            collection = collect(interviews, analyses, project, workers)
            del analyses  # to make room for the pages
            index = indexing.finish(collection)
            scan = Scan(folder, protected.secrets, workers)
            scan.catch_up()
            files = site_files(collection, index, protected.redact, project, workers)
            notices += write_files(folder, files, written=scan.add)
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


def gather(project: Project, workers: Workers) -> Collection:
    """The interviews, and what they say about each theme and question."""
    intake = take_in(project, workers)
    protected = protect(intake, project, workers)
    analyses = _analyse(intake, protected, project, workers)
    interviews = summarise(protected.interviews, analyses, project)
    collection = collect(interviews, analyses, project, workers, explore=False)
    workers.erase(intake.withheld)
    return collection


def _analyse(
    intake: Intake, protected: Protected, project: Project, workers: Workers
) -> list[Analysis]:
    if not protected.interviews:
        causes = "".join(f"\n{notice}" for notice in (*intake.notices, *protected.notices))
        raise HeardHereError(
            f"There is no interview to publish in {project.corpus}. "
            f"Put the transcripts there, then try again.{causes}"
        )
    analyses = analyse(protected.interviews, project, workers)
    workers.rest()  # nothing after this needs spaCy
    return analyses


def _held_on_purpose(intake: Intake) -> bool:
    return any(t.status in ("interview", "withheld") for t in intake.transcripts)
