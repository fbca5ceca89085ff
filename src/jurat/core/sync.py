"""Run async code from plain code."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


def blocking(function: Callable[Arguments, Coroutine[Any, Any, Outcome]]) -> Callable[Arguments, Outcome]:
    """The twin of `NAME_async` for plain code, with its arguments and its docstring."""

    @wraps(function)
    def twin(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Outcome:
        return run_sync(function(*arguments, **keywords))

    twin.__name__ = twin.__qualname__ = function.__name__.removesuffix("_async")
    return twin


def run_sync(coroutine: Coroutine[Any, Any, Outcome]) -> Outcome:
    """Run to the end, also inside a running event loop such as Jupyter's."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _run_in_thread(coroutine)
    return asyncio.run(coroutine)


def _run_in_thread(coroutine: Coroutine[Any, Any, Outcome]) -> Outcome:

    loop = asyncio.new_event_loop()

    def run() -> Outcome:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(coroutine)

    with ThreadPoolExecutor(max_workers=1) as thread:
        try:
            return thread.submit(run).result()
        except KeyboardInterrupt:
            # Else the thread would go on calling, and paying, after the user has stopped the cell.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lambda: [task.cancel() for task in asyncio.all_tasks(loop)])
            raise
