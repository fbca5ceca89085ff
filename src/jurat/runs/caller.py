"""The engine's channel to the services: each call goes through the gateway, with retries."""

import asyncio
import hashlib
import time
from dataclasses import replace
from functools import lru_cache
from typing import Self

from jurat.engine.ask import Retries
from jurat.files.text import whole_characters
from jurat.files.writing import digest
from jurat.providers.protocol import RATE_LIMITED, Provider, Reply, Request, ServiceError
from jurat.providers.retry import with_retries
from jurat.providers.sdk_provider import SdkProvider
from jurat.runs.courier import Courier
from jurat.runs.gateway import Call, Gate
from jurat.runs.members import address_of, provider_class
from jurat.runs.prices import most_input_tokens
from jurat.settings import Options


class Caller:
    """`refresh` asks again where a reply is cached. `couriers` gives each SDK a process of its own.

    A 429 costs no retry while other calls get through, or until the model has been failing for `patience` seconds.
    """

    def __init__(
        self, options: Options, gateway: Gate, refresh: bool = False, patience: float = 0, couriers: bool = False
    ) -> None:
        self._options = options
        self._gateway = gateway
        self._refresh = refresh
        self._patience = patience
        self._providers: dict[str, Provider] = {}
        self._couriers: dict[str, Courier] | None = {} if couriers else None
        self._usable: set[str] = set()
        self._places: dict[str, asyncio.Semaphore] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def provider(self, name: str) -> Provider:
        if name not in self._providers:
            provider = provider_class(name)(address_of(name, self._options), self._options.timeout)
            self._places[name] = asyncio.Semaphore(provider.max_concurrency or self._options.concurrency)
            self._providers[name] = provider
        return self._providers[name]

    def cache_key(self, provider: str, request: Request) -> str:
        """Everything that shapes the reply. Changing this orphans every user's cache."""
        settings = (request.max_tokens, request.temperature, request.schema, request.sample)
        texts = (_digest_of_system(request.system), _digest_of(request.prompt))
        return digest(provider, self.provider(provider).address, request.model, texts, settings)

    async def recall(self, provider: str, request: Request) -> Reply | None:
        if self._refresh or self.provider(provider).free:
            return None
        return await self._gateway.recall(self.cache_key(provider, request))

    async def remember(self, provider: str, request: Request, reply: Reply) -> None:
        if not self.provider(provider).free:
            await self._gateway.remember(self.cache_key(provider, request), f"{provider}:{request.model}", reply)

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        if self.provider(provider).free:
            return await self.provider(provider).complete(request)
        self.require_usable(provider)
        carrier = self._carrier(provider)
        call = Call(provider, request.model, most_input_tokens(request), request.max_tokens)
        refused_at = time.monotonic()
        excused = False

        async def attempt() -> Reply:
            nonlocal refused_at, excused
            try:
                return await self._attempt(carrier, call, request)
            except ServiceError as error:
                waited, refused_at = time.monotonic() - refused_at, time.monotonic()
                limited = error.kind == RATE_LIMITED
                excused = limited and await self._gateway.is_worth_waiting_for(call, waited, self._patience)
                raise

        def may_retry(_: ServiceError) -> bool:
            return excused or retries.take()

        return await with_retries(attempt, may_retry)

    def require_usable(self, provider: str) -> None:
        if provider not in self._usable:
            if reason := self.provider(provider).unusable_because():
                cause = f"The provider '{provider}' cannot be used: {reason}"
                raise ServiceError("not_set_up", cause, "`jurat doctor` shows what each provider needs.", fatal=True)
            self._usable.add(provider)

    async def close(self) -> None:
        for courier in (self._couriers or {}).values():
            await courier.close()
        for provider in self._providers.values():
            await provider.close()
        await self._gateway.close()

    def _carrier(self, name: str) -> Provider | Courier:
        provider = self.provider(name)
        if self._couriers is None or not isinstance(provider, SdkProvider):
            return provider
        if name not in self._couriers:
            self._couriers[name] = Courier(provider)
        return self._couriers[name]

    async def _attempt(self, carrier: Provider | Courier, call: Call, request: Request) -> Reply:
        async with self._places[call.provider]:
            permit = await self._gateway.admit(call)
            if permit.reservation:
                request = replace(request, max_tokens=permit.reservation.max_tokens)
            outcome: Reply | ServiceError | None = None
            try:
                reply = outcome = await carrier.complete(request)
            except ServiceError as error:
                outcome = error
                raise
            finally:
                cost = await self._gateway.settle(permit, outcome)
        return priced(reply, cost)


def _digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


# It is most of each request, and the same for every item.
_digest_of_system = lru_cache(maxsize=64)(_digest_of)


def priced(reply: Reply, cost: float | None) -> Reply:
    """A reply as the engine gets it."""
    return replace(reply, text=whole_characters(reply.text), cost_usd=cost)
