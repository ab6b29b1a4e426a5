"""The whole path, from a folder of transcripts to a site."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from heardhere.analysis.analyse import Analysis, analyse
from heardhere.collection.collect import Collection, summarise
from heardhere.collection.decisions.findings import findings_in, read_sentences
from heardhere.collection.explore.discoveries import Discoveries, discover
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
    with staged(project) as folder, closing(workers):
        intake = take_in(project, workers)
        protected = protect(intake, project, workers, hold_back=hold_back)
        notices = [*intake.notices, *protected.notices]
        if not protected.interviews and _held_on_purpose(intake):
            # The old site, with the words that were withdrawn, must still go.
            interviews: tuple[Interview, ...] = ()
            write_files(folder, empty_site(project))
        else:
            interviews, more = _write_site(folder, intake, protected, project, workers)
            notices += more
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


def _write_site(
    folder: Path, intake: Intake, protected: Protected, project: Project, workers: Workers
) -> tuple[tuple[Interview, ...], list[Notice]]:
    """Other processes index and scan, each step as soon as it can begin, while this one goes on."""
    scan = Scan(folder, protected.secrets, workers)
    analyses = _analyse(intake, protected, project, workers)
    indexing = Indexing(protected.interviews, folder, project, workers)
    interviews = summarise(protected.interviews, analyses, project)
    indexing.add_descriptions(interviews)
    said = read_sentences(interviews, analyses, project, workers)
    findings = findings_in(said, project, workers)
    index = indexing.finish(findings.questions)
    scan.catch_up()
    collection = Collection(interviews, findings, discover(said, findings, project, workers))
    del analyses, said, indexing  # to make room for the pages
    files = site_files(collection, index, protected.redact, project, workers)
    notices = write_files(folder, files, written=scan.add)
    scan.finish()
    return interviews, notices


def gather(project: Project, workers: Workers) -> Collection:
    """The interviews, and what they say about each theme and question."""
    intake = take_in(project, workers)
    protected = protect(intake, project, workers)
    analyses = _analyse(intake, protected, project, workers)
    interviews = summarise(protected.interviews, analyses, project)
    findings = findings_in(read_sentences(interviews, analyses, project, workers), project, workers)
    workers.erase(intake.withheld)
    return Collection(interviews, findings, Discoveries())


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
    workers.unload()  # nothing after this needs spaCy
    return analyses


def _held_on_purpose(intake: Intake) -> bool:
    return any(t.status in ("interview", "withheld") for t in intake.transcripts)
