"""One reviewer's arithmetic on one candidate. Its vote is a Review, which the engine's vote counter takes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from jurat.core.judgment import Review, Verdict
from jurat.core.persona import Persona
from jurat.core.result import Result
from jurat.domains.skill_edits.ranking.inspection import Inspection
from jurat.domains.skill_edits.ranking.llm import llm_blockers, llm_verdict
from jurat.domains.skill_edits.ranking.policy import OTHER, Policy, Reviewer
from jurat.domains.skill_edits.ranking.reasons import rejects
from jurat.domains.skill_edits.ranking.scored import LlmVerdict, Reason, ScoreComponents

TOP = 10


@dataclass(frozen=True)
class Scorecard:
    reviewer: str
    # Its Judge's result where a model was asked, and the model's verdict where it gave one.
    result: Result | None
    llm: LlmVerdict | None
    components: ScoreComponents
    heuristic: float
    score: float
    blockers: tuple[Reason, ...]
    # Why the score is not enough, if it is not.
    shortfall: Reason | None
    vote: Verdict
    arithmetic: list[str]

    @property
    def review(self) -> Review:
        return Review(reviewer=self.reviewer, status="ok", overall_verdict=self.vote, overall_score=self.score)


def scorecard(name: str, inspection: Inspection, result: Result | None, persona: Persona, policy: Policy) -> Scorecard:
    reviewer, evaluation = policy.reviewers[name], inspection.evaluation
    llm = llm_verdict(result.judgment, persona) if result and result.judgment else None
    terms = _heuristic_terms(inspection, reviewer, policy)
    *bonuses, risk_penalty, content_penalty = terms.values()
    clamped = min(max(sum(bonuses) - risk_penalty, 0), TOP)
    heuristic = round(max(clamped - content_penalty, 0), 4)

    values = {"heuristic": heuristic}
    if llm:
        values["llm"] = llm["score"] * TOP
    if evaluation.evidence:
        values["evaluator"] = evaluation.evidence["pass_rate"] * TOP
    weights = policy.blend(llm="llm" in values, evaluator="evaluator" in values)
    weighted = {f"weighted_{signal}": round(weights[signal] * value, 6) for signal, value in values.items()}
    score = round(sum(weighted.values()), 4)

    blockers = (*inspection.blockers, *filter(None, [evaluation.blocker]), *(llm_blockers(result) if result else ()))
    if score < policy.reject_below or rejects(blockers):
        vote: Verdict = "fail"
    else:
        vote = "warn" if blockers or score < reviewer.accepts_from else "pass"
    arithmetic = [_heuristic_sum(terms, clamped, heuristic)]
    if len(values) > 1:
        blend = " + ".join(f"{weights[signal]:g} x {signal} {value:g}" for signal, value in values.items())
        arithmetic.append(f"score: {blend} = {score:g}")
    components, shortfall = cast(ScoreComponents, terms | weighted), _shortfall(name, score, terms, policy)
    return Scorecard(name, result, llm, components, heuristic, score, blockers, shortfall, vote, arithmetic)


def _heuristic_terms(inspection: Inspection, reviewer: Reviewer, policy: Policy) -> dict[str, float]:
    candidate = inspection.candidate
    risk = policy.risk_penalty[candidate.risk] + policy.protected_penalty * candidate.protected
    return {
        "base": policy.base,
        "category_bonus": reviewer.category_bonus.get(candidate.category, reviewer.category_bonus[OTHER]),
        "source_refs_bonus": policy.source_ref_bonus * min(len(candidate.source_refs), policy.max_source_refs),
        "executor_bonus": policy.executor_bonus * candidate.executor_support,
        "risk_penalty": risk * reviewer.sensitivity,
        "content_penalty": policy.content_penalty * inspection.points_lost,
    }


def _heuristic_sum(terms: Mapping[str, Any], clamped: float, heuristic: float) -> str:
    return (
        "heuristic: base {base:g} + category {category_bonus:g} + source refs {source_refs_bonus:g} "
        "+ executor {executor_bonus:g} - risk {risk_penalty:g} = {clamped:g} (within 0-10), "
        "less content {content_penalty:g} = {heuristic:g}"
    ).format(**terms, clamped=clamped, heuristic=heuristic)


def _shortfall(name: str, score: float, terms: Mapping[str, float], policy: Policy) -> Reason | None:
    needed = max(policy.reviewers[name].accepts_from, policy.reject_below)
    if score >= needed:
        return None
    uncited = policy.source_ref_bonus * policy.max_source_refs - terms["source_refs_bonus"]
    gains = {
        "mend what the checks found": terms["content_penalty"],
        "lower the risk": terms["risk_penalty"],
        "cite more distinct source_refs": uncited,
        "make it a plan that the executor supports": policy.executor_bonus - terms["executor_bonus"],
    }
    ways = [f"{way} (up to +{gain:g} on the heuristic)" for way, gain in gains.items() if gain > 0]
    floor = f", and under the {policy.reject_below:g} below which it rejects" if score < policy.reject_below else ""
    gap = f"{needed - score:.3g}"
    return Reason(
        code="score_below_threshold",
        why=f"The {name} reviewer scores it {score:g}, under the {needed:g} from which it accepts{floor}.",
        lift=f"Gain {gap} point{'s' * (gap != '1')}: {'; '.join(ways) or 'only a better LLM or evaluator score can'}.",
    )
