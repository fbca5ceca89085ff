"""Ask one model for its opinion, and ask again while its reply cannot be read."""

from dataclasses import dataclass, field, replace
from typing import Protocol

from jurat.engine.item import Item
from jurat.engine.persona import Persona
from jurat.engine.prompt import with_correction
from jurat.engine.reply.draft import UnreadableReplyError
from jurat.engine.reply.parse import MissingDimensionError, Opinion, parse_reply
from jurat.providers.protocol import Reply, Request, ServiceError

MOST_REASKS = 2
_UNUSABLE_ENDINGS = {
    "cut_off": (
        "cut_off",
        "the reply was cut off at the token limit",
        "Raise --max-tokens, or use a model with a larger context.",
    ),
    "refused": ("refused", "the service refused to answer", "Try another model, or have a person review this item."),
    "malformed": ("unreadable_reply", "the reply did not fit the schema", "Try another model, or drop --structured."),
}
_UNREADABLE_REMEDY = "Try --structured or a stronger model, and check that schema.md asks for the <judgment> block."
_MISSING_DIMENSION_REMEDY = (
    "Make schema.md ask for each dimension in persona.yaml, or set require_dimensions: false there."
)


@dataclass
class Retries:
    """What is left of --retries for one question. Service faults and unreadable replies both draw on it."""

    left: int

    def take(self) -> bool:
        self.left -= 1
        return self.left >= 0


class Channel(Protocol):
    """The way to the models. `remember` gets only readable replies, so no failure is ever cached."""

    async def recall(self, provider: str, request: Request) -> Reply | None: ...

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        """Raises ServiceError."""

    async def remember(self, provider: str, request: Request, reply: Reply) -> None: ...


@dataclass
class Answer:
    """How one question went: it has an opinion or an error."""

    opinion: Opinion | None = None
    error: ServiceError | None = None
    # The <judgment> block as written, or the whole of an unreadable reply.
    raw: str | None = None
    replies: list[Reply] = field(default_factory=list)
    cached: bool = False


async def ask(channel: Channel, provider: str, request: Request, persona: Persona, item: Item, retries: int) -> Answer:
    if recalled := await channel.recall(provider, request):
        answer = Answer(cached=True)
        if _read(recalled, persona, item, into=answer) is None:
            return answer
    answer = Answer()
    allowance = Retries(retries)
    attempt = request
    while True:
        try:
            reply = await channel.send(provider, attempt, allowance)
        except ServiceError as error:
            answer.error = error
            return answer
        problem = _read(reply, persona, item, into=answer)
        if problem is None:
            await channel.remember(provider, request, reply)
            return answer
        if len(answer.replies) > MOST_REASKS or not allowance.take():
            return answer
        room = attempt.max_tokens * (2 if reply.ending == "cut_off" else 1)
        attempt = replace(request, prompt=with_correction(request.prompt, problem), max_tokens=room)


def _read(reply: Reply, persona: Persona, item: Item, into: Answer) -> str | None:
    """Record a reply. Returns what was wrong with it, if anything."""
    into.replies.append(reply)
    if reply.ending in _UNUSABLE_ENDINGS:
        kind, problem, remedy = _UNUSABLE_ENDINGS[reply.ending]
    else:
        try:
            into.opinion, into.raw = parse_reply(reply.text, persona, item)
        except UnreadableReplyError as error:
            remedy = _MISSING_DIMENSION_REMEDY if isinstance(error, MissingDimensionError) else _UNREADABLE_REMEDY
            kind, problem = "unreadable_reply", str(error)
        else:
            into.error = None
            return None
    attempts = f" after {len(into.replies)} attempts" if len(into.replies) > 1 else ""
    into.error = ServiceError(kind, f"The model's reply is unreadable{attempts}: {problem}.", remedy)
    into.raw = reply.text
    return problem
