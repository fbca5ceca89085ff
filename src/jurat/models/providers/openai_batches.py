"""OpenAI's Batch API: a file of requests goes up, and files of replies and errors come back."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from jurat.models.batching import BatchLostError
from jurat.models.protocol import RATE_LIMITED, Reply, Request
from jurat.models.providers.connection import encode
from jurat.models.providers.payloads import count, part
from jurat.models.providers.sdk_batches import SdkBatches

_ENDPOINT = "/v1/chat/completions"
_FINISHED = ("completed", "failed", "expired", "cancelled")
_NOT_RUN = ("batch_expired", "batch_cancelled", "request_timeout")
# Too many tokens are queued for the account: the same batch is accepted once earlier ones finish.
_QUEUE_FULL = "token_limit_exceeded"


class OpenAIBatches(SdkBatches):
    path = "/batches"
    max_requests = 50_000
    max_bytes = 200_000_000

    async def submit(self, requests: Mapping[str, Request]) -> str:
        connection = self._provider.connection()
        lines = b"".join(encode(self._entry(custom_id, request)) + b"\n" for custom_id, request in requests.items())
        file = await connection.upload("/files", {"purpose": "batch"}, "jurat.jsonl", lines)
        order = {"input_file_id": self._required(file, "id"), "endpoint": _ENDPOINT, "completion_window": "24h"}
        return self._required(await connection.post(self.path, encode(order)), "id")

    async def is_finished(self, batch_id: str) -> bool:
        return self._required(await self._look_up(batch_id), "status") in _FINISHED

    def _entry(self, custom_id: str, request: Request) -> dict[str, Any]:
        return {"custom_id": custom_id, "method": "POST", "url": _ENDPOINT, "body": self._provider.body_for(request)}

    def _result_paths(self, batch_id: str, batch: dict[str, Any]) -> list[str]:
        files = [str(batch[field]) for field in ("output_file_id", "error_file_id") if batch.get(field)]
        if batch.get("status") == "failed" and not files:
            errors = part(batch, "errors", "data")
            first = errors[0] if isinstance(errors, list) and errors else None
            kind = RATE_LIMITED if part(first, "code") == _QUEUE_FULL else "batch_failed"
            raise BatchLostError(*self._faults.of_kind(kind, str(part(first, "message") or "")).args)
        return [f"/files/{quote(file, safe='')}/content" for file in files]

    def _reply(self, row: dict[str, Any]) -> Reply:
        if part(row, "error", "code") in _NOT_RUN:
            raise self._faults.of_kind("expired", part(row, "error", "code"))
        status, body = count(part(row, "response", "status_code")), part(row, "response", "body")
        if row.get("error") or status != 200:
            raise self._faults.of_response(status, row.get("error") or body)
        return self._provider.reply_in(body)
