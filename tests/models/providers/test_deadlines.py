import asyncio
import gc
from contextlib import nullcontext

import pytest

from jurat.models.protocol import ServiceError
from jurat.models.providers.deadlines import deadline, loading_sdk
from jurat.models.providers.faults import Faults


async def call_while_an_hour_passes_in(block):
    async def call():
        async with deadline(600, Faults("The service", None, "")):
            await asyncio.sleep(0.01)
            await asyncio.sleep(0.01)
        return "answered"

    in_flight = asyncio.create_task(call())
    await asyncio.sleep(0)
    loop = asyncio.get_running_loop()
    real_time = loop.time
    with block:
        loop.time = lambda: real_time() + 3600
    return await in_flight


def test_loading_one_sdk_does_not_time_out_a_call_through_another():
    assert asyncio.run(call_while_an_hour_passes_in(loading_sdk("an_sdk"))) == "answered"
    assert gc.isenabled()


def test_any_other_time_counts():
    with pytest.raises(ServiceError, match="within 600 s"):
        asyncio.run(call_while_an_hour_passes_in(nullcontext()))
