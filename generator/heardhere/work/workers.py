"""Spreads tasks over the cores, or a cluster, and skips those whose result is in the cache."""

import gc
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from heardhere.work.cache import Cache, pack, unpack
from heardhere.work.cluster import run_on_cluster
from heardhere.work.pool import Call, Pool

Result = TypeVar("Result")
Progress = Callable[[str, float, float], None]  # what is being done, work done, work in all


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
        # A build holds millions of small objects and few cycles. Looking for them often is wasted.
        gc.set_threshold(1_000_000, 20, 100)
        self._cluster = cluster
        self._cache = Cache(cache) if cache else None
        self._pool = Pool(jobs)
        self._owners: dict[Path, str] = {}
        self.progress: Progress = progress or (lambda label, done, total: None)

    def map(
        self, label: str, function: Callable[..., Result], tasks: Iterable[Task], **how: bool
    ) -> list[Result]:
        """The result of each task, in order. `how` is as for `begin`."""
        return self.begin(label, function, tasks, **how)()

    def begin(
        self,
        label: str,
        function: Callable[..., Result],
        tasks: Iterable[Task],
        *,
        at_home: bool = False,
        models: bool = False,
    ) -> Callable[[], list[Result]]:
        """Gives a way to wait for the results. `function` must stand at the top of a module.

        Tasks that use local files must stay `at_home`. The rest go to the cluster, if there is one.
        `models` says that the function loads a language model.
        """
        tasks = list(tasks)
        results: dict[int, Result] = {}
        entries: dict[int, Path] = {}
        if self._cache:
            for number, task in enumerate(tasks):
                key = (function.__module__, task.args if task.key is None else task.key)
                entries[number] = self._cache.entry(function.__name__.strip("_"), key)
                self._owners[entries[number]] = task.owner
                with suppress(KeyError):
                    results[number] = self._cache.get(entries[number])
        missing = {number: task for number, task in enumerate(tasks) if number not in results}
        calls = _calls(_call_and_pack, function, missing)
        if self._cluster and calls and not at_home:
            running = run_on_cluster(self._cluster, calls)
        else:
            running = self._pool.share(calls, _seconds(missing), models=models)

        def wait() -> list[Result]:
            for number, packed in self._with_progress(label, missing, running):
                if self._cache:
                    self._cache.put(entries[number], packed)
                results[number] = unpack(packed)
            gc.freeze()  # the results will last, so the collector need not go through them again
            return [results[number] for number in sorted(results)]

        return wait

    def hand_off(
        self, label: str, function: Callable[..., Result], task: Task
    ) -> Callable[[], Result]:
        """Gives a function that waits for the result, which is not cached and is made at home."""
        running = self._pool.hand_off(_calls(_call, function, {0: task}), task.seconds)
        results: Iterator[tuple[int, Result]] = self._with_progress(label, {0: task}, running)
        return lambda: dict(results)[0]

    def keep(self, entry: Path) -> None:
        """Counts as used an entry that is no task's."""
        self._owners[entry] = ""

    def prune(self, *, erase: Collection[str] = ()) -> None:
        """Drop what this run did not use, and all that belongs to the owners in `erase`."""
        if self._cache:
            self._cache.drop(set(self._cache.entries()) - set(self._owners))
        self.erase(erase)

    def erase(self, owners: Collection[str]) -> None:
        """Drop this run's results for these files and interviews."""
        if self._cache:
            self._cache.drop(entry for entry, owner in self._owners.items() if owner in owners)

    def unload(self) -> None:
        """Frees the memory of the processes' language models."""
        if self._pool.loaded:
            self._pool.stop()

    def close(self) -> None:
        """Ends all work that is still going on. The workers can be used again."""
        self._pool.stop()

    def _with_progress(
        self, label: str, tasks: dict[int, Task], running: Iterator[tuple[int, Any]]
    ) -> Iterator[tuple[int, Any]]:
        done, total = 0.0, _seconds(tasks)
        if tasks:
            self.progress(label, done, total)
        for number, result in running:
            done += tasks[number].seconds
            self.progress(label, done, total)
            yield number, result


def _seconds(tasks: dict[int, Task]) -> float:
    return sum(task.seconds for task in tasks.values())


def _calls(
    call: Callable[..., Any], function: Callable[..., Any], tasks: dict[int, Task]
) -> list[Call]:
    longest_first = sorted(tasks, key=lambda number: -tasks[number].seconds)
    return [(call, (function, number, tasks[number].args), {}) for number in longest_first]


def _call(function: Callable[..., Any], number: int, args: tuple[Any, ...]) -> tuple[int, Any]:
    return number, function(*args)


def _call_and_pack(
    function: Callable[..., Any], number: int, args: tuple[Any, ...]
) -> tuple[int, bytes]:
    return number, pack(_call(function, number, args)[1])
