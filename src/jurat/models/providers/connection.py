"""Requests through either official SDK.

They use the clients' public `get` and `post` with a ready body and a raw response. The typed methods would
transform each parameter and build response models, which costs CPU time on every call.
"""

import json
import ssl
from collections.abc import AsyncIterator, Awaitable, Mapping
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from jurat.models.protocol import ServiceError
from jurat.models.providers.deadlines import deadline
from jurat.models.providers.faults import Faults
from jurat.models.providers.secrets import public_address

# Far above any run's concurrency. Without a number, aiohttp would queue calls beyond its hundredth.
_CONNECTIONS = 100_000
_SIGN_IN_MODULES = ("botocore", "google.auth")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
# An upload gets more time than a call, enough for a line this slow.
_SLOWEST_BYTES_A_SECOND = 100_000


class Sdk(NamedTuple):
    module: str
    client_class: str
    # Such a client moves the model into the path, and so must be given the body as a dict.
    rewrites_requests: bool = False


def encode(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


class Connection:
    """Every method raises ServiceError and nothing else, and none retries."""

    def __init__(self, sdk: Sdk, address: str, arguments: Mapping[str, Any], timeout: float, faults: Faults) -> None:
        import httpx2

        module = import_module(sdk.module)
        parts = urlsplit(address)
        login = (unquote(parts.username or ""), unquote(parts.password or "")) if "@" in parts.netloc else None
        transport = module.DefaultAioHttpClient(
            auth=login,
            limits=httpx2.Limits(max_connections=_CONNECTIONS),
            # The judged text goes to the address that the user named and to no other.
            follow_redirects=False,
            # Text for a server on this machine must not take a detour through the proxy that HTTP_PROXY names.
            trust_env=not (parts.scheme == "http" and parts.hostname in _THIS_MACHINE),
        )
        self._base_url = (public_address(address) if login else address.partition("?")[0]).rstrip("/")
        self._client = getattr(module, sdk.client_class)(
            **arguments,
            base_url=self._base_url,
            default_query=dict(parse_qsl(parts.query)),
            http_client=transport,
            max_retries=0,
            timeout=None,
        )
        self._rewrites_requests = sdk.rewrites_requests
        self._response_type = httpx2.Response
        self._status_error = module.APIStatusError
        self._timeout = timeout
        self._faults = faults

    async def ask(self, path: str, body: dict[str, Any], model: str) -> dict[str, Any]:
        if self._rewrites_requests:
            return await self._exchange(self._client.post, path, self._timeout, model, body=body)
        # Given a path, the SDK would parse and join the same URL again for every call.
        url = self._base_url + path
        return await self._exchange(self._client.post, url, self._timeout, model, content=encode(body))

    async def get(self, path: str, **query: object) -> dict[str, Any]:
        return await self._exchange(self._client.get, path, self._timeout, options={"params": query})

    async def post(self, path: str, body: bytes) -> dict[str, Any]:
        return await self._exchange(self._client.post, path, self._time_to_send(body), content=body)

    async def upload(self, path: str, fields: Mapping[str, str], name: str, content: bytes) -> dict[str, Any]:
        form = {"headers": {"Content-Type": "multipart/form-data"}}
        files = [("file", (name, content))]
        seconds = self._time_to_send(content)
        return await self._exchange(self._client.post, path, seconds, body=fields, files=files, options=form)

    async def download(self, path: str) -> AsyncIterator[dict[str, Any]]:
        """The rows of a JSONL file, as they arrive. The time-out bounds each wait, since the file may be huge."""
        asking = self._client.get(path, cast_to=self._response_type, stream=True, options={"follow_redirects": True})
        response = await self._explained(asking, self._timeout)
        try:
            # The response's own line reader also splits at U+2028, which may stand inside a JSON string.
            chunks, unfinished = response.aiter_bytes(), b""
            while chunk := await self._explained(anext(chunks, b""), self._timeout):
                *lines, unfinished = (unfinished + chunk).split(b"\n")
                for line in filter(bytes.strip, lines):
                    yield self._decode(line)
            if unfinished.strip():
                yield self._decode(unfinished)
        finally:
            await response.aclose()

    async def close(self) -> None:
        await self._client.close()

    def _time_to_send(self, content: bytes) -> float:
        return self._timeout + len(content) // _SLOWEST_BYTES_A_SECOND

    async def _exchange(
        self, send: Any, path: str, seconds: float, model: str | None = None, **arguments: Any
    ) -> dict[str, Any]:
        response = await self._explained(send(path, cast_to=self._response_type, **arguments), seconds, model)
        return self._decode(response.content)

    def _decode(self, content: bytes) -> dict[str, Any]:
        value = _json_or_text(content)
        if not isinstance(value, dict):
            raise self._faults.of_kind("bad_response", str(value) or "an empty body")
        return value

    async def _explained(self, waiting: Awaitable[Any], seconds: float, model: str | None = None) -> Any:
        async with deadline(seconds, self._faults):
            # `from None`: the SDK's exception holds the request's headers and the server's unscrubbed words.
            try:
                return await waiting
            except self._status_error as error:
                raise self._refusal(error.response, model) from None
            except Exception as error:
                raise self._failure(error) from None

    def _failure(self, error: BaseException) -> ServiceError:
        """The SDKs let some errors through unwrapped, and call a dropped connection a time-out. The causes tell."""
        from aiohttp import ClientConnectorError, ClientHttpProxyError

        causes = [error]
        while causes[-1].__cause__:
            causes.append(causes[-1].__cause__)
        reason = error.__cause__ or error
        said = str(reason) or type(reason).__name__

        def any_is(*kinds: type) -> bool:
            return any(isinstance(cause, kinds) for cause in causes)

        if any_is(ssl.SSLCertVerificationError):
            return self._faults.of_kind("bad_certificate", str(causes[-1]))
        if "WRONG_VERSION_NUMBER" in said:
            return self._faults.of_kind("bad_address", "it speaks http, not https")
        if any(isinstance(cause, ClientHttpProxyError) and cause.status == 407 for cause in causes):
            return self._faults.of_kind("proxy_auth", "HTTP 407")
        if type(error).__module__.startswith(_SIGN_IN_MODULES) or said.startswith("Could not resolve A"):
            return self._faults.of_kind("auth", said)
        signing_in = type(reason).__module__.startswith(_SIGN_IN_MODULES)
        never_sent = signing_in or any_is(ClientConnectorError, ClientHttpProxyError)
        return self._faults.of_kind("connection", said, maybe_billed=not never_sent)

    def _refusal(self, response: Any, model: str | None) -> ServiceError:
        if response.status_code == 404 and model is None:
            return self._faults.of_kind("not_found", f"HTTP 404: {response.text}")
        if response.has_redirect_location:
            return self._faults.of_kind("bad_address", f"it points to {public_address(response.headers['location'])}")
        return self._faults.of_response(response.status_code, _json_or_text(response.content), model, response.headers)


def _json_or_text(content: bytes) -> object:
    text = content.decode("utf-8-sig", errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
