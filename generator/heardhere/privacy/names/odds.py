"""The odds that a mention is a person, on its own evidence. All are logarithms: 0 is even."""

from heardhere.privacy.names.lexicon import Word, cue, is_listed_place, is_slip, look_up
from heardhere.privacy.names.mentions import Mention, heads
from heardhere.privacy.names.signs import Sign

SETTLED = 20.0

_SIGNS: dict[Sign, float] = {
    "title": SETTLED,
    "kin": 7.0,
    "aside": 2.0,
    "family": 4.5,
    "speaks": 4.0,
    "acts": 0.0,
    "subject": -1.5,
    "label": -SETTLED,
    "foreign": -3.0,
    "place": -SETTLED,
    "famous": -SETTLED,
    "date": -SETTLED,
    "lower place": -4.5,
    "shop": -3.0,
    "located": -1.5,
    "venue": -3.5,
    "home": -7.0,
    "owner": -1.0,
}
_LABELS = {"PERSON": 1.0, "GPE": -0.8, "LOC": -0.8, "FAC": -0.8, "ORG": -0.3, "NORP": -0.8}


def alone(mention: Mention) -> float:
    """What the general lists and the mention's turn of phrase say."""
    words = [look_up(word) for word in mention.words]
    sign = _SIGNS.get(mention.sign, 0.0)
    if mention.sign == "spelt":
        return _spelt(look_up("".join(mention.words)))
    if mention.sign == "located" and len(words) == 1 and words[0].town >= 7:
        sign = _SIGNS["venue"]  # "in Sharon"
    elif mention.sign == "located" and words[0].given and words[0].first >= 10 > words[0].town + 1:
        sign = 0.0
    if mention.sign == "either":
        return _either(words)
    if len(words) > 1:
        return sign + _several(words, mention.key) - 1.5 * (mention.case == "lower")
    word = words[0]
    if (
        mention.sign == "family"
        and not (word.renowned or word.key.removesuffix("s") in cue("races"))
        and word.town < 10
    ):
        return sign
    if mention.case == "lower":
        return sign + _lower(word, mention.sign)
    if mention.case == "upper" and len(word.key) == 2 and "j" in word.key:
        return sign + 1.5  # "TJ"
    if mention.case == "upper" and (word.acronym or len(word.key) < 5 or word.unknown):
        return sign + (-4.0 if word.first < 10 or word.acronym else 0.5)
    odds = max(_single(word), -2.5) if mention.sign == "speaks" and word.ordinary else _single(word)
    if mention.case == "opening" and word.ordinary:
        odds = min(odds, 1.5) if mention.sign else -5.0
    elif mention.case == "opening" and (word.first < 7 or (word.listed and not word.given)):
        slip = word.last < 8 and not word.first and is_slip(word.key)
        doubted = (slip and len(word.key) > 5) or (word.listed and mention.label != "PERSON")
        odds -= 3.5 if doubted else 2.0 if slip or word.listed else 0.5
    return sign + odds


def usage(mention: Mention) -> float:
    """What the sentence suggests, whatever the word."""
    label = _LABELS.get(mention.label, -0.5 if mention.label else 0.0)
    return max(-0.5 if mention.sign == "aside" else -3.5, min(3.5, mention.lean)) + label


def vote(mention: Mention) -> float:
    """What one mention says about others of the same name."""
    if mention.sign in ("title", "kin", "family"):
        return 4.0
    if mention.sign in ("lower place", "home"):
        return -4.0 if mention.sign == "home" else -2.5
    return 0.0 if mention.sign in ("date", "shop", "owner") else usage(mention)


def _single(word: Word) -> float:
    if word.key in cue("months"):
        return -1.0 if word.first >= 10 else -6.0
    if word.key.removesuffix("s") in cue("races"):
        return -5.5
    if word.key in cue("nicknames"):
        return 1.5
    if word.key in cue("peoples") and word.first < 10:
        return -4.0
    if word.renowned:
        return -2.5 if word.first and not word.thing and word.key not in cue("known") else -5.5
    if word.key in cue("surname_alone"):
        return -3.0
    if word.ordinary and word.listed:
        if word.first >= min(8, max(7, word.lower)) and word.key not in heads():
            return max(0.5, min(3.0, 1.0 + word.first - word.lower))
        if word.thing and not word.first and not word.last:
            return -5.0  # "Baptists"
        if word.key in heads() or word.key.endswith(("ing", "tion", "ment", "ity")):
            return -5.0 if word.last < 10 or word.key in heads() else -1.0
        return (
            -1.0
            if word.last >= 9 or word.first >= 6
            else -2.0
            if word.lower < 8 or word.last >= 7
            else -3.0
        )
    if word.ordinary:  # only as slang, so a capital says more
        return 1.0 if word.first >= 6 else -1.0
    name = max(word.first + 1, word.last - 1, 5)
    odds = (
        4.0 if word.given and word.first >= 9 else 2.5 if word.given else 1.0 if word.last else 0.3
    )
    if word.last < 8 and not word.first and word.key.endswith(tuple(cue("endings"))):
        odds -= 3.0
    if word.town >= 10:  # a city is spoken of far more than its size explains
        odds = min(odds, 1.3 * (name - word.town) + 0.5 - (word.town >= 12))
    elif word.town:
        odds = min(odds, 1.0 + 0.9 * (name - word.town))
    elif word.capital >= max(word.first, word.last, 5):
        odds -= 2.5  # a brand, a team or a people
    if word.thing and len(word.key) > 4 and word.capital >= max(word.first - 2, word.last - 1):
        odds -= 3.0  # "English", "Christian"
    return max(odds, -2.0 if word.first >= 10 else -5.0)


def _spelt(word: Word) -> float:
    """People spell out their names more than anything else."""
    plain = word.ordinary and max(word.first, word.last) < 9
    return -SETTLED if plain or word.acronym or word.renowned or len(set(word.key)) < 3 else SETTLED


def _lower(word: Word, sign: Sign) -> float:
    if word.ordinary:
        return {"acts": 0.5, "bare": 0.3, "title": 0.0, "kin": -3.0}.get(sign, -4.0)
    if word.renowned or word.acronym or len(word.key) < 3 or word.key in cue("months"):
        return -6.0
    if word.first >= 8 and word.given:
        return _single(word) - (3.5 if word.listed else 1.5)
    if word.listed or (word.last < 9 and is_slip(word.key)):
        return -7.5 if word.first < 7 else -4.0
    if word.first and len(word.key) > 4:
        return min(_single(word), 2.0) - 0.7
    return min(_single(word), 2.0) - (1.2 if word.first >= 6 or word.last >= 9 else 2.5)


def _either(words: list[Word]) -> float:
    """ "Mary Hill" is likelier a person, and "Carver Park" a place."""
    opening, head = words[0], words[-1]
    if is_listed_place(" ".join(word.key for word in words)):
        return -3.5
    odds = 0.7 * (head.last - 10) - 2.5 * (head.key in ("church", "street", "park", "house"))
    odds -= 3.0 * (head.lower > head.last)  # "Madison High"
    if len(words) > 2 and len(words[-2].key) > 1 and not words[-2].first > words[-2].last:
        odds -= 2.5  # a full name already: "Ada Ray Hall"
    if len(words) > 2 and all(_is_syllable(word) for word in words[:-1]):
        return max(odds, 1.0)  # "Min-ho Park"
    if opening.key in cue("nicknames"):
        return odds + 2.5
    if opening.ordinary and opening.listed:
        return odds + (0.5 if opening.first >= opening.lower + 2 else -3.0)
    if opening.given or len(opening.key) == 1:
        return odds + (3.0 if opening.first > max(opening.town, opening.last + 1) else 0.0)
    return odds - (3.5 if opening.last or opening.town else 2.5)


def _is_syllable(word: Word) -> bool:
    return len(word.key) < 6 and word.lower < 10 and (not word.listed or len(word.key) < 4)


def _several(words: list[Word], key: str) -> float:
    whole = [word for word in words if len(word.key) > 1]
    if not whole:  # "J. R."
        spelt = look_up(key.replace(" ", ""))
        if spelt.key in cue("grammar") or (spelt.acronym and "j" not in key):
            return -SETTLED / 2  # "O.K."
        return -3.0 if len(words) > 2 else 2.0 * ("j" in key) - 1.0
    if is_listed_place(key):
        return -1.0 if words[0].given and not words[0].ordinary and _is_surname(words[-1]) else -5.0
    if len(whole) == 1:  # with initials
        return _single(whole[0]) + 2.0 * whole[0].nameable
    opening, closing = whole[0], whole[-1]
    if len(words) == 2 and _are_initials(opening) and _is_surname(closing) and not closing.renowned:
        return 2.5  # "RD Ash"
    own_name = opening.first >= (9 if opening.thing else 4) and not opening.ordinary
    if (
        own_name
        and (opening.town < 9 or (opening.first >= 11 and closing.town < 11))
        and (_is_surname(closing) or closing.renowned)
    ):
        return 5.0 if opening.given and _is_surname(closing) else 2.0  # "Jesus Ortiz", "Ada Obi"
    if own_name and opening.given and _is_surname(closing) and closing.last > closing.town + 3:
        return 2.0  # a town's name too, but no town has a surname
    if (
        opening.thing
        and not opening.town
        and closing.last >= 10 > closing.town
        and not closing.listed
    ):
        return 2.5  # "Swede Olson"
    if closing.town >= 13 > closing.last + 3 or is_listed_place(key.partition(" ")[2]):
        return -3.0  # "Akron Ohio"
    if any(w.given and w.first >= 9 > w.town and not w.ordinary for w in whole[1:]):
        return 3.5  # "Big Lou"
    if opening.renowned or opening.town >= max(10, opening.first + 2, opening.last + 1):
        return -3.0
    return _by_shape(whole)


def _by_shape(words: list[Word]) -> float:
    """How like a first name and a surname the words are."""
    opening, closing = words[0], words[-1]
    plain = [word for word in words if word.ordinary and word.listed]
    if opening.first >= 7 and not (opening in plain and opening.first < opening.lower):
        if closing.ordinary and closing.last < 7 and closing.first < 8:
            return 1.0 if opening.given and not opening.ordinary else -3.0
        likely = 1.5 * (opening.first >= 10) - 2.0 * (opening.last >= opening.first + 2)
        return 4.5 - 1.5 * len(plain) + likely - 3.0 * closing.renowned
    if len(plain) == len(words):
        if opening.first >= 8 and closing.last >= 8:
            return 1.0
        return -2.0 if closing.last >= closing.lower + 2 else -5.0
    if closing.renowned or closing.town >= 11 > closing.last:
        return -3.0
    if closing in plain:
        return 1.0 if closing.last >= 9 and opening not in plain else -2.5
    if opening in plain:  # "Buck Nye", "Polar Pak"
        return _single(closing) + (2.0 if opening.first >= 6 else -1.5)
    return 2.0


def _are_initials(word: Word) -> bool:
    return len(word.key) == 2 and word.key not in cue("prefixes", "grammar")


def _is_surname(word: Word) -> bool:
    return word.last >= 7 and not word.ordinary and word.town < 13
