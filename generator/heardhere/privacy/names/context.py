"""How much the words around a name suggest a person ("told X") or a place ("moved to X")."""

from heardhere.privacy.names.lexicon import cue, weights
from heardhere.privacy.names.line import Line

WEIGHTS = "context.tsv"
_PRONOUNS = frozenset({"he", "she", "him", "his", "her", "who", "it", "there", "where"})


def features(line: Line, first: int, last: int) -> list[str]:
    """Made of everyday words and punctuation only."""
    left, right = _beside(line, first, -1), _beside(line, last, 1)
    if line.possessive(last):
        right = ["'s", right[0]]
    found = [f"{left[0]} _", f"{left[1]} {left[0]} _", f"_ {right[0]}", f"_ {right[0]} {right[1]}"]
    found += [f"{left[0]} _ {right[0]}", f"{left[1]} * _"]
    following = {line.key(n) for n in range(last + 1, last + 6)}
    return found + [f"_ … {word}" for word in sorted(following & _PRONOUNS)]


def lean(line: Line, first: int, last: int) -> float:
    """Log odds: above zero for a person."""
    table = weights(WEIGHTS)
    return sum(table.get(feature, 0.0) for feature in features(line, first, last))


def _beside(line: Line, n: int, step: int) -> list[str]:
    items: list[str] = []
    while len(items) < 2:
        gap = line.gap(n + (step > 0)).strip()
        n += step
        if not 0 <= n < len(line) or any(mark in gap for mark in ".?!"):
            return [*items, ".", "."]
        if gap:
            items.append("0" if any(map(str.isdigit, gap)) else ",")
        word = line.word(n)
        plain = word.key in cue("grammar") or (word.ordinary and not line.capital(n))
        items.append(word.key if plain else "X")
    return items
