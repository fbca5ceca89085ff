"""What runs on each of Ray's workers: the whole engine, with the driver's gateway in place of its own."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from jurat.engine.bench import Bench
from jurat.engine.item import Item
from jurat.plugins import plugin_versions
from jurat.providers.protocol import Reply, ServiceError
from jurat.runs.caller import Caller
from jurat.runs.gateway import Call, Permit
from jurat.runs.result import Result
from jurat.runs.session import Session
from jurat.settings import Options


@dataclass(frozen=True)
class Assignment:
    """All that a worker needs, by value."""

    benches: Sequence[Bench]
    options: Options
    refresh: bool
    patience: float
    # The services' addresses and keys. None unsets a variable.
    environment: Mapping[str, str | None]


@dataclass(frozen=True)
class Question:
    """A call of one of the gateway's methods."""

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
        self._benches = {bench.persona.name: bench for bench in assignment.benches}
        self._gate = _DistantGate()
        caller = Caller(assignment.options, self._gate, assignment.refresh, assignment.patience)
        self._session = Session(assignment.options, channel=caller)

    async def versions(self) -> list[str]:
        return plugin_versions()

    async def judge(self, item: Item, personas: Sequence[str]) -> list[Result]:
        return await self._session.judge_each(item, [self._benches[name] for name in personas])

    async def questions(self) -> list[Question]:
        """Wait for questions to the gateway. Ray lets a driver call a worker, and not the reverse."""
        waiting = self._gate.questions
        return [await waiting.get(), *(waiting.get_nowait() for _ in range(waiting.qsize()))]

    async def answer(self, number: int, value: object, error: ServiceError | None) -> None:
        self._gate.answers.pop(number).set_result((value, error))


class _DistantGate:
    def __init__(self) -> None:
        self.questions: asyncio.Queue[Question] = asyncio.Queue()
        self.answers: dict[int, asyncio.Future[tuple[Any, ServiceError | None]]] = {}
        self._numbers = count()

    async def recall(self, key: str) -> Reply | None:
        reply: Reply | None = await self._ask("recall", key)
        return reply

    async def remember(self, key: str, model: str, reply: Reply) -> None:
        await self._ask("remember", key, model, reply)

    async def admit(self, call: Call) -> Permit:
        permit: Permit = await self._ask("admit", call)
        return permit

    async def settle(self, permit: Permit, outcome: Reply | ServiceError | None) -> float | None:
        cost: float | None = await self._ask("settle", permit, outcome)
        return cost

    async def is_worth_waiting_for(self, call: Call, waited: float, patience: float) -> bool:
        return bool(await self._ask("is_worth_waiting_for", call, waited, patience))

    async def close(self) -> None:
        """The driver closes the gateway."""

    async def _ask(self, method: str, *arguments: object) -> Any:
        number = next(self._numbers)
        answer = self.answers[number] = asyncio.get_running_loop().create_future()
        self.questions.put_nowait(Question(number, method, arguments))
        value, error = await answer
        if error:
            raise error
        return value
