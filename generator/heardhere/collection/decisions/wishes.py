"""Groups what people ask for by its meaning, as candidate actions."""

import hashlib
from collections import Counter
from collections.abc import Sequence

import numpy as np

from heardhere.collection.decisions.cues import (
    ASKED,
    NAMED,
    PROPOSED,
    is_against,
    is_hope,
    is_personal,
    is_private,
    thing_wished,
)
from heardhere.collection.decisions.model import Wish
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.decisions.vectors import Reader
from heardhere.vectors.embeddings import Vectors, quick_embed, unit

EACH = 14  # sentences from one interview
LONG = 4000  # words
SAMPLE = 1500  # wishes that are compared with each other; the rest join the groups that they form
SAME = 0.56  # the mean likeness of a wish to the others at the core of its group
NEAR_CENTRE = 0.57  # the likeness to that core at which another wish joins
SAME_CENTRE = 0.68  # and another core
BY_WORDS = 0.4  # the share of word vectors in that likeness
SAME_NOUN = 0.5  # the likeness that is enough for a wish whose first noun is the group's subject
LOOSE = 0.65  # a wish less like the rest of its group than this must share a word with them
BEHIND = 0.14  # and its first noun, if it is this far below the group's usual likeness
LISTED = 10  # for each theme


def group_wishes(said: Said, plain: Column, reader: Reader) -> list[tuple[Wish, Rows]]:
    """The most asked for first, each with its best sentences.

    `plain` is each sentence's merit, whatever its theme.
    """
    in_wish = said.stance == STANCE_CODES["wish"]
    stated = (in_wish & (said.wish >= PROPOSED)) | ((said.wish == ASKED) & ~said.overruled)
    stated |= in_wish & said.reply & (said.wish == NAMED)
    # These may join a wish that somebody else stated, but start none.
    hinted = (said.wish >= PROPOSED) & ~said.overruled | in_wish & (said.wish == NAMED)
    # In a long interview, most of what looks like a wish is a memory or somebody else's words.
    long = np.array([interview.words > LONG for interview in said.interviews])[said.interview]
    doubtful = long & ~(stated & in_wish & ~said.story & (said.wish >= PROPOSED))
    rows = np.flatnonzero((stated | hinted) & ~doubtful & (said.words >= 2))
    rows = said.best(rows, 2 * stated[rows] + in_wish[rows] + said.fit[rows].max(axis=1), EACH)
    rows = np.sort(rows[np.array([_is_public(said, row) for row in rows.tolist()], np.bool_)])
    if not stated[rows].any():
        return []
    themes = reader.themes
    things = [
        (said.interviews[said.interview[r]].id, thing_wished(said.text(r))) for r in rows.tolist()
    ]
    described = [("", f"{t.name}. {t.sentence} {', '.join(t.words[:15])}") for t in themes]
    known = reader.embed(things + described)
    vectors, centres = (np.array([known[text] for _, text in own]) for own in (things, described))
    against = np.array([is_against(said.text(row)) for row in rows.tolist()])
    public = np.array([0.4 if is_personal(thing) else 1 for _, thing in things])
    lemmas = [said.lemmas(row) for row in rows.tolist()]
    words = quick_embed([" ".join(own) for own in lemmas])
    # Sentence embeddings weigh the manner of asking, and word vectors the thing asked for.
    both = np.hstack([vectors * np.sqrt(1 - BY_WORDS), words * np.sqrt(BY_WORDS)])
    groups = _groups(both, stated[rows], against)
    heads = [said.nouns(row)[0] for row in rows.tolist()]
    groups = _checked(groups, both, heads, lemmas, stated[rows], against)

    found = []
    order = np.argsort(groups, kind="stable")
    for members in np.split(order, np.flatnonzero(np.diff(groups[order])) + 1):
        own, centre = rows[members], unit(vectors[members].mean(axis=0))
        clear = said.quotable[own] & stated[own]
        if groups[members[0]] >= 0 and clear.any():
            merit = (vectors[members] @ centre) ** 2 * np.sqrt(plain[own]) * public[members]
            merit *= np.where(said.needs_context[own], 0.6, 1) * (0.01 + clear)
            merit *= np.interp(said.words[own], (20, 40), (1, 0.6))
            merit *= np.where(in_wish[own], 1, 0.3)
            merit *= [0.6 if is_hope(said.text(row)) else 1 for row in own.tolist()]
            found.append((own, merit, _themes(said, own, centres @ centre)))
    found.sort(key=lambda group: (-len(np.unique(said.interview[group[0]])), -group[1].max()))

    wishes, room = [], [LISTED] * len(themes)
    for own, merit, columns in found:
        alone = len(np.unique(said.interview[own])) == 1
        if (alone and merit.max() < 0.65) or not (columns := [c for c in columns if room[c]]):
            continue
        for column in columns:
            room[column] -= 1
        best = int(own[np.argmax(merit * said.quotable[own])])
        quote = said.quote(best, bare=True)
        name = hashlib.sha256(f"{quote.interview}{quote.passage}{said.start[best]}".encode())
        tally = said.tally(f"themes/wishes/{name.hexdigest()[:10]}.html", own, merit, bare=True)
        wish = Wish(quote, tally, tuple(themes[column].id for column in columns))
        wishes.append((wish, said.best(own, merit)[:4]))
    return wishes


def _is_public(said: Said, row: int) -> bool:
    """Not "Fix it", which names nothing, nor "I want to teach", which asks nothing of the town."""
    return bool(said.nouns(row)) and not is_private(said.text(row))


def _groups(vectors: Vectors, stated: Column, against: Column) -> Column:
    """The number of each wish's group, or -1. To want a thing and to oppose it never share one."""
    founders = np.flatnonzero(stated)
    founders = founders[:: -(-len(founders) // SAMPLE)]
    alike = vectors[founders] @ vectors[founders].T
    alike[against[founders, None] != against[founders]] = -9
    cores = sorted((founders[own] for own in _merged(alike)), key=len, reverse=True)
    # A group's centre is a surer guide than any one wish, so it now draws in the near misses.
    centres = unit(np.array([vectors[core].mean(axis=0) for core in cores]))
    opposed = against[[core[0] for core in cores]]
    groups, kept = np.full(len(vectors), -1), np.zeros(len(cores), np.bool_)
    for number, core in enumerate(cores):
        near = (centres @ centres[number]) * (kept & (opposed == opposed[number]))
        joins = near.max() >= (NEAR_CENTRE if len(core) == 1 else SAME_CENTRE)
        groups[core] = near.argmax() if joins else number
        kept[number] = not joins and len(core) > 1
    for rest in np.array_split(np.flatnonzero(groups < 0), 1 + len(groups) // SAMPLE):
        near = (vectors[rest] @ centres.T) * (against[rest, None] == opposed)
        near *= np.isin(np.arange(len(cores)), groups)
        groups[rest] = np.where(near.max(axis=1) >= NEAR_CENTRE, near.argmax(axis=1), -1)
    return groups


def _checked(
    groups: Column,
    vectors: Vectors,
    heads: Sequence[str],
    lemmas: Sequence[list[str]],
    stated: Column,
    against: Column,
) -> Column:
    """Vectors pair wishes that are put alike, and miss wordy ones. Words settle the close cases.

    `heads` has each wish's first noun, which is usually the thing asked for.
    """
    checked, sizes = groups.copy(), np.bincount(groups + 1)[groups + 1]
    lone: dict[str, list[int]] = {}
    for wish in np.flatnonzero(stated & ((groups < 0) | (sizes == 1))).tolist():
        lone.setdefault(heads[wish], []).append(wish)
    nearest, spare = np.full(len(groups), SAME_NOUN), groups.max() + 1
    for group in np.unique(groups[(groups >= 0) & (sizes > 1)]).tolist():
        members = np.flatnonzero(groups == group)
        total = vectors[members].sum(axis=0)
        alike = (vectors[members] * unit(total - vectors[members])).sum(axis=1)
        uses = Counter(word for wish in members.tolist() for word in lemmas[wish])
        behind = alike < np.median(alike) - BEHIND
        for wish, far in zip(members[alike < LOOSE].tolist(), behind[alike < LOOSE], strict=True):
            if all(uses[word] == 1 for word in ([heads[wish]] if far else lemmas[wish])):
                checked[wish] = spare + wish
        centre = unit(total[None])[0]
        for subject in (word for word, n in uses.items() if n >= max(3, len(members) / 2)):
            for wish in lone.get(subject, ()):
                near = vectors[wish] @ centre
                if near > nearest[wish] and against[wish] == against[members[0]]:
                    checked[wish], nearest[wish] = group, near
    return checked


def _merged(alike: Column) -> list[Rows]:
    if len(alike) == 1:
        return [np.zeros(1, np.intp)]
    from scipy.cluster.hierarchy import fcluster, linkage

    distances = np.maximum(1 - alike[np.triu_indices(len(alike), 1)], 0)
    labels = fcluster(linkage(distances, "average"), 1 - SAME, "distance")
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]


def _themes(said: Said, rows: Rows, likeness: Vectors) -> list[int]:
    """One or two, by the wish's likeness to each theme, its own words and its passages' themes."""
    given = (said.theme_scores[said.passage[rows]] > 0).mean(axis=0)
    votes = (likeness + 0.3 * said.fit[rows].mean(axis=0, dtype=np.float32) + 0.15 * given) * (
        given > 0
    )
    ranked = np.argsort(-votes, kind="stable")[:2].tolist()
    return [column for column in ranked if votes[column] >= max(0.45, 0.85 * votes.max())]
