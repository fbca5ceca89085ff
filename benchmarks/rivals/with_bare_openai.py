"""Send each report once with the openai SDK, and read nothing. Arguments: ITEMS RUBRIC CONCURRENCY."""

import asyncio
import sys
from pathlib import Path

import openai

source, rubric, concurrency = Path(sys.argv[1]), Path(sys.argv[2]).read_text(), int(sys.argv[3])


async def main() -> None:
    lines = iter(source.read_text().splitlines())

    async def send_in_turn(client: openai.AsyncOpenAI) -> None:
        for line in lines:
            messages = [{"role": "system", "content": rubric}, {"role": "user", "content": line}]
            await client.chat.completions.create(model="bare-sdk", messages=messages)

    async with openai.AsyncOpenAI(http_client=openai.DefaultAioHttpClient()) as client:
        await asyncio.gather(*(send_in_turn(client) for _ in range(concurrency)))


asyncio.run(main())
