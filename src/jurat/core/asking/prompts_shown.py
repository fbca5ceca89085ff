"""What models would be sent, for a person to read before anything is."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field

from jurat.core.item import Item
from jurat.core.judge import Judge
from jurat.core.judgment import Failure, Stored
from jurat.core.members import Member
from jurat.errors import InputError
from jurat.models.protocol import Request
from jurat.models.providers import address_of, provider_class
from jurat.models.providers.secrets import public_address


class Prompt(Stored):
    item: str = Field(description="The item's id, which is not sent.")
    persona: str
    model: str
    address: str | None = Field(description="Null for the service's own.")
    system: str
    prompt: str
    body: dict[str, Any] | None = Field(description="The JSON that is handed to the service's SDK, where there is one.")

    @classmethod
    def of(cls, judge: Judge, item_id: str, member: Member, request: Request) -> Self:
        address = address_of(member.provider, judge.options)
        provider = provider_class(member.provider)(address, judge.options.timeout)
        return cls(
            item=item_id,
            persona=judge.persona.name,
            model=member.name,
            address=None if provider.free or not address else public_address(address),
            system=request.system,
            prompt=request.prompt,
            body=provider.body_for(request),
        )


class Prompts(Stored):
    format_version: Literal[1] = 1
    prompts: list[Prompt]


def prompts_for(judge: Judge, item: Item) -> Iterator[Prompt]:
    """Each member's first question, cached or not. An item that the judge cannot read raises InputError."""
    checked = judge.check(item)
    if isinstance(checked, Failure):
        raise InputError(f"{item.id}: {checked.cause}")
    if judge.needs_models(checked):
        for member in judge.router.planned(judge) if judge.router else judge.members:
            yield Prompt.of(judge, item.id, member, judge.request(item, member))
