"""What judging a cohort would take, found without a call."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field

from jurat.core.judgment import Failure, Stored
from jurat.core.persona import Personas
from jurat.core.result import total_cost
from jurat.core.rubric import with_rubric
from jurat.core.sync import run_sync
from jurat.models.client import ModelClient
from jurat.models.prices import BATCH_API_SHARE, Price, likely_input_tokens, most_input_tokens, price_of
from jurat.models.protocol import Reply, Request, ServiceError, Usage
from jurat.models.retry import Retries
from jurat.run.columns import Columns, FieldNames
from jurat.run.run import Run
from jurat.run.sources import rehearse
from jurat.settings import Options, StrPath

logger = logging.getLogger(__name__)

_NOT_SENT = "dry_run"
# A reply has a few sentences for each dimension, then issues and a summary.
_REPLY_TOKENS = 200
_REPLY_TOKENS_FOR_EACH_DIMENSION = 60
_USUAL_DIMENSIONS = 5
_NOTHING = Price(0, 0, 0, 0)


class Needs(Stored):
    """For first attempts only. Retries come on top."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = Field(default=0.0, description="Null when a price is unknown.")
    most_cost_usd: float | None = Field(default=0.0, description="With a token a byte, and replies of --max-tokens.")

    def __add__(self, other: "Needs") -> "Needs":
        """Field by field. A cost that is unknown in either is unknown."""
        return Needs.model_validate({name: total_cost([own, getattr(other, name)]) for name, own in self})


class Estimate(Needs):
    format_version: Literal[1] = 1
    items: int
    reused: int = Field(description="Results that are unchanged, or whose replies are cached.")
    bad_items: int
    first_problem: str | None
    models: dict[str, Needs]


def estimate_batch(
    source: StrPath,
    personas: Personas | None = None,
    *,
    rubric: str | None = None,
    options: Options | None = None,
    force: bool = False,
    batch_api: bool = False,
    item_fields: FieldNames = None,
    context_fields: FieldNames = None,
) -> Estimate:
    """The calls, tokens and cost that `batch` would need. It needs no key, and sends and writes nothing."""
    run = Run(with_rubric(personas, rubric), options or Options(), force)
    if batch_api:
        from jurat.run.batch_api.passes import require_batch_apis

        require_batch_apis(run)
    if run.options.escalate_to or any(judge.router for judge in run.judges):
        logger.warning("This counts every call that doubt could lead to. A real run usually makes fewer.")
    run.client = counter = CountingClient(run.options, force, BATCH_API_SHARE if batch_api else 1)

    async def count() -> None:
        async with run:
            async for results in rehearse(run, Path(source), Columns.named(item_fields, context_fields)):
                counter.add_item([it.error for it in results if it.error], sum(it.telemetry.cached for it in results))

    run_sync(count())
    return counter.estimate()


class CountingClient(ModelClient):
    """Reads the cache as a run would, and counts what it would send. `share` is the part of the price that is paid."""

    def __init__(self, options: Options, refresh: bool, share: float = 1) -> None:
        super().__init__(options, refresh)
        self._share = share
        self._models: dict[str, Needs] = defaultdict(Needs)
        self._items = self._reused = self._bad_items = 0
        self._first_problem: str | None = None

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        most_input = most_input_tokens(request)
        reply = _REPLY_TOKENS + _REPLY_TOKENS_FOR_EACH_DIMENSION * (len(request.dimensions) or _USUAL_DIMENSIONS)
        usage = Usage(likely_input_tokens(most_input), min(reply, request.max_tokens))
        price = _NOTHING if self.provider(provider).free else price_of(provider, request.model, self.options)
        self._models[f"{provider}:{request.model}"] += Needs(
            calls=1,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            cost_usd=price.of(usage) * self._share if price else None,
            most_cost_usd=price.at_most(most_input, request.max_tokens) * self._share if price else None,
        )
        raise ServiceError(_NOT_SENT, "This is a dry run.", "")

    def add_item(self, failures: Iterable[Failure], reused: int) -> None:
        """Note how an item ended. A failure that only comes of not sending is no problem."""
        self._items += 1
        self._reused += reused
        if problems := [failure.cause for failure in failures if failure.kind != _NOT_SENT]:
            self._bad_items += 1
            self._first_problem = self._first_problem or problems[0]

    def estimate(self) -> Estimate:
        return Estimate(
            **dict(sum(self._models.values(), Needs())),
            items=self._items,
            reused=self._reused,
            bad_items=self._bad_items,
            first_problem=self._first_problem,
            models=self._models,
        )
