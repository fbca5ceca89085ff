"""Spread plain computation over the machine's cores."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

# With fewer jobs, starting the processes costs more than it saves.
FEWEST_JOBS = 200
_MOST_PROCESSES = 4
_JOBS_AT_A_TIME = 25

_inherited: list[Any] = []


def map_on_cores(work: Callable[[Job], Outcome], jobs: Sequence[Job]) -> list[Outcome]:
    """`work` on each job, in order. Only the outcomes are pickled: forked processes inherit the rest."""
    # Forking is safe only on Linux, and only while no other thread may hold a lock.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    if len(jobs) < FEWEST_JOBS or not can_fork or (cores := len(os.sched_getaffinity(0))) == 1:
        return [work(job) for job in jobs]
    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    # What the first job loads, no process has to load again.
    first = work(jobs[0])
    try:
        with ProcessPoolExecutor(min(cores, _MOST_PROCESSES), get_context("fork"), _inherit, (work, jobs)) as pool:
            return [first, *pool.map(_run, range(1, len(jobs)), chunksize=_JOBS_AT_A_TIME)]
    except (BrokenProcessPool, OSError, RuntimeError):
        # A sandbox or a memory cap may allow no further process or thread.
        return [work(job) for job in jobs]


def _inherit(work: Callable[[Job], Outcome], jobs: Sequence[Job]) -> None:
    _inherited[:] = [work, jobs]


def _run(position: int) -> Any:
    work, jobs = _inherited
    return work(jobs[position])
