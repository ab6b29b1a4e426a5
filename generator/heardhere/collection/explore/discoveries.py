"""What turns up across the interviews without being asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from heardhere.analysis.analyse import Analysis
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Related:
    interview: str
    shared: tuple[str, ...]  # what both speak of


@dataclass(frozen=True)
class Discoveries:
    related: Mapping[str, tuple[Related, ...]] = field(default_factory=dict)  # by interview id
    place_pages: Mapping[str, str] = field(default_factory=dict)  # a name's page, from the root


def discover(
    interviews: Sequence[Interview],
    analyses: Sequence[Analysis],
    project: Project,
    workers: Workers,
) -> Discoveries:
    return Discoveries()
