"""Replaces a git remote's Pages branch with one commit that holds only the site."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from heardhere.errors import HeardHereError
from heardhere.project.load import MARKER
from heardhere.publish.send.parcel import files_in
from heardhere.publish.staging import MARKER_TEXT

DEPLOY_KEY = "HEARDHERE_DEPLOY_KEY"
# Its fingerprint, as GitHub lists it: SHA256:+DiY3wvvV6TuJJhbpZisF/zLDA0zPMSvHdkr4UvCOqU
GITHUB_HOST_KEY = (
    "github.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl"
)
# https://github.com/town/site/tree/gh-pages or git@github.com:town/site.git
_GITHUB = re.compile(
    r"(?:\w+://)?(?:[^/@]+@)?(?:www\.)?github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?([/?#].*)?",
    re.IGNORECASE,
)
_PASSWORD = re.compile(r"(https?://)[^/@\s]+@")
# Set in a git hook, these would point our commands at the transcripts' repository.
_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


@dataclass(frozen=True, repr=False)
class Remote:
    address: str
    branch: str

    def __str__(self) -> str:
        return f"the {self.branch} branch of {_shown(self.address)}"

    @property
    def github(self) -> tuple[str, str] | None:
        """The repository's owner and name."""
        found = _GITHUB.fullmatch(self.address)
        return (found[1], found[2]) if found else None

    @property
    def pages_address(self) -> str:
        if not self.github:
            return ""
        owner, name = self.github
        host = f"{owner.lower()}.github.io"
        return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"

    @contextmanager
    def receiving(self) -> Iterator[Path]:
        if not shutil.which("git"):
            raise HeardHereError(
                "Publishing to a git remote needs the git program. Install it from git-scm.com, "
                "or publish to a folder and upload that."
            )
        with tempfile.TemporaryDirectory(prefix="heardhere-") as work:
            git, folder = _Git(Path(work), self), Path(work, "site")
            folder.mkdir()
            (folder / MARKER).write_text(MARKER_TEXT, newline="\n")
            tip = self._look(git, folder)
            yield folder
            git.run("init", "--bare", ".")
            with tempfile.TemporaryFile() as stream:
                _write_commit(stream, folder)
                stream.seek(0)
                git.run("fast-import", "--quiet", "--force", "--depth=0", stdin=stream)
            # The lease fails if anybody has pushed since we looked.
            lease = f"--force-with-lease={self._ref}:{tip}"
            # A search for deltas would fetch the old files, and ciphertext has none to find.
            git.run("config", "pack.window", "0")
            git.run("push", lease, "--", git.address, f"refs/site:{self._ref}")

    @property
    def _ref(self) -> str:
        return f"refs/heads/{self.branch}"

    def _look(self, git: "_Git", folder: Path) -> str:
        """The branch's commit, which must be ours; empty when there is no such branch."""
        if self._ref not in git.run("ls-remote", "--heads", "--", git.address).split():
            return ""
        # The names alone show whose it is, and let the push skip files that have not changed.
        names_only = ["--bare", "--no-local", "--no-tags", "--depth=1", "--filter=blob:none"]
        git.run("clone", *names_only, f"--branch={self.branch}", "--", git.address, ".")
        names = git.run("ls-tree", "--name-only", self._ref).splitlines()
        if MARKER not in names:
            raise HeardHereError(
                f"Nothing was sent: {self} holds files that heardhere did not make. "
                "Use a new, empty repository, or name another branch under [publish]."
            )
        if "CNAME" in names:  # where GitHub keeps a custom domain
            (folder / "CNAME").write_text(git.run("show", f"{self._ref}:CNAME"), encoding="utf-8")
        return git.run("rev-parse", self._ref).strip()


def remote_named(name: str, folder: Path) -> str:
    """The address of a remote, such as "origin", of the repository that holds the folder."""
    if not shutil.which("git"):
        return ""
    command = ["git", "-C", str(folder), "remote", "get-url", "--push", "--", name]
    address = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    return str((folder / address).resolve()) if address.startswith(".") else address


class _Git:
    """git in an empty repository of its own, so that nothing of the project's can be sent."""

    def __init__(self, work: Path, remote: Remote) -> None:
        self.address, self._remote, self._folder = remote.address, remote, work / "repository"
        self._folder.mkdir()
        self._environment = {k: v for k, v in os.environ.items() if k not in _INHERITED}
        found, key = _GITHUB.fullmatch(remote.address), os.environ.get(DEPLOY_KEY, "").strip()
        if found and key:
            self.address = f"git@github.com:{found[1]}/{found[2]}.git"
            self._environment["GIT_SSH_COMMAND"] = _ssh_command(key, work)
        elif found and found[3]:  # the address of one of the repository's pages
            self.address = remote.address[: found.start(3)]

    def run(self, *arguments: str, stdin: IO[bytes] | None = None) -> str:
        done = subprocess.run(
            ["git", "-c", "safe.bareRepository=all", *arguments],
            cwd=self._folder,
            env=self._environment,
            stdin=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise HeardHereError(
                f"The site was not sent to {self._remote}. Check the address, and that you or the "
                f"deploy key may write there. git said:\n{_shown(done.stderr.strip())}"
            )
        return done.stdout


def _ssh_command(key: str, work: Path) -> str:
    identity, hosts = work / "key", work / "known_hosts"
    identity.touch(0o600)
    # A key that was pasted into a form may have gained indents or Windows' line ends.
    identity.write_text("".join(f"{line.strip()}\n" for line in key.splitlines()), newline="\n")
    hosts.write_text(f"{GITHUB_HOST_KEY}\n")
    options = ["IdentitiesOnly=yes", "BatchMode=yes", "StrictHostKeyChecking=yes"]
    options.append(f'UserKnownHostsFile="{hosts}"')
    return shlex.join(["ssh", "-i", str(identity), *(f"-o{option}" for option in options)])


def _write_commit(stream: IO[bytes], folder: Path) -> None:
    """For fast-import, which no ignore file, line-end setting or user's name can affect."""
    stream.write(
        b"commit refs/site\ncommitter heardhere <heardhere@example.invalid> %d +0000\n"
        b"data <<END\nPublish the site\nEND\n" % time.time()
    )
    for path in files_in(folder):
        data = (folder / path).read_bytes()
        stream.write(b"M 100644 inline %s\ndata %d\n%s\n" % (path.encode(), len(data), data))


def _shown(text: str) -> str:
    return _PASSWORD.sub(r"\1", text)
