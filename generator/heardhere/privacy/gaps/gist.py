"""What some words are about, so that two ways of saying a thing can be compared."""

from functools import lru_cache

from lunr.stemmer import PorterStemmer

from heardhere.privacy.names.lexicon import cue
from heardhere.text.marks import blank_unspoken
from heardhere.text.word_lists import word_set
from heardhere.transcript.words import words_of

# Words with which any subject is talked about.
_LIGHT = word_set(
    "say said saying tell told telling mention mentioned talk talked talking think thought know "
    "knew feel felt mean happen happened happens hear heard sound sounds seem seems see come came "
    "make made take took want went gone give put ask asked long hard tough awful terrible good bad "
    "thing things way lot bit little back earlier will may dont didnt doesnt isnt wasnt cant wont "
    "thats youre youve hes shes theyre theres whats ill id goodness record"
)

_stem = lru_cache(maxsize=50_000)(PorterStemmer().stem)


def gist(text: str) -> dict[str, str]:
    """The stem of each word that carries meaning, with that word."""
    words = set(words_of(blank_unspoken(text))) - _LIGHT - cue("grammar")
    return {_stem(word): word for word in sorted(words) if len(word) > 2}
