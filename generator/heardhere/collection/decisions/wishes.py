"""Groups what people ask for by its meaning, as candidate actions."""

import hashlib
from collections.abc import Sequence

import numpy as np

from heardhere.analysis.embeddings import Vectors, unit
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.cues import ASKED, is_against, thing_wished
from heardhere.collection.decisions.model import Wish
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.decisions.vectors import Embedder

EACH = 14  # sentences from one interview
SAMPLE = 1500  # wishes that are compared with each other; the rest join the groups that they form
SAME = 0.45  # the mean likeness of a wish to the others in its group
SAME_IF_UNSAID = 0.5  # and of a sentence that merely stands in an answer full of wishes
LISTED = 10  # for each theme


def group_wishes(
    said: Said, plain: Column, themes: Sequence[Theme], embed: Embedder
) -> tuple[Wish, ...]:
    """The most asked for first. `plain` is each sentence's merit, whatever its theme."""
    in_wish = said.stance == STANCE_CODES["wish"]
    stated = (in_wish & (said.wish > 0)) | ((said.wish == ASKED) & ~said.overruled)
    # Asked what they would change, people say "The storm drains."
    stated |= in_wish & said.opens & ~np.isin(said.passage, said.passage[stated])
    rows = np.flatnonzero((stated | in_wish) & (said.words >= 2) & (said.words <= 60))
    rows = said.best(rows, stated[rows] + in_wish[rows] + said.fit[rows].max(axis=1), EACH)
    rows = np.array([row for row in np.sort(rows).tolist() if said.lemmas(row)], np.intp)
    if not stated[rows].any():
        return ()
    things = [(said.interviews[said.interview[r]].id, thing_wished(said.text(r))) for r in rows]
    known = embed(things)
    vectors = np.array([known[thing] for _, thing in things])
    against = np.array([is_against(said.text(row)) for row in rows])
    groups = _groups(vectors, stated[rows], against)

    found = []
    for number in np.unique(groups[groups >= 0]):
        own = rows[groups == number]
        typical = vectors[groups == number] @ unit(vectors[groups == number].mean(axis=0))
        merit = typical**3 * plain[own] * (0.3 + stated[own]) * (0.5 + said.fit[own].max(axis=1))
        clear = said.quotable[own] & stated[own]
        if clear.any() and (columns := _themes(said, own)):
            found.append((own, merit * (0.01 + clear), columns))
    found.sort(key=lambda group: (-len(np.unique(said.interview[group[0]])), -group[1].max()))

    wishes, room = [], [LISTED] * len(themes)
    for own, merit, columns in found:
        alone = len(np.unique(said.interview[own])) == 1
        if (alone and merit.max() < 0.4) or not (columns := [c for c in columns if room[c]]):
            continue
        for column in columns:
            room[column] -= 1
        best = int(own[np.argmax(merit * said.quotable[own])])
        quote = said.quote(best)
        name = hashlib.sha256(f"{quote.interview}{quote.passage}{said.start[best]}".encode())
        tally = said.tally(f"themes/wishes/{name.hexdigest()[:10]}.html", own, merit)
        wishes.append(Wish(quote, tally, tuple(themes[column].id for column in columns)))
    return tuple(wishes)


def _groups(vectors: Vectors, stated: Column, against: Column) -> Column:
    """The number of each wish's group, or -1. To want a thing and to oppose it never share one."""
    founders = np.flatnonzero(stated)
    founders = founders[:: -(-len(founders) // SAMPLE)]
    alike = vectors[founders] @ vectors[founders].T
    alike[against[founders, None] != against[founders]] = -9
    members = _merged(alike)
    centres = np.array([vectors[founders[own]].mean(axis=0) for own in members])
    opposed = np.array([against[founders[own[0]]] for own in members])
    groups = np.full(len(vectors), -1)
    for start in range(0, len(vectors), SAMPLE):
        part = slice(start, start + SAMPLE)
        near = (vectors[part] @ centres.T) * (against[part, None] == opposed)
        enough = near.max(axis=1) >= np.where(stated[part], SAME, SAME_IF_UNSAID)
        groups[part] = np.where(enough, near.argmax(axis=1), -1)
    for number, own in enumerate(members):
        groups[founders[own]] = number
    return groups


def _merged(alike: Column) -> list[Rows]:
    if len(alike) == 1:
        return [np.zeros(1, np.intp)]
    from scipy.cluster.hierarchy import fcluster, linkage

    distances = np.maximum(1 - alike[np.triu_indices(len(alike), 1)], 0)
    labels = fcluster(linkage(distances, "average"), 1 - SAME, "distance")
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]


def _themes(said: Said, rows: Rows) -> list[int]:
    """One or two, by the themes of the passages and the words of the sentences themselves."""
    given = said.theme_scores[said.passage[rows]]
    fit = said.fit[rows].astype(np.float32)
    votes = ((given > 0) * (0.15 * given + fit)).mean(axis=0)
    ranked = np.argsort(-votes, kind="stable")[:2].tolist()
    return [column for column in ranked if votes[column] >= max(0.2, 0.7 * votes.max())]
