"""Runs the redactor on a few invented lines, without building a site."""

import pytest

from heardhere.privacy.passages import cut_transcripts
from heardhere.privacy.redaction import redact_all
from heardhere.project.load import Project
from heardhere.project.settings import Settings
from heardhere.transcript.model import Transcript, Turn
from heardhere.work.workers import Workers

UNCACHED = Workers()


def _interview(*answers, path="talk.docx", header=(), speaker=None, status="interview", **rest):
    turns = [Turn("note", line, header=True) for line in header]
    for answer in answers:
        turns += [Turn("interviewer", "And then?"), Turn("respondent", answer, speaker)]
    return Transcript(path, path, status, tuple(turns), **rest)


def _redact(*transcripts, workers=None, site=None, **privacy):
    settings = Settings.model_validate({"privacy": privacy, "site": site or {}})
    workers = workers or UNCACHED
    cuts = cut_transcripts([t for t in transcripts if t.status == "interview"], "key", UNCACHED)
    return redact_all(cuts, transcripts, Project(settings, None, None, None, None), workers)


@pytest.fixture(scope="session")
def interview():
    return _interview


@pytest.fixture(scope="session")
def redact():
    return _redact


@pytest.fixture(scope="session")
def shown():
    """shown(answer) gives the answer as it would be published."""

    def show(answer, *others, header=(), speaker=None, path="talk.docx", **privacy):
        own = _interview(answer, header=header, speaker=speaker, path=path)
        passages = _redact(own, *others, **privacy).interviews[0].passages
        return " ".join(passage.text for passage in passages)

    return show
