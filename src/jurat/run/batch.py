"""Judge every item of a cohort, and write one line for each item and persona."""

import time
from contextlib import AbstractAsyncContextManager, ExitStack, aclosing, nullcontext
from itertools import chain
from pathlib import Path

from jurat.core.domain import folder_if_item_file
from jurat.core.judgment import Verdict
from jurat.core.persona import Personas
from jurat.core.result import Result
from jurat.core.rubric import with_rubric
from jurat.core.sync import blocking
from jurat.errors import InputError
from jurat.models.client import long_run_patience
from jurat.run.columns import Columns, FieldNames
from jurat.run.cores import SecondCore, forked
from jurat.run.groups import requiring_column
from jurat.run.outputs import Outputs
from jurat.run.overwriting import refuse_overwriting
from jurat.run.progress import Meter, OnProgress
from jurat.run.run import Entry, Run
from jurat.run.schedule import in_order
from jurat.run.sources import count_items, read_entries
from jurat.run.summary import Summary, Totals
from jurat.settings import Options, StrPath


async def batch_async(
    source: StrPath,
    personas: Personas | None = None,
    *,
    rubric: str | None = None,
    output: StrPath = "results.jsonl",
    options: Options | None = None,
    junit: StrPath | None = None,
    csv: StrPath | None = None,
    markdown: StrPath | None = None,
    fail_on: Verdict = "fail",
    force: bool = False,
    batch_api: bool = False,
    ray: str | None = None,
    on_progress: OnProgress | None = None,
    item_fields: FieldNames = None,
    context_fields: FieldNames = None,
    group_by: str | None = None,
) -> Summary:
    """Judge a folder of reports, or the rows of a JSONL, JSON, CSV or .xlsx file.

    An item that cannot be judged gets an error line, and the rest go on. `fail_on` is the mildest verdict that
    JUnit counts as a failure. `batch_api` uses the service's half-price batch API, and `ray` is the address of a
    Ray cluster, or "local". `item_fields` names the columns that are judged and `context_fields` the ground truth.
    The others become each result's `metadata`, and `group_by` splits the summary by one of them. A `rubric` in words
    is one more persona.
    """
    started = time.monotonic()
    options, columns = options or Options(), Columns.named(item_fields, context_fields)
    source = folder_if_item_file(Path(source))
    paths = {"--output": output, "--junit": junit, "--csv": csv, "--markdown": markdown}
    async with Run(with_rubric(personas, rubric), options, force, long_run_patience(options)) as run:
        refuse_overwriting(paths, [source], personas=run.personas, options=options)
        entries = read_entries(source, run.applies_to, columns)
        # A source that cannot be read is refused here, before anything is made or sent.
        entries = requiring_column(entries, group_by) if group_by else chain([next(entries)], entries)
        totals = Totals(run.judges, group_by)
        total = count_items(source, columns) if on_progress or source.is_dir() else None
        # With no cache, a paid reply is safe only once it is saved, and so must not wait for another process.
        saves = (total or 0) if source.is_dir() and options.cache else 0
        with forked(saves, most_processes=1) as pool, ExitStack() as drafts:
            run.second_core = SecondCore(pool) if pool else None
            outputs = Outputs(drafts, paths, run.personas, fail_on)
            async with _where_it_runs(run, source, columns, batch_api, ray):
                meter = Meter(on_progress, total)

                async def judge(entry: Entry) -> tuple[Entry, list[Result]]:
                    results = await run.judge_among_many(entry)
                    meter.add(all(it.complete for it in results), (it.telemetry.cost_usd_equiv for it in results))
                    return entry, results

                async with aclosing(in_order(entries, judge, options.concurrency)) as judged:
                    async for entry, results in judged:
                        outputs.add(entry, results)
                        totals.add(results)
            summary = totals.summary(str(Path(output).absolute()), time.monotonic() - started)
            outputs.finish(summary)
    return summary


batch = blocking(batch_async)


def _where_it_runs(
    run: Run, source: Path, columns: Columns, batch_api: bool, ray: str | None
) -> AbstractAsyncContextManager[None]:
    if batch_api and ray is not None:
        raise InputError("With --batch-api the service does the work, which leaves none for --ray. Give one of them.")
    if batch_api:
        from jurat.run.batch_api.passes import answered_by_batches

        return answered_by_batches(run, source, columns)
    if ray is not None:
        from jurat.run.cluster.connecting import on_ray

        return on_ray(run, ray)
    return nullcontext()
