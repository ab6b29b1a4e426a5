"""Words as this stage compares them: in lower case, without the apostrophes that typists skip."""

import re
from functools import cache
from pathlib import Path

from heardhere.text.word_lists import word_set

COMMON_WORDS = Path(__file__).with_name("common_words.txt")

_WORD = re.compile(r"[^\W_]+")


FIRST_PERSON = word_set("i im ive id me my mine myself")
WE = word_set("we weve wed us our ours")
SECOND_PERSON = word_set("you your youre youve youd youll yours yourself yall")
QUESTION_WORDS = word_set("what whats how hows howd why where wheres when who whos which")
PROMPT_WORDS = word_set(
    "tell describe share name list explain talk think walk give imagine suppose please"
)
AUXILIARIES = word_set("do does did is are was were have has can could would will should any")
TITLES = word_set("mr mrs ms miss dr rev pastor father prof officer sr jr ii iii")


def plain(text: str) -> str:
    return text.lower().replace("'", "").replace("’", "")


def words_of(text: str) -> list[str]:
    return _WORD.findall(plain(text))


@cache
def common_words() -> dict[str, int]:
    """Everyday words that are seldom names, each with its rank, the commonest first."""
    return {word: rank for rank, word in enumerate(COMMON_WORDS.read_text("utf-8").split())}
