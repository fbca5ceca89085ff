"""The driver's side: hand items to workers, serve them the one gateway, and replace those that are lost."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

import ray
from ray.exceptions import RayActorError, RayError

from jurat.cohorts.cluster.worker import Assignment, Question, Worker
from jurat.engine.bench import Bench
from jurat.engine.item import Item
from jurat.errors import InputError, JuratError
from jurat.plugins import plugin_versions
from jurat.providers.protocol import ServiceError
from jurat.runs.gateway import Gateway, Permit
from jurat.runs.result import Result
from jurat.runs.session import Session, result_of

logger = logging.getLogger(__name__)

# An item that itself brings workers down, as by using up their memory, must not hold the run for ever.
_MOST_LOSSES = 5
_MOST_FAILED_STARTS = 3
_SLOW_START_SECONDS = 60
# A worker's items must never take all of its places, or the answers that they wait for could not get in.
_PLACES = 100_000


@dataclass(eq=False)
class _Seat:
    """A running worker."""

    actor: Any
    items: int = 0
    permits: list[Permit] = field(default_factory=list)
    answering: set[asyncio.Task[None]] = field(default_factory=set)


class Pool(Session):
    """A session whose judging is done by `size` workers."""

    def __init__(self, assignment: Assignment, size: int) -> None:
        super().__init__(assignment.options)
        self._assignment = assignment
        self._size = size
        self._gateway = Gateway(assignment.options)
        self._seats: list[_Seat] = []
        self._keepers: set[asyncio.Task[None]] = set()
        self._seated = asyncio.Event()
        self._broken_by: BaseException | None = None

    async def __aenter__(self) -> Self:
        for _ in range(self._size):
            self._spawn(self._keep_a_worker(), self._keepers)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._seated.wait(), _SLOW_START_SECONDS)
            if not self._seated.is_set():
                logger.warning("The Ray cluster has not started a worker yet. It needs one free CPU.")
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await _cancel(self._keepers)
        await self._gateway.close()

    async def judge_each(self, item: Item, benches: Sequence[Bench]) -> list[Result]:
        if not benches:
            return []
        for _ in range(_MOST_LOSSES):
            seat = await self._least_busy()
            seat.items += 1
            try:
                results: list[Result] = await seat.actor.judge.remote(item, [it.persona.name for it in benches])
            except RayActorError:
                self._unseat(seat)
            except RayError as error:
                raise JuratError(f"Ray could not run the item {item.id}: {_last_line(error)}") from error
            else:
                return results
            finally:
                seat.items -= 1
        cause = f"{_MOST_LOSSES} of Ray's workers were lost while they held this item."
        remedy = "Check the cluster's memory and logs, and run the command again."
        return [result_of(item.id, bench, bench.failure("worker_lost", cause, remedy)) for bench in benches]

    async def _least_busy(self) -> _Seat:
        while not (self._seats or self._broken_by):
            self._seated.clear()
            await self._seated.wait()
        if self._broken_by:
            raise self._broken_by
        return min(self._seats, key=lambda seat: seat.items)

    async def _keep_a_worker(self) -> None:
        failed_starts = 0
        while True:
            actor_class: Any = ray.remote(Worker)
            settings = {"num_cpus": 1, "max_concurrency": _PLACES, "scheduling_strategy": "SPREAD"}
            seat = _Seat(actor_class.options(**settings).remote(self._assignment))
            try:
                _require_same_versions(await seat.actor.versions.remote())
                failed_starts = 0
                await self._serve(seat)
            except RayError as error:
                failed_starts += 1
                if failed_starts > _MOST_FAILED_STARTS:
                    remedy = "Install the same jurat, with the same plug-ins, on every machine of the cluster."
                    raise InputError(f"Ray's workers do not start: {_last_line(error)} {remedy}") from error
            finally:
                await self._retire(seat)

    async def _serve(self, seat: _Seat) -> None:
        """Answer a worker's questions until it is lost."""
        self._seats.append(seat)
        self._seated.set()
        with suppress(RayActorError):
            while True:
                for question in await seat.actor.questions.remote():
                    self._spawn(self._answer(seat, question), seat.answering)
        logger.warning("One of Ray's workers was lost. Its items are judged again.")

    async def _answer(self, seat: _Seat, question: Question) -> None:
        value = error = None
        if question.method == "settle":
            seat.permits.remove(question.arguments[0])
        try:
            value = await getattr(self._gateway, question.method)(*question.arguments)
        except ServiceError as refusal:
            error = refusal
        if isinstance(value, Permit):
            seat.permits.append(value)
        seat.actor.answer.remote(question.number, value, error)

    async def _retire(self, seat: _Seat) -> None:
        self._unseat(seat)
        with suppress(RayError):
            ray.kill(seat.actor)
        await _cancel(seat.answering)
        # Its calls may have reached the service, so each counts at the most that it could have cost.
        for permit in seat.permits:
            await self._gateway.settle(permit, None)

    def _unseat(self, seat: _Seat) -> None:
        with suppress(ValueError):
            self._seats.remove(seat)

    def _spawn(self, work: Coroutine[Any, Any, None], among: set[asyncio.Task[None]]) -> None:
        task = asyncio.create_task(work)
        among.add(task)
        task.add_done_callback(among.discard)
        task.add_done_callback(self._stop_on_error)

    def _stop_on_error(self, task: asyncio.Task[None]) -> None:
        """An error on this side, such as a full disk, ends the workers, and with them the wait for their items."""
        if not task.cancelled() and (error := task.exception()) and not self._broken_by:
            self._broken_by = error
            self._seated.set()
            for keeper in self._keepers:
                keeper.cancel()


async def _cancel(tasks: set[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _require_same_versions(theirs: list[str]) -> None:
    if missing := sorted(set(plugin_versions()) - set(theirs)):
        raise InputError(
            f"One of Ray's workers has {', '.join(theirs)}, and could judge differently. "
            f"Install {', '.join(missing)} on every machine of the cluster."
        )


def _last_line(error: Exception) -> str:
    return str(error).strip().rpartition("\n")[2]
