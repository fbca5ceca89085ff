"""Show a run's progress on stderr: a bar in a terminal, and a plain line now and then in a log."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING

from jurat.cli.terminal import console
from jurat.run.progress import OnProgress, Progress
from jurat.run.tables import counted, dollars

if TYPE_CHECKING:
    from rich.console import RenderableType

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def showing_progress(quiet: bool) -> Iterator[OnProgress | None]:
    if quiet:
        # The notes on submitted batches are progress too.
        logging.getLogger("jurat").setLevel(logging.WARNING)
    with ExitStack() as stack:
        yield None if quiet else _Bar(stack) if console(stderr=True).is_interactive else _Lines()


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


class _Bar:
    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack

    def __call__(self, progress: Progress) -> None:
        self._progress = progress
        if not progress.done:
            from rich.live import Live

            self._started = time.monotonic()
            live = Live(get_renderable=self._draw, console=console(stderr=True), transient=True, redirect_stdout=False)
            self._stack.enter_context(live)

    def _draw(self) -> "RenderableType":
        from rich.progress_bar import ProgressBar
        from rich.table import Table

        progress = self._progress
        line = Table.grid(padding=(0, 1))
        bar = ProgressBar(total=progress.total, completed=progress.done, width=20)
        line.add_row(bar, describe(progress, time.monotonic() - self._started))
        return line
