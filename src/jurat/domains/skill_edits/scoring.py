"""Score a file of candidates: the whole of `jurat score`."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import aclosing
from pathlib import Path

from jurat.core.calibration import calibration_for
from jurat.core.judge import Judge, results_of
from jurat.core.persona import Persona, load_persona
from jurat.core.raters import JudgeIdentity
from jurat.core.result import Result, total_cost
from jurat.core.sync import run_sync
from jurat.domains.skill_edits.comparison import rank
from jurat.domains.skill_edits.decision import Decision, scored_candidate
from jurat.domains.skill_edits.evidence import STANDALONE, read_evidence
from jurat.domains.skill_edits.inspection import REJECTING, Inspection, inspect_all
from jurat.domains.skill_edits.llm import llm_verdict, seat_reviewers
from jurat.domains.skill_edits.policy import Policy, read_policy
from jurat.domains.skill_edits.proposal import Proposal, read_proposal
from jurat.domains.skill_edits.rubric import rubric_evidence
from jurat.domains.skill_edits.scorecard import Signals, scorecard
from jurat.domains.skill_edits.scored import RECOMMENDATIONS, EvaluatorEvidence, Ranking
from jurat.domains.skill_edits.stored import output_path, write_ranking
from jurat.domains.skill_edits.targets import read_targets
from jurat.errors import InputError
from jurat.files.writing import require_writable, timestamp
from jurat.models.client import ModelClient
from jurat.settings import RULES, Options, StrPath, one_or_many, read_settings

logger = logging.getLogger(__name__)


def score(
    candidates: StrPath,
    *,
    output: StrPath | None = None,
    panel: bool = False,
    use_evaluator_evidence: bool = False,
    evidence: Iterable[StrPath] | StrPath = (),
    state_root: StrPath | None = None,
    options: Options | None = None,
    config: StrPath | None = None,
) -> Ranking:
    """Rank a candidates.json, write scored.json, and return its content. No target file is changed.

    The provider or models in `options` are the LLM judge. `config` is a jurat.toml, for its [score] table.
    """
    return run_sync(
        score_async(
            candidates,
            output=output,
            panel=panel,
            use_evaluator_evidence=use_evaluator_evidence,
            evidence=evidence,
            state_root=state_root,
            options=options,
            config=config,
        ),
    )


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
) -> Ranking:
    """`score`, for async code."""
    options = options or Options()
    policy = read_policy(read_settings(config)) if config else Policy()
    persona = load_persona(policy.persona)
    reviewers = policy.seated(panel)
    judges = seat_reviewers(reviewers, persona, options)
    judged_by = " + ".join(sorted({it.name for judge in judges.values() for it in judge.members})) or RULES
    identity = JudgeIdentity(persona.name, persona.fingerprint, judged_by, tuple(reviewers))
    calibration = calibration_for([identity], options)
    root = Path(state_root) if state_root else None

    proposal = read_proposal(Path(candidates))
    targets = read_targets(proposal, policy.protected_paths)
    path = output_path(proposal.path, proposal.run_id, Path(output) if output else None, root)
    _require_harmless_output(path, [proposal.path.resolve(), *(target.path for target in targets.values())], root)
    named = [Path(it) for it in one_or_many(evidence)]
    measured = _measured_evidence(named, root, proposal) if use_evaluator_evidence or named else None

    inspections = inspect_all(proposal.candidates, targets, persona, policy)
    answers = await _ask_models(inspections, judges, options) if judges else [{} for _ in inspections]
    decisions = []
    for inspection, asked in zip(inspections, answers, strict=True):
        found = _evidence_for(inspection, measured)
        cards = (scorecard(name, inspection, _signals(found, asked.get(name), persona), policy) for name in reviewers)
        decisions.append(Decision(inspection, tuple(cards), calibration=calibration))

    ranked = rank(decisions)
    counts = Counter(decision.verdict for decision in ranked)
    costs = [result.telemetry.cost_usd_equiv for asked in answers for result in asked.values()]
    ranking = Ranking(
        schema_version="1.0",
        lane=proposal.lane,
        run_id=proposal.run_id,
        stage="ranked",
        status="success" if all(decision.complete for decision in ranked) else "partial",
        created_at=timestamp(),
        source_candidate_artifact=str(proposal.path.resolve()),
        target=proposal.target,
        critic_mode=_critic_mode(panel, llm=bool(judges), evaluator=measured is not None),
        judge_persona=persona.name,
        persona_fingerprint=persona.fingerprint,
        judged_by=judged_by,
        cost_usd_equiv=total_cost(costs),
        summary={recommendation: counts[verdict] for verdict, recommendation in RECOMMENDATIONS.items()},
        next_step="execute_candidate",
        next_owner="executor",
        truth_anchor=str(path),
        scored_candidates=[scored_candidate(decision, panel) for decision in ranked],
    )
    if calibration:
        ranking["calibration"] = {"fingerprint": calibration.fingerprint}
    write_ranking(ranking, root)
    return ranking


def _require_harmless_output(path: Path, inputs: Sequence[Path], state_root: Path | None) -> None:
    if path.resolve() in inputs:
        raise InputError(f"The output {path} would overwrite the input or a target file. Name another with --output.")
    if path.is_dir():
        raise InputError(f"The output {path} is a folder. Give --output the path of a file.")
    for folder in filter(None, (path.parent, state_root)):
        require_writable(folder)


def _measured_evidence(
    named: list[Path], state_root: Path | None, proposal: Proposal
) -> dict[str | None, EvaluatorEvidence]:
    default = [state_root / "evaluations"] if state_root and (state_root / "evaluations").is_dir() else []
    measured = read_evidence(named or default, proposal.run_id)
    if not measured:
        logger.info("No evaluator file counts for this run, so each evaluator_score comes from the rubric.")
    return measured


def _evidence_for(
    inspection: Inspection, measured: Mapping[str | None, EvaluatorEvidence] | None
) -> EvaluatorEvidence | None:
    if measured is None:
        return None
    return measured.get(inspection.candidate.id) or measured.get(STANDALONE) or rubric_evidence(inspection)


async def _ask_models(
    inspections: Sequence[Inspection], judges: Mapping[str, Judge], options: Options
) -> list[dict[str, Result]]:
    """For each candidate, each reviewer's result."""
    from jurat.run.schedule import in_order

    async def ask(inspection: Inspection) -> dict[str, Result]:
        if options.skip_failed and any(blocker["code"] in REJECTING for blocker in inspection.blockers):
            return {}
        return dict(zip(judges, await results_of(list(judges.values()), inspection.item, client), strict=True))

    async with (
        aclosing(ModelClient(options)) as client,
        aclosing(in_order(inspections, ask, options.concurrency)) as answers,
    ):
        return [asked async for asked in answers]


def _signals(evidence: EvaluatorEvidence | None, asked: Result | None, persona: Persona) -> Signals:
    return Signals(evidence, asked, llm_verdict(asked.judgment, persona) if asked and asked.judgment else None)


def _critic_mode(panel: bool, llm: bool, evaluator: bool) -> str:
    if panel:
        return "multi-reviewer-panel"
    if llm:
        return "heuristic+evaluator+llm-judge" if evaluator else "heuristic+llm-judge"
    return "heuristic+evaluator-phase1" if evaluator else "heuristic-only"
