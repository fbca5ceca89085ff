"""Ask one model, and ask again while its reply cannot be read."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from jurat.core.asking.prompt import with_correction
from jurat.core.item import Item
from jurat.core.judgment import Failure, Review
from jurat.core.members import Member
from jurat.core.persona import Persona
from jurat.core.reply.draft import UnreadableReplyError
from jurat.core.reply.parse import parse_reply
from jurat.models.client import ModelClient
from jurat.models.protocol import Reply, Request, ServiceError
from jurat.models.retry import Retries

Meaning = TypeVar("Meaning")

MOST_REASKS = 2
_ASK_FOR_EVIDENCE = "Have the persona ask for <evidence>, and not for the model's reasoning or its steps."
_UNUSABLE_ENDINGS = {
    "cut_off": (
        "cut_off",
        "the reply was cut off at the token limit",
        "Raise --max-tokens, or use a model with a larger context.",
    ),
    "refused": ("refused", "the service refused to answer", "Try another model, or have a person review this item."),
    "malformed": ("unreadable_reply", "the reply did not fit the schema", "Try another model, or drop --structured."),
}


@dataclass
class Exchange(Generic[Meaning]):
    """The calls that one question took. It ends with a meaning or an error."""

    meaning: Meaning | None = None
    error: ServiceError | None = None
    replies: list[Reply] = field(default_factory=list)
    cached: bool = False

    def take(self, reply: Reply, read: Callable[[str], Meaning]) -> str | None:
        """Record a reply. Returns what was wrong with it, if anything."""
        self.replies.append(reply)
        if reply.ending in _UNUSABLE_ENDINGS:
            kind, problem, remedy = _UNUSABLE_ENDINGS[reply.ending]
            if reply.refusal_category:
                problem += f" (category: {reply.refusal_category})"
                remedy = _ASK_FOR_EVIDENCE if reply.refusal_category == "reasoning_extraction" else remedy
        else:
            try:
                self.meaning, self.error = read(reply.text), None
                return None
            except UnreadableReplyError as error:
                kind, problem, remedy = "unreadable_reply", str(error), error.remedy
        attempts = f" after {len(self.replies)} attempts" if len(self.replies) > 1 else ""
        self.error = ServiceError(kind, f"The model's reply is unreadable{attempts}: {problem}.", remedy)
        return problem

    def failure(self, persona: Persona, member: Member) -> Failure | None:
        if not self.error:
            return None
        return Failure(
            judge_persona=persona.name,
            judged_by=member.name,
            kind=self.error.kind,
            cause=self.error.cause,
            remedy=self.error.remedy,
            raw_reply=self.replies[-1].text if self.replies else None,
        )


async def ask(client: ModelClient, member: Member, request: Request, persona: Persona, item: Item) -> Review:
    asked = await exchange(client, member.provider, request, lambda text: parse_reply(text, member.name, persona, item))
    review = asked.meaning or Review(reviewer=member.name, status="error", error=asked.failure(persona, member))
    return review.model_copy(update={"replies": tuple(asked.replies), "cached": asked.cached})


async def exchange(
    client: ModelClient, provider: str, request: Request, read: Callable[[str], Meaning]
) -> Exchange[Meaning]:
    """`read` raises UnreadableReplyError. Only a reply that it has read is cached, so no failure ever is."""
    if recalled := await client.recall(provider, request):
        from_cache = Exchange[Meaning](cached=True)
        if from_cache.take(recalled, read) is None:
            return from_cache
    asked: Exchange[Meaning] = Exchange()
    retries = Retries(client.options.retries)
    attempt = request
    while True:
        try:
            reply = await client.send(provider, attempt, retries)
        except ServiceError as error:
            asked.error = error
            return asked
        problem = asked.take(reply, read)
        if problem is None:
            await client.remember(provider, request, reply)
            return asked
        if len(asked.replies) > MOST_REASKS or not retries.take():
            return asked
        room = attempt.max_tokens * (2 if reply.ending == "cut_off" else 1)
        attempt = replace(request, prompt=with_correction(request.prompt, problem), max_tokens=room)
