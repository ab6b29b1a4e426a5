"""Spreads tasks over the cores, or a cluster, and skips those whose result is in the cache."""

import gc
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from heardhere.work.cache import Cache, pack, unpack
from heardhere.work.cluster import Call, run_on_cluster

Result = TypeVar("Result")
Progress = Callable[[str, float, float], None]  # what is being done, work done, work in all
_Call = Callable[[Callable[..., Any], int, tuple[Any, ...]], tuple[int, Any]]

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
        self,
        cache: Path | None = None,
        *,
        jobs: int = 1,
        cluster: str = "",
        progress: Progress | None = None,
    ) -> None:
        """Cached tasks go to the `cluster`, if there is one. The rest may use local files."""
        _collect_garbage_rarely()
        self._cluster = cluster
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
    ) -> list[Result]:
        """The result of each task, in order. `function` must stand at the top of a module."""
        tasks = list(tasks)
        results: dict[int, Result] = {}
        if not self._cache:
            results.update(self._run(label, function, dict(enumerate(tasks)), _call))
            return [results[number] for number in range(len(tasks))]
        entries: dict[int, Path] = {}
        for number, task in enumerate(tasks):
            key = (function.__module__, task.args if task.key is None else task.key)
            entry = self._cache.entry(function.__name__.strip("_"), key)
            self._owners[entry] = task.owner
            try:
                results[number] = self._cache.get(entry)
            except KeyError:
                entries[number] = entry
        missing = {number: tasks[number] for number in entries}
        for number, packed in self._run(label, function, missing, _call_and_pack):
            self._cache.put(entries[number], packed)
            results[number] = unpack(packed)
        gc.freeze()  # the results will last, so the collector need not go through them again
        return [results[number] for number in range(len(tasks))]

    def stream(
        self, label: str, function: Callable[..., Result], tasks: Iterable[Task]
    ) -> Iterator[Result]:
        """Results in any order, and not cached. Other processes begin at once."""
        return (result for _, result in self._run(label, function, dict(enumerate(tasks)), _call))

    def prune(self, *, erase: Collection[str] = ()) -> None:
        """Drop what this run did not use, and all that belongs to the owners in `erase`."""
        if self._cache:
            self._cache.drop(set(self._cache.entries()) - set(self._owners))
        self.erase(erase)

    def erase(self, owners: Collection[str]) -> None:
        """Drop this run's results for these files and interviews."""
        if self._cache:
            self._cache.drop(entry for entry, owner in self._owners.items() if owner in owners)

    def rest(self) -> None:
        """Stops the processes, to free their models' memory. Later tasks start new ones."""
        if self._started:
            from joblib.externals.loky import get_reusable_executor

            get_reusable_executor(reuse=True).shutdown(wait=True)
            self._started = False

    def _run(
        self, label: str, function: Callable[..., Any], tasks: dict[int, Task], call: _Call
    ) -> Iterator[tuple[int, Any]]:
        longest_first = sorted(tasks, key=lambda number: -tasks[number].seconds)
        calls: list[Call] = [(call, (function, n, tasks[n].args), {}) for n in longest_first]
        total = sum(task.seconds for task in tasks.values())
        if self._cluster and calls and call is _call_and_pack:
            results = run_on_cluster(self._cluster, calls)
        elif self._jobs > 1 and len(calls) > 1 and (self._started or total > WORTH_A_PROCESS):
            from joblib import Parallel

            self._started = True
            # The first is said when a worker that has loaded another model is replaced; the second
            # when a build stops early. Neither needs a person.
            warnings.filterwarnings("ignore", r"A worker stopped while|\d+ tasks")
            results = Parallel(self._jobs, return_as="generator_unordered", max_nbytes=None)(calls)
        else:
            results = (call(*args) for _, args, _ in calls)

        def with_progress() -> Iterator[tuple[int, Any]]:
            done = 0.0
            if tasks:
                self.progress(label, done, total)
            for number, result in results:
                done += tasks[number].seconds
                self.progress(label, done, total)
                yield number, result

        return with_progress()


def _collect_garbage_rarely() -> None:
    """A build holds millions of small objects and few cycles. Looking for them often is wasted."""
    gc.set_threshold(100_000, 20, 100)


def _call(function: Callable[..., Any], number: int, args: tuple[Any, ...]) -> tuple[int, Any]:
    _collect_garbage_rarely()
    return number, function(*args)


def _call_and_pack(
    function: Callable[..., Any], number: int, args: tuple[Any, ...]
) -> tuple[int, bytes]:
    return number, pack(_call(function, number, args)[1])
