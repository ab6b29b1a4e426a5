"""Reads every staged file once more, and stops the build if anything private is in it."""

import os
from collections.abc import Callable
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.privacy.names.secrets import Secrets
from heardhere.privacy.scan.hits import Hit, search_files
from heardhere.privacy.scan.innocent import leaks_among
from heardhere.privacy.scan.needles import Secret, needles_of
from heardhere.work.workers import Task, Workers

BATCH = 20_000_000  # bytes of site for one task
SECONDS_A_BYTE = 1.5e-8
MOST_REPORTED = 10


class Scan:
    """Workers read what has been written while the rest of the site is still being made."""

    def __init__(self, folder: Path, secrets: Secrets, workers: Workers) -> None:
        self._folder, self._secrets, self._workers = folder, secrets, workers
        self._sought = needles_of(secrets)
        self._needles = sorted(self._sought)
        self._seen: set[str] = set()
        self._batch, self._size = list[str](), 0
        self._running: list[Callable[[], dict[bytes, Hit]]] = []

    def add(self, path: str, size: int) -> None:
        """Takes a file that has been written. It may not change afterwards."""
        self._seen.add(path)
        self._batch.append(path)
        self._size += size
        if self._size > BATCH:
            self._start()

    def _start(self) -> None:
        if self._needles and self._batch:
            task = Task((self._folder, self._batch, self._needles), self._size * SECONDS_A_BYTE)
            self._running.append(self._workers.hand_off("Checking for leaks", search_files, task))
        self._batch, self._size = [], 0

    def catch_up(self) -> None:
        """Takes every file in the folder that was not added."""
        for parent, _, names in os.walk(self._folder):
            within = Path(parent).relative_to(self._folder).as_posix()
            for name in names:
                if (path := f"{within}/{name}".removeprefix("./")) not in self._seen:
                    self.add(path, Path(parent, name).stat().st_size)
        self._start()

    def finish(self) -> None:
        """Raises HeardHereError, which says what was found and which setting resolves it."""
        self.catch_up()
        found: dict[bytes, Hit] = {}
        for hits in (wait() for wait in self._running):
            found |= {needle: min(hit, found.get(needle, hit)) for needle, hit in hits.items()}
        if leaks := found and leaks_among(found, self._sought, self._secrets):
            faults = list(dict.fromkeys(_explain(secret, path) for secret, path in leaks))
            more = len(faults) - MOST_REPORTED
            lines = faults[:MOST_REPORTED] + [f"And {more} more."] * (more > 0)
            heading = "The new site was thrown away, because it held something private."
            raise HeardHereError("\n".join([heading, *lines]))


def _explain(secret: Secret, path: str) -> str:
    kind, shown, source = secret
    if kind == "withheld" and not shown:
        return (
            f'"{path}" says the same as "{source}", which is withheld. '
            f'Take it out too: heardhere withdraw "{path}"'
        )
    where = f"is in {path}."
    if kind == "withheld":
        return (
            f'Withheld text from "{source}" ("{shown}…") {where} Delete it from the value '
            "statements, or from your own templates."
        )
    if kind == "contact":
        return (
            f'The contact detail "{shown}", from "{source}", {where} Delete it from your own '
            f'templates or, if it is public, add "{shown}" to keep under [privacy].'
        )
    return (
        f'The name "{shown}", hidden in "{source}", {where} Delete it from the settings or your '
        f'own templates or, if it may be published, add "{shown}" to keep under [privacy].'
    )
