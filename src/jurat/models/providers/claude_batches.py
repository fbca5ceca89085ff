"""Anthropic's Message Batches API."""

from collections.abc import Mapping
from typing import Any

from jurat.models.protocol import Reply, Request
from jurat.models.providers.batches import BatchService, Order
from jurat.models.providers.connection import encode
from jurat.models.providers.payloads import count, part


class ClaudeBatches(BatchService):
    path = "/v1/messages/batches"
    after = "after_id"
    max_requests = 100_000
    # 256 MB, less the object around the requests.
    max_bytes = 256_000_000 - 100

    async def submit(self, requests: Mapping[str, Request], order: Order) -> str:
        body = encode({"requests": [self._entry(custom_id, request) for custom_id, request in requests.items()]})
        return self._required(await self._provider.connection().post(self.path, body), "id")

    async def is_finished(self, batch_id: str) -> bool:
        return self._required(await self._look_up(batch_id), "processing_status") == "ended"

    def _fills(self, order: Order, batch: dict[str, Any]) -> bool:
        # A batch carries no label. Another's of the same size would give none of our custom ids, and so no reply.
        counts = batch.get("request_counts")
        return isinstance(counts, dict) and sum(count(it) or 0 for it in counts.values()) == order.requests

    def _entry(self, custom_id: str, request: Request) -> dict[str, Any]:
        return {"custom_id": custom_id, "params": self._provider.body_for(request)}

    def _result_paths(self, batch_id: str, batch: dict[str, Any]) -> list[str]:
        url = self._required(batch, "results_url")
        address = (self._provider.address or self._provider.own_address).rstrip("/")
        # Behind a gateway the URL names Anthropic's own host, which must not get the gateway's key.
        return [url if url.startswith(f"{address}/") else f"{self._path_of(batch_id)}/results"]

    def _reply(self, row: dict[str, Any]) -> Reply:
        match part(row, "result", "type"):
            case "succeeded":
                return self._provider.reply_in(part(row, "result", "message"))
            case "errored":
                raise self._faults.of_response(0, part(row, "result", "error"))
            case "expired" | "canceled" as ending:
                raise self._faults.of_kind("expired", ending)
        raise self._faults.of_kind("bad_response", str(row))
