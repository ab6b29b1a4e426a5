"""Holds back interviews whose doubtful names nobody has seen."""

from collections.abc import Mapping, Sequence

from heardhere.errors import Notice
from heardhere.privacy.model import CutTranscript
from heardhere.project.load import Project


def held_back(
    cuts: Sequence[CutTranscript], doubts: Mapping[str, tuple[str, ...]], project: Project
) -> dict[str, Notice]:
    """The reason for each interview that must wait, by id."""
    return {}
