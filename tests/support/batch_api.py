"""The batch APIs of the fake model service."""

import json
import re
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.answers import wire_body


@dataclass
class Batch:
    id: str
    # (call, answer) for each request.
    answered: list
    polls: int = 0
    # What the list of batches says of it.
    listed: dict = field(default_factory=dict)


class BatchApi:
    def __init__(self, take, polls_until_done):
        # How many polls of each batch say that it is still running. It may be changed at any time.
        self.polls_until_done = polls_until_done
        # Error statuses for the next requests to the batch API, used in order. None lets one through.
        self.faults = []
        # How many of the next batches are created and then have their connection dropped.
        self.lost_acknowledgements = 0
        # Set it to have OpenAI's batches fail as a whole, with this code.
        self.failure_code = None
        self.batches = {}
        self.files = {}
        self._take = take

    @property
    def submissions(self):
        return len(self.batches)

    def routes(self):
        table = [
            ("POST", "/v1/messages/batches", self._create_anthropic),
            ("GET", "/v1/messages/batches/{batch}", self._poll_anthropic),
            ("GET", "/v1/messages/batches/{batch}/results", self._results_anthropic),
            ("GET", "/v1/messages/batches", self._list),
            ("GET", "/v1/batches", self._list),
            ("POST", "/v1/files", self._upload),
            ("POST", "/v1/batches", self._create_openai),
            ("GET", "/v1/batches/{batch}", self._poll_openai),
            ("GET", "/v1/files/{batch}-{part}/content", self._results_openai),
        ]
        return [web.route(method, path, self._guarded(handler)) for method, path, handler in table]

    def _guarded(self, handler):
        async def serve(request):
            if self.faults and (status := self.faults.pop(0)):
                return _error(status, f"Status {status}")
            if "batch" not in request.match_info:
                return await handler(request)
            batch = self.batches.get(request.match_info["batch"])
            return handler(request, batch) if batch else _error(404, "No such batch")

        return serve

    def _create(self, protocol, entries, body_field, request, **listed):
        ids = [entry["custom_id"] for entry in entries]
        if not ids or len(set(ids)) < len(ids) or not all(re.fullmatch(r"[\w-]{1,64}", id, re.ASCII) for id in ids):
            return _error(400, "Each custom_id must be unique and match [a-zA-Z0-9_-]{1,64}")
        if protocol == "openai" and len({entry["body"]["model"] for entry in entries}) > 1:
            return _error(400, "A batch holds requests for one model only")
        answered = [self._take(protocol, entry[body_field], request.headers, entry["custom_id"]) for entry in entries]
        # The services return results in no particular order.
        batch = Batch(f"batch_{len(self.batches)}", answered[::-1], listed=listed)
        self.batches[batch.id] = batch
        if self.lost_acknowledgements:
            self.lost_acknowledgements -= 1
            request.transport.abort()
        return web.json_response({"id": batch.id})

    async def _list(self, request):
        """Newest first, in pages of two."""
        ids = list(self.batches)[::-1]
        after = request.query.get("after_id" if "messages" in request.path else "after")
        left = ids[ids.index(after) + 1 :] if after else ids
        page = [{"id": name, **self.batches[name].listed} for name in left[:2]]
        return web.json_response({"data": page, "has_more": len(left) > 2})

    def _poll(self, batch):
        batch.polls += 1
        return batch.polls > self.polls_until_done

    async def _create_anthropic(self, request):
        entries, now = (await request.json())["requests"], time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        counts = {"processing": len(entries), "succeeded": 0}
        return self._create("anthropic", entries, "params", request, created_at=now, request_counts=counts)

    def _poll_anthropic(self, request, batch):
        if not self._poll(batch):
            return web.json_response({"id": batch.id, "processing_status": "in_progress", "results_url": None})
        return web.json_response(
            {"id": batch.id, "processing_status": "ended", "results_url": f"{request.url}/results"}
        )

    def _results_anthropic(self, request, batch):
        return _lines({"custom_id": call.custom_id, "result": _result(call, answer)} for call, answer in batch.answered)

    async def _upload(self, request):
        with (await request.post())["file"].file as file:
            file_id = f"file_{len(self.files)}"
            self.files[file_id] = file.read()
        return web.json_response({"id": file_id})

    async def _create_openai(self, request):
        order = await request.json()
        entries = [json.loads(line) for line in self.files[order["input_file_id"]].splitlines()]
        return self._create("openai", entries, "body", request, created_at=int(time.time()), **order)

    def _poll_openai(self, request, batch):
        if not self._poll(batch):
            return web.json_response({"id": batch.id, "status": "in_progress"})
        if self.failure_code:
            errors = {"data": [{"code": self.failure_code, "message": "The batch was not accepted."}]}
            return web.json_response({"id": batch.id, "status": "failed", "errors": errors})
        status = "expired" if any(answer.expired for _, answer in batch.answered) else "completed"
        files = {f"{_part(answer)}_file_id": f"{batch.id}-{_part(answer)}" for _, answer in batch.answered}
        return web.json_response({"id": batch.id, "status": status, **files})

    def _results_openai(self, request, batch):
        part = request.match_info["part"]
        return _lines(_output(call, answer) for call, answer in batch.answered if _part(answer) == part)


def _result(call, answer):
    if answer.expired or answer.cancelled:
        return {"type": "expired" if answer.expired else "canceled"}
    body = wire_body(call, answer)
    return {"type": "succeeded", "message": body} if answer.status == 200 else {"type": "errored", "error": body}


def _part(answer):
    return "error" if answer.expired or answer.cancelled or answer.status != 200 else "output"


def _output(call, answer):
    if answer.expired or answer.cancelled:
        error = {"code": "batch_expired" if answer.expired else "batch_cancelled", "message": "It was not run."}
        return {"custom_id": call.custom_id, "response": None, "error": error}
    response = {"status_code": answer.status, "body": wire_body(call, answer)}
    return {"custom_id": call.custom_id, "response": response, "error": None}


def _lines(rows):
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    return web.Response(text=text, content_type="application/x-jsonl")


def _error(status, message):
    return web.json_response({"type": "error", "error": {"type": "api_error", "message": message}}, status=status)
