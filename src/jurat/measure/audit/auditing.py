"""Audit judges on a source of items. Every copy lives in memory: nothing is written but the cache of replies."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from jurat.core.asking.prompts_shown import Prompt, prompts_for
from jurat.core.item import Item
from jurat.core.judgment import BAD_ITEM, Failure
from jurat.core.persona import Personas, load_personas
from jurat.core.rubric import with_rubric
from jurat.core.sync import blocking
from jurat.errors import InputError, JuratError, excerpt
from jurat.measure.audit.defects import REPEAT, defects_of
from jurat.measure.audit.examiner import Examiner
from jurat.measure.audit.locations import find
from jurat.measure.audit.originals import Draw, draw_items
from jurat.measure.audit.probes import Copier, Copy
from jurat.measure.audit.records import Record, compare
from jurat.measure.audit.report import Audit, ItemCounts, NotJudged, Verdicts
from jurat.measure.audit.subjects import ablations, subjects_of
from jurat.run.columns import Columns, FieldNames
from jurat.run.schedule import in_order
from jurat.settings import Options, StrPath, one_or_many

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Start:
    """An item that passes, and the records of the judges that passed it: all, unless a call failed."""

    item: Item
    records: list[Record]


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
    options = options or Options()
    personas, columns = with_rubric(personas, rubric) or (), Columns.named(item_fields, context_fields)
    records, draw = _prepare(source, personas, options, defects, answer, ablate, limit, seed, columns)
    every_record = [it for record in records for it in (record, *record.ablations)]
    async with Examiner(options) as examiner:
        starts, counts = await _judge_originals(draw, every_record, examiner, options.concurrency)
        if not starts:
            raise _nothing_to_audit(source, draw, counts, every_record)
        copier = partial(Copier, applies_to=draw.applies_to, answer=answer, seed=seed)
        await _judge_copies(starts, copier, examiner, options.concurrency)
    return Audit(
        source=str(source),
        seed=seed,
        items=counts,
        results=[record.result() for record in records],
        comparisons=compare(records),
        unreadable=[
            NotJudged(item=item, kind=BAD_ITEM, cause=cause, remedy="Correct the item and run the command again.")
            for item, cause in draw.unreadable.items()
        ],
        calls=examiner.calls,
        cost_usd_equiv=examiner.cost_usd,
    )


audit = blocking(audit_async)


def audit_prompts(
    source: StrPath,
    personas: Personas,
    options: Options,
    defects: Iterable[StrPath],
    answer: str | None,
    ablate: bool,
    limit: int | None,
    seed: int,
    columns: Columns,
) -> Iterator[Prompt]:
    """What an audit would send if every model passed each item that the checks pass."""
    records, draw = _prepare(source, personas, options, defects, answer, ablate, limit, seed, columns)
    for item in draw.items:
        for record in (it for whole in records for it in (whole, *whole.ablations)):
            copies = Copier(item, applies_to=draw.applies_to, answer=answer, seed=seed).copies(record.declared)
            for shown in (item, *(copy.item for copy in copies)):
                if isinstance(shown, Item):
                    yield from prompts_for(record.subject.model_judge, shown)


def _prepare(
    source: StrPath,
    personas: Personas,
    options: Options,
    defects: Iterable[StrPath] | StrPath,
    answer: str | None,
    ablate: bool,
    limit: int | None,
    seed: int,
    columns: Columns,
) -> tuple[list[Record], Draw]:
    if limit is not None and limit < 1:
        raise InputError(f"The limit must be at least 1, not {limit}.")
    loaded, extra = load_personas(personas), one_or_many(defects)
    records = []
    for persona in loaded:
        declared = defects_of(persona, extra)
        for subject in subjects_of(persona, options):
            records.append(
                Record(subject, declared, [Record(it, declared) for it in ablations(subject)] if ablate else [])
            )
    draw = draw_items(Path(source), loaded, limit, seed, columns)
    _require_answer(draw, answer, source)
    return records, draw


def _require_answer(draw: Draw, answer: str | None, source: StrPath) -> None:
    if answer and draw.items and all(find(item, answer) is None for item in draw.items):
        known = ", ".join(location for location, _ in draw.items[0].texts()[:20])
        raise InputError(f"No item of {source} has the field {excerpt(answer)} for --answer. The first has: {known}.")


async def _judge_originals(
    draw: Draw, records: Sequence[Record], examiner: Examiner, concurrency: int
) -> tuple[list[_Start], ItemCounts]:
    """Judges are compared on the same items, so one that any of them does not pass is left out for all."""

    async def judge(item: Item) -> tuple[Item, list[Verdicts | Failure]]:
        return item, await asyncio.gather(*(examiner.examine(item, record.subject) for record in records))

    starts, not_passing = [], 0
    async with aclosing(in_order(draw.items, judge, concurrency)) as judged:
        async for item, outcomes in judged:
            verdicts = {}
            for record, outcome in zip(records, outcomes, strict=True):
                if isinstance(outcome, Failure):
                    record.add_failure(item.id, outcome)
                else:
                    verdicts[record] = outcome.both
            if set(verdicts.values()) == {"pass"}:
                starts.append(_Start(item, list(verdicts)))
            elif verdicts:
                not_passing += 1
    return starts, ItemCounts(
        read=draw.read,
        audited=len(starts),
        not_passing=draw.not_passing + not_passing,
        not_judged=len(draw.unreadable) + len(draw.items) - len(starts) - not_passing,
        beyond_limit=draw.read - draw.not_passing - len(draw.unreadable) - len(draw.items),
    )


async def _judge_copies(
    starts: Sequence[_Start], copier: Callable[[Item], Copier], examiner: Examiner, concurrency: int
) -> None:
    def jobs() -> Iterator[tuple[Record, Copy]]:
        for start in starts:
            copies: dict[str, list[Copy]] = {}
            for record in start.records:
                persona = record.subject.persona.name
                if persona not in copies:
                    copies[persona] = list(copier(start.item).copies(record.declared))
                yield from ((record, copy) for copy in copies[persona])

    async def judge(job: tuple[Record, Copy]) -> tuple[Record, Copy, Verdicts | Failure]:
        record, copy = job
        return record, copy, await examiner.examine(copy.item, record.subject, fresh=copy.probe.name == REPEAT)

    if any(record.subject.has_model for record in starts[0].records):
        questions = sum(len(record.subject.model_judge.members) for record, _ in jobs())
        logger.info("Asking about the copies: %s questions, less those that are cached.", f"{questions:,}")
    async with aclosing(in_order(jobs(), judge, concurrency)) as judged:
        async for record, copy, outcome in judged:
            record.add(copy.probe, outcome)


def _nothing_to_audit(source: StrPath, draw: Draw, counts: ItemCounts, records: Sequence[Record]) -> JuratError:
    if failure := next((it for record in records for it in record.not_judged), None):
        return JuratError(f"No item of {source} could be judged as a pass. {failure.cause} {failure.remedy}")
    if not counts.not_passing:
        return InputError(f"No item of {source} can be read. The first: {next(iter(draw.unreadable.values()))}")
    remedy = "Raise --limit." if counts.beyond_limit else "See why with `jurat batch` or `jurat score`, or add some."
    return InputError(
        f"No item of {source} passes ({counts.not_passing:,} did not pass, {counts.not_judged:,} could not be read). "
        f"An audit plants defects in items that every persona and model passes. {remedy}"
    )
