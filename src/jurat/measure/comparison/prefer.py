"""Which of two versions' answers is better, item by item."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field

from jurat.core.asking.preference import Vote, Winner, requests_for, vote
from jurat.core.asking.prompts_shown import Prompt
from jurat.core.item import Item, item_digest
from jurat.core.judge import Judge
from jurat.core.judgment import BAD_ITEM, Failure, Stored, optional
from jurat.core.persona import Persona
from jurat.core.result import total_cost
from jurat.core.rubric import persona_or_rubric
from jurat.core.sync import blocking
from jurat.errors import InputError, excerpt
from jurat.files.writing import replacing
from jurat.measure.stats.intervals import Statistic, wilson
from jurat.models.client import ModelClient, long_run_patience
from jurat.run.columns import Columns, FieldNames
from jurat.run.estimate import CountingClient, Estimate
from jurat.run.outputs import result_line
from jurat.run.overwriting import refuse_overwriting
from jurat.run.progress import Meter, OnProgress
from jurat.run.run import Entry
from jurat.run.schedule import in_order
from jurat.run.sources import read_entries
from jurat.run.summary import Problem, Problems
from jurat.settings import Options, StrPath

logger = logging.getLogger(__name__)


class Preference(Stored):
    """A line of the output."""

    format_version: Literal[1] = 1
    item: str
    status: Literal["ok", "error"]
    winner: Winner | None = None
    consistent: bool | None = Field(default=None, description="False when an answer changed with the order.")
    votes: list[Vote] = Field(default=[], description="One for each model. None is asked when the two are the same.")
    barred: dict[str, str] | None = optional(
        "A side that cannot win, with the critical issue that a check found only there."
    )
    escalated: bool | None = optional()
    error: Failure | None = optional()
    metadata: dict[str, Any] | None = optional("Under a and b.")

    @property
    def failures(self) -> list[Failure]:
        of_members = [it.error for it in _standing(self.votes, self.escalated) if it.error]
        return of_members or ([self.error] if self.error else [])

    @property
    def costs(self) -> list[float | None]:
        """One for each call that was not cached."""
        return [cost for it in self.votes for cost in it.costs]


class Preferences(Stored):
    format_version: Literal[1] = 1
    output: str
    judged_by: str
    items: int
    wins: dict[Winner, int]
    win_rate: Statistic = Field(description="Of B, with a tie counting half.")
    order_flips: int = Field(description="Items on which a model's answer changed with the order.")
    same: int = Field(default=0, description="Ties for which no model was asked, since the two items are the same.")
    errors: int = Field(description="Items with no winner. They count in no rate.")
    incomplete: int = Field(description="Winners from a jury of which a member failed.")
    problems: list[Problem]
    calls: int
    cost_usd: float | None = Field(description="What this run paid. Null when unknown.")

    @property
    def complete(self) -> bool:
        return not (self.errors or self.incomplete)

    @property
    def better(self) -> Literal["a", "b"] | None:
        """The side that wins beyond noise, even if every item with an error went to the other."""
        sides: tuple[Literal["a", "b"], ...] = ("a", "b")
        at_worst = {side: wilson(self.wins[side] + self.wins["tie"] / 2, self.items).low or 0 for side in sides}
        return next((side for side in sides if at_worst[side] > 0.5), None)


async def prefer_async(
    a: StrPath,
    b: StrPath,
    persona: StrPath | Persona | None = None,
    *,
    rubric: str | None = None,
    item_fields: FieldNames = None,
    context_fields: FieldNames = None,
    output: StrPath = "preferences.jsonl",
    options: Options | None = None,
    force: bool = False,
    on_progress: OnProgress | None = None,
) -> Preferences:
    """Pair the items of two sources by id, ask in both orders which is better, and write a line for each pair."""
    judge = _judge(persona_or_rubric(persona, rubric), options or Options())
    refuse_overwriting({"--output": output}, [a, b], personas=[judge.persona], options=options)
    pairs = _pairs(Path(a), Path(b), judge.persona, Columns.named(item_fields, context_fields))
    client = ModelClient(judge.options, refresh=force, patience=long_run_patience(judge.options))
    meter = Meter(on_progress, len(pairs))

    async def ask(pair: tuple[Entry, Entry]) -> Preference:
        line = await _preference(judge, *pair, client)
        meter.add(not line.failures, line.costs)
        return line

    # It is opened first, so that nothing is paid for that cannot be written.
    with replacing(Path(output)) as file:
        async with aclosing(client), aclosing(in_order(pairs, ask, judge.options.concurrency)) as asked:
            lines = [line async for line in asked]
        file.writelines(f"{result_line(line)}\n" for line in lines)
    return _summarise(lines, judge, Path(output))


prefer = blocking(prefer_async)


def prefer_prompts(a: Path, b: Path, persona: Persona, columns: Columns, options: Options) -> Iterator[Prompt]:
    judge = _judge(persona, options)
    for one, other in _pairs(a, b, persona, columns):
        if isinstance(one.item, Item) and isinstance(other.item, Item) and not _are_same(one.item, other.item):
            for member in judge.members:
                for request in requests_for(judge, one.item, other.item, member):
                    yield Prompt.of(judge, one.id, member, request)


async def estimate_preferences(
    a: Path, b: Path, persona: Persona, columns: Columns, options: Options, force: bool
) -> Estimate:
    """The calls, tokens and cost that `prefer` would need. It needs no key, and sends and writes nothing."""
    judge = _judge(persona, options)
    if options.escalate_to:
        logger.warning("This counts every call that doubt could lead to. A real run usually makes fewer.")
    async with aclosing(CountingClient(judge.options, refresh=force)) as client:
        for pair in _pairs(a, b, persona, columns):
            line = await _preference(judge, *pair, client)
            client.add_item(line.failures, reused=bool(line.votes) and not any(it.error for it in line.votes))
    return client.estimate()


def _summarise(lines: list[Preference], judge: Judge, output: Path) -> Preferences:
    decided = [line for line in lines if line.winner]
    wins = {side: sum(line.winner == side for line in decided) for side in get_args(Winner)}
    costs = [cost for line in lines for cost in line.costs]
    problems = Problems()
    for line in lines:
        problems.add(line.item, line.failures)
    return Preferences(
        output=str(output.absolute()),
        judged_by=judge.judged_by,
        items=len(lines),
        wins=wins,
        win_rate=wilson(wins["b"] + wins["tie"] / 2, len(decided), "No pair was compared."),
        order_flips=sum(not line.consistent for line in decided),
        same=sum(not line.votes for line in decided),
        errors=len(lines) - len(decided),
        incomplete=sum(bool(line.failures) for line in decided),
        problems=problems.commonest(),
        calls=len(costs),
        cost_usd=total_cost(costs),
    )


def _judge(persona: Persona, options: Options) -> Judge:
    if not options.names_a_model:
        raise InputError(
            "prefer needs a model to read the two answers. "
            "Name one with --provider claude, claude-agent or openai, or try it with --provider mock."
        )
    return Judge(persona, replace(options, calibration=None))


def _pairs(a: Path, b: Path, persona: Persona, columns: Columns) -> list[tuple[Entry, Entry]]:
    """An item that one side lacks stands there as an error."""
    sides = [{entry.id: entry for entry in read_entries(path, persona.applies_to, columns)} for path in (a, b)]
    for side in sides:
        if not any(isinstance(it.item, Item) for it in side.values()):
            raise InputError(str(next(iter(side.values())).item))
    if sides[0].keys().isdisjoint(sides[1]):
        ids = " and ".join(excerpt(next(iter(side))) for side in sides)
        raise InputError(f"{a} and {b} have no id in common: their first are {ids}. Give each pair of items one id.")

    def entry(item: str, side: dict[str, Entry], path: Path) -> Entry:
        return side.get(item) or Entry(item, InputError(f"{path} has no item with this id."))

    return [(entry(item, sides[0], a), entry(item, sides[1], b)) for item in sides[0] | sides[1]]


async def _preference(judge: Judge, a: Entry, b: Entry, client: ModelClient) -> Preference:
    metadata = {side: entry.metadata for side, entry in (("a", a), ("b", b)) if entry.metadata}
    line = partial(Preference, item=a.id, metadata=metadata or None)
    items, critical = [], {}
    for side, entry in (("a", a), ("b", b)):
        if isinstance(entry.item, InputError):
            return line(status="error", error=judge.failure(BAD_ITEM, str(entry.item), "Correct the item."))
        if isinstance(checked := judge.check(entry.item), Failure):
            return line(status="error", error=checked)
        items.append(entry.item)
        if found := [issue.issue for issue in checked.issues if issue.severity == "critical"]:
            critical[side] = found[0]
    if _are_same(*items):
        return line(status="ok", winner="tie", consistent=True)

    votes, escalated = await _votes(judge, items[0], items[1], client)
    standing = _standing(votes, escalated)
    line = partial(line, votes=votes, escalated=escalated or None)
    if (winner := _majority(standing)) is None:
        return line(status="error", error=next(it.error for it in standing if it.error))
    barred = critical if len(critical) == 1 else {}
    consistent = all(it.consistent for it in standing)
    return line(status="ok", winner="tie" if winner in barred else winner, consistent=consistent, barred=barred or None)


async def _votes(judge: Judge, a: Item, b: Item, client: ModelClient) -> tuple[list[Vote], bool]:
    """The votes, and whether the last is that of the model to escalate to."""
    votes = await asyncio.gather(*(vote(judge, a, b, it, client) for it in judge.members if not it.in_doubt))
    settled = len({it.winner for it in votes}) == 1 and all(it.winner and it.consistent for it in votes)
    if settled or not judge.members[-1].in_doubt:
        return votes, False
    return [*votes, await vote(judge, a, b, judge.members[-1], client)], True


def _standing(votes: list[Vote], escalated: bool | None) -> list[Vote]:
    return votes[-1:] if escalated else votes


def _majority(votes: list[Vote]) -> Winner | None:
    """A side needs more than half of all the members. None where those that failed could have decided it."""
    counts, half = Counter(it.winner for it in votes), len(votes) / 2
    side: Winner = "a" if counts["a"] > counts["b"] else "b"
    if counts[side] > half:
        return side
    return None if counts[side] + counts[None] > half else "tie"


def _are_same(a: Item, b: Item) -> bool:
    return a.view(item_digest) == b.view(item_digest)
