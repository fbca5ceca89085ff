"""Put an item to each member of a bench, and make one outcome of their answers."""

import asyncio
from collections.abc import Sequence

from jurat.engine.ask import Answer, Channel, ask
from jurat.engine.bench import Bench, Member
from jurat.engine.check import Checked
from jurat.engine.item import Item
from jurat.engine.judgment import Failure, Judgment, MemberReview
from jurat.engine.merge import judgment_from_reviews, review_from_opinion
from jurat.engine.prompt import build_prompt
from jurat.engine.reply.render import reply_schema
from jurat.engine.verdict import worst_first
from jurat.providers.protocol import Request


async def consult(
    item: Item, bench: Bench, checked: Checked, channel: Channel
) -> tuple[Judgment | Failure, list[Answer]]:
    persona = bench.persona
    questions = [
        ask(channel, member.provider, request, persona, item, bench.options.retries)
        for member, request in zip(bench.members, _requests(item, bench), strict=True)
    ]
    answers = [await questions[0]] if len(questions) == 1 else await asyncio.gather(*questions)
    reviews = [_review(member, answer, bench) for member, answer in zip(bench.members, answers, strict=True)]
    if all(review.error for review in reviews):
        return _joint_failure([review.error for review in reviews if review.error], checked, bench), answers
    return judgment_from_reviews(reviews, checked, persona), answers


def _requests(item: Item, bench: Bench) -> list[Request]:
    """What each member is asked. It holds no check's result and no other member's answer."""
    persona, options = bench.persona, bench.options
    prompt = build_prompt(item, bench.brief, options.structured)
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
        for member in bench.members
    ]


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
