"""One run of the engine. `judge`, `score`, `batch` and `audit` all judge through a Session."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Self

from jurat.engine.bench import Bench, require_checks_suffice
from jurat.engine.item import Item
from jurat.engine.judge import judge_item
from jurat.engine.judgment import Failure, Judgment
from jurat.engine.persona import Persona, load_persona
from jurat.errors import InputError
from jurat.files.writing import digest, timestamp
from jurat.plugins import plugin_versions
from jurat.runs.members import address_of, choose_members
from jurat.runs.result import Result, Telemetry, total_cost
from jurat.settings import RULES, Options, StrPath, one_or_many

if TYPE_CHECKING:
    from jurat.engine.ask import Answer, Channel
    from jurat.runs.caller import Caller


Personas = Iterable[StrPath | Persona] | StrPath | Persona


def load_personas(personas: Personas) -> list[Persona]:
    """Each persona once. Results are filed by a persona's name, so two that differ cannot share one."""
    by_name: dict[str, Persona] = {}
    for written in one_or_many(personas):
        persona = load_persona(written)
        first = by_name.setdefault(persona.name.casefold(), persona)
        if first.fingerprint != persona.fingerprint:
            raise InputError(
                f"Two personas are named '{persona.name}': {first.folder} and {persona.folder}. Rename one."
            )
    if not by_name:
        raise InputError("No persona is given. Name one with --persona.")
    return list(by_name.values())


def seat_bench(persona: Persona, options: Options, brief: str = "") -> Bench:
    """Who will judge for a persona. Raises InputError where the options cannot work for it."""
    members = choose_members(options, persona)
    if not members:
        require_checks_suffice(persona)
    return Bench(persona, members, options, brief)


def long_run_patience(options: Options) -> float:
    """A long run can afford to sit out a rate limit. At the default of five retries, this is a minute."""
    return 12 * options.retries


class Session:
    """Use it with `async with`. `channel` replaces the direct way to the services; see Caller for the rest."""

    def __init__(
        self, options: Options, *, refresh: bool = False, patience: float = 0, channel: "Channel | None" = None
    ) -> None:
        self.options = options
        self._refresh = refresh
        self._patience = patience
        self._channel = channel
        self._caller: Caller | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._caller:
            await self._caller.close()

    async def judge(self, item: Item, bench: Bench) -> Result:
        started = time.monotonic()
        outcome, answers = await judge_item(item, bench, self._open_channel)
        return result_of(item.id, bench, outcome, answers, seconds=time.monotonic() - started)

    async def judge_each(self, item: Item, benches: Sequence[Bench]) -> list[Result]:
        if len(benches) > 1 and any(bench.members for bench in benches):
            from asyncio import gather

            return await gather(*(self.judge(item, bench) for bench in benches))
        return [await self.judge(item, bench) for bench in benches]

    def _open_channel(self) -> "Channel":
        if self._channel is None:
            # An offline run never gets here, and starts faster without the cache and the services.
            from jurat.runs.caller import Caller
            from jurat.runs.gateway import Gateway

            self._channel = self._caller = Caller(self.options, Gateway(self.options), self._refresh, self._patience)
        return self._channel


def bench_fingerprint(bench: Bench) -> str:
    """Changes with anything, apart from the item, that could change a result."""
    options = bench.options
    members = [(member.name, address_of(member.provider, options)) for member in bench.members]
    asking = (options.structured, options.temperature, options.max_tokens, options.skip_failed) if members else None
    return digest(plugin_versions(), bench.persona.fingerprint, members, asking)


def result_of(
    item_id: str, bench: Bench, outcome: Judgment | Failure, answers: "Sequence[Answer]" = (), seconds: float = 0
) -> Result:
    failed = isinstance(outcome, Failure)
    only_answer = answers[0].raw if len(answers) == 1 else None
    return Result(
        item=item_id,
        persona=bench.persona.name,
        status="error" if failed else "ok",
        judgment=outcome if isinstance(outcome, Judgment) else None,
        error=outcome if isinstance(outcome, Failure) else None,
        telemetry=_telemetry(bench, answers, seconds),
        ts=timestamp(),
        persona_fingerprint=bench.persona.fingerprint,
        raw_reply=outcome.raw_reply if isinstance(outcome, Failure) else only_answer,
    )


def _telemetry(bench: Bench, answers: "Sequence[Answer]", seconds: float) -> Telemetry:
    replies = [reply for answer in answers for reply in answer.replies]
    last_replies = [answer.replies[-1] for answer in answers if answer.replies]
    costs = [reply.cost_usd for answer in answers if not answer.cached for reply in answer.replies]
    usages = [asdict(reply.usage) for reply in replies if reply.usage]
    return Telemetry(
        provider=_joined(member.provider for member in bench.members) or RULES,
        model=_joined(member.model for member in bench.members),
        session_id=_joined(reply.session_id for reply in last_replies),
        cost_usd_equiv=total_cost(costs),
        usage={kind: sum(usage[kind] for usage in usages) for kind in usages[0]} if usages else None,
        stop_reason=_joined(reply.stop_reason for reply in last_replies),
        duration_ms=round(seconds * 1000),
        cached=bool(answers) and all(answer.cached for answer in answers),
        calls=len(costs),
    )


def _joined(names: Iterable[str | None]) -> str | None:
    return " + ".join(dict.fromkeys(filter(None, names))) or None
