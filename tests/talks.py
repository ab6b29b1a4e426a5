"""Invented conversations, and a quick way through the transcript stage."""

from heardhere.intake import take_in
from heardhere.project.load import load_project
from heardhere.work.workers import Workers

FERRY = [
    "How did you come to live by the ferry landing?",
    "My father ran the ferry for thirty years and I never wanted to be anywhere else.",
    "What would you change about the town?",
    "I would put the benches back along the water, because my knees are not what they were.",
    "And what do you hope for your grandchildren?",
    "I hope they can afford a house here. My daughter had to move two counties over.",
]
ORCHARD = [
    "Tell me about your first winter here.",
    "We had no furnace until February, so my husband and I slept in the packing shed.",
    "Who helped you through it?",
    "Our neighbours brought us firewood every Sunday and never once took a dollar for it.",
    "Is there anything you worry about now?",
    "I worry about the wells. Mine went dry in August and I had to haul water for the goats.",
]


def labelled(talk, asker="Interviewer: ", answerer="Respondent: "):
    return [(answerer if number % 2 else asker) + text for number, text in enumerate(talk)]


def intake(town):
    return take_in(load_project(town.root / "heardhere.toml"), Workers())


def read(town):
    """Each transcript by its path, or by its path and part."""
    return {(t.path, t.part) if t.part else t.path: t for t in intake(town).transcripts}


def read_one(town, *lines, name="talk.docx"):
    town.add(name, *lines)
    return read(town)[name]


def said(transcript, role):
    return [
        line for turn in transcript.turns if turn.role == role for line in turn.text.split("\n")
    ]


def assert_read_as(transcript, talk=FERRY):
    assert transcript.status == "interview"
    assert said(transcript, "interviewer") == talk[::2]
    assert said(transcript, "respondent") == talk[1::2]
