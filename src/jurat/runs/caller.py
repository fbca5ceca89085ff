"""The engine's channel to the services: each call goes through the gateway, with retries."""

import asyncio
import time
from dataclasses import replace
from typing import Self

from jurat.engine.ask import Retries
from jurat.files.writing import digest
from jurat.providers.protocol import RATE_LIMITED, Provider, Reply, Request, ServiceError
from jurat.providers.retry import with_retries
from jurat.runs.gateway import Call, Gate
from jurat.runs.members import address_of, provider_class
from jurat.runs.prices import most_input_tokens
from jurat.settings import Options


class Caller:
    """`refresh` asks again where a reply is cached.

    A 429 costs no retry while other calls get through, or until the model has been failing for `patience` seconds.
    """

    def __init__(self, options: Options, gateway: Gate, refresh: bool = False, patience: float = 0) -> None:
        self._options = options
        self._gateway = gateway
        self._refresh = refresh
        self._patience = patience
        self._providers: dict[str, Provider] = {}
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
        return digest(
            provider, self.provider(provider).address, request.model, request.system, request.prompt, settings
        )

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
        call = Call(provider, request.model, most_input_tokens(request), request.max_tokens)
        refused_at = time.monotonic()
        excused = False

        async def attempt() -> Reply:
            nonlocal refused_at, excused
            try:
                return await self._attempt(call, request)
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
        for provider in self._providers.values():
            await provider.close()
        await self._gateway.close()

    async def _attempt(self, call: Call, request: Request) -> Reply:
        async with self._places[call.provider]:
            permit = await self._gateway.admit(call)
            if permit.reservation:
                request = replace(request, max_tokens=permit.reservation.max_tokens)
            outcome: Reply | ServiceError | None = None
            try:
                reply = outcome = await self.provider(call.provider).complete(request)
            except ServiceError as error:
                outcome = error
                raise
            finally:
                cost = await self._gateway.settle(permit, outcome)
        return priced(reply, cost)


def priced(reply: Reply, cost: float | None) -> Reply:
    """A reply as the engine gets it."""
    # Half of a character can arrive in JSON, and no file could hold it.
    return replace(reply, text=reply.text.encode(errors="replace").decode(), cost_usd=cost)
