"""A model service on loopback that takes a fixed time over each call. It prints its address, and serves for ever.

The model's name says which harness is asking, and so which form of reply it can read. GET /calls counts the calls.
"""

import argparse
import asyncio
import json

from aiohttp import web

REASON = "The message names the coming change in plain words, and gives one step that the reader can take now."


def judgment(dimensions: list[str]) -> str:
    scored = "".join(
        f"<dimension><name>{name}</name><reasoning>{REASON}</reasoning><score>4</score></dimension>\n"
        for name in dimensions
    )
    issue = f"<issue><severity>info</severity><location>nl</location><issue>{REASON}</issue></issue>"
    return (
        f"<judgment>\n<rubric_dimensions>\n{scored}</rubric_dimensions>\n<issues>{issue}</issues>\n"
        f"<overall_verdict>pass</overall_verdict><overall_score>4.0</overall_score><summary>{REASON}</summary></judgment>"
    )


def anthropic_reply(body: dict, text: str) -> dict:
    content = [{"type": "text", "text": text}]
    usage = {"input_tokens": 1800, "output_tokens": 300}
    return {"type": "message", "model": body["model"], "content": content, "stop_reason": "end_turn", "usage": usage}


def openai_reply(body: dict, text: str) -> dict:
    message = {"role": "assistant", "content": text}
    if body["model"] == "inspect-ai":
        message["content"] = f"{REASON}\nGRADE: C"
    elif body["model"] == "pydantic-evals":
        grade = json.dumps({"reason": REASON, "pass": True, "score": 1.0})
        function = {"name": body["tools"][0]["function"]["name"], "arguments": grade}
        message |= {"content": None, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
    usage = {"prompt_tokens": 1800, "completion_tokens": 300, "total_tokens": 2100}
    heading = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": body["model"]}
    return heading | {"choices": [choice], "usage": usage}


async def serve(seconds: float, dimensions: list[str]) -> None:
    text = judgment(dimensions)
    calls = 0

    async def answer(request: web.Request) -> web.Response:
        nonlocal calls
        calls += 1
        body = json.loads(await request.read())
        await asyncio.sleep(seconds)
        return web.json_response((anthropic_reply if request.path == "/v1/messages" else openai_reply)(body, text))

    async def count(_: web.Request) -> web.Response:
        return web.json_response(calls)

    app = web.Application()
    app.add_routes(
        [web.post("/v1/messages", answer), web.post("/v1/chat/completions", answer), web.get("/calls", count)]
    )
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("dimensions", nargs="+")
    asyncio.run(serve(**vars(parser.parse_args())))
