"""What all the interviews together say about each name. Worked out again on every build.

The answers come in coarse steps, so that one more interview changes few of them.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from heardhere.privacy.names.lexicon import cue, keys_of, look_up
from heardhere.privacy.names.recognise import Findings


class Knowledge:
    def __init__(self, findings: Sequence[Findings], title: str) -> None:
        self._title = set(keys_of(title))
        self._totals, self._interviews = dict[str, float](), Counter[str]()
        self._people, self._places = Counter[str](), Counter[str]()
        self._homes = Counter(key for found in findings for key in found.homes)
        self.labelled = {name for found in findings for name in found.cast.people}
        for found in findings:
            self._interviews.update(found.votes.keys())
            self._people.update(found.people)
            self._places.update({*found.places, *found.cast.venues})
            for key, vote in found.votes.items():
                self._totals[key] = self._totals.get(key, 0.0) + max(-4.0, min(4.0, vote))
        self._towns = defaultdict[str, list[str]](list)
        for key in self._totals:
            if len(key) > 5 and self._agreement(key) <= -4:
                for end in _ends(key):
                    self._towns[end].append(key)
        self._known: dict[str, float] = {}

    def odds(self, key: str) -> float:
        """What to add to the log odds that this name is a person's."""
        if key not in self._known:
            self._known[key] = self._odds(key)
        return self._known[key]

    def _odds(self, key: str) -> float:
        if key.endswith("'s"):  # many people do not go to one person's house
            return -3.5 if self._interviews[key] > 1 or key in self._places else 0.0
        if self._homes[key] >= max(2, self._interviews[key] / 8) and not look_up(key).ordinary:
            return -6.0  # nobody grows up in a person
        agreement = self._agreement(key)
        odds = -4.0 if agreement <= -4 else -2.0 if agreement <= -1.8 else 0.0
        if " " in key:
            named = 4.0 * (key in self.labelled and odds > -4) + 1.5 * (
                agreement >= 2.5 and len(key) > 5
            )
            return odds + named - 1.5 * (key in self._places)
        word = look_up(key)
        if word.ordinary or word.renowned or key in cue("months"):
            # One interview's Hope says nothing of another's.
            return min(0.0, odds) if word.first < 8 else 0.0
        if key in self._title and (agreement < 0 or not self._people[key]):
            return odds - 4.0
        if word.given and word.first >= 9 and not word.town and agreement > -5:
            return 2.0 * (key in self._people)
        if key in self._places and not word.given:
            odds -= 1.5
        if (
            odds > -2
            and word.town < 11
            and not word.thing
            and (key in self._people or agreement >= 2.5)
        ):
            odds += 2.0
        if word.unknown and self._interviews[key] < 2 and key not in self._people and len(key) > 5:
            towns = (town for end in _ends(key) for town in self._towns.get(end, ()))
            odds -= 3.0 * any(OSA.distance(key, town) <= 1 for town in towns)  # misspelt
        return odds

    def _agreement(self, key: str) -> float:
        interviews = self._interviews[key]
        return self._totals[key] / math.sqrt(interviews) if interviews > 1 else 0.0


def _ends(key: str) -> tuple[str, str]:
    """One slip in a word of six letters or more leaves at least one of these as it was."""
    return f"{key[:2]}-", f"-{key[-3:]}"
