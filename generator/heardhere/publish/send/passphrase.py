"""What counts as a passphrase, and as a good one."""

import unicodedata

from xkcdpass import xkcd_password
from zxcvbn import zxcvbn

WORDS = 6  # from the EFF's long list: about 75 bits
# Anybody can copy a locked site and guess at home. At 20,000 guesses a second, which is more than
# a good graphics card manages at our cost, this many take over fifteen years.
GUESSES = 10**13
SHORTEST = 16  # zxcvbn thinks too well of a short word that it does not know
_JUDGED = 72  # the most characters that zxcvbn takes


def essence(passphrase: str) -> str:
    """Only letters and digits count, so that a phone's capitals and full stops do no harm.

    templates/scripts/lock/keys.js does the same.
    """
    letters = unicodedata.normalize("NFKD", passphrase)
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LN").lower()


def generate_passphrase() -> str:
    words = xkcd_password.generate_wordlist("eff-long", 3, 8, valid_chars="[a-z]")
    return str(xkcd_password.generate_xkcdpassword(words, WORDS))


def is_weak(passphrase: str, title: str) -> bool:
    """The site's title is on the unlock page, so its words are the first that anybody tries."""
    letters = essence(passphrase)[:_JUDGED]
    if len(letters) < SHORTEST:
        return True
    known = [essence(words) for words in (title, *title.split(), "heardhere", "passphrase")]
    return bool(zxcvbn(letters, user_inputs=known)["guesses"] < GUESSES)
