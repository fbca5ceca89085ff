"""A persona, its checks and its models: check, ask, parse, rule."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from jurat.core.blank import held_if_blank
from jurat.core.check import CheckCrashError, Checked, run_checks
from jurat.core.domain import read_item
from jurat.core.item import Item, item_digest
from jurat.core.judgment import BAD_ITEM, Failure, Judgment, Review
from jurat.core.members import Member, choose_members, escalation_in, leave_doubt, names_of
from jurat.core.persona import Persona, load_persona
from jurat.core.result import Result, Telemetry, total_cost
from jurat.core.sync import blocking
from jurat.core.verdict import judgment_from_checks, outcome_of
from jurat.errors import InputError
from jurat.files.json_files import require_sound
from jurat.files.writing import digest, timestamp
from jurat.models.protocol import Request
from jurat.models.providers import address_of
from jurat.plugins import plugin_versions
from jurat.settings import RULES, Options, StrPath, one_or_many

if TYPE_CHECKING:
    from jurat.core.asking.withholding import Withholding
    from jurat.core.calibration.raters import JudgeIdentity
    from jurat.core.calibration.routing import Router
    from jurat.core.calibration.saved import Calibration
    from jurat.models.client import ModelClient


class Judge:
    """Judges any number of items with one cache, one cap on cost and one limit on calls at once.

    Use it with `async with`. `judge`, `cost_usd` and `close` are public; the other members serve jurat's own commands.
    Making one raises InputError where the options cannot work for the persona.
    """

    def __init__(
        self,
        persona: StrPath | Persona | None = None,
        options: Options | None = None,
        *,
        rubric: str | None = None,
        checks_only: bool = False,
    ) -> None:
        """With `checks_only`, only `check` will be called, so the checks need not cover every dimension."""
        if persona is None or rubric is not None:
            from jurat.core.rubric import persona_or_rubric

            persona = persona_or_rubric(persona, rubric)
        self.persona = load_persona(persona)
        self.options = with_planned_models(options or Options())
        has_models = self.options.names_a_model or self.options.escalate_to
        self.members = choose_members(self.options, self.persona) if has_models else ()
        if not (self.members or checks_only):
            _require_checks_suffice(self.persona)
        # A panel reviewer's own instructions.
        self.brief = ""
        # What `judge` has paid so far. None when a price is unknown.
        self.cost_usd: float | None = 0.0
        # Set where a calibration's plan says whom to ask.
        self.router: Router | None = None
        self._calibration = calibrate_judges([self], self.options)
        self._client: ModelClient | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._question: Request | None = None
        if self.members:
            from jurat.core.asking.prompt import blank_request

            self._question = blank_request(self.persona, self.options, self.withholding.entries)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def judge(self, item: Any, *, context: Any = None) -> Judgment | Failure:
        """Judge text or JSON, with `context` as its ground truth. Nothing is written, apart from the cache.

        A service fault or an unreadable reply gives a Failure. Bad input raises InputError.
        """
        require_sound(item, "The item")
        require_sound(context, "The context")
        shaped = read_item(item, context, self.persona.applies_to, id="item", source="The item")
        (result,) = await results_of([self], shaped, self._own_client() if self.members else None)
        self.cost_usd = total_cost([self.cost_usd, result.telemetry.cost_usd_equiv])
        if result.error and result.error.kind == BAD_ITEM:
            raise InputError(result.error.cause)
        if self._calibration:
            (result,) = self._calibration.apply([result], [self.persona])
        return result.outcome

    def _own_client(self) -> "ModelClient":
        from jurat.models.client import ModelClient

        if self._client is None:
            self._client, self._loop = ModelClient(self.options), asyncio.get_running_loop()
        elif self._loop is not asyncio.get_running_loop():
            raise InputError("A Judge's connections and limits serve one event loop. Make one in each asyncio.run.")
        return self._client

    async def result(self, item: Item, client: "ModelClient | None") -> Result:
        """A judge with no members needs no client."""
        started = time.monotonic()
        checked = self.check(item)
        if isinstance(checked, Failure):
            return self.result_of(item.id, checked)
        reviews = []
        if self.needs_models(checked):
            assert client
            reviews = await self.ask(item, [member for member in self.members if not member.in_doubt], client)
            if self.members[-1].in_doubt and leave_doubt(reviews):
                reviews += await self.ask(item, self.members[-1:], client)
        return self.conclude(item, checked, reviews, time.monotonic() - started)

    def conclude(self, item: Item, checked: Checked, reviews: Sequence[Review], seconds: float) -> Result:
        outcome = outcome_of(checked, reviews, self.members, self.persona)
        shown = reviews and any(example.digest == item.view(item_digest) for example in self.persona.examples)
        if shown and isinstance(outcome, Judgment):
            outcome = outcome.model_copy(update={"shown_as_example": True})
        return self.result_of(item.id, outcome, reviews, seconds)

    def check(self, item: Item) -> Checked | Failure:
        try:
            if self.members:
                self.withholding.apply(item)  # An item with nothing left is a bad item.
            checked = run_checks(self.persona.checks, self.persona.fit(item))
            return checked if self.members else held_if_blank(checked, item, self.persona)
        except InputError as error:
            return self.bad_item(error)
        except CheckCrashError as error:
            return self.failure("check_error", str(error), "Mend the check, or take it out of persona.yaml.")

    def needs_models(self, checked: Checked) -> bool:
        # With a dimension left unscored there would be no complete judgment, so the model is still asked.
        if self.members and self.options.skip_failed and self.persona.runs_offline:
            return judgment_from_checks(checked, self.persona).overall_verdict != "fail"
        return bool(self.members)

    # Judging offline needs none of these, and starts faster without them.
    @cached_property
    def withholding(self) -> "Withholding":
        """Whatever goes to a model goes through this first."""
        from jurat.core.asking.withholding import Withholding

        return Withholding.under(self.persona, one_or_many(self.options.withhold))

    def request(self, item: Item, member: Member) -> Request:
        """What a member is asked. It holds no check's result and no other member's answer."""
        from jurat.core.asking.prompt import build_prompt

        assert self._question
        prompt = build_prompt(self.withholding.apply(self.persona.fit(item)), self.brief, self.options.structured)
        return replace(self._question, model=member.model, prompt=prompt, sample=member.sample)

    async def ask(self, item: Item, members: Sequence[Member], client: "ModelClient") -> list[Review]:
        from jurat.core.asking.ask import ask

        questions = [ask(client, member, self.request(item, member), self.persona, item) for member in members]
        return [await questions[0]] if len(questions) == 1 else await asyncio.gather(*questions)

    def result_of(
        self, item_id: str, outcome: Judgment | Failure, reviews: Sequence[Review] = (), seconds: float = 0
    ) -> Result:
        only_reply = reviews[0].raw_reply if len(reviews) == 1 else None
        return Result(
            item=item_id,
            persona=self.persona.name,
            status="error" if isinstance(outcome, Failure) else "ok",
            judgment=outcome if isinstance(outcome, Judgment) else None,
            error=outcome if isinstance(outcome, Failure) else None,
            telemetry=self._telemetry(reviews, seconds),
            ts=timestamp(),
            persona_fingerprint=self.persona.fingerprint,
            raw_reply=outcome.raw_reply if isinstance(outcome, Failure) else only_reply,
        )

    def failure(self, kind: str, cause: str, remedy: str) -> Failure:
        return Failure(judge_persona=self.persona.name, judged_by=self.judged_by, kind=kind, cause=cause, remedy=remedy)

    def bad_item(self, error: InputError) -> Failure:
        return self.failure(BAD_ITEM, str(error), "Correct the item and run the command again.")

    @property
    def judged_by(self) -> str:
        return names_of(self.members) if self.members else RULES

    @property
    def identity(self) -> "JudgeIdentity":
        from jurat.core.calibration.raters import JudgeIdentity

        return JudgeIdentity(self.persona.name, self.persona.fingerprint, self.judged_by)

    @property
    def fingerprint(self) -> str:
        """Changes with anything, apart from the item, that could change a result."""
        options = self.options
        members = [(member.name, address_of(member.provider, options)) for member in self.members]
        asking = (options.structured, options.temperature, options.max_tokens, options.skip_failed) if members else None
        in_doubt = [member.name for member in self.members if member.in_doubt]
        sending = [(options.effort, self.withholding.entries)] if options.effort or options.withhold else []
        return digest(plugin_versions(), self.persona.fingerprint, members, asking, *in_doubt, *sending)

    def _telemetry(self, reviews: Sequence[Review], seconds: float) -> Telemetry:
        if not self.members:
            return Telemetry(provider=RULES, cost_usd_equiv=0, duration_ms=round(seconds * 1000))
        last_replies = [review.replies[-1] for review in reviews if review.replies]
        costs = [reply.cost_usd for review in reviews if not review.cached for reply in review.replies]
        bought = {it.reviewer: total_cost([reply.cost_usd for reply in it.replies]) for it in reviews if it.replies}
        escalation = escalation_in(reviews, self.members)
        asked = [it for it in self.members if any(it.name == review.reviewer for review in reviews)] or self.members
        usages = [vars(reply.usage) for review in reviews for reply in review.replies if reply.usage]
        return Telemetry(
            provider=_joined(member.provider for member in asked) or "",
            model=_joined(member.model for member in asked),
            session_id=_joined(reply.session_id for reply in last_replies),
            cost_usd_equiv=total_cost(costs),
            usage={kind: sum(usage[kind] for usage in usages) for kind in usages[0]} if usages else None,
            stop_reason=_joined(reply.stop_reason for reply in last_replies),
            duration_ms=round(seconds * 1000),
            cached=bool(reviews) and all(review.cached for review in reviews),
            calls=len(costs),
            escalation_cost_usd=escalation and (0 if escalation.cached else bought.get(escalation.reviewer, 0)),
            member_costs_usd={name: cost for name, cost in bought.items() if cost is not None} or None,
        )


async def judge_async(
    item: Any,
    persona: StrPath | Persona | None = None,
    *,
    rubric: str | None = None,
    context: Any = None,
    options: Options | None = None,
) -> Judgment | Failure:
    """Judge text or JSON against a persona, or a `rubric` in words, with `context` as its ground truth.

    A service fault or an unreadable reply gives a Failure. Bad input raises InputError. For many items, use a `Judge`.
    """
    async with Judge(persona, options, rubric=rubric) as once:
        return await once.judge(item, context=context)


judge = blocking(judge_async)


async def results_of(judges: Sequence[Judge], item: Item, client: "ModelClient | None") -> list[Result]:
    """Each judge's result for one item. Their models are asked at the same time."""
    if judges and judges[0].router:
        assert client
        return await judges[0].router.results(judges, item, client)
    if len(judges) > 1 and any(judge.members for judge in judges):
        return await asyncio.gather(*(judge.result(item, client) for judge in judges))
    return [await judge.result(item, client) for judge in judges]


def with_planned_models(options: Options) -> Options:
    """Under a calibration with a plan, the options need not name its models again."""
    if options.calibration is None:
        return options
    from jurat.core.calibration.saved import load_calibration

    return load_calibration(options.calibration).seat(options)


def calibrate_judges(judges: Sequence[Judge], options: Options) -> "Calibration | None":
    """The calibration that the options name, if any. Raises InputError if it was fitted to other judges."""
    if options.calibration is None:
        return None
    from jurat.core.calibration.routing import follow_plan
    from jurat.core.calibration.saved import calibration_for

    calibration = calibration_for([judge.identity for judge in judges], options)
    if calibration and calibration.plan:
        follow_plan(calibration, judges)
    return calibration


def _require_checks_suffice(persona: Persona) -> None:
    """Without a model, a dimension that no check covers could only be given an invented score."""
    if not persona.runs_offline:
        from jurat.core.rubric import RUBRIC

        uncovered = ", ".join(persona.unchecked_dimensions) or "any dimension"
        lacking = f"The persona '{persona.name}' has no check for {uncovered}, so the provider 'rules' cannot judge it."
        raise InputError(
            f"{'A rubric in words needs a model to read it.' if persona.name == RUBRIC else lacking} "
            "Name a model with --provider claude, claude-agent or openai, or try it with --provider mock."
        )


def _joined(names: Iterable[str | None]) -> str | None:
    return " + ".join(dict.fromkeys(filter(None, names))) or None
