"""What the providers on the two official SDKs share. Each adds its request's shape and its reply's."""

import os
from abc import abstractmethod
from typing import Any, ClassVar
from urllib.parse import urlsplit

from jurat.errors import excerpt
from jurat.models.protocol import Provider, Reply, Request
from jurat.models.providers.connection import Connection, Sdk
from jurat.models.providers.deadlines import loading_sdk
from jurat.models.providers.faults import Faults
from jurat.models.providers.local_servers import prompt_was_cut
from jurat.models.providers.payloads import part
from jurat.models.providers.secrets import public_address


class SdkProvider(Provider):
    sdk: Sdk
    service_name: ClassVar[str]
    own_address: ClassVar[str] = ""
    reply_path: ClassVar[str]
    # The variables that may hold a key, the usual one first, each with its argument to the SDK's client.
    key_variables: ClassVar[dict[str, str]]
    # The other variables that it reads.
    setting_variables: ClassVar[tuple[str, ...]] = ()

    def __init__(self, address: str | None, timeout: float) -> None:
        super().__init__(address, timeout)
        self._key_variable = next((name for name in self.key_variables if os.environ.get(name, "").strip()), None)
        self._key = os.environ[self._key_variable].strip() if self._key_variable else ""
        self._connection: Connection | None = None
        self.is_elsewhere = bool(address) and (address or "").rstrip("/") != self.own_address
        self.faults = Faults(self.service_name, address, self._how_to_sign_in())

    @abstractmethod
    def body_for(self, request: Request) -> dict[str, Any]:
        """The JSON to send, in a direct call or in a batch."""

    @abstractmethod
    def _read(self, payload: dict[str, Any]) -> Reply | None:
        """The reply in the service's JSON, or None when the JSON is not a reply at all."""

    @abstractmethod
    def _lacks(self) -> list[str]:
        """A sentence for each thing that a call needs and that is not there. It signs in nowhere."""

    def unusable_because(self) -> str | None:
        if self.address and (problem := address_problem(self.address)):
            return problem
        if lacks := self._lacks():
            return " ".join(lacks)
        if not (self._key.isascii() and self._key.isprintable()):
            return f"{self._key_variable} holds a line break or a character that no key has. Copy the key again."
        return None

    async def complete(self, request: Request) -> Reply:
        payload = await self.connection().ask(self._path_for(request), self.body_for(request), request.model)
        reply = self.reply_in(payload, request.model)
        if self.is_elsewhere and reply.usage and prompt_was_cut(request, reply.usage.input_tokens):
            detail = f"it read only {reply.usage.input_tokens:,} tokens of it and dropped the rest"
            raise self.faults.of_kind("prompt_too_long", detail, request.model, maybe_billed=True)
        return reply

    def reply_in(self, payload: object, model: str | None = None) -> Reply:
        # Some gateways report an error under a 200.
        if error := part(payload, "error") or part(payload, "choices", 0, "error"):
            raise self.faults.of_response(None, error, model)
        reply = self._read(payload) if isinstance(payload, dict) else None
        if reply is None:
            raise self.faults.of_kind("bad_response", str(payload))
        return self.faults.storable(reply)

    def connection(self) -> Connection:
        if self._connection is None:
            with loading_sdk(self.sdk.module):
                try:
                    self._connection = Connection(
                        self.sdk, self._base_url(), self._arguments(), self.timeout, self.faults
                    )
                except Exception as error:
                    raise self.faults.of_kind("unusable", f"{type(error).__name__}: {error}") from None
        return self._connection

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()

    def _how_to_sign_in(self) -> str:
        return f"Set {self._key_variable or next(iter(self.key_variables))} to a valid key that may use this model."

    def _base_url(self) -> str:
        return self.address or self.own_address

    def _path_for(self, request: Request) -> str:
        return self.reply_path

    def _arguments(self) -> dict[str, Any]:
        """For the SDK's client. It insists on a key, even for a server that takes none."""
        return {self.key_variables.get(self._key_variable or "", "api_key"): self._key or "none"}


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
