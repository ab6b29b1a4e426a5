"""Gathers the answers to each shared question, with their common phrases and a summary."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from heardhere.analysis.language.words import content_lemmas
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.asked import Asked, group_questions
from heardhere.collection.decisions.briefs import make_brief
from heardhere.collection.decisions.model import ENOUGH, Question, Tally
from heardhere.collection.decisions.notes import word_fit
from heardhere.collection.decisions.said import Column, Rows, Said
from heardhere.collection.decisions.shortlists import line_of, shortlist, telling
from heardhere.collection.decisions.vectors import Reader

SUMMARY = 7  # sentences at most
PHRASES = 12
VAGUE = 4.2  # "door" and "night" tell less than this


def study_questions(
    said: Said, plain: Column, balance: float, reader: Reader
) -> tuple[Question, ...]:
    """Most asked first. `plain` is each sentence's merit, whatever it answers."""
    prompts = {
        interview.id: {interview.passages[n].question: wording for n, wording in own.wordings}
        for interview, own in zip(said.interviews, said.notes, strict=True)
    }
    questions = group_questions(prompts, reader.embed)
    numbers = {(i, prompt): n for n, q in enumerate(questions) for i, prompt, _ in q.times}
    answering = np.array(
        [numbers.get((i.id, p.question), -1) for i in said.interviews for p in i.passages]
    )[said.passage]
    # The answer itself usually comes first, and what follows is its story.
    merit = plain * np.where(said.reply, 1, 0.45) * (0.6 + 0.4 * said.fit.max(axis=1))
    answers = [np.flatnonzero(answering == number) for number in range(len(questions))]
    shortlists = [
        shortlist(said, rows, merit[rows], min(40, max(12, question.interviews)))
        for question, rows in zip(questions, answers, strict=True)
    ]
    quotes = (said.quote(row) for short in shortlists for row in short.rows)
    vectors = reader.embed((quote.interview, quote.text) for quote in quotes)

    found, names = [], Counter[str]()
    for question, rows, short in zip(questions, answers, shortlists, strict=True):
        text, *wordings = question.wordings()
        name = (
            "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", text.lower()))[:8]) or "question"
        )
        names[name] += 1
        name += f"-{names[name]}" if names[name] > 1 else ""
        heard = said.tally(f"questions/{name}/index.html#answers", rows, merit[rows])
        lines = [
            line_of(said, row, said.quote(row), float(merit[row]), "none") for row in short.rows
        ]
        size = min(SUMMARY, len(heard) // 2) if len(heard) > ENOUGH else 0
        summary = make_brief(
            lines, vectors, balance=balance, size=size, weights=short.weights
        ).quotes
        found.append(
            Question(
                name,
                text,
                tuple((entry.interview, p) for entry in heard.entries for p in entry.passages),
                tuple(wordings),
                heard,
                _phrases(said, rows, merit, question, name, reader.themes),
                tuple(replace(quote, question="") for quote in summary),
            )
        )
    return tuple(found)


def _phrases(
    said: Said, rows: Rows, merit: Column, question: Asked, name: str, themes: tuple[Theme, ...]
) -> dict[str, Tally]:
    holding: dict[str, list[int]] = {}
    spellings: dict[str, Counter[str]] = {}
    for row, interview in zip(rows.tolist(), said.interview[rows].tolist(), strict=True):
        language = said.languages[interview]
        for phrase in language.sentences.phrases[row - said.first_row[interview]]:
            key = language.phrases.keys[phrase]
            holding.setdefault(key, []).append(row)
            spellings.setdefault(key, Counter())[language.phrases.texts[phrase]] += 1
    echoed = {lemma for text in question.wordings()[:20] for lemma in content_lemmas(text)}
    users = {key: set(said.interview[own].tolist()) for key, own in holding.items() if len(own) > 1}
    least = 2 if question.interviews < 20 else 3
    keys = [k for k in users if len(users[k]) >= least and not echoed.issuperset(k.split())]
    keys = [k for k in keys if " " in k or telling(k) > VAGUE or word_fit(themes)(k).max() > 0.9]
    # A phrase says more than a word: "Millrace Park" goes before "park".
    keys.sort(key=lambda key: (-len(users[key]) * (2 if " " in key else 1), key))
    chosen: list[str] = []
    for key in keys:
        overlapping = [k for k in chosen if f" {key} " in f" {k} " or f" {k} " in f" {key} "]
        told = set().union(*(users[other] for other in overlapping))
        if len(users[key] & told) <= len(users[key]) / 2 or (
            " " in key and " " not in "".join(overlapping)
        ):
            chosen.append(key)
        if len(chosen) == PHRASES:
            break
    chosen.sort(key=lambda key: -len(users[key]))
    return {
        spellings[key].most_common(1)[0][0]: said.tally(
            f"questions/{name}/phrase-{number}.html", np.array(holding[key]), merit[holding[key]]
        )
        for number, key in enumerate(chosen, 1)
    }
