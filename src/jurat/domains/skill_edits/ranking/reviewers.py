"""Who scores the candidates. Where the run names a model, each reviewer asks it through a Judge of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from jurat.core.calibration.raters import VERDICT, JudgeIdentity
from jurat.core.calibration.routing import follow_plan
from jurat.core.calibration.saved import Calibration, calibration_for, load_calibration
from jurat.core.judge import Judge, results_of
from jurat.core.judgment import Verdict
from jurat.core.members import choose_members
from jurat.core.persona import load_persona
from jurat.core.result import Result
from jurat.domains.skill_edits.ranking.inspection import Inspection, rejects
from jurat.domains.skill_edits.ranking.policy import SINGLE, Policy, read_policy
from jurat.domains.skill_edits.ranking.scorecard import Scorecard, scorecard
from jurat.models.client import ModelClient
from jurat.settings import RULES, Options, StrPath, read_settings


class Reviewers:
    def __init__(self, panel: bool, options: Options, config: StrPath | None) -> None:
        self.options = options
        self.policy = read_policy(read_settings(config)) if config else Policy()
        self.persona = load_persona(self.policy.persona)
        self.seated = self.policy.seated(panel)
        # The checks already count in the heuristic, and would count twice.
        self._unchecked = replace(self.persona, checks=())
        names = list(self.seated) if choose_members(options, self._unchecked) else []
        self.judges = {name: self._judge(name, names[:position]) for position, name in enumerate(names)}
        self.judged_by = " + ".join(sorted({it.name for one in self.judges.values() for it in one.members})) or RULES

    def asked_about(self, inspection: Inspection) -> Mapping[str, Judge]:
        return {} if self.options.skip_failed and rejects(inspection.blockers) else self.judges

    async def scorecards(self, inspection: Inspection, client: ModelClient) -> list[Scorecard]:
        """A calibration's plan may leave reviewers out. Where no model is asked, they all have their say."""
        if not (judges := self.asked_about(inspection)):
            return self._cards(inspection, dict.fromkeys(self.seated))
        if not (plan := self.calibration and self.calibration.plan) or self._plans_models(self.calibration):
            results = await results_of(list(judges.values()), inspection.item, client)
            return self._cards(inspection, dict(zip(judges, results, strict=True)))
        asked: dict[str, Result] = {}
        for stage in plan.stages:
            results = await results_of([judges[name] for name in stage.ask], inspection.item, client)
            asked |= zip(stage.ask, results, strict=True)
            cards = self._cards(inspection, asked)
            if not plan.in_doubt(stage, {VERDICT: self.votes_in(cards)}):
                break
        return cards

    def votes_in(self, cards: Sequence[Scorecard]) -> dict[str, Verdict]:
        """The votes that the calibration goes by."""
        if self.calibration and self._plans_models(self.calibration) and cards[0].result:
            return dict(self.calibration.votes([cards[0].result]).get(VERDICT, {}))  # type: ignore[arg-type]
        return {card.reviewer: card.vote for card in cards}

    @cached_property
    def calibration(self) -> Calibration | None:
        """Where it plans the models of the one reviewer, that reviewer's judge is made to follow it."""
        if self.options.calibration is None:
            return None
        saved = load_calibration(self.options.calibration)
        identity = JudgeIdentity(self.persona.name, self.persona.fingerprint, self.judged_by, tuple(self.seated))
        if not (self.judges and self._plans_models(saved)):
            return calibration_for([identity], self.options)
        # A ratings table knows the models alone, and not the reviewer.
        calibration_for([identity if saved.judges else self.judges[SINGLE].identity], self.options)
        follow_plan(saved, [self.judges[SINGLE]])
        return saved

    def _plans_models(self, calibration: Calibration | None) -> bool:
        """A plan chooses among a panel's reviewers, or else among the models of a jury."""
        plan = calibration.plan if calibration else None
        return list(self.seated) == [SINGLE] and plan is not None and plan.raters != [SINGLE]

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
