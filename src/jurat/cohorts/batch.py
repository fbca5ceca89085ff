"""Judge every item of a cohort, and write one line for each item and persona."""

import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from itertools import chain
from pathlib import Path

from jurat.cohorts.cohort import Cohort
from jurat.cohorts.outputs import Destinations, open_outputs
from jurat.cohorts.progress import Meter, OnProgress
from jurat.cohorts.sources import Entry
from jurat.cohorts.summary import Summary, Tally
from jurat.engine.item import Item
from jurat.engine.judgment import Verdict
from jurat.errors import InputError
from jurat.reports.judging import DEFAULT_PERSONA
from jurat.runs.result import Result
from jurat.runs.schedule import in_order
from jurat.runs.session import Personas, Session, long_run_patience
from jurat.runs.sync import run_sync
from jurat.settings import Options, StrPath

DEFAULT_OUTPUT = "results.jsonl"
# From this many at once, a fast service can outrun one core, so the calls are made in a second process.
_CALLS_THAT_FILL_A_CORE = 32
# About as many items as can be checked while that process starts.
_HEAD_START = 400


def batch(
    source: StrPath,
    personas: Personas = DEFAULT_PERSONA,
    *,
    output: StrPath = DEFAULT_OUTPUT,
    options: Options | None = None,
    junit: StrPath | None = None,
    csv: StrPath | None = None,
    markdown: StrPath | None = None,
    fail_on: Verdict = "fail",
    force: bool = False,
    batch_api: bool = False,
    ray: str | None = None,
    on_progress: OnProgress | None = None,
) -> Summary:
    """Judge a folder of reports, or a JSONL or CSV file of items.

    An item that cannot be judged gets an error line, and the rest go on. `fail_on` is the mildest verdict that
    JUnit counts as a failure. `batch_api` uses the service's half-price batch API, and `ray` is the address of a
    Ray cluster, or "local".
    """
    return run_sync(
        batch_async(
            source,
            personas,
            output=output,
            options=options,
            junit=junit,
            csv=csv,
            markdown=markdown,
            fail_on=fail_on,
            force=force,
            batch_api=batch_api,
            ray=ray,
            on_progress=on_progress,
        )
    )


async def batch_async(
    source: StrPath,
    personas: Personas = DEFAULT_PERSONA,
    *,
    output: StrPath = DEFAULT_OUTPUT,
    options: Options | None = None,
    junit: StrPath | None = None,
    csv: StrPath | None = None,
    markdown: StrPath | None = None,
    fail_on: Verdict = "fail",
    force: bool = False,
    batch_api: bool = False,
    ray: str | None = None,
    on_progress: OnProgress | None = None,
) -> Summary:
    """`batch`, for async code."""
    started = time.monotonic()
    cohort = Cohort(source, personas, options or Options(), force)
    paths = Destinations(Path(output), *(Path(path) if path else None for path in (junit, csv, markdown)))
    paths.require_apart_from(cohort.source)
    entries = cohort.entries()
    # A source that cannot be read is refused here, before anything is made or sent.
    entries = chain([next(entries)], entries)
    tally = Tally(cohort.judging.benches)
    couriers = cohort.pays and not batch_api and ray is None and _is_worth_couriers(cohort.options)
    head_start = _HEAD_START // len(cohort.personas) if couriers else 0

    with open_outputs(paths, cohort.personas, fail_on) as outputs, cohort:
        async with _open_session(cohort, batch_api, ray, couriers) as session:
            meter = Meter(cohort.source, on_progress)

            async def judge(entry: Entry) -> tuple[Item | None, list[Result]]:
                results = await cohort.judge(session, entry)
                meter.add(results)
                return entry.item if isinstance(entry.item, Item) else None, results

            async with aclosing(in_order(entries, judge, cohort.options.concurrency, head_start)) as judged:
                async for item, results in judged:
                    outputs.add(item, results)
                    tally.add(results)
        summary = tally.summary(str(paths.output.absolute()), time.monotonic() - started)
        outputs.finish(summary)
    return summary


def _open_session(
    cohort: Cohort, batch_api: bool, ray: str | None, couriers: bool
) -> AbstractAsyncContextManager[Session]:
    patience = long_run_patience(cohort.options)
    if batch_api and ray is not None:
        raise InputError("With --batch-api the service does the work, which leaves none for --ray. Give one of them.")
    if batch_api:
        from jurat.cohorts.batch_api.passes import session_after_batches

        return session_after_batches(cohort)
    if ray is not None:
        from jurat.cohorts.cluster.connecting import session_on_ray

        return session_on_ray(cohort, ray, patience)
    return (
        _session_with_couriers(cohort, patience)
        if couriers
        else Session(cohort.options, refresh=cohort.force, patience=patience)
    )


def _is_worth_couriers(options: Options) -> bool:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return options.concurrency >= _CALLS_THAT_FILL_A_CORE and cores > 1 and os.name == "posix" and bool(sys.executable)


@asynccontextmanager
async def _session_with_couriers(cohort: Cohort, patience: float) -> AsyncIterator[Session]:
    from jurat.runs.caller import Caller
    from jurat.runs.gateway import Gateway

    options = cohort.options
    async with Caller(options, Gateway(options), cohort.force, patience, couriers=True) as caller:
        yield Session(options, channel=caller)
