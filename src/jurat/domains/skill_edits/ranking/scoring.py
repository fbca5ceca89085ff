"""Score a file of candidates, from reading it to writing the ranking."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from jurat.core.judge import with_planned_models
from jurat.core.result import total_cost
from jurat.core.sync import blocking
from jurat.domains.skill_edits.ranking.assessment import Assessment, rank
from jurat.domains.skill_edits.ranking.decisions import read_labels
from jurat.domains.skill_edits.ranking.entry import scored_candidate
from jurat.domains.skill_edits.ranking.evidence import read_evidence
from jurat.domains.skill_edits.ranking.inspection import inspect_all
from jurat.domains.skill_edits.ranking.proposal import read_proposal
from jurat.domains.skill_edits.ranking.reviewers import Reviewers
from jurat.domains.skill_edits.ranking.scored import RECOMMENDATIONS, Ranking
from jurat.domains.skill_edits.ranking.stored import is_read_from, output_path, write_ranking
from jurat.files.writing import require_writable, timestamp
from jurat.run.overwriting import refuse_overwriting
from jurat.settings import Options, StrPath, one_or_many

if TYPE_CHECKING:
    from jurat.core.asking.prompts_shown import Prompt


async def score_async(
    candidates: StrPath,
    *,
    output: StrPath | None = None,
    panel: bool = False,
    use_evaluator_evidence: bool = False,
    evidence: Iterable[StrPath] | StrPath = (),
    state_root: StrPath | None = None,
    options: Options | None = None,
    config: StrPath | None = None,
    decisions: StrPath | None = None,
) -> Ranking:
    """Rank a candidates.json, write scored.json, and return its content. No target file is changed.

    The provider or models in `options` are the LLM judge. `config` is a jurat.toml, for its [score] table.
    `decisions` is a labels file, with people's verdicts on the candidates of an earlier run.
    """
    options = with_planned_models(options or Options())
    reviewers = Reviewers(panel, options, config)
    persona, policy, calibrated = reviewers.persona, reviewers.policy, reviewers.calibrated
    root = Path(state_root) if state_root else None

    proposal = read_proposal(Path(candidates), policy.protected_paths)
    targets = [candidate.target for candidate in proposal.candidates]
    path = output_path(proposal.path, proposal.run_id, Path(output) if output else None, root)
    named = [Path(it) for it in one_or_many(evidence)]
    evaluated = named or [it / "evaluations" for it in [root] if it and (it / "evaluations").is_dir()]
    inputs = [proposal.path, config, decisions, *named, *{target.path for target in targets}]
    if is_read_from(path, {target.skill for target in targets if target.folder}, evaluated):
        inputs.append(path)
    refuse_overwriting({"--output": path}, inputs, personas=[persona], options=options)
    for folder in filter(None, (path.parent, root)):
        require_writable(folder)
    measured = read_evidence(evaluated, proposal.run_id) if use_evaluator_evidence or named else None
    labels = read_labels(Path(decisions)) if decisions else None

    inspections = inspect_all(proposal.candidates, reviewers.checker, policy, measured)
    if labels:
        labels.remark_on({it.candidate.id: it.digest for it in inspections})
    scorecards = await reviewers.scorecards(inspections)
    by_people = labels.decisions if labels else {}
    assessments = [
        Assessment(inspection, cards, by_people.get(inspection.digest), calibrated.rule if calibrated else None)
        for inspection, cards in zip(inspections, scorecards, strict=True)
    ]

    ranked = rank(assessments)
    counts = Counter(it.verdict for it in ranked)
    costs = [card.result.telemetry.cost_usd_equiv for cards in scorecards for card in cards if card.result]
    ranking = Ranking(
        schema_version="1.0",
        lane=proposal.lane,
        run_id=proposal.run_id,
        stage="ranked",
        status="success" if all(it.complete for it in ranked) else "partial",
        created_at=timestamp(),
        source_candidate_artifact=str(proposal.path.resolve()),
        target=proposal.target,
        critic_mode=_critic_mode(panel, llm=bool(reviewers.judges), evaluator=measured is not None),
        judge_persona=persona.name,
        persona_fingerprint=persona.fingerprint,
        judged_by=reviewers.judged_by,
        cost_usd_equiv=total_cost(costs),
        summary={recommendation: counts[verdict] for verdict, recommendation in RECOMMENDATIONS.items()},
        next_step="execute_candidate",
        next_owner="executor",
        truth_anchor=str(path),
        scored_candidates=[scored_candidate(it, panel) for it in ranked],
    )
    if calibrated:
        ranking["calibration"] = {"fingerprint": calibrated.saved.fingerprint}
    if measured is not None:
        ranking["evidence_paths"] = [str(it.absolute()) for it in evaluated]
    write_ranking(ranking, root)
    return ranking


score = blocking(score_async)


def score_prompts(candidates: StrPath, panel: bool, options: Options, config: StrPath | None) -> Iterator["Prompt"]:
    """What `score` would send."""
    from jurat.core.asking.prompts_shown import prompts_for

    reviewers = Reviewers(panel, options, config)
    for inspection in inspect_all(read_proposal(Path(candidates)).candidates, reviewers.checker, reviewers.policy):
        for judge in reviewers.asked_about(inspection).values():
            yield from prompts_for(judge, inspection.item)


def _critic_mode(panel: bool, llm: bool, evaluator: bool) -> str:
    if panel:
        return "multi-reviewer-panel"
    if llm:
        return "heuristic+evaluator+llm-judge" if evaluator else "heuristic+llm-judge"
    return "heuristic+evaluator-phase1" if evaluator else "heuristic-only"
