"""Judge an item by a calibration's plan: one stage of calls after another, until the doubt is gone."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from jurat.core.calibration.plan import Plan, Stage
from jurat.core.calibration.raters import Rater
from jurat.core.calibration.saved import Calibration
from jurat.core.check import Checked
from jurat.core.item import Item
from jurat.core.judgment import Failure, Review
from jurat.core.members import Member
from jurat.core.result import Result
from jurat.errors import InputError
from jurat.models.client import ModelClient

if TYPE_CHECKING:
    from jurat.core.judge import Judge


@dataclass(frozen=True)
class Router:
    """The judges of a run share one, since a plan can span personas."""

    calibration: Calibration
    plan: Plan
    # Each member's name as a rater, by its persona's name and its own.
    raters: dict[tuple[str, str], str]

    async def results(self, judges: Sequence["Judge"], item: Item, client: ModelClient) -> list[Result]:
        started = time.monotonic()
        checks = [judge.check(item) for judge in judges]
        reviews: list[list[Review]] = [[] for _ in judges]

        async def advance(judge: "Judge", checked: Checked | Failure, own: list[Review], stage: Stage) -> Result:
            if isinstance(checked, Failure):
                return judge.result_of(item.id, checked)
            if judge.needs_models(checked):
                own += await judge.ask(item, self.planned(judge, stage), client)
            return judge.conclude(item, checked, own, time.monotonic() - started)

        for stage in self.plan.stages:
            results = await asyncio.gather(*(advance(*it, stage) for it in zip(judges, checks, reviews, strict=True)))
            pending = any(review.pending for own in reviews for review in own)
            if pending or not self.plan.in_doubt(stage, self.calibration.votes(results)):
                break
        return results

    def planned(self, judge: "Judge", stage: Stage | None = None) -> list[Member]:
        """The judge's members that a stage asks, or that any does."""
        raters = stage.ask if stage else self.plan.raters
        return [member for member in judge.members if self.raters[judge.persona.name, member.name] in raters]


def follow_plan(calibration: Calibration, judges: Sequence["Judge"]) -> None:
    """Make the judges ask only whom the plan names."""
    plan = calibration.plan
    assert plan is not None
    names = calibration.name_raters([judge.identity for judge in judges])
    raters = {
        (judge.persona.name, member.name): names[Rater(judge.identity, member.name if judge.members[1:] else None)]
        for judge in judges
        for member in judge.members
    }
    router = Router(calibration, plan, raters)
    for judge in judges:
        if judge.members and not router.planned(judge, plan.stages[0]):
            raise InputError(
                f"The plan's first stage asks no model for the persona '{judge.persona.name}', which would then have "
                "no verdict. Run `jurat calibrate` on results of these personas."
            )
        judge.router = router
