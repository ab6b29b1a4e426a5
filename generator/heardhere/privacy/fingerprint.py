"""Names for passages."""

import base64
import hmac


def passage_id(text: str, key: str) -> str:
    words = " ".join(word for word in text.split() if word.islower())
    digest = hmac.digest(key.encode(), words.encode(), "sha256")
    return "p" + base64.b32encode(digest)[:6].decode().lower()
