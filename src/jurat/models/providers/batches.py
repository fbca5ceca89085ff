"""What the two half-price batch APIs share. Requests are built, and replies read, as in a direct call."""

import math
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Container, Mapping
from datetime import datetime
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote

from jurat.models.protocol import Reply, Request, ServiceError
from jurat.models.providers.connection import encode
from jurat.models.providers.sdk_provider import SdkProvider

_LONGEST_ID = "x" * 64
# How far this machine's clock may be ahead of the service's.
_CLOCK_SLACK_SECONDS = 300


class BatchLostError(ServiceError):
    """The batch failed as a whole, or the service no longer knows it. It will never give results: forget its id.

    When it is `retryable`, the same requests may be submitted again.
    """


class Order(NamedTuple):
    """What is known of a batch before the service names it."""

    tag: str
    # Seconds since 1970.
    sent_at: int
    requests: int


class BatchService(ABC):
    """No method retries. Each raises ServiceError; after any but a BatchLostError, the batch is still there."""

    path: ClassVar[str]
    # The parameter that turns the page of the list of batches.
    after: ClassVar[str]
    max_requests: ClassVar[int]
    # The most that the sizes of one batch's requests may add up to.
    max_bytes: ClassVar[int]

    def __init__(self, provider: SdkProvider) -> None:
        self._provider = provider
        self._faults = provider.faults

    @abstractmethod
    async def submit(self, requests: Mapping[str, Request], order: Order) -> str:
        """Start a batch and return its id. The keys match [a-zA-Z0-9_-]{1,64}, and all requests name one model."""

    @abstractmethod
    async def is_finished(self, batch_id: str) -> bool: ...

    @abstractmethod
    def _entry(self, custom_id: str, request: Request) -> dict[str, Any]:
        """One request, as it stands in a batch."""

    @abstractmethod
    def _result_paths(self, batch_id: str, batch: dict[str, Any]) -> list[str]: ...

    @abstractmethod
    def _reply(self, row: dict[str, Any]) -> Reply:
        """The reply in one row of results. Raises the row's ServiceError, which is retryable if it was not run."""

    @abstractmethod
    def _fills(self, order: Order, batch: dict[str, Any]) -> bool: ...

    async def find(self, order: Order, known: Container[str]) -> str | None:
        """The id of the batch that an order made, if it made one. It is none of the `known` ids."""
        query: dict[str, object] = {"limit": 100}
        while True:
            page = await self._provider.connection().get(self.path, **query)
            if not isinstance(page.get("data"), list) or not all(isinstance(it, dict) for it in page["data"]):
                raise self._faults.of_kind("bad_response", f"no list of batches in {page}")
            # The newest comes first.
            recent = [it for it in page["data"] if _created(it) >= order.sent_at - _CLOCK_SLACK_SECONDS]
            for batch in recent:
                if self._required(batch, "id") not in known and self._fills(order, batch):
                    return self._required(batch, "id")
            if not (page.get("has_more") and recent == page["data"] != []) or query.get(self.after) == recent[-1]["id"]:
                return None
            query[self.after] = recent[-1]["id"]

    def size_of(self, request: Request) -> int:
        return len(encode(self._entry(_LONGEST_ID, request))) + len(b"\n")

    async def results(self, batch_id: str) -> AsyncIterator[tuple[str, Reply | ServiceError]]:
        """Stream a finished batch's outcomes by custom id, in no order. A request that is missing was not run."""
        for path in self._result_paths(batch_id, await self._look_up(batch_id)):
            try:
                async for row in self._provider.connection().download(path):
                    yield self._required(row, "custom_id"), self._outcome(row)
            except ServiceError as error:
                raise _lost_if_unknown(error) from None

    def _outcome(self, row: dict[str, Any]) -> Reply | ServiceError:
        try:
            return self._reply(row)
        except ServiceError as error:
            return error.with_traceback(None)

    def _path_of(self, batch_id: str) -> str:
        return f"{self.path}/{quote(batch_id, safe='')}"

    async def _look_up(self, batch_id: str) -> dict[str, Any]:
        try:
            return await self._provider.connection().get(self._path_of(batch_id))
        except ServiceError as error:
            raise _lost_if_unknown(error) from None

    def _required(self, payload: dict[str, Any], field: str) -> str:
        value = payload.get(field)
        if not isinstance(value, str) or not value:
            raise self._faults.of_kind("bad_response", f"no {field} in {payload}")
        return value


def _created(batch: dict[str, Any]) -> float:
    """A batch of unknown age may be new."""
    written = batch.get("created_at")
    try:
        return written if isinstance(written, int | float) else datetime.fromisoformat(str(written)).timestamp()
    except ValueError:
        return math.inf


def _lost_if_unknown(error: ServiceError) -> ServiceError:
    """The services keep results for about a month."""
    if error.kind != "not_found":
        return error
    return BatchLostError(error.kind, error.cause, "Submit its requests again.", retryable=True, maybe_billed=True)
