"""OpenAI's Batch API: a file of requests goes up, and files of replies and errors come back."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from jurat.models.protocol import RATE_LIMITED, Reply, Request
from jurat.models.providers.batches import BatchLostError, BatchService, Order
from jurat.models.providers.connection import encode
from jurat.models.providers.payloads import count, part
from jurat.models.providers.sdk_provider import SdkProvider

_ENDPOINT = "/v1/chat/completions"
_FINISHED = ("completed", "failed", "expired", "cancelled")
_NOT_RUN = ("batch_expired", "batch_cancelled", "request_timeout")
# Too many tokens are queued for the account: the same batch is accepted once earlier ones finish.
_QUEUE_FULL = "token_limit_exceeded"


class OpenAIBatches(BatchService):
    path = "/batches"
    after = "after"
    max_requests = 50_000
    max_bytes = 200_000_000

    def __init__(self, provider: SdkProvider) -> None:
        super().__init__(provider)
        # By an order's tag, for a gateway that drops metadata.
        self._files: dict[str, str] = {}

    async def submit(self, requests: Mapping[str, Request], order: Order) -> str:
        connection = self._provider.connection()
        lines = b"".join(encode(self._entry(custom_id, request)) + b"\n" for custom_id, request in requests.items())
        file = await connection.upload("/files", {"purpose": "batch"}, "jurat.jsonl", lines)
        file_id = self._files[order.tag] = self._required(file, "id")
        body = {"input_file_id": file_id, "endpoint": _ENDPOINT, "completion_window": "24h"}
        batch = await connection.post(self.path, encode({**body, "metadata": {"jurat": order.tag}}))
        return self._required(batch, "id")

    async def is_finished(self, batch_id: str) -> bool:
        return self._required(await self._look_up(batch_id), "status") in _FINISHED

    def _fills(self, order: Order, batch: dict[str, Any]) -> bool:
        same_file = batch.get("input_file_id", "") == self._files.get(order.tag, object())
        return bool(same_file or part(batch, "metadata", "jurat") == order.tag)

    def _entry(self, custom_id: str, request: Request) -> dict[str, Any]:
        return {"custom_id": custom_id, "method": "POST", "url": _ENDPOINT, "body": self._provider.body_for(request)}

    def _result_paths(self, batch_id: str, batch: dict[str, Any]) -> list[str]:
        files = [str(batch[field]) for field in ("output_file_id", "error_file_id") if batch.get(field)]
        if batch.get("status") == "failed" and not files:
            first = part(batch, "errors", "data", 0)
            kind = RATE_LIMITED if part(first, "code") == _QUEUE_FULL else "batch_failed"
            raise BatchLostError(*self._faults.of_kind(kind, str(part(first, "message") or "")).args)
        return [f"/files/{quote(file, safe='')}/content" for file in files]

    def _reply(self, row: dict[str, Any]) -> Reply:
        if part(row, "error", "code") in _NOT_RUN:
            raise self._faults.of_kind("expired", part(row, "error", "code"))
        status, body = count(part(row, "response", "status_code")), part(row, "response", "body")
        if row.get("error") or status != 200:
            raise self._faults.of_response(status or 0, row.get("error") or body)
        return self._provider.reply_in(body)
