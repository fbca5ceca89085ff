"""What runs on each of Ray's workers: the whole engine, with the driver's cache and limits in place of its own."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from jurat.core.item import Item
from jurat.core.judge import Judge, results_of
from jurat.core.result import Result
from jurat.models.client import ModelClient
from jurat.models.protocol import ServiceError
from jurat.plugins import plugin_versions
from jurat.settings import Options


@dataclass(frozen=True)
class Assignment:
    """All that a worker needs, by value."""

    judges: Sequence[Judge]
    options: Options
    refresh: bool
    patience: float
    # The services' addresses and keys. None unsets a variable.
    environment: Mapping[str, str | None]


@dataclass(frozen=True)
class Question:
    """A call of a method of the driver's client, or of its limits."""

    number: int
    method: str
    arguments: tuple[Any, ...]


class Worker:
    def __init__(self, assignment: Assignment) -> None:
        for name, value in assignment.environment.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
        self._judges = {judge.persona.name: judge for judge in assignment.judges}
        self._questions: asyncio.Queue[Question] = asyncio.Queue()
        self._answers: dict[int, asyncio.Future[tuple[Any, ServiceError | None]]] = {}
        self._numbers = count()
        self._client = _WorkerClient(assignment, self._ask_driver)

    async def versions(self) -> list[str]:
        return plugin_versions()

    async def judge(self, item: Item, personas: Sequence[str]) -> list[Result]:
        return await results_of([self._judges[name] for name in personas], item, self._client)

    async def questions(self) -> list[Question]:
        """Wait for questions to the driver. Ray lets a driver call a worker, and not the reverse."""
        waiting = self._questions
        return [await waiting.get(), *(waiting.get_nowait() for _ in range(waiting.qsize()))]

    async def answer(self, number: int, value: object, error: ServiceError | None) -> None:
        self._answers.pop(number).set_result((value, error))

    async def _ask_driver(self, method: str, *arguments: object) -> Any:
        number = next(self._numbers)
        answer = self._answers[number] = asyncio.get_running_loop().create_future()
        self._questions.put_nowait(Question(number, method, arguments))
        value, error = await answer
        if error:
            raise error
        return value


class _WorkerClient(ModelClient):
    """It makes its own calls, and leaves to the driver whatever all the workers share."""

    def __init__(self, assignment: Assignment, ask_driver: Callable[..., Awaitable[Any]]) -> None:
        super().__init__(assignment.options, assignment.refresh, assignment.patience)
        for name in ("cached", "keep", "require_cache"):
            setattr(self, name, partial(ask_driver, name))
        for name in ("admit", "settle", "is_worth_waiting_for"):
            setattr(self.limits, name, partial(ask_driver, f"limits.{name}"))
