"""Finds copies: whole, lightly edited, partial, or saved in another format.

Only answers are compared, since two people's forms share their questions. Each interview offers a
few shingles as probes, one pass over the corpus finds who else holds them, and only those pairs
are compared in full. So the time grows with the number of words.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np

from heardhere.transcript import people
from heardhere.transcript.draft import Draft
from heardhere.transcript.shingles import covered, finder

PROBES = 48
CROWD = 30  # holders of one probe that are remembered
FEWEST_WORDS = 12  # of answers; below that, two people may well have said the same

_COPY_NAME = re.compile(r"\bcopy\b|\(\d+\)|\bduplicate\b|\bbackup\b|\bold\b", re.IGNORECASE)


def copies(drafts: Sequence[Draft]) -> list[list[int]]:
    """The places of the drafts in groups, one for each interview. The copy to keep comes first."""
    order = sorted(range(len(drafts)), key=lambda n: (-_size(drafts[n]), drafts[n].path, n))
    rank = {number: place for place, number in enumerate(order)}
    probes = [np.sort(d.shingles.hashes[d.shingles.answers])[:PROBES] for d in drafts]
    is_probe = finder(np.unique(np.concatenate([np.zeros(0, np.uint32), *probes])))
    holders: dict[int, list[int]] = {}
    exact: dict[tuple[str, int], int] = {}
    seen = Counter[tuple[str, str]]()
    groups: dict[int, list[int]] = {}
    home: dict[int, int] = {}
    for number in order:
        draft = drafts[number]
        # Two rows of one survey may be the same by chance; the same row of its copy is not.
        seen[draft.path, draft.digest] += 1
        twin = exact.setdefault((draft.digest, seen[draft.path, draft.digest]), number)
        if twin == number:
            own = set(probes[number].tolist())
            hits = Counter(other for probe in own for other in holders.get(probe, ()))
            likely = sorted(hits, key=lambda other: (-hits[other], rank[other]))[:5]
            likely = [other for other in likely if hits[other] >= len(own) / 4]
            twin = next((other for other in likely if _is_within(draft, drafts[other])), number)
            for probe in set(draft.shingles.hashes[is_probe(draft.shingles.hashes)].tolist()):
                if len(crowd := holders.setdefault(probe, [])) < CROWD:
                    crowd.append(number)
        home[number] = home.get(twin, number)
        groups.setdefault(home[number], []).append(number)
    return [_best_first(group, drafts) for _, group in sorted(groups.items())]


def _size(draft: Draft) -> int:
    return len(draft.shingles.hashes)


def _is_within(draft: Draft, fuller: Draft) -> bool:
    answers = draft.shingles.answers
    count = int(answers.sum())
    if count < FEWEST_WORDS:
        return False
    share = covered(np.isin(draft.shingles.hashes, fuller.shingles.hashes))[answers].mean()
    names = list(product(draft.respondents, fuller.respondents))
    two_people = bool(names) and not any(people.is_same_person(*pair) for pair in names)
    if draft.surveyed and fuller.surveyed:  # ticked boxes make rows alike
        one_person = not two_people if names else count > 30 and draft.fields == fuller.fields
        return one_person and bool(share > 0.97)
    if two_people:  # unless one copy has had its name changed
        return bool(share > 0.95 and count > 100)
    return bool(share >= (0.72 if count > 150 else 0.8))


def _best_first(group: list[int], drafts: Sequence[Draft]) -> list[int]:
    """The fullest; of those about as full, the clearest, then the one not named as a copy.

    So a second copy with a few words changed does not take over the first one's links.
    """
    fullest = _size(drafts[group[0]])

    def merit(number: int) -> tuple[object, ...]:
        draft = drafts[number]
        missing = fullest - _size(draft)
        return (
            missing if missing > max(8, min(fullest / 50, 40)) else 0,
            draft.confidence < 0.9,
            bool(_COPY_NAME.search(draft.path)),
            len(draft.path.rpartition(".")[0]),
            draft.path,
            number,
        )

    return sorted(group, key=merit)
