"""Ask the cheap models first, and the dear one only when they leave the item in doubt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jurat.core.item import Item
from jurat.core.judgment import Review
from jurat.models.client import ModelClient

if TYPE_CHECKING:
    from jurat.core.judge import Judge


async def ask_with_escalation(judge: "Judge", item: Item, client: ModelClient) -> list[Review]:
    *first, dear = judge.members
    reviews = await judge.ask(item, first, client)
    if in_doubt(reviews) and not any(review.pending for review in reviews):
        reviews += await judge.ask(item, [dear], client)
    return reviews


def in_doubt(reviews: Sequence[Review]) -> bool:
    """Whether they differ, one failed, or all say warn."""
    return {review.overall_verdict for review in reviews} not in ({"pass"}, {"fail"})
