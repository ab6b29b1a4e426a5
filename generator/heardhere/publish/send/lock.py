"""Encrypts a site. templates/scripts/lock/ is the browser's half.

A file's name comes from its path and the key, so the browser needs no list to find it.
"""

import hmac
import json
import secrets
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC

from heardhere.project.load import Project
from heardhere.publish.renderer import File, Renderer
from heardhere.publish.send.passphrase import essence

ITERATIONS = 600_000  # OWASP's cost for PBKDF2-HMAC-SHA256
SALT_FILE = ".heardhere-salt"
WORKER = "worker.js"
PROOF = "proof"  # a locked file that only the right passphrase can name
_GZIP = 31  # zlib's code for it


@dataclass(frozen=True, repr=False)
class Lock:
    salt: str
    content_key: bytes
    name_key: bytes
    nonce_key: bytes

    def seal(self, file: File) -> File:
        """The same file always gives the same bytes, so a second publication sends little."""
        path, packed = file.path.encode(), zlib.compress(file.data, wbits=_GZIP)
        name = hmac.digest(self.name_key, path, "sha256")[:16].hex()
        # Made from all that is encrypted, so two different contents never share one.
        nonce = hmac.digest(self.nonce_key, path + b"\0" + packed, "sha256")[:12]
        sealed = AESGCM(self.content_key).encrypt(nonce, packed, path)
        return File(f"{name[:2]}/{name[2:]}.bin", nonce + sealed)


def make_lock(passphrase: str, project: Project) -> Lock:
    salt = _salt(project)
    secret = PBKDF2HMAC(SHA256(), 32, salt.encode(), ITERATIONS).derive(
        essence(passphrase).encode()
    )
    uses = (b"content", b"names", b"nonces")
    return Lock(salt, *(HKDF(SHA256(), 32, None, use).derive(secret) for use in uses))


def door_files(lock: Lock, renderer: Renderer) -> Iterator[File]:
    """What a browser needs to get in. The host shows 404.html for every address in the site."""
    for path in ("index.html", "404.html"):
        yield renderer.page(path, "lock/unlock.html")
    recipe = json.dumps({"salt": lock.salt, "iterations": ITERATIONS})
    yield File(WORKER, f"// heardhere {recipe}\n{renderer.source('bundles/opener.js')}\n".encode())
    yield lock.seal(File(PROOF, b""))


def _salt(project: Project) -> str:
    """The same for a project's whole life, so that visitors stay unlocked."""
    stored, key = project.root / SALT_FILE, project.settings.privacy.key
    if not stored.exists():
        if key:
            return hmac.digest(key.encode(), b"salt", "sha256")[:16].hex()
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.write_text(secrets.token_hex(16) + "\n")
    return stored.read_text().strip()
