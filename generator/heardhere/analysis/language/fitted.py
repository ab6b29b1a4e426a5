"""The weights of two logistic models."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

TERM_MODEL = Path(__file__).with_name("term_model.json")  # made by training/term_model.py
SENSE_MODEL = Path(__file__).with_name("sense_model.json")  # made by training/sense_model.py


class TermModel(NamedTuple):
    """Whether a cataloguer would use a term to describe an interview."""

    intercept: float
    coefficients: dict[str, float]  # by the feature's name
    direction: list[float]  # among word vectors, from chatter towards the names of subjects
    words: dict[str, float]  # what the direction misses, for common words that are no names


class SenseModel(NamedTuple):
    """Whether a stranger would follow a sentence."""

    intercept: float
    coefficients: dict[str, float]  # by the measure's name
    wordings: dict[str, float]
    direction: list[float]  # among word vectors, from puzzling towards plain


@cache
def sense_model() -> SenseModel:
    return SenseModel(**json.loads(SENSE_MODEL.read_text(encoding="utf-8")))


@cache
def term_model() -> TermModel:
    return TermModel(**json.loads(TERM_MODEL.read_text(encoding="utf-8")))
