"""Abstractive briefs: a local model rewrites a theme's extract, and what it invents is dropped."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from heardhere.analysis.language.words import Sentence
from heardhere.collection.decisions.model import Findings
from heardhere.collection.decisions.said import Said
from heardhere.collection.explore.mentions import spaced_terms
from heardhere.collection.explore.model import Rewritten
from heardhere.collection.model import Quote
from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.text.sentences import sentences
from heardhere.vectors.embeddings import quick_embed
from heardhere.work.workers import Task, Workers

SETTING = "abstractive, under [briefs] in heardhere.toml,"
SENTENCES = 6
SHORTEST_EXTRACT = 3  # sentences
REPEAT = 0.7  # of a sentence's content words, when one chosen before has them
CONDENSED = 1.3  # a model's sentence is worth more than the longer one that it draws on

COPIED = 6  # word pieces in a row that the model may take from the extract
PERSONAL = ("i", "my", "me", "mine", "we", "our", "us", "he", "she", "his", "her")

# Quotation marks, brackets that pass for a placeholder, or the words of one particular person
_AS_A_QUOTE = re.compile(rf"""["“”„«»\[\]]|(?<!\w)['‘]|\b(?:{"|".join(PERSONAL)})\b""", re.I)
_NAME = re.compile("P+")


def rewrite_briefs(
    said: Said, findings: Findings, project: Project, workers: Workers
) -> dict[str, tuple[Rewritten, ...]]:
    """By theme id. A theme is left out when nothing that the model wrote can be used."""
    if not (find_spec("torch") and find_spec("transformers")):
        raise HeardHereError(
            f'{SETTING} needs the "abstractive" extra. Install heardhere again with '
            '"[abstractive]" after its name, or remove that setting.'
        )
    settings = project.settings.briefs
    folder = project.root / Path(settings.abstractive).expanduser()
    model = str(folder) if folder.is_dir() else settings.abstractive
    entities = {interview.id: interview.transcript.entities for interview in said.interviews}
    briefs = {}
    for found in findings.themes:
        quotes = found.brief.quotes
        if len(quotes) < SHORTEST_EXTRACT:
            continue
        # This opening leads a model that was trained on news to report what people said.
        extract = " ".join(
            (f"Residents spoke about {found.theme.name.lower()}.", *(q.text for q in quotes))
        )
        task = Task((model, extract), seconds=10)
        # One at a time, so that only one process ever holds the model.
        (written,) = workers.map(f"Rewriting a brief: {found.theme.name}", _write, [task])
        names = [entity.name for quote in quotes for entity in entities[quote.interview]]
        topic = " ".join((found.theme.name, *found.theme.words))
        lines = rerank(faithful(written, extract), quotes, topic, names, settings.balance)
        if any(line.quote is None for line in lines):
            briefs[found.theme.id] = lines
    return briefs


def faithful(written: str, source: str) -> list[str]:
    """The model's own sentences that name only what the source names, and pass for no quote."""
    lemmas = {word.lemma for text in sentences(source) for word in Sentence(text).words}
    spoken = spaced_terms(source)

    def sound(text: str) -> bool:
        sentence = Sentence(text)
        names = [sentence.tokens[slice(*run.span())] for run in _NAME.finditer(sentence.kinds)]
        named = [w for w in sentence.words if w.kind in "PC" or (w.content and w.kind in "NS")]
        # The first word has a capital whatever it is, so "Will" or "Mark" may be a name there.
        first = sentence.words[0]
        opens = (
            first.kind in "DUIS"
            or sentence.tokens[0] in source
            or (first.content and first.lemma in lemmas)
        )
        return (
            opens
            and len(sentence.lemmas) >= 2
            and text.endswith((".", "!", "?"))
            and spaced_terms(text) not in spoken
            and not _AS_A_QUOTE.search(text)
            and all(word.lemma in lemmas for word in named)
            and all(spaced_terms(" ".join(name)) in spoken for name in names)
        )

    tidy = re.sub(r" (?=[.,!?])", "", " ".join(written.split()))
    texts = dict.fromkeys(text[0].upper() + text[1:] for text in sentences(tidy))
    return list(filter(sound, texts))


def rerank(
    written: Sequence[str],
    quotes: Sequence[Quote],
    topic: str,
    names: Sequence[str],
    balance: float,
) -> tuple[Rewritten, ...]:
    """The best of both kinds, by closeness to the topic and by the names not yet covered."""
    lines = [*map(Rewritten, written), *(Rewritten(quote.text, quote) for quote in quotes)]
    vectors = quick_embed([line.text for line in lines])
    fit = np.maximum(vectors @ quick_embed([topic])[0], 0.01)
    fit[: len(written)] *= CONDENSED
    words = [set(Sentence(line.text).lemmas) for line in lines]
    named = [{name for name in names if name in line.text} for line in lines]
    free, chosen = list(range(len(lines))), list[int]()
    while free and len(chosen) < SENTENCES:
        covered = set[str]().union(*(named[n] for n in chosen))
        news = np.array([len(named[n] - covered) for n in free])
        scores = (1 - balance) * fit[free] / fit.max() + balance * news / max(news.max(), 1)
        best = free.pop(int(scores.argmax()))
        chosen.append(best)
        free = [
            n
            for n in free
            if len(words[n] & words[best]) <= REPEAT * min(len(words[n]), len(words[best]))
        ]
    # The model's sentences stay together and in order, since one may start "They also".
    return tuple(lines[number] for number in sorted(chosen, key=lambda n: min(n, len(written))))


def _write(name: str, extract: str) -> str:
    tokenizer, model = _model(name)
    # T5 is told in words what to do; BART has no such prefix.
    usual = (getattr(model.config, "task_specific_params", None) or {}).get("summarization", {})
    given = tokenizer(
        usual.get("prefix", "") + extract, return_tensors="pt", truncation=True, max_length=512
    )
    # Left to itself, a summarising model copies whole sentences, with their "I" and their "we".
    banned = [f"{space}{word}" for word in (*PERSONAL, '"') for space in ("", " ")]
    spellings = tokenizer([*banned, *map(str.title, banned)], add_special_tokens=False)
    written = model.generate(
        **given,
        do_sample=False,
        num_beams=2,
        min_length=50,
        max_length=130,
        no_repeat_ngram_size=3,
        encoder_no_repeat_ngram_size=COPIED + 1,
        bad_words_ids=spellings["input_ids"],
    )
    return str(tokenizer.decode(written[0], skip_special_tokens=True))


@cache
def _model(name: str) -> tuple[Any, Any]:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = transformers.AutoModelForSeq2SeqLM.from_pretrained(name)
        return transformers.AutoTokenizer.from_pretrained(name), model
    except (OSError, ValueError) as error:
        raise HeardHereError(
            f"{SETTING} names no model that could be loaded: {str(error).splitlines()[0]} "
            'Name a summarising model, such as "facebook/bart-large-cnn", or a folder that holds '
            "one. Its first use needs the internet."
        ) from None
