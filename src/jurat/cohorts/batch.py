"""Judge every item of a cohort, and write one line for each item and persona."""

import time
from contextlib import AbstractAsyncContextManager, aclosing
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
from jurat.runs.schedule import in_order, run_sync
from jurat.runs.session import Personas, Session
from jurat.settings import Options, StrPath

DEFAULT_OUTPUT = "results.jsonl"
# A long run can afford to sit out a rate limit. At the default of five retries, this is a minute.
_PATIENCE_FOR_EACH_RETRY = 12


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

    with open_outputs(paths, cohort.personas, fail_on) as outputs:
        async with _open_session(cohort, batch_api, ray) as session:
            meter = Meter(cohort.source, on_progress)

            async def judge(entry: Entry) -> tuple[Item | None, list[Result]]:
                results = await cohort.judge(session, entry)
                meter.add(results)
                return entry.item if isinstance(entry.item, Item) else None, results

            async with aclosing(in_order(entries, judge, cohort.options.concurrency)) as judged:
                async for item, results in judged:
                    outputs.add(item, results)
                    tally.add(results)
        summary = tally.summary(str(paths.output.absolute()), time.monotonic() - started)
        outputs.finish(summary)
    return summary


def _open_session(cohort: Cohort, batch_api: bool, ray: str | None) -> AbstractAsyncContextManager[Session]:
    patience = _PATIENCE_FOR_EACH_RETRY * cohort.options.retries
    if batch_api and ray is not None:
        raise InputError("With --batch-api the service does the work, which leaves none for --ray. Give one of them.")
    if batch_api:
        from jurat.cohorts.batch_api.passes import session_after_batches

        return session_after_batches(cohort)
    if ray is not None:
        from jurat.cohorts.cluster.connecting import session_on_ray

        return session_on_ray(cohort, ray, patience)
    return Session(cohort.options, refresh=cohort.force, patience=patience)
