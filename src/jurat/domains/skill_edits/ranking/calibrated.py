"""`score` under a calibration: whom its plan asks, and what people made of such votes."""

from collections.abc import Mapping, Sequence
from typing import Any

from jurat.core.calibration.plan import Stage
from jurat.core.calibration.raters import VERDICT, JudgeIdentity
from jurat.core.calibration.routing import follow_plan
from jurat.core.calibration.saved import calibration_for, load_calibration
from jurat.core.judge import Judge
from jurat.core.judgment import Verdict, strictest
from jurat.core.persona import Persona
from jurat.domains.skill_edits.ranking.assessment import Assessment, Ruling
from jurat.domains.skill_edits.ranking.policy import SINGLE
from jurat.domains.skill_edits.ranking.reasons import ASK_A_PERSON
from jurat.domains.skill_edits.ranking.scorecard import Scorecard
from jurat.domains.skill_edits.ranking.scored import RECOMMENDATIONS, Reason
from jurat.settings import Options


class Calibrated:
    """A plan chooses among a panel's reviewers. With one reviewer it chooses among models, and its Judge follows it."""

    def __init__(
        self, persona: Persona, judged_by: str, seated: tuple[str, ...], judges: Mapping[str, Judge], options: Options
    ) -> None:
        assert options.calibration is not None
        self.saved = saved = load_calibration(options.calibration)
        self._plans_models = seated == (SINGLE,) and saved.plan is not None and saved.plan.raters != [SINGLE]
        self.stages = saved.plan.stages if saved.plan and not self._plans_models else []
        identity = JudgeIdentity(persona.name, persona.fingerprint, judged_by, seated)
        if judges and self._plans_models:
            # A ratings table knows the models alone, and not the reviewer.
            calibration_for([identity if saved.judges else judges[SINGLE].identity], options)
            follow_plan(saved, [judges[SINGLE]])
        else:
            calibration_for([identity], options)

    def in_doubt(self, stage: Stage, cards: Sequence[Scorecard]) -> bool:
        return self.saved.plan is not None and self.saved.plan.in_doubt(stage, {VERDICT: self._votes_in(cards)})

    def rule(self, assessment: Assessment) -> Ruling:
        votes, voted = self._votes_in(assessment.cards), assessment.voted
        learned = self.saved.recommend(votes) if assessment.complete else None
        verdict, reasons = voted, []
        record: dict[str, Any] = {"uncalibrated_recommendation": RECOMMENDATIONS[voted]}
        if learned:
            # It may move a candidate across a threshold, but it never lifts a blocker.
            verdict = strictest(learned.verdict, voted) if assessment.blockers else learned.verdict
            record["learned_recommendation"] = RECOMMENDATIONS[learned.verdict]
            record["probability"] = round(learned.probability, 3)
        if verdict not in (voted, "pass"):
            why = f"By the calibration, people mostly {RECOMMENDATIONS[verdict]} an edit that gets these votes."
            reasons.append(Reason(code="calibration", why=why, lift=ASK_A_PERSON))
        is_settled = learned and learned.verdict == verdict and self.saved.settles({VERDICT: votes})
        if is_settled or VERDICT not in (self.saved.bounds or ()):
            return Ruling(verdict, reasons, {"calibration": record} if learned else {})
        # An executor acts on an accept, so one that the bound on error does not cover is held.
        verdict = strictest(verdict, "warn")
        if assessment.decision:
            return Ruling(verdict, reasons, {"calibration": record})
        why = "The calibration's bound on error does not cover an edit that gets these votes."
        reasons.append(Reason(code="needs_person", why=why, lift=ASK_A_PERSON))
        return Ruling(verdict, reasons, {"needs_person": True, "calibration": record})

    def _votes_in(self, cards: Sequence[Scorecard]) -> dict[str, Verdict]:
        if self._plans_models and cards[0].result:
            return dict(self.saved.votes([cards[0].result]).get(VERDICT, {}))  # type: ignore[arg-type]
        return {card.reviewer: card.vote for card in cards}
