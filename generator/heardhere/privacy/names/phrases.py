"""Finds the entries of a list, such as the settings' `hide`, in an interview."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from heardhere.privacy.names.lexicon import WORD, keys_of, look_up
from heardhere.privacy.names.line import Line
from heardhere.text.marks import PLACEHOLDER


def occurrences(
    texts: Sequence[str], phrases: Sequence[str], *, any_case: bool
) -> Iterator[tuple[int, int, int]]:
    """Whole words, whatever their accents, spaces and hyphens.

    Without `any_case`, the "Will" of a list leaves the everyday "will" alone.
    """
    wanted = defaultdict[str, list[tuple[tuple[str, ...], bool]]](list)
    literal = []
    for phrase in phrases:
        keys = keys_of(phrase)
        if not keys or re.search(r"[\d@]", phrase):
            literal += [re.escape(phrase.strip())] if re.search(r"\w", phrase) else []
        else:
            strict = not any_case and len(keys) == 1 and look_up(keys[0]).ordinary
            for form in forms_of(phrase):
                wanted[form[0]].append((form, strict and not phrase.islower()))
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(literal)})(?!\w)", re.IGNORECASE)
    for number, text in enumerate(texts if phrases else ()):
        spans = [match.span() for match in pattern.finditer(text)] if literal else []
        if any(look_up(word).key in wanted for word in WORD.findall(text)):
            spans += _spans(text, wanted)
        marks = [mark.span() for mark in PLACEHOLDER.finditer(text)] if spans else []
        for start, end in spans:
            if not any(a < end and start < b for a, b in marks):
                yield number, start, end


def forms_of(phrase: str) -> list[tuple[str, ...]]:
    """Its keys and, for a name that is no word, those of "the Ashbys" and "Ashbys truck"."""
    keys = keys_of(phrase)
    if not keys or look_up(keys[-1]).ordinary:
        return [keys]
    plural = look_up(keys[-1] + ("es" if keys[-1].endswith(("s", "z", "x", "ch", "sh")) else "s"))
    return [keys] if plural.ordinary else [keys, (*keys[:-1], plural.key)]


def _spans(
    text: str, wanted: dict[str, list[tuple[tuple[str, ...], bool]]]
) -> Iterator[tuple[int, int]]:
    line = Line(text)
    line.restore_capitals()
    for n in range(len(line)):
        for keys, needs_capital in wanted.get(line.key(n), ()):
            last = n + len(keys) - 1
            inside = range(n + 1, last + 1)
            if (
                all(line.key(m) == keys[m - n] for m in inside)
                and all(line.gap(m).strip() in ("", "-", ".", "&", "_", "'", "’") for m in inside)
                and not (needs_capital and line.typed[n].islower() and n not in line.restored)
            ):
                yield line.span(n)[0], line.span(last)[1]
