"""Runs a command, and measures it together with every process that it starts."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

HEARDHERE = [sys.executable, "-m", "heardhere"]
PASSPHRASE = "velvet otter canoe thimble orchard quarry"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the most that all its processes held at one moment

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.cpu_seconds:7.1f} CPU s {self.megabytes:6.0f} MB"


def measure(command: list[str], folder: Path, *, exits: tuple[int, ...] = (0,)) -> Cost:
    environment = os.environ | {"HEARDHERE_PASSPHRASE": PASSPHRASE}
    began, cpu_before, peak = time.perf_counter(), sum(os.times()[2:4]), 0
    with tempfile.TemporaryFile() as log:
        run = psutil.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=log
        )
        while True:
            with suppress(psutil.Error):
                family = [run, *run.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            with suppress(psutil.TimeoutExpired):
                code = run.wait(0.05 if time.perf_counter() - began < 2 else 0.25)
                break
        if code not in exits:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode()[-2000:]}")
    return Cost(time.perf_counter() - began, sum(os.times()[2:4]) - cpu_before, peak / 1e6)
