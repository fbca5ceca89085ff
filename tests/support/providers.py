"""Call a provider against the fake service."""

import asyncio
import os
from dataclasses import replace
from unittest import mock

import pytest

from jurat.models.protocol import Request, ServiceError
from jurat.plugins import load_plugin

REQUEST = Request(model="judge-1", system="Apply the rubric.", prompt="Judge this.", max_tokens=500)
both_protocols = pytest.mark.parametrize("name", ["claude", "openai"])


def provider_for(name, service, timeout=30, address=None):
    provider_class = load_plugin("provider", name)
    return provider_class(address or service.env[provider_class.address_variable], timeout)


def run_with(name, service, work, **settings):
    """Await work(provider), with the service's dummy keys in the environment."""

    async def run():
        provider = provider_for(name, service, **settings)
        try:
            return await work(provider)
        finally:
            await provider.close()

    with mock.patch.dict(os.environ, {**service.env, **os.environ}):
        return asyncio.run(run())


def ask(name, service, timeout=30, address=None, **changes):
    request = replace(REQUEST, **changes)
    return run_with(name, service, lambda provider: provider.complete(request), timeout=timeout, address=address)


def fault(name, service, **settings):
    with pytest.raises(ServiceError) as raised:
        ask(name, service, **settings)
    return raised.value
