"""What judging a cohort would take, found without a call."""

import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field

from jurat.core.judgment import Stored
from jurat.core.persona import Personas
from jurat.core.result import total_cost
from jurat.core.rubric import with_rubric
from jurat.core.sync import run_sync
from jurat.models.client import ModelClient
from jurat.models.prices import BATCH_API_SHARE, likely_input_tokens, most_input_tokens, price_of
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


class Needs(Stored):
    """For first attempts only. Retries come on top."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = Field(default=0.0, description="Null when a price is unknown.")
    most_cost_usd: float | None = Field(default=0.0, description="With a token a byte, and replies of --max-tokens.")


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
    run.columns = Columns.named(item_fields, context_fields)
    if batch_api:
        from jurat.run.batch_api.passes import require_batch_apis

        require_batch_apis(run)
    if run.options.escalate_to or any(judge.router for judge in run.judges):
        logger.warning("This counts every call that doubt could lead to. A real run usually makes fewer.")
    return run_sync(_estimate(run, Path(source), BATCH_API_SHARE if batch_api else 1))


async def _estimate(run: Run, source: Path, share: float) -> Estimate:
    items = reused = bad_items = 0
    first_problem = None
    run.client = counter = _Counter(run, share)
    async with run:
        async for results in rehearse(run, source):
            problems = [it.error.cause for it in results if it.error and it.error.kind != _NOT_SENT]
            items += 1
            reused += sum(result.telemetry.cached for result in results)
            bad_items += bool(problems)
            first_problem = first_problem or next(iter(problems), None)
    return Estimate(
        **dict(_sum(counter.models.values())),
        items=items,
        reused=reused,
        bad_items=bad_items,
        first_problem=first_problem,
        models=counter.models,
    )


class _Counter(ModelClient):
    """Reads the cache as a run would, and counts what it would send."""

    def __init__(self, run: Run, share: float) -> None:
        super().__init__(run.options, refresh=run.force)
        self.models: dict[str, Needs] = {}
        self._share = share

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        name = f"{provider}:{request.model}"
        self.models[name] = _sum([self.models.get(name, Needs()), self._needs(provider, request)])
        raise ServiceError(_NOT_SENT, "This is a dry run.", "")

    def _needs(self, provider: str, request: Request) -> Needs:
        most_input = most_input_tokens(request)
        reply = _REPLY_TOKENS + _REPLY_TOKENS_FOR_EACH_DIMENSION * (len(request.dimensions) or _USUAL_DIMENSIONS)
        usage = Usage(likely_input_tokens(most_input), min(reply, request.max_tokens))
        likely = most = None
        if self.provider(provider).free:
            likely = most = 0.0
        elif price := price_of(provider, request.model, self.options):
            likely, most = price.of(usage) * self._share, price.at_most(most_input, request.max_tokens) * self._share
        return Needs(
            calls=1,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            cost_usd=likely,
            most_cost_usd=most,
        )


def _sum(parts: Iterable[Needs]) -> Needs:
    listed = list(parts)
    return Needs(
        calls=sum(part.calls for part in listed),
        input_tokens=sum(part.input_tokens for part in listed),
        output_tokens=sum(part.output_tokens for part in listed),
        cost_usd=total_cost([part.cost_usd for part in listed]),
        most_cost_usd=total_cost([part.most_cost_usd for part in listed]),
    )
