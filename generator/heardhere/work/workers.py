"""Spreads tasks over the cores, or a cluster, and skips those whose result is in the cache."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from heardhere.work.cache import Cache, pack, unpack

Result = TypeVar("Result")
Progress = Callable[[str, float, float], None]  # what is being done, work done, work in all

WORTH_A_PROCESS = 3.0  # seconds of work below which starting workers costs more than it saves


@dataclass(frozen=True)
class Task:
    """One call of a function, which must give the same result for the same `key`."""

    args: tuple[Any, ...]
    seconds: float  # a rough guess, to start long tasks first and to move the progress bar
    key: object = None  # hashed by its repr, so no sets; None means `args`
    owner: str = ""  # the file's path or the interview's id, so that a withdrawal can erase it


class Workers:
    def __init__(
        self, cache: Path | None = None, *, jobs: int = 1, progress: Progress | None = None
    ) -> None:
        self._cache = Cache(cache) if cache else None
        self._jobs = jobs
        self._started = False
        self._owners: dict[Path, str] = {}
        self.progress: Progress = progress or (lambda label, done, total: None)

    def map(
        self,
        label: str,
        function: Callable[..., Result],
        tasks: Iterable[Task],
        *,
        cached: bool = True,
    ) -> list[Result]:
        """The result of each task, in order. `function` must stand at the top of a module."""
        tasks = list(tasks)
        cache = self._cache if cached else None
        results: dict[int, Result] = {}
        entries: dict[int, Path] = {}
        for number, task in enumerate(tasks if cache else ()):
            assert cache
            key = (function.__module__, task.args if task.key is None else task.key)
            entry = cache.entry(function.__name__.strip("_"), key)
            self._owners[entry] = task.owner
            try:
                results[number] = cache.get(entry)
            except KeyError:
                entries[number] = entry
        waiting = [(number, task) for number, task in enumerate(tasks) if number not in results]
        waiting.sort(key=lambda item: -item[1].seconds)
        done, total = 0.0, sum(task.seconds for _, task in waiting)
        if waiting:
            self.progress(label, done, total)
        for number, packed in self._run(function, waiting, total):
            if cache:
                cache.put(entries[number], packed)
            results[number] = unpack(packed)
            done += tasks[number].seconds
            self.progress(label, done, total)
        return [results[number] for number in range(len(tasks))]

    def prune(self, *, erase: Collection[str] = ()) -> None:
        """Drop what this run did not use, and all that belongs to the owners in `erase`."""
        if self._cache:
            self._cache.keep_only({e for e, owner in self._owners.items() if owner not in erase})

    def _run(
        self, function: Callable[..., Any], tasks: Sequence[tuple[int, Task]], seconds: float
    ) -> Iterator[tuple[int, bytes]]:
        if not tasks or self._jobs == 1 or not (self._started or seconds > WORTH_A_PROCESS):
            return (_call(function, number, task.args) for number, task in tasks)
        from joblib import Parallel, delayed

        self._started = True
        parallel = Parallel(self._jobs, return_as="generator_unordered", max_nbytes=None)
        return iter(parallel(delayed(_call)(function, n, task.args) for n, task in tasks))


def _call(function: Callable[..., Any], number: int, args: tuple[Any, ...]) -> tuple[int, bytes]:
    return number, pack(function(*args))
