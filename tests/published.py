"""What the tests of publishing share: a small town, and ways to look at what was sent."""

import gzip
import hashlib
import hmac
import json
import subprocess

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

PASSPHRASE = "otter gravel mitten plywood saxophone"
ANSWERS = {
    "first.txt": (
        "I love the park by the river, where the quillwort grows thick along the bank in summer.",
        "The sidewalks are cracked and broken, and my mother cannot get her walker over them.",
    ),
    "second.txt": (
        "The library is wonderful, and the zymurgy club that meets upstairs has been good to me.",
        "The bus stops running at six, so anybody who works a late shift has to walk home.",
    ),
    "third.txt": (
        "We take the children to the park on weekends, and everybody there knows their names.",
        "Rents have gone up so fast that the young families we know are all moving away.",
    ),
}


def settle(town):
    for name, answers in ANSWERS.items():
        town.interview(name, *answers)
    return town


def publish(town, to, *options, passphrase=PASSPHRASE, env=None, fails=False):
    secret = {"HEARDHERE_PASSPHRASE": passphrase}
    done = town.run("publish", "--to", to, *options, env=secret | (env or {}))
    assert done.returncode == (2 if fails else 0), done.stderr
    return done.stderr


def git(folder, *arguments):
    person = ["-c", "user.name=Tester", "-c", "user.email=tester@example.invalid"]
    command = ["git", *person, "-C", folder, *arguments]
    done = subprocess.run(command, capture_output=True, check=True)
    return done.stdout.decode(errors="ignore").strip()


def bare(folder):
    folder.mkdir(parents=True)
    git(folder, "init", "--bare", "--initial-branch=main")
    return folder


def fetched(remote, folder, branch="gh-pages"):
    """A clone, which holds all that is reachable in the remote and nothing else."""
    git(remote, "clone", "--no-local", "--branch", branch, remote, folder)
    return folder


def recipe(folder):
    first_line = (folder / "worker.js").read_text(encoding="utf-8").splitlines()[0]
    return json.loads(first_line.removeprefix("// heardhere"))


def unlocked(folder, paths, passphrase=PASSPHRASE):
    """Each of these paths that the locked site holds: its file there, and its contents."""
    salt, iterations = recipe(folder).values()
    letters = passphrase.replace(" ", "").encode()
    secret = hashlib.pbkdf2_hmac("sha256", letters, salt.encode(), iterations)
    extracted = hmac.digest(bytes(32), secret, "sha256")
    names, content = (
        hmac.digest(extracted, use + b"\1", "sha256") for use in (b"names", b"content")
    )
    found = {}
    for path in paths:
        name = hmac.digest(names, path.encode(), "sha256")[:16].hex()
        file = folder / name[:2] / f"{name[2:]}.bin"
        if file.exists():
            sealed = file.read_bytes()
            packed = AESGCM(content).decrypt(sealed[:12], sealed[12:], path.encode())
            found[path] = (file, gzip.decompress(packed))
    return found


def paths_in(folder):
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if not path.startswith(".git/")}
