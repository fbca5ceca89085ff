"""The driver's side: hand items to workers, serve them the one cache and limits, and replace those that are lost."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Self

import ray
from ray.exceptions import RayActorError, RayError

from jurat.core.item import Item
from jurat.core.judge import Judge
from jurat.core.result import Result
from jurat.errors import InputError, JuratError
from jurat.models.client import ModelClient
from jurat.models.protocol import ServiceError
from jurat.models.run_limits import Permit
from jurat.plugins import plugin_versions
from jurat.run.cluster.worker import Assignment, Question, Worker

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


class Pool:
    """`size` workers. Use it with `async with`."""

    def __init__(self, assignment: Assignment, client: ModelClient, size: int) -> None:
        self._assignment = assignment
        self._size = size
        self._client = client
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

    async def results_of(self, judges: Sequence[Judge], item: Item) -> list[Result]:
        for _ in range(_MOST_LOSSES):
            seat = await self._least_busy()
            seat.items += 1
            try:
                results: list[Result] = await seat.actor.judge.remote(item, [it.persona.name for it in judges])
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
        return [judge.result_of(item.id, judge.failure("worker_lost", cause, remedy)) for judge in judges]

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
        if question.method == "limits.settle":
            seat.permits.remove(question.arguments[0])
        try:
            value = await attrgetter(question.method)(self._client)(*question.arguments)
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
            await self._client.limits.settle(permit, None)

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
