"""Send each report once with the anthropic SDK, and read nothing. Arguments: ITEMS RUBRIC CONCURRENCY."""

import asyncio
import sys
from pathlib import Path

import anthropic

source, rubric, concurrency = Path(sys.argv[1]), Path(sys.argv[2]).read_text(), int(sys.argv[3])


async def main() -> None:
    lines = iter(source.read_text().splitlines())

    async def send_in_turn(client: anthropic.AsyncAnthropic) -> None:
        for line in lines:
            messages = [{"role": "user", "content": line}]
            await client.messages.create(model="bare-sdk", max_tokens=4096, system=rubric, messages=messages)

    async with anthropic.AsyncAnthropic(http_client=anthropic.DefaultAioHttpClient()) as client:
        await asyncio.gather(*(send_in_turn(client) for _ in range(concurrency)))


asyncio.run(main())
