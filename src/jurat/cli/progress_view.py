"""Show a run's progress on stderr: a bar in a terminal, and a plain line now and then in a log."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import timedelta

from jurat.cli.terminal import console
from jurat.run.progress import OnProgress, Progress
from jurat.run.tables import counted, dollars

_SECONDS_BETWEEN_LINES = 10


def showing_progress(quiet: bool) -> AbstractContextManager[OnProgress | None]:
    if quiet:
        # The notes on submitted batches are progress too.
        logging.getLogger("jurat").setLevel(logging.WARNING)
        return nullcontext()
    return _bar() if console(stderr=True).is_interactive else nullcontext(_Lines())


def describe(progress: Progress, seconds: float) -> str:
    done, total = progress.done, progress.total
    rate = done / seconds if seconds else 0
    parts = [
        f"{done:,}/{total:,} items" if total else counted(done, "item"),
        f"{rate:,.1f}/s",
        dollars(progress.cost_usd),
    ]
    if progress.errors:
        parts.append(counted(progress.errors, "error"))
    if total and rate and done < total:
        parts.append(f"{timedelta(seconds=round((total - done) / rate))} left")
    return ", ".join(parts)


class _Lines:
    def __init__(self) -> None:
        self._started = self._shown = 0.0

    def __call__(self, progress: Progress) -> None:
        now = time.monotonic()
        if not progress.done:
            self._started = self._shown = now
        elif now - self._shown >= _SECONDS_BETWEEN_LINES or progress.done == progress.total:
            self._shown = now
            print(describe(progress, now - self._started), file=sys.stderr)


@contextmanager
def _bar() -> Iterator[OnProgress]:
    from rich import progress as bars

    columns = bars.BarColumn(20), "{task.description}"
    bar = bars.Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False)

    def show(progress: Progress) -> None:
        if not progress.done:
            # No sooner: it draws from a thread, and a run forks only while there is none.
            bar.add_task("", total=progress.total)
            bar.start()
        (task,) = bar.tasks
        bar.update(task.id, completed=progress.done, description=describe(progress, task.elapsed or 0))

    try:
        yield show
    finally:
        bar.stop()
