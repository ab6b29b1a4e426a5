"""This machine's worker processes. They are started only for work that is worth it."""

import gc
import os
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from typing import Any

Call = tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]

# Seconds of work below which it is quicker not to send it to workers: to running ones, to ones that
# must be started, and to ones that must load a language model.
WORTH_SENDING, WORTH_STARTING, WORTH_LOADING = 0.5, 1.5, 2.0


class Pool:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self.started = False
        self.loaded = False  # the processes hold language models

    def share(self, calls: list[Call], seconds: float, *, models: bool) -> Iterator[Any]:
        """Results in any order, for a caller that will soon wait for them."""
        if models and not self.loaded:
            send = seconds > WORTH_LOADING and len(calls) > 1
        elif self.started:
            send = seconds > WORTH_SENDING
        else:
            send = seconds > WORTH_STARTING and len(calls) > 1
        results = self._run(calls, send=send)
        self.loaded |= models and send and self.started
        return results

    def hand_off(self, calls: list[Call], seconds: float) -> Iterator[Any]:
        """Results in any order, for a caller that has other work to do meanwhile."""
        return self._run(calls, send=self.started or seconds > WORTH_SENDING)

    def stop(self) -> None:
        """Ends the processes, and whatever they are doing. Later work starts new ones."""
        if self.started:
            from joblib.externals.loky import get_reusable_executor

            get_reusable_executor(reuse=True).shutdown(kill_workers=True)
        self.started = self.loaded = False

    def _run(self, calls: list[Call], *, send: bool) -> Iterator[Any]:
        if not (send and calls and self._jobs > 1):
            return (call(*args) for call, args, _ in calls)
        from joblib import Parallel

        self.started = True
        # The first is said when a worker that has loaded another model is replaced; the second
        # when a build stops early. Neither needs a person.
        warnings.filterwarnings("ignore", r"A worker stopped while|\d+ tasks")
        parallel = Parallel(
            self._jobs,
            return_as="generator_unordered",
            max_nbytes=None,
            initializer=_prepare_worker,
        )
        results: Iterator[Any] = parallel(calls)
        return results


def _prepare_worker() -> None:
    gc.set_threshold(100_000, 20, 100)  # sooner than the main process: spaCy leaves cycles
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()


def _end_with(parent: int) -> None:
    """Or a killed build's workers would keep their memory for five more minutes."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
