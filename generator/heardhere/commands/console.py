"""What every command prints. Messages go to stderr, so that stdout holds only results."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console

from heardhere.errors import Notice, writing_to

if TYPE_CHECKING:
    from heardhere.project.load import Project
    from heardhere.work.workers import Workers

MOST_JOBS = 8  # each holds its own copy of the models

console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def say(message: str) -> None:
    console.print(message)


def say_error(message: str) -> None:
    console.print(message, style="red")


def say_notices(notices: Iterable[Notice]) -> None:
    for notice in notices:
        console.print(str(notice), style="yellow")


@contextmanager
def working(project: "Project", jobs: int | None = None) -> Iterator["Workers"]:
    """Workers for the project that show a progress bar, or a line a step in a log."""
    from joblib import cpu_count  # which knows of a container's limit
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    from heardhere.work.workers import Workers

    columns = ("{task.description:<28}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task, labels = bar.add_task("Starting", total=None), set()

        def show(label: str, done: float, total: float) -> None:
            bar.update(task, description=label, completed=done, total=total or 1)
            if label not in labels and not console.is_terminal:
                labels.add(label)
                say(f"{label}...")

        jobs = jobs or min(cpu_count(), MOST_JOBS)
        with writing_to(project.root):
            yield Workers(
                project.cache, jobs=jobs, cluster=project.settings.build.cluster, progress=show
            )
