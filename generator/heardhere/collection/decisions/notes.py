"""What is worked out from one interview alone, and so kept between builds."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.language.model import Language
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.cues import Cues, cues_in
from heardhere.collection.decisions.wordings import Wording, wording_of
from heardhere.collection.model import Interview
from heardhere.privacy.model import Passage
from heardhere.project.load import Project
from heardhere.vectors.embeddings import Vectors, quick_embed
from heardhere.work.workers import Task, Workers

SECONDS_A_WORD = 1e-6
LONGEST = 50  # words; a longer sentence is too long to quote for a wish or a view
UNRELATED = 0.3  # how alike the vectors of any two words may be by chance


@dataclass(frozen=True, eq=False)
class Notes:
    """The arrays have a row for each sentence."""

    fit: NDArray[np.float16]  # a column a theme: from 0 to 1, how plainly its words name it
    cues: NDArray[np.int8]  # a column for each field of Cues
    wordings: tuple[tuple[int, Wording], ...]  # with the first passage that answers it


def take_notes(
    interviews: Sequence[Interview],
    languages: Sequence[Language],
    themes: tuple[Theme, ...],
    project: Project,
    workers: Workers,
) -> list[Notes]:
    tasks = []
    shared = hashlib.sha256(repr((themes, project.spacy_model)).encode()).hexdigest()
    for interview, language in zip(interviews, languages, strict=True):
        opinions = bytes(
            meaning.stance == "wish" or (meaning.stance != "none" and bool(meaning.themes))
            for meaning in interview.meanings
        )
        tasks.append(
            Task(
                (interview.passages, opinions, language, themes),
                seconds=SECONDS_A_WORD * interview.words,
                key=(interview.transcript.digest, opinions, shared),
                owner=interview.id,
            )
        )
    return workers.map("Sorting what people said", _notes, tasks)


def _notes(
    passages: Sequence[Passage], opinions: bytes, language: Language, themes: tuple[Theme, ...]
) -> Notes:
    sentences = language.sentences
    cues = np.zeros((len(sentences), len(Cues._fields)), np.int8)
    wanted = np.frombuffer(opinions, np.bool_)[sentences.passage] & (sentences.words <= LONGEST)
    wanted &= np.diff(sentences.terms.bounds) > 0
    for number in np.flatnonzero(wanted).tolist():
        cues[number] = cues_in(sentences.text(number, passages))
    # The best word counts in full, and each further one adds a part of what is left.
    word_fits = np.array([*map(word_fit(themes), language.terms.lemmas)]).reshape(-1, len(themes))
    misses = np.log1p(-0.7 * word_fits).T
    fit = 1 - np.exp([sentences.terms.sums(miss) for miss in misses]).T
    asked: dict[str, int] = {}
    for number, passage in enumerate(passages):
        asked.setdefault(passage.question, number)
    wordings = ((number, wording_of(prompt)) for prompt, number in asked.items() if prompt)
    return Notes(fit.astype(np.float16), cues, tuple((n, w) for n, w in wordings if w))


@cache
def word_fit(themes: tuple[Theme, ...]) -> Callable[[str], Vectors]:
    """A function that says how near a word is to each theme's nearest word, from 0 to 1."""
    own = [(theme.name, *theme.words, *theme.sentence.split(",")) for theme in themes]
    vectors = quick_embed([word for words in own for word in words])
    starts = np.cumsum([0, *map(len, own)])[:-1]

    @lru_cache(maxsize=100_000)
    def fit(word: str) -> Vectors:
        nearest = np.maximum.reduceat(vectors @ quick_embed([word])[0], starts)
        return np.asarray(np.clip((nearest - UNRELATED) / (1 - UNRELATED), 0, 1) ** 2, np.float32)

    return fit
