"""Loads the spaCy model, once in each process."""

import os
from functools import cache
from typing import TYPE_CHECKING

from heardhere.errors import HeardHereError
from heardhere.resources import SPACY_MODEL

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def load_pipeline(model: str) -> "Language":
    """The whole pipeline, shared between stages: run the components that you need, change none.

    `model` is `Project.spacy_model`. Call this only in a task that `Workers` runs.
    """
    os.environ["GIT_PYTHON_REFRESH"] = "quiet"  # pytextrank's import otherwise needs git
    import spacy
    from thinc.api import NumpyOps, set_current_ops

    set_current_ops(NumpyOps(use_blis=False))  # NumPy's matrix routines are twice as fast
    try:
        return spacy.load(model or SPACY_MODEL)
    except OSError:
        raise HeardHereError(
            f'The spaCy model "{model}" could not be loaded. Install it, or remove spacy_model '
            "from heardhere.toml to use the built-in one."
            if model
            else "The built-in language model is missing. Install heardhere again."
        ) from None
