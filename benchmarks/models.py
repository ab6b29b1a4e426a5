"""Measures themes, stance and sentiment on held-back text, through the build's own path.

    python benchmarks/models.py answers
    python benchmarks/models.py sentiment UCI DYNASENT
    python benchmarks/models.py speech ORAL_HISTORIES

"MiniLM" is how a build reads a short interview, and "quick" how it reads most of a long one.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

import numpy as np
import oral_histories
from sklearn.metrics import f1_score

from heardhere.analysis.meaning.classify import minilm_budget
from heardhere.analysis.meaning.judge import judge_interview
from heardhere.analysis.meaning.model import Meaning
from heardhere.analysis.meaning.reading import Answer
from heardhere.analysis.meaning.sentiment import FEELINGS
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, Theme
from heardhere.privacy.passages import cut_transcript
from heardhere.read.model import Role
from heardhere.transcript.model import Transcript, Turn

sys.path.append(str(Path(__file__).parents[1] / "training"))
import labelled

BUDGETS = {"MiniLM": sys.maxsize, "quick": 0}
PLAIN = (0.4, 0.6)


def judged(
    answers: Sequence[Answer], budget: int, themes: tuple[Theme, ...] = DEFAULT_THEMES
) -> tuple[Meaning, ...]:
    return judge_interview(answers, themes, budget, None)


def theme_f1(wanted: Sequence[frozenset[str]], found: Sequence[frozenset[str]]) -> float:
    right = sum(len(a & b) for a, b in zip(wanted, found, strict=True))
    return 2 * right / sum(map(len, [*wanted, *found]))


def measure_labelled(title: str, answers: Sequence[labelled.LabelledAnswer]) -> None:
    for name, budget in BUDGETS.items():
        meanings = judged([(answer.question, answer.text) for answer in answers], budget)
        themes = theme_f1([a.themes for a in answers], [frozenset(m.themes) for m in meanings])
        stances = [answer.stance for answer in answers], [meaning.stance for meaning in meanings]
        facts = np.array([m.sentiment for m in meanings])[np.array(stances[0]) == "none"]
        print(
            f"{len(answers)} {title}, {name}: themes {themes:.3f},",
            f"stance {f1_score(*stances, average='macro'):.3f},",
            f"no stance and plain sentiment {np.mean(np.digitize(facts, PLAIN) == 1):.2f}",
        )


def measure_answers() -> None:
    towns = labelled.read_towns("test")
    measure_labelled("short answers", towns)
    measure_labelled("spoken answers", labelled.read_towns("spoken"))
    asked = [(answer.question, answer.text) for answer in towns]
    wanted = [answer.themes for answer in towns]
    reworded = labelled.read_own_themes("reworded")[: len(DEFAULT_THEMES)]
    usual = {own.id: theme.id for own, theme in zip(reworded, DEFAULT_THEMES, strict=True)}
    new, few = labelled.read_own_themes("test"), labelled.read_own_answers("test")
    print(f"Own themes: the usual ones reworded, and {len(new)} new ones on {len(few)} answers")
    for name, budget in BUDGETS.items():
        renamed = [frozenset(usual[t] for t in m.themes) for m in judged(asked, budget, reworded)]
        added = judged([(answer.question, answer.text) for answer in few], budget, new)
        print(
            f"{name}: reworded {theme_f1(wanted, renamed):.3f},",
            f"new {theme_f1([a.themes for a in few], [frozenset(m.themes) for m in added]):.3f}",
        )


def measure_sentiment(uci: Path, dynasent: Path) -> None:
    def scored(examples: list[tuple[str, str]], budget: int) -> tuple[np.ndarray, np.ndarray]:
        meanings = judged([("", text) for text, _ in examples], budget)
        labels = [FEELINGS.index(label) for _, label in examples]
        return np.array(labels), np.array([meaning.sentiment for meaning in meanings])

    for name, budget in BUDGETS.items():
        labels, scores = scored(labelled.read_uci(uci, held_out=True), budget)
        print(f"{name}: UCI accuracy {np.mean((scores > 0.5) == (labels == 2)):.3f}", end=", ")
        labels, scores = scored(labelled.read_dynasent(dynasent, "round02-dynabench-test"), budget)
        f1 = f1_score(labels, np.digitize(scores, PLAIN), average="macro")
        print(f"DynaSent round 2 macro-F1 {f1:.3f}")


def spoken_answers(folder: Path, count: int) -> Iterator[list[Answer]]:
    for history in oral_histories.load(folder, count):
        turns = tuple(Turn(cast(Role, role), text) for role, text in history.turns)
        cut = cut_transcript(Transcript(history.id, history.id, "interview", turns=turns), "")
        yield [(p.question, p.text) for e in cut.exchanges for p in e.passages]


def measure_speech(folder: Path) -> None:
    """The held-back turns; then the default budget's cost, and its agreement with MiniLM."""
    measure_labelled("real turns", labelled.read_speech(folder, "test"))
    interviews = list(spoken_answers(folder, 12))
    words = [sum(len(text.split()) for _, text in answers) for answers in interviews]
    judged(interviews[0], minilm_budget(words[0]))  # loads the models
    results = []
    for name, budgets in (("default", map(minilm_budget, words)), ("all MiniLM", words)):
        start = time.process_time()
        results.append([m for both in zip(interviews, budgets, strict=True) for m in judged(*both)])
        print(f"{name}: {(time.process_time() - start) / sum(words) * 1e6:.1f} CPU s/million words")
    themes = [[frozenset(meaning.themes) for meaning in meanings] for meanings in results]
    stance = np.mean([a.stance == b.stance for a, b in zip(*results, strict=True)])
    print(f"Agreement: themes micro-F1 {theme_f1(*themes):.2f}, stance {stance:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the classifiers.")
    measures = parser.add_subparsers(required=True)
    measures.add_parser("answers").set_defaults(measure=measure_answers)
    sentiment = measures.add_parser("sentiment")
    sentiment.add_argument("uci", type=Path)
    sentiment.add_argument("dynasent", type=Path)
    sentiment.set_defaults(measure=measure_sentiment)
    speech = measures.add_parser("speech")
    speech.add_argument("folder", type=Path)
    speech.set_defaults(measure=measure_speech)
    given = vars(parser.parse_args())
    given.pop("measure")(**given)


if __name__ == "__main__":
    main()
