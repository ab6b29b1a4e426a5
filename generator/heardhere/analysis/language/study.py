"""Studies each interview's language."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from heardhere.analysis.language.clarity import stands_alone
from heardhere.analysis.language.model import Language, Phrases, Rows, Sentences, Terms
from heardhere.analysis.language.words import content_lemmas
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.text.sentences import sentence_spans
from heardhere.work.workers import Workers


def study_language(
    interviews: Sequence[RedactedTranscript], project: Project, workers: Workers
) -> list[Language]:
    return [_study([passage.text for passage in interview.passages]) for interview in interviews]


def _study(texts: list[str]) -> Language:
    spans = [(n, *span) for n, text in enumerate(texts) for span in sentence_spans(text)]
    said = [texts[n][start:end] for n, start, end in spans]
    lemmas = [[lemma for lemma in content_lemmas(text) if len(lemma) > 4] for text in said]
    counts = Counter(lemma for row in lemmas for lemma in row)
    place = {lemma: n for n, (lemma, _) in enumerate(counts.most_common())}
    rows = Rows.of([dict.fromkeys(place[lemma] for lemma in row) for row in lemmas])
    alone = np.array([stands_alone(text) for text in said], np.float32)
    words = np.array([text.count(" ") + 1 for text in said], np.int32)
    often, zero = np.array([counts[t] for t in place], np.int32), np.zeros(len(place), np.float32)
    passage, start, end = np.array(spans, np.int32).reshape(-1, 3).T
    return Language(
        Sentences(passage, start, end, words, alone, alone, rows, rows, alone),
        Terms(tuple(place), "N" * len(place), often, often * 0, zero, zero + 1e-5, zero),
        Phrases(
            tuple(place), tuple(place), Rows.of([[n] for n in place.values()]), often, often, zero
        ),
        english=True,
        punctuated=True,
    )
