"""Reads the labelled text that the models are trained and measured on."""

import json
import re
import sys
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from heardhere.analysis.meaning.themes import Theme, themes_of
from heardhere.project.settings import Settings

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))
import oral_histories

HERE = Path(__file__).parent


@dataclass(frozen=True)
class LabelledAnswer:
    town: str
    question: str
    text: str
    themes: frozenset[str]
    stance: str


def read_towns(part: str) -> list[LabelledAnswer]:
    """The invented, model-labelled answers of the "train", "test" or "spoken" towns."""
    answers = []
    for path in sorted(HERE.glob(f"answers/{part}-*.txt")):
        question = ""
        for line in _lines(path):
            if line.startswith("Q:"):
                question = line.removeprefix("Q:").strip()
            else:
                answers.append(LabelledAnswer(path.stem, question, *_labelled(line)))
    return answers


def read_speech(folder: Path, part: str) -> list[LabelledAnswer]:
    """Real answers from the oral histories, model-labelled. Each interview counts as a town."""
    turns = {history.id: history.turns for history in oral_histories.load(folder)}
    answers = []
    lines = [line for line, section in read_sections("speech_labels.txt") if section == part]
    for place, themes, stance in map(_labelled, lines):
        interview, turn = place.split()
        (_, question), (_, text) = turns[interview][int(turn) - 1 : int(turn) + 1]
        answers.append(LabelledAnswer(interview, question, text, themes, stance))
    return answers


def read_own_themes(name: str) -> tuple[Theme, ...]:
    """Themes as a town would put them in its settings."""
    settings = {"name", "sentence", "words"}
    blocks = [{key: block[key] for key in block.keys() & settings} for block in _blocks(name)]
    return themes_of(Settings.model_validate({"themes": blocks}))


def read_own_answers(part: str) -> list[LabelledAnswer]:
    """Answers about each of a part's own themes, then the towns' answers that are about none."""
    blocks = _blocks(part)
    about = [
        LabelledAnswer(theme.id, "", text, frozenset({theme.id}), "")
        for theme, block in zip(read_own_themes(part), blocks, strict=True)
        for text in block["answers"]
    ]
    perhaps = re.compile("|".join(block["perhaps"] for block in blocks), re.IGNORECASE)
    others = [answer for answer in read_towns(part) if not perhaps.search(answer.text)]
    return about + [replace(answer, themes=frozenset()) for answer in others]


def read_sections(name: str) -> list[tuple[str, str]]:
    """Each line of one of the files here, with the [label] that it stands under."""
    found, label = [], ""
    for line in _lines(HERE / name):
        if line.startswith("["):
            label = line.strip("[]")
        else:
            found.append((line, label))
    return found


def read_uci(folder: Path, *, held_out: bool) -> list[tuple[str, str]]:
    """Every fifth sentence is held out from training."""
    lines = [
        line.rpartition("\t")
        for source in ("amazon_cells", "imdb", "yelp")
        for line in _lines(folder / f"{source}_labelled.txt")
    ]
    return [
        (text.strip(), "positive" if int(label) else "negative")
        for number, (text, _, label) in enumerate(lines)
        if (number % 5 == 4) == held_out
    ]


def read_dynasent(folder: Path, name: str) -> list[tuple[str, str]]:
    records = map(json.loads, _lines(folder / f"dynasent-v1.1-{name}.jsonl"))
    return [(record["sentence"], record["gold_label"]) for record in records]


def _blocks(name: str) -> list[dict[str, Any]]:
    text = (HERE / f"own_themes/{name}.toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text)["themes"])


def _labelled(line: str) -> tuple[str, frozenset[str], str]:
    stance, themes, text = line.split(" | ")
    return text, frozenset(themes.split()) - {"-"}, stance


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").split("\n")  # UCI has other line breaks inside lines
    return [line for line in lines if line and not line.startswith("# ")]
