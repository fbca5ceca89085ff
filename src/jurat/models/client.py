"""The way to the models: the cache, the run's limits and retries around each call."""

import asyncio
import hashlib
import time
from dataclasses import replace
from functools import lru_cache

from jurat.files.text import whole_characters
from jurat.files.writing import digest
from jurat.models.cache import Cache
from jurat.models.prices import most_input_tokens
from jurat.models.protocol import RATE_LIMITED, Provider, Reply, Request, ServiceError
from jurat.models.providers import address_of, provider_class
from jurat.models.retry import Retries, with_retries
from jurat.models.run_limits import Call, RunLimits
from jurat.settings import Options


def long_run_patience(options: Options) -> float:
    """A long run can afford to sit out a rate limit. At the default of five retries, this is a minute."""
    return 12 * options.retries


class ModelClient:
    """`refresh` asks again where a reply is cached. Close it when done.

    A 429 costs no retry while other calls get through, or until the model has been failing for `patience` seconds.
    """

    def __init__(self, options: Options, refresh: bool = False, patience: float = 0) -> None:
        self.options = options
        self.refresh = refresh
        self.patience = patience
        self.limits = RunLimits(options)
        self._cache = Cache() if options.cache else None
        self._providers: dict[str, Provider] = {}
        self._usable: set[str] = set()
        self._places: dict[str, asyncio.Semaphore] = {}

    def provider(self, name: str) -> Provider:
        if name not in self._providers:
            provider = provider_class(name)(address_of(name, self.options), self.options.timeout)
            self._places[name] = asyncio.Semaphore(provider.max_concurrency or self.options.concurrency)
            self._providers[name] = provider
        return self._providers[name]

    def cache_key(self, provider: str, request: Request) -> str:
        """Everything that shapes the reply. Changing this orphans every user's cache."""
        settings = (request.max_tokens, request.temperature, request.schema, request.sample)
        if request.effort:
            return digest(self.cache_key(provider, replace(request, effort=None)), request.effort)
        texts = (_digest_of_system(request.system), _digest_of(request.prompt))
        return digest(provider, self.provider(provider).address, request.model, texts, settings)

    async def recall(self, provider: str, request: Request) -> Reply | None:
        if self.refresh or self.provider(provider).free:
            return None
        return await self.cached(self.cache_key(provider, request))

    async def remember(self, provider: str, request: Request, reply: Reply) -> None:
        if not self.provider(provider).free:
            await self.keep(self.cache_key(provider, request), f"{provider}:{request.model}", reply)

    # These three take plain values, so that a worker on another machine can pass them on to the driver's client.
    async def cached(self, key: str) -> Reply | None:
        return self._cache.get(key) if self._cache else None

    async def keep(self, key: str, model: str, reply: Reply) -> None:
        if self._cache:
            self._cache.put(key, model, reply)

    async def require_cache(self) -> None:
        """Better to learn that replies cannot be kept before one is paid for."""
        if self._cache:
            self._cache.require_writable()

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        """Raises ServiceError."""
        if self.provider(provider).free:
            return await self.provider(provider).complete(request)
        if provider not in self._usable:
            await self.require_cache()
        self.require_usable(provider)
        call = Call(provider, request.model, most_input_tokens(request), request.max_tokens)
        refused_at = time.monotonic()

        async def may_retry(error: ServiceError) -> bool:
            nonlocal refused_at
            waited, refused_at = time.monotonic() - refused_at, time.monotonic()
            excused = error.kind == RATE_LIMITED and await self.limits.is_worth_waiting_for(call, waited, self.patience)
            return excused or retries.take()

        return await with_retries(lambda: self._attempt(call, request), may_retry)

    def require_usable(self, provider: str) -> None:
        if provider not in self._usable:
            if reason := self.provider(provider).unusable_because():
                cause = f"The provider '{provider}' cannot be used: {reason}"
                raise ServiceError("not_set_up", cause, "`jurat doctor` shows what each provider needs.", fatal=True)
            self._usable.add(provider)

    async def aclose(self) -> None:
        for provider in self._providers.values():
            await provider.close()
        if self._cache:
            self._cache.close()

    async def _attempt(self, call: Call, request: Request) -> Reply:
        async with self._places[call.provider]:
            permit = await self.limits.admit(call)
            if permit.reservation:
                request = replace(request, max_tokens=permit.reservation.max_tokens)
            outcome: Reply | ServiceError | None = None
            try:
                reply = outcome = await self.provider(call.provider).complete(request)
            except ServiceError as error:
                outcome = error
                raise
            finally:
                cost = await self.limits.settle(permit, outcome)
        # Nothing waits from here until the reply is cached, so a kill loses at most --concurrency paid replies.
        return priced(reply, cost)


def _digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


# It is most of each request, and the same for every item.
_digest_of_system = lru_cache(maxsize=64)(_digest_of)


def priced(reply: Reply, cost: float | None) -> Reply:
    """A reply as the engine gets it."""
    return replace(reply, text=whole_characters(reply.text), cost_usd=cost)
