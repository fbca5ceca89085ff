"""A second process that makes a provider's calls, so that an SDK's share of the work falls on another core.

It only carries requests and replies: the cache, the budget, the pace and the retries stay with the run. It ends when
its socket closes, so it does not outlive a run that is killed.
"""

import asyncio
import gc
import os
import pickle
import socket
import subprocess
import sys
from contextlib import suppress
from itertools import count
from typing import Any

from jurat.providers.protocol import Reply, Request, ServiceError
from jurat.providers.sdk_provider import SdkProvider

LOST = "courier_lost"
_LENGTH_BYTES = 8


class Courier:
    """If the process is lost, `provider` makes the remaining calls itself."""

    def __init__(self, provider: SdkProvider) -> None:
        self._provider = provider
        self._waiting: dict[int, asyncio.Future[Reply | ServiceError]] = {}
        self._numbers = count()
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                # Ctrl-C is for the run, which then ends this process.
                start_new_session=True,
            )
        with suppress(OSError):
            self._socket.sendall(_packed((type(provider), provider.address, provider.timeout)))
        self._streams = asyncio.create_task(asyncio.open_connection(sock=self._socket))
        self._listening = asyncio.create_task(self._listen())

    async def complete(self, request: Request) -> Reply:
        _, writer = await asyncio.shield(self._streams)
        if self._listening.done():
            return await self._provider.complete(request)
        number = next(self._numbers)
        answer = self._waiting[number] = asyncio.get_running_loop().create_future()
        if not writer.is_closing():
            writer.write(_packed((number, request)))
        outcome: Reply | ServiceError = await answer
        if isinstance(outcome, ServiceError):
            raise outcome
        return outcome

    async def close(self) -> None:
        self._process.kill()
        self._process.wait()
        await self._listening

    async def _listen(self) -> None:
        reader, writer = await self._streams
        while message := await _next_message(reader):
            self._deliver(*message)
        writer.close()
        for number in list(self._waiting):
            cause = "The process that makes the calls was lost."
            self._deliver(number, ServiceError(LOST, cause, "Check the free memory.", retryable=True))

    def _deliver(self, number: int, outcome: Reply | ServiceError) -> None:
        answer = self._waiting.pop(number)
        if not answer.cancelled():
            answer.set_result(outcome)


def _packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(_LENGTH_BYTES) + body


async def _next_message(reader: asyncio.StreamReader) -> Any:
    """None when the other process has gone."""
    try:
        return pickle.loads(await reader.readexactly(int.from_bytes(await reader.readexactly(_LENGTH_BYTES))))
    except (asyncio.IncompleteReadError, OSError):
        return None


async def _serve() -> None:
    reader, writer = await asyncio.open_connection(sock=socket.socket(fileno=sys.stdin.fileno()))
    if not (order := await _next_message(reader)):
        return
    kind, address, timeout = order
    provider = kind(address, timeout)

    async def carry(number: int, request: Request) -> None:
        try:
            outcome = await provider.complete(request)
        except ServiceError as error:
            outcome = error
        if not writer.is_closing():
            writer.write(_packed((number, outcome)))

    async with asyncio.TaskGroup() as calls:
        # The SDK loads while the run is still preparing its first requests.
        with suppress(ServiceError):
            provider.connection()
        gc.freeze()
        while message := await _next_message(reader):
            calls.create_task(carry(*message))
        # Nobody is left to read the replies.
        os._exit(0)


if __name__ == "__main__":
    gc.set_threshold(50_000, 20, 20)
    asyncio.run(_serve())
