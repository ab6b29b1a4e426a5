"""Runs tasks on a Dask cluster, through joblib."""

from collections.abc import Iterator
from typing import Any

from heardhere.errors import HeardHereError
from heardhere.work.cache import code_version
from heardhere.work.pool import Call


def run_on_cluster(address: str, calls: list[Call]) -> Iterator[Any]:
    """Results in any order. Dask gives a lost worker's tasks to the others."""
    from joblib import Parallel, parallel_config

    try:
        from distributed import Client
    except ImportError:
        raise HeardHereError(
            '[build] cluster needs Dask. Install heardhere with its "cluster" extra.'
        ) from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError):
        raise HeardHereError(
            f"No Dask scheduler answers at {address}. Start it, or empty [build] cluster."
        ) from None
    with client, parallel_config(backend="dask", wait_for_workers_timeout=60):
        prepared = client.run(_prepare_worker, on_error="return").values()
        versions = {found for found in prepared if not isinstance(found, OSError)}  # one just lost
        if versions != {code_version()}:
            raise HeardHereError(
                f"The cluster at {address} needs at least one worker, and every worker needs the "
                "same versions of Python, heardhere and its libraries as this computer."
            )
        yield from Parallel(-1, return_as="generator_unordered", batch_size=1)(calls)


def _prepare_worker() -> bytes:
    """One thread for matrix work, as at home: sums split over threads round differently."""
    import numpy  # noqa: F401  (limits apply only to libraries that are loaded)
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)
    return code_version()
