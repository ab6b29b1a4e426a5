"""Spreads tasks over the cores, or a cluster, and skips those whose result is in the cache."""

import gc
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import parent_process
from pathlib import Path
from typing import Any, TypeVar

from heardhere.work.cache import Cache, pack, unpack
from heardhere.work.cluster import Call, run_on_cluster

Result = TypeVar("Result")
Progress = Callable[[str, float, float], None]  # what is being done, work done, work in all

# Seconds of work below which it is quicker not to send it to workers: to running ones, to ones that
# must be started, and to ones that must load a language model.
WORTH_SENDING, WORTH_STARTING, WORTH_LOADING = 0.5, 1.5, 4.0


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
        _collect_garbage_rarely(1_000_000)
        self._cluster = cluster
        self._cache = Cache(cache) if cache else None
        self._jobs = jobs
        self._started = self._loaded = False
        self._owners: dict[Path, str] = {}
        self.progress: Progress = progress or (lambda label, done, total: None)

    def map(
        self,
        label: str,
        function: Callable[..., Result],
        tasks: Iterable[Task],
        *,
        at_home: bool = False,
        models: bool = False,
    ) -> list[Result]:
        """The result of each task, in order. `function` must stand at the top of a module.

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
            enough = WORTH_SENDING if self._started else WORTH_STARTING
            enough = WORTH_LOADING if models and not self._loaded else enough
            spread = len(calls) > 1 and _seconds(missing) > enough
            running = self._run(calls, spread=spread)
            self._loaded |= models and spread and self._started
        for number, packed in self._with_progress(label, missing, running):
            if self._cache:
                self._cache.put(entries[number], packed)
            results[number] = unpack(packed)
        gc.freeze()  # the results will last, so the collector need not go through them again
        return [results[number] for number in range(len(tasks))]

    def start(
        self, label: str, function: Callable[..., Result], tasks: Iterable[Task]
    ) -> Iterator[Result]:
        """Results in any order, not cached, and made on this machine.

        Other processes begin at once, so the caller can do other work before it asks.
        """
        numbered = dict(enumerate(tasks))
        spread = self._started or _seconds(numbered) > WORTH_SENDING
        running = self._run(_calls(_call, function, numbered), spread=spread)
        return (result for _, result in self._with_progress(label, numbered, running))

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

    def rest(self) -> None:
        """Stops the processes, to free their models' memory. Later tasks start new ones."""
        if self._loaded:
            from joblib.externals.loky import get_reusable_executor

            get_reusable_executor(reuse=True).shutdown(wait=True)
            self._started = self._loaded = False

    def _run(self, calls: list[Call], *, spread: bool) -> Iterator[tuple[int, Any]]:
        if not (spread and calls and self._jobs > 1):
            return (call(*args) for call, args, _ in calls)
        from joblib import Parallel

        self._started = True
        # The first is said when a worker that has loaded another model is replaced; the second
        # when a build stops early. Neither needs a person.
        warnings.filterwarnings("ignore", r"A worker stopped while|\d+ tasks")
        parallel = Parallel(self._jobs, return_as="generator_unordered", max_nbytes=None)
        results: Iterator[tuple[int, Any]] = parallel(calls)
        return results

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


def _collect_garbage_rarely(objects: int) -> None:
    """A build holds millions of small objects and few cycles. Looking for them often is wasted."""
    gc.set_threshold(objects, 20, 100)


def _call(function: Callable[..., Any], number: int, args: tuple[Any, ...]) -> tuple[int, Any]:
    if parent_process():
        _collect_garbage_rarely(100_000)  # spaCy leaves cycles, and every worker has its own
    return number, function(*args)


def _call_and_pack(
    function: Callable[..., Any], number: int, args: tuple[Any, ...]
) -> tuple[int, bytes]:
    return number, pack(_call(function, number, args)[1])
