"""What the providers on the two official SDKs share. Each adds its request's shape and its reply's."""

import os
from abc import abstractmethod
from typing import Any, ClassVar
from urllib.parse import urlsplit

from jurat.errors import excerpt
from jurat.models.protocol import Provider, Reply, Request, ServiceError
from jurat.models.providers.connection import Connection, Sdk, encode
from jurat.models.providers.deadlines import loading_sdk
from jurat.models.providers.faults import Faults
from jurat.models.providers.local_servers import prompt_was_cut
from jurat.models.providers.secrets import public_address


class SdkProvider(Provider):
    sdk: ClassVar[Sdk]
    service_name: ClassVar[str]
    own_address: ClassVar[str]
    reply_path: ClassVar[str]
    # The variables that may hold a key, the usual one first, each with its argument to the SDK's client.
    key_variables: ClassVar[dict[str, str]]

    def __init__(self, address: str | None, timeout: float) -> None:
        super().__init__(address, timeout)
        self._key_variable = next((name for name in self.key_variables if os.environ.get(name, "").strip()), None)
        self._key = os.environ[self._key_variable].strip() if self._key_variable else ""
        self._connection: Connection | None = None
        self.is_elsewhere = bool(address) and (address or "").rstrip("/") != self.own_address
        sign_in = f"Set {self._key_variable or next(iter(self.key_variables))} to a valid key that may use this model."
        self.faults = Faults(self.service_name, address, sign_in)

    @abstractmethod
    def body_for(self, request: Request) -> dict[str, Any]:
        """The JSON to send, in a direct call or in a batch."""

    @abstractmethod
    def _read(self, payload: dict[str, Any]) -> Reply | None:
        """The reply in the service's JSON, or None when the JSON is not a reply at all."""

    @abstractmethod
    def _without_key(self) -> str | None:
        """Why a call without a key cannot work."""

    def unusable_because(self) -> str | None:
        if self.address and (problem := address_problem(self.address)):
            return problem
        if not self._key:
            return self._without_key()
        if not (self._key.isascii() and self._key.isprintable()):
            return f"{self._key_variable} holds a line break or a character that no key has. Copy the key again."
        return None

    async def complete(self, request: Request) -> Reply:
        payload = await self.connection().ask(self.reply_path, encode(self.body_for(request)), request.model)
        reply = self.reply_in(payload, request.model)
        if self.is_elsewhere and reply.usage and prompt_was_cut(request, reply.usage.input_tokens):
            detail = f"it read only {reply.usage.input_tokens:,} tokens of it and dropped the rest"
            raise self.faults.of_kind("prompt_too_long", detail, request.model)
        return reply

    def reply_in(self, payload: object, model: str | None = None) -> Reply:
        # Some gateways report an error under a 200.
        if isinstance(payload, dict) and payload.get("error"):
            raise self.faults.of_response(None, payload, model)
        reply = self._read(payload) if isinstance(payload, dict) else None
        if reply is None:
            raise self.faults.of_kind("bad_response", str(payload))
        return self.faults.storable(reply)

    def connection(self) -> Connection:
        if self._connection is None:
            if reason := self.unusable_because():
                raise ServiceError("unusable", f"{self.service_name} cannot be called.", reason, fatal=True)
            # The SDKs insist on a key, even for a server that takes none.
            credentials = {self.key_variables.get(self._key_variable or "", "api_key"): self._key or "none"}
            address = self.address or self.own_address
            with loading_sdk():
                try:
                    self._connection = Connection(self.sdk, address, credentials, self.timeout, self.faults)
                except Exception as error:
                    raise self.faults.of_kind("unusable", f"{type(error).__name__}: {error}") from None
        return self._connection

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()


def address_problem(address: str) -> str | None:
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if sound and address.isprintable() and " " not in address:
        return None
    shown = excerpt(public_address(address))
    return f"The service's address, {shown}, is not a URL. Write it in full, as in http://localhost:8080/v1."
