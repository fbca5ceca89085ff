"""What jurat asks of a service's half-price batch API."""

from collections.abc import AsyncIterator, Container, Mapping
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from jurat.models.protocol import Reply, Request, ServiceError


class BatchLostError(ServiceError):
    """The batch failed as a whole, or the service no longer knows it. It will never give results: forget its id.

    When it is `retryable`, the same requests may be submitted again.
    """


@dataclass(frozen=True)
class Order:
    """What is known of a batch before the service names it."""

    tag: str
    # Seconds since 1970.
    sent_at: int
    requests: int


class BatchService(Protocol):
    """No method retries. Each raises ServiceError; after any but a BatchLostError, the batch is still there."""

    max_requests: int
    # The most that the sizes of one batch's requests may add up to.
    max_bytes: int

    def size_of(self, request: Request) -> int:
        """The bytes that a request adds to a batch, under the longest custom id. Sends and imports nothing."""

    async def submit(self, requests: Mapping[str, Request], order: Order) -> str:
        """Start a batch and return its id. The keys match [a-zA-Z0-9_-]{1,64}, and all requests name one model."""

    async def find(self, order: Order, known: Container[str]) -> str | None:
        """The id of the batch that an order made, if it made one. It is none of the `known` ids."""

    async def is_finished(self, batch_id: str) -> bool: ...

    def results(self, batch_id: str) -> AsyncIterator[tuple[str, Reply | ServiceError]]:
        """Stream a finished batch's outcomes by custom id, in no order.

        An expired or cancelled request is a retryable ServiceError. One that is missing was not run either.
        """


@runtime_checkable
class Batching(Protocol):
    """A provider that has a batch API. The provider's close() closes that too."""

    def batches(self) -> BatchService: ...
