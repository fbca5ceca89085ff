"""A stand-in for a model, to try a pipeline offline. Its scores come from a digest of the prompt and mean nothing."""

import hashlib
from html import escape

from jurat.models.protocol import Provider, Reply, Request


class Mock(Provider):
    default_model = "mock"
    free = True

    async def complete(self, request: Request) -> Reply:
        dimensions = "".join(
            f"<dimension><name>{escape(name)}</name><reasoning>A mock score: no model read this.</reasoning>"
            f"<score>{4 + _draw(request, name) % 2}</score></dimension>\n"
            for name in request.dimensions or ("overall",)
        )
        text = (
            f"<judgment>\n<rubric_dimensions>\n{dimensions}</rubric_dimensions>\n<issues></issues>\n"
            "<summary>A mock judgment: no model read this.</summary>\n</judgment>"
        )
        if request.stand_ins:
            text = request.stand_ins[_draw(request, "") % len(request.stand_ins)]
        return Reply(text, stop_reason="end_turn", model=request.model, cost_usd=0.0)


def _draw(request: Request, dimension: str) -> int:
    seed = repr((request.model, request.sample, dimension, request.prompt))
    return hashlib.sha256(seed.encode()).digest()[0]
