"""Who scores the candidates. One Judge runs the checks, and each reviewer asks any model through one of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from jurat.core.judge import Judge, results_of
from jurat.core.members import choose_members
from jurat.core.persona import load_persona
from jurat.core.result import Result
from jurat.domains.skill_edits.ranking.inspection import Inspection
from jurat.domains.skill_edits.ranking.policy import Policy, read_policy
from jurat.domains.skill_edits.ranking.reasons import rejects
from jurat.domains.skill_edits.ranking.scorecard import Scorecard, scorecard
from jurat.settings import RULES, Options, StrPath, read_settings

if TYPE_CHECKING:
    from jurat.domains.skill_edits.ranking.calibrated import Calibrated
    from jurat.models.client import ModelClient


class Reviewers:
    def __init__(self, panel: bool, options: Options, config: StrPath | None) -> None:
        self.options = options
        self.policy = read_policy(read_settings(config)) if config else Policy()
        self.persona = load_persona(self.policy.persona)
        self.seated = self.policy.seated(panel)
        self.checker = Judge(self.persona, checks_only=True)
        # The checks already count in the heuristic, and would count twice.
        self._unchecked = replace(self.persona, checks=())
        names = list(self.seated) if choose_members(options, self._unchecked) else []
        self.judges = {name: self._judge(name, names[:position]) for position, name in enumerate(names)}
        self.judged_by = " + ".join(sorted({it.name for one in self.judges.values() for it in one.members})) or RULES

    @cached_property
    def calibrated(self) -> "Calibrated | None":
        if self.options.calibration is None:
            return None
        from jurat.domains.skill_edits.ranking.calibrated import Calibrated

        return Calibrated(self.persona, self.judged_by, tuple(self.seated), self.judges, self.options)

    def asked_about(self, inspection: Inspection) -> Mapping[str, Judge]:
        return {} if self.options.skip_failed and rejects(inspection.blockers) else self.judges

    async def scorecards(self, inspections: Sequence[Inspection]) -> list[list[Scorecard]]:
        if not self.judges:
            return [self._cards(inspection, dict.fromkeys(self.seated)) for inspection in inspections]
        from jurat.run.schedule import with_one_client

        return await with_one_client(inspections, self._with_models, self.options)

    async def _with_models(self, inspection: Inspection, client: "ModelClient") -> list[Scorecard]:
        """A calibration's plan may leave reviewers out. Where no model is asked, they all have their say."""
        if not self.asked_about(inspection):
            return self._cards(inspection, dict.fromkeys(self.seated))
        if not (self.calibrated and self.calibrated.stages):
            return self._cards(inspection, await self._ask(list(self.judges), inspection, client))
        results: dict[str, Result] = {}
        for stage in self.calibrated.stages:
            results |= await self._ask(stage.ask, inspection, client)
            cards = self._cards(inspection, results)
            if not self.calibrated.in_doubt(stage, cards):
                break
        return cards

    async def _ask(self, names: list[str], inspection: Inspection, client: "ModelClient") -> dict[str, Result]:
        results = await results_of([self.judges[name] for name in names], inspection.item, client)
        return dict(zip(names, results, strict=True))

    def _cards(self, inspection: Inspection, results: Mapping[str, Result | None]) -> list[Scorecard]:
        names = (name for name in self.seated if name in results)
        return [scorecard(name, inspection, results[name], self.persona, self.policy) for name in names]

    def _judge(self, name: str, earlier: list[str]) -> Judge:
        reviewer, options = self.seated[name], replace(self.options, skip_failed=False, calibration=None)
        judge = Judge(self._unchecked, replace(options, model=reviewer.model or options.model))
        judge.brief = reviewer.brief
        # Two reviewers with one brief and one model would share a cached reply, and not be independent.
        twins = sum(self.seated[other].brief == reviewer.brief for other in earlier)
        judge.members = tuple(replace(it, sample=it.sample + twins * len(judge.members)) for it in judge.members)
        return judge
