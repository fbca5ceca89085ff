"""Judge one item against one persona: check, ask, parse, rule."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jurat.engine.ask import Answer, Channel, ask
from jurat.engine.check import CheckCrashError, Checked, run_checks
from jurat.engine.item import Item
from jurat.engine.judgment import Failure, Judgment, MemberReview
from jurat.engine.merge import judgment_from_checks, judgment_from_reviews, review_from_opinion, worst_first
from jurat.engine.persona import Persona
from jurat.engine.prompt import build_prompt
from jurat.engine.reply.render import reply_schema
from jurat.errors import InputError
from jurat.providers.protocol import Request
from jurat.settings import RULES, Options

BAD_ITEM = "bad_item"


@dataclass(frozen=True)
class Member:
    """One independent review: a model, and which of its samples."""

    name: str
    provider: str
    model: str
    sample: int = 0


@dataclass(frozen=True)
class Bench:
    """Who judges, and how. With no members, the checks judge alone."""

    persona: Persona
    members: tuple[Member, ...]
    options: Options
    # A panel reviewer's own instructions.
    brief: str = ""

    @property
    def judged_by(self) -> str:
        return " + ".join(sorted(member.name for member in self.members)) or RULES

    def requests(self, item: Item) -> list[Request]:
        """What each member is asked. It holds no check's result and no other member's answer."""
        persona, options = self.persona, self.options
        prompt = build_prompt(item, self.brief, options.structured)
        schema = reply_schema(persona.dimensions if persona.require_dimensions else ()) if options.structured else None
        return [
            Request(
                model=member.model,
                system=persona.system_prompt,
                prompt=prompt,
                max_tokens=options.max_tokens,
                temperature=options.temperature,
                schema=schema,
                sample=member.sample,
                dimensions=persona.dimensions,
            )
            for member in self.members
        ]

    def failure(self, kind: str, cause: str, remedy: str) -> Failure:
        return Failure(judge_persona=self.persona.name, judged_by=self.judged_by, kind=kind, cause=cause, remedy=remedy)

    def bad_item(self, error: InputError) -> Failure:
        return self.failure(BAD_ITEM, str(error), "Correct the item and run the command again.")


def require_checks_suffice(persona: Persona) -> None:
    """Without a model, a dimension that no check covers could only be given an invented score."""
    if not persona.runs_offline:
        uncovered = ", ".join(persona.unchecked_dimensions) or "any dimension"
        raise InputError(
            f"The persona '{persona.name}' has no check for {uncovered}, so the provider 'rules' cannot judge it. "
            "Name a model with --provider claude, claude-agent or openai, or try it with --provider mock."
        )


async def judge_item(
    item: Item, bench: Bench, open_channel: Callable[[], Channel]
) -> tuple[Judgment | Failure, list[Answer]]:
    """The outcome, and each member's answer."""
    persona = bench.persona
    try:
        checked = run_checks(persona.checks, item)
    except InputError as error:
        return bench.bad_item(error), []
    except CheckCrashError as error:
        return bench.failure("check_error", str(error), "Mend the check, or take it out of persona.yaml."), []
    if not bench.members or (bench.options.skip_failed and _checks_fail(checked, persona)):
        return judgment_from_checks(checked, persona), []

    questions = [
        ask(open_channel(), member.provider, request, persona, item, bench.options.retries)
        for member, request in zip(bench.members, bench.requests(item), strict=True)
    ]
    answers = [await questions[0]] if len(questions) == 1 else await asyncio.gather(*questions)
    reviews = [_review(member, answer, bench) for member, answer in zip(bench.members, answers, strict=True)]
    if all(review.error for review in reviews):
        return _joint_failure([review.error for review in reviews if review.error], checked, bench), answers
    return judgment_from_reviews(reviews, checked, persona), answers


def _checks_fail(checked: Checked, persona: Persona) -> bool:
    # With a dimension left unscored there would be no complete judgment, so the model is still asked.
    return persona.runs_offline and judgment_from_checks(checked, persona).overall_verdict == "fail"


def _review(member: Member, answer: Answer, bench: Bench) -> MemberReview:
    if answer.opinion:
        return review_from_opinion(member.name, answer.opinion, bench.persona)
    assert answer.error is not None
    failure = bench.failure(answer.error.kind, answer.error.cause, answer.error.remedy)
    own = failure.model_copy(update={"judged_by": member.name, "raw_reply": answer.raw})
    return MemberReview(reviewer=member.name, status="error", error=own)


def _joint_failure(failures: Sequence[Failure], checked: Checked, bench: Bench) -> Failure:
    failures = sorted(failures, key=lambda failure: failure.judged_by)
    same_cause = len({failure.cause for failure in failures}) == 1
    causes = [failures[0].cause] if same_cause else [f"{it.judged_by}: {it.cause}" for it in failures]
    return failures[0].model_copy(
        update={
            "judged_by": bench.judged_by,
            "cause": " ".join(causes),
            "remedy": " ".join(dict.fromkeys(failure.remedy for failure in failures)),
            "issues": worst_first(checked.issues),
            "raw_reply": next((it.raw_reply for it in failures if it.raw_reply is not None), None),
        }
    )
