"""Withheld words can come back in a value statement, where somebody has quoted them."""

import re
from collections.abc import Sequence
from functools import cached_property

from heardhere.privacy.names.secrets import Secrets
from heardhere.text.marks import REMOVED

RUN = 5  # words in a row that count as repeating somebody

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


class Repeats:
    """Takes withheld speech out of what people typed into the project."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets

    def remove(self, text: str) -> str:
        words, runs = list(_WORD.finditer(text)), _runs(text)
        # Anybody may say "at the end of the day", so what is also published stays.
        found = {run for run in runs if run in self._withheld and f" {run} " not in self._said}
        marked = {n + k for n, run in enumerate(runs) if run in found for k in range(RUN)}
        for n in sorted(marked, reverse=True):
            start = words[n - 1].end() if n - 1 in marked else words[n].start()
            text = text[:start] + REMOVED * (n - 1 not in marked) + text[words[n].end() :]
        return text

    @cached_property
    def _withheld(self) -> set[str]:
        texts = [text for _, text in self._secrets.withheld]
        texts += [text for _, answers in self._secrets.unpublished for text in answers]
        return {run for text in texts for run in _runs(text)}

    @cached_property
    def _said(self) -> str:
        passages = (p for _, interview in self._secrets.published for p in interview.passages)
        return "".join(f" {' '.join(_plain_words(p.text))} \n" for p in passages)


def _plain_words(text: str) -> list[str]:
    return [word.lower().replace("’", "'") for word in _WORD.findall(text)]


def _runs(text: str) -> Sequence[str]:
    words = _plain_words(text)
    return [" ".join(words[n : n + RUN]) for n in range(len(words) - RUN + 1)]
