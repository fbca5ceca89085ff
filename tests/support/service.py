"""A model service on loopback that speaks Anthropic's and OpenAI's protocols, their batch APIs included.

with FakeService([Answer(status=500), judgment_xml({"clarity": 5})]) as service:
    service.use(monkeypatch)  # or give service.env to a child process
    ...
assert len(service.calls) == 2
"""

import asyncio
import json
import threading
import time
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from tests.support.answers import Answer, event_stream, judgment_xml, wire_body
from tests.support.batch_api import BatchApi

__all__ = ["DUMMY_KEY", "Answer", "Call", "FakeService", "judgment_xml"]

DUMMY_KEY = "dummy-key-0123456789abcdef"
_CLOUD_PATHS = (
    ("anthropic", "/model/{model}/invoke"),
    ("anthropic", "/v1/projects/{project}/locations/{region}/publishers/anthropic/models/{model}:rawPredict"),
    ("anthropic", "/anthropic/v1/messages"),
    ("openai", "/openai/deployments/{model}/chat/completions"),
    ("openai", "/openai/v1/chat/completions"),
)


@dataclass
class Call:
    # Its place in FakeService.calls.
    number: int
    # "anthropic" or "openai".
    protocol: str
    body: dict
    headers: dict
    # Set when the call came inside a batch.
    custom_id: str | None = None
    # With its query.
    path: str = ""

    @property
    def model(self):
        return self.body["model"]

    @property
    def system(self):
        return _text(self.body.get("system", "")) or self._said_by("system")

    @property
    def prompt(self):
        return self._said_by("user")

    def _said_by(self, role):
        return "\n".join(_text(message["content"]) for message in self.body["messages"] if message["role"] == role)


def _text(content):
    return content if isinstance(content, str) else "\n".join(block.get("text", "") for block in content)


class FakeService:
    """`respond` is an answer, a list of answers used in order (the last repeats), or a function of the Call.

    An answer is a string or an Answer. Each request in a batch is a call too, answered when the batch is submitted.
    `service.batch_api` holds the batches and their controls.
    """

    def __init__(self, respond, polls_until_done=0, tls=None):
        self._tls = tls
        self.respond = respond
        self.calls = []
        self.peak_concurrency = 0
        # No call is answered before so many are under way at once, however slowly they come.
        self.hold_until = 0
        self.batch_api = BatchApi(self._take, polls_until_done)
        self._in_flight = 0

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.url = asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        self.openai_url = f"{self.url}/v1"
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def env(self):
        return {
            "ANTHROPIC_API_KEY": DUMMY_KEY,
            "ANTHROPIC_BASE_URL": self.url,
            "OPENAI_API_KEY": DUMMY_KEY,
            "OPENAI_BASE_URL": self.openai_url,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }

    @property
    def cloud_env(self):
        """Each cloud gets a token, so that none starts its own sign-in."""
        tokens = ("AWS_BEARER_TOKEN_BEDROCK", "CLOUDSDK_AUTH_ACCESS_TOKEN", "ANTHROPIC_FOUNDRY_API_KEY")
        return {
            **dict.fromkeys((*tokens, "AZURE_OPENAI_API_KEY"), DUMMY_KEY),
            "ANTHROPIC_BEDROCK_BASE_URL": self.url,
            "AWS_REGION": "eu-west-2",
            "ANTHROPIC_VERTEX_BASE_URL": f"{self.url}/v1",
            "CLOUD_ML_REGION": "europe-west1",
            "ANTHROPIC_VERTEX_PROJECT_ID": "clinic",
            "ANTHROPIC_FOUNDRY_BASE_URL": f"{self.url}/anthropic",
            "AZURE_OPENAI_ENDPOINT": self.url,
            "OPENAI_API_VERSION": "2025-04-01-preview",
        }

    def use(self, monkeypatch):
        for name, value in (self.env | self.cloud_env).items():
            monkeypatch.setenv(name, value)

    async def _start(self):
        app = web.Application(client_max_size=300 * 1024 * 1024)
        app.router.add_post("/v1/messages", partial(self._serve, "anthropic"))
        app.router.add_post("/v1/chat/completions", partial(self._serve, "openai"))
        for protocol, path in _CLOUD_PATHS:
            app.router.add_post(path, partial(self._serve, protocol))
        app.add_routes(self.batch_api.routes())
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048, ssl_context=self._tls).start()
        return f"http{'s' if self._tls else ''}://127.0.0.1:{self._runner.addresses[0][1]}"

    def _take(self, protocol, body, headers, custom_id=None):
        """Record a call and choose its answer."""
        call = Call(len(self.calls), protocol, body, {name.lower(): headers[name] for name in headers}, custom_id)
        self.calls.append(call)
        answer = self.respond(call) if callable(self.respond) else self.respond
        if isinstance(answer, list):
            answer = answer[min(call.number, len(answer) - 1)]
        return call, Answer(answer) if isinstance(answer, str) else answer

    async def _serve(self, protocol, request):
        body = json.loads(await request.read())
        if "model" in request.match_info:
            body["model"] = request.match_info["model"]
        call, answer = self._take(protocol, body, request.headers)
        call.path = request.path_qs
        self._in_flight += 1
        self.peak_concurrency = max(self.peak_concurrency, self._in_flight)
        try:
            give_up = time.monotonic() + 30
            while self.peak_concurrency < self.hold_until and time.monotonic() < give_up:
                await asyncio.sleep(0.02)
            await asyncio.sleep(3600 if answer.hang else answer.delay)
            return await _send(request, call, answer)
        finally:
            self._in_flight -= 1


async def _send(request, call, answer):
    if answer.drop:
        request.transport.abort()
        return web.Response()
    if answer.trickle:
        response = web.StreamResponse(headers={"content-type": "application/json"})
        await response.prepare(request)
        while True:
            await response.write(b" ")
            await asyncio.sleep(0.05)
    body = wire_body(call, answer)
    if isinstance(body, str):
        return web.Response(text=body, status=answer.status, headers=answer.headers)
    if call.body.get("stream") and answer.status == 200:
        return web.Response(text=event_stream(body), content_type="text/event-stream", headers=answer.headers)
    return web.json_response(body, status=answer.status, headers=answer.headers)
