"""Audit judges on a source of items. Every copy lives in memory: nothing is written but the cache of replies."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path

from jurat.core.asking.prompts_shown import Prompt, prompts_for
from jurat.core.item import Item
from jurat.core.judgment import BAD_ITEM, Failure
from jurat.core.persona import Personas, load_personas
from jurat.core.result import total_cost
from jurat.core.rubric import with_rubric
from jurat.core.sync import blocking
from jurat.errors import InputError, JuratError, excerpt
from jurat.measure.audit.defects import REPEAT, defects_of
from jurat.measure.audit.originals import draw_items
from jurat.measure.audit.probes import Copier, Copy
from jurat.measure.audit.records import Record, compare
from jurat.measure.audit.report import Audit, ItemCounts, NotJudged, Verdicts
from jurat.measure.audit.subjects import Subject, ablations, subjects_of
from jurat.models.client import ModelClient, long_run_patience
from jurat.run.columns import Columns, FieldNames
from jurat.run.schedule import in_order
from jurat.settings import Options, StrPath, one_or_many

logger = logging.getLogger(__name__)


async def audit_async(
    source: StrPath,
    personas: Personas = (),
    *,
    rubric: str | None = None,
    options: Options | None = None,
    defects: Iterable[StrPath] | StrPath = (),
    answer: str | None = None,
    ablate: bool = False,
    limit: int | None = None,
    seed: int = 0,
    item_fields: FieldNames = None,
    context_fields: FieldNames = None,
) -> Audit:
    """Plant defects in the items of `source` that pass, and measure what each persona catches with each model.

    `source` is a folder of reports, a JSONL or CSV file, or a candidates.json. `defects` names files or personas whose
    defects are planted too. `answer` is the location of the judged text in an item. `ablate` also leaves out each
    dimension in turn. `seed` draws the `limit` items and each copy's wording. `rubric` and the fields are as for
    `batch`.
    """
    personas, options = with_rubric(personas, rubric) or (), options or Options()
    auditor = Auditor(source, personas, options, defects, answer, ablate, limit, seed, item_fields, context_fields)
    return await auditor.run()


audit = blocking(audit_async)


class Auditor:
    """One audit. Making it reads the personas, their defects and the items, and asks no model."""

    def __init__(
        self,
        source: StrPath,
        personas: Personas,
        options: Options,
        defects: Iterable[StrPath] | StrPath,
        answer: str | None,
        ablate: bool,
        limit: int | None,
        seed: int,
        item_fields: FieldNames,
        context_fields: FieldNames,
    ) -> None:
        if limit is not None and limit < 1:
            raise InputError(f"The limit must be at least 1, not {limit}.")
        self._source, self._options, self._answer, self._seed = source, options, answer, seed
        loaded, extra = load_personas(personas), one_or_many(defects)
        self._whole: list[Record] = []
        for persona in loaded:
            declared = defects_of(persona, extra)
            for subject in subjects_of(persona, options):
                lesser = [Record(it, declared) for it in ablations(subject)] if ablate else []
                self._whole.append(Record(subject, declared, lesser))
        self._records = [it for record in self._whole for it in (record, *record.ablations)]
        subjects = [record.subject for record in self._whole]
        self._draw = draw_items(Path(source), subjects, limit, seed, Columns.named(item_fields, context_fields))
        items = self._draw.items
        if answer and items and not any(item.locate(answer) for item in items):
            known = ", ".join(location for location, _ in items[0].texts()[:20])
            raise InputError(
                f"No item of {source} has the field {excerpt(answer)} for --answer. The first has: {known}."
            )
        self._calls = 0
        self._cost_usd: float | None = 0.0

    def prompts(self) -> Iterator[Prompt]:
        """What would be sent if every model passed each item that the checks pass."""
        for item in self._draw.items:
            for record in self._records:
                for shown in (item, *(copy.item for copy in self._copies(item, record))):
                    if isinstance(shown, Item):
                        yield from prompts_for(record.subject.model_judge, shown)

    async def run(self) -> Audit:
        client = ModelClient(self._options, patience=long_run_patience(self._options))
        # A repeat leaves the first reply in the cache, so that the next audit starts from the same items.
        past_the_cache = ModelClient(replace(self._options, cache=False), patience=client.patience)
        past_the_cache.limits = client.limits
        async with aclosing(client), aclosing(past_the_cache):
            passed, counts = await self._judge_originals(client)
            if not passed:
                raise self._nothing_to_audit(counts)
            await self._judge_copies(passed, client, past_the_cache)
        results = [record.result() for record in self._whole]
        return Audit(
            source=str(self._source),
            seed=self._seed,
            items=counts,
            results=results,
            comparisons=compare(self._whole, results),
            unreadable=[
                NotJudged(item=item, kind=BAD_ITEM, cause=cause, remedy="Correct the item and run the command again.")
                for item, cause in self._draw.unreadable.items()
            ],
            calls=self._calls,
            cost_usd_equiv=self._cost_usd,
        )

    def _copies(self, item: Item, record: Record) -> Iterator[Copy]:
        return Copier(item, self._draw.applies_to, self._answer, self._seed).copies(record.declared)

    async def _examine(self, item: Item | InputError, subject: Subject, client: ModelClient) -> Verdicts | Failure:
        checked = subject.check(item)
        if isinstance(checked, Failure):
            return checked
        if not (subject.has_model and isinstance(item, Item)):
            return subject.verdicts(checked, None)
        result = await subject.model_judge.result(item, client)
        self._calls += result.telemetry.calls
        self._cost_usd = total_cost([self._cost_usd, result.telemetry.cost_usd_equiv])
        # A sample that failed bars a pass, which would look like a catch.
        return result.failures[0] if result.failures else subject.verdicts(checked, result.judgment)

    async def _judge_originals(self, client: ModelClient) -> tuple[dict[Item, list[Record]], ItemCounts]:
        """Each item that passes, with the records of the judges that passed it: all, unless a call failed.

        Judges are compared on the same items, so one that any of them does not pass is left out for all.
        """

        async def judge(item: Item) -> tuple[Item, list[Verdicts | Failure]]:
            return item, await asyncio.gather(*(self._examine(item, it.subject, client) for it in self._records))

        draw, passed, not_passing = self._draw, {}, 0
        async with aclosing(in_order(draw.items, judge, self._options.concurrency)) as judged:
            async for item, outcomes in judged:
                verdicts = {}
                for record, outcome in zip(self._records, outcomes, strict=True):
                    if isinstance(outcome, Failure):
                        record.add_failure(item.id, outcome)
                    else:
                        verdicts[record] = outcome.both
                if set(verdicts.values()) == {"pass"}:
                    passed[item] = list(verdicts)
                elif verdicts:
                    not_passing += 1
        return passed, ItemCounts(
            read=draw.read,
            audited=len(passed),
            not_passing=draw.not_passing + not_passing,
            not_judged=len(draw.unreadable) + len(draw.items) - len(passed) - not_passing,
            beyond_limit=draw.read - draw.not_passing - len(draw.unreadable) - len(draw.items),
        )

    async def _judge_copies(
        self, passed: dict[Item, list[Record]], client: ModelClient, past_the_cache: ModelClient
    ) -> None:
        def jobs() -> Iterator[tuple[Record, Copy]]:
            for item, records in passed.items():
                by_persona = {record.subject.persona.name: record for record in records}
                copies = {name: list(self._copies(item, record)) for name, record in by_persona.items()}
                yield from ((record, copy) for record in records for copy in copies[record.subject.persona.name])

        async def judge(job: tuple[Record, Copy]) -> tuple[Record, Copy, Verdicts | Failure]:
            record, copy = job
            asked = past_the_cache if copy.probe.defect == REPEAT else client
            return record, copy, await self._examine(copy.item, record.subject, asked)

        if any(record.subject.has_model for record in self._records):
            questions = sum(len(record.subject.model_judge.members) for record, _ in jobs())
            logger.info("Asking about the copies: %s questions, less those that are cached.", f"{questions:,}")
        async with aclosing(in_order(jobs(), judge, self._options.concurrency)) as judged:
            async for record, copy, outcome in judged:
                record.add(copy.probe, outcome)

    def _nothing_to_audit(self, counts: ItemCounts) -> JuratError:
        none = f"No item of {self._source}"
        if failure := next((it for record in self._records for it in record.not_judged), None):
            return JuratError(f"{none} could be judged as a pass. {failure.cause} {failure.remedy}")
        if not counts.not_passing:
            return InputError(f"{none} can be read. The first: {next(iter(self._draw.unreadable.values()))}")
        remedy = (
            "Raise --limit." if counts.beyond_limit else "See why with `jurat batch` or `jurat score`, or add some."
        )
        return InputError(
            f"{none} passes ({counts.not_passing:,} did not pass, {counts.not_judged:,} could not be read). "
            f"An audit plants defects in items that every persona and model passes. {remedy}"
        )
