"""Whom to ask first and whom only in doubt. `calibrate` learns a plan, and core/calibration/routing.py follows one."""

from typing import Self

from pydantic import Field, model_validator

from jurat.core.calibration.learned import ItemVotes, Models
from jurat.core.judgment import Stored


class Stage(Stored):
    ask: list[str] = Field(min_length=1, description="The raters that this stage adds.")
    dimensions: Models = Field(description="Fitted to the raters of this stage and the earlier ones.")
    doubt_up_to: float | None = Field(
        default=None, description="An item with no more confidence than this goes on. Null in the last stage."
    )


class Plan(Stored):
    dimension: str = Field(description="The one whose confidence decides.")
    max_calls: float
    stages: list[Stage] = Field(min_length=1)

    @model_validator(mode="after")
    def _require_followable(self) -> Self:
        if len(set(self.raters)) < len(self.raters):
            raise ValueError("a rater stands in the plan twice")
        if any(self.dimension not in stage.dimensions for stage in self.stages):
            raise ValueError("each stage needs a fit of the plan's dimension")
        return self

    @property
    def raters(self) -> list[str]:
        return [rater for stage in self.stages for rater in stage.ask]

    def in_doubt(self, stage: Stage, votes: ItemVotes) -> bool:
        if stage.doubt_up_to is None:
            return False
        return stage.dimensions[self.dimension].confidence(self.dimension, votes) <= stage.doubt_up_to

    def follow(self, votes: ItemVotes) -> tuple[list[str], Stage]:
        """The raters that an item with these votes is put to, and the stage that rates it."""
        asked = []
        for stage in self.stages:
            asked += stage.ask
            if not self.in_doubt(stage, votes):
                break
        return asked, stage
