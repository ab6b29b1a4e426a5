"""A logistic model of whether a cataloguer would use a term to describe an interview."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

TERM_MODEL = Path(__file__).with_name("term_model.json")  # made by training/term_model.py


class TermModel(NamedTuple):
    intercept: float
    coefficients: dict[str, float]  # by the feature's name
    direction: list[float]  # among word vectors, from chatter towards the names of subjects


@cache
def term_model() -> TermModel:
    return TermModel(**json.loads(TERM_MODEL.read_text(encoding="utf-8")))
