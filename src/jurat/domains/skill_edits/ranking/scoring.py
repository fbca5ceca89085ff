"""Score a file of candidates, from reading it to writing the ranking."""

import logging
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jurat.core.judge import with_planned_models
from jurat.core.persona import Persona, load_persona
from jurat.core.raters import JudgeIdentity
from jurat.core.result import Result, total_cost
from jurat.core.sync import run_sync
from jurat.domains.skill_edits.ranking.assessment import Assessment, rank
from jurat.domains.skill_edits.ranking.decisions import read_decisions
from jurat.domains.skill_edits.ranking.entry import scored_candidate
from jurat.domains.skill_edits.ranking.evidence import STANDALONE, Evaluation, read_evidence
from jurat.domains.skill_edits.ranking.inspection import REJECTING, Inspection, inspect_all
from jurat.domains.skill_edits.ranking.llm import llm_verdict, seat_reviewers
from jurat.domains.skill_edits.ranking.policy import Policy, read_policy
from jurat.domains.skill_edits.ranking.proposal import Proposal, read_proposal
from jurat.domains.skill_edits.ranking.routing import ask_reviewers, calibrate_reviewers
from jurat.domains.skill_edits.ranking.rubric import rubric_evidence
from jurat.domains.skill_edits.ranking.scorecard import Scorecard, Signals, scorecard
from jurat.domains.skill_edits.ranking.scored import RECOMMENDATIONS, Ranking
from jurat.domains.skill_edits.ranking.stored import output_path, write_ranking
from jurat.domains.skill_edits.ranking.targets import read_targets, real_path
from jurat.files.writing import require_writable, timestamp
from jurat.models.client import ModelClient
from jurat.run.overwriting import refuse_overwriting
from jurat.settings import RULES, Options, StrPath, one_or_many, read_settings

if TYPE_CHECKING:
    from jurat.core.prompts_shown import Prompt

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
    decisions: StrPath | None = None,
) -> Ranking:
    """Rank a candidates.json, write scored.json, and return its content. No target file is changed.

    The provider or models in `options` are the LLM judge. `config` is a jurat.toml, for its [score] table.
    `decisions` is a labels file, with people's verdicts on the candidates of an earlier run.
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
            decisions=decisions,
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
    decisions: StrPath | None = None,
) -> Ranking:
    """`score`, for async code."""
    options = with_planned_models(options or Options())
    policy = read_policy(read_settings(config)) if config else Policy()
    persona = load_persona(policy.persona)
    reviewers = policy.seated(panel)
    judges = seat_reviewers(reviewers, persona, options)
    judged_by = " + ".join(sorted({it.name for judge in judges.values() for it in judge.members})) or RULES
    identity = JudgeIdentity(persona.name, persona.fingerprint, judged_by, tuple(reviewers))
    calibration = calibrate_reviewers(judges, identity, options)
    root = Path(state_root) if state_root else None

    proposal = read_proposal(Path(candidates))
    targets = read_targets(proposal, policy.protected_paths)
    path = output_path(proposal.path, proposal.run_id, Path(output) if output else None, root)
    named = [Path(it) for it in one_or_many(evidence)]
    evaluated = named or [it / "evaluations" for it in [root] if it and (it / "evaluations").is_dir()]
    inputs = [proposal.path, config, decisions, *named, *(target.path for target in targets.values())]
    refuse_overwriting({"--output": path}, inputs, personas=[persona], options=options)
    for folder in filter(None, (path.parent, root)):
        require_writable(folder)
    measured = _measured(evaluated, proposal.run_id) if use_evaluator_evidence or named else None
    by_people = read_decisions(Path(decisions)) if decisions else {}

    inspections = inspect_all(proposal.candidates, targets, persona, policy)

    def cards_of(inspection: Inspection, asked: Mapping[str, Result]) -> tuple[Scorecard, ...]:
        """A plan may leave reviewers out. Where no model is asked, they all have their say."""
        found = _evaluation_of(inspection, measured)
        names = [name for name in reviewers if name in asked or not asked]
        return tuple(scorecard(name, inspection, _signals(found, asked.get(name), persona), policy) for name in names)

    async def ask(inspection: Inspection, client: ModelClient) -> dict[str, Result]:
        if not _is_worth_asking(inspection, options):
            return {}
        return await ask_reviewers(judges, inspection.item, client, calibration, partial(cards_of, inspection))

    answers = await _ask_about_each(inspections, ask, options) if judges else [{} for _ in inspections]
    assessments = []
    for inspection, asked in zip(inspections, answers, strict=True):
        cards = cards_of(inspection, asked)
        decision = by_people.get(inspection.digest) if by_people else None
        assessments.append(Assessment(inspection, cards, calibration=calibration, decision=decision))
    if by_people and not any(it.decision for it in assessments):
        logger.info("No label in %s is for one of these edits, as they and their targets stand now.", decisions)

    ranked = rank(assessments)
    counts = Counter(it.verdict for it in ranked)
    costs = [result.telemetry.cost_usd_equiv for asked in answers for result in asked.values()]
    ranking = Ranking(
        schema_version="1.0",
        lane=proposal.lane,
        run_id=proposal.run_id,
        stage="ranked",
        status="success" if all(it.complete for it in ranked) else "partial",
        created_at=timestamp(),
        source_candidate_artifact=str(proposal.path.resolve()),
        target=_target_from_anywhere(proposal),
        critic_mode=_critic_mode(panel, llm=bool(judges), evaluator=measured is not None),
        judge_persona=persona.name,
        persona_fingerprint=persona.fingerprint,
        judged_by=judged_by,
        cost_usd_equiv=total_cost(costs),
        summary={recommendation: counts[verdict] for verdict, recommendation in RECOMMENDATIONS.items()},
        next_step="execute_candidate",
        next_owner="executor",
        truth_anchor=str(path),
        scored_candidates=[scored_candidate(it, panel) for it in ranked],
    )
    if calibration:
        ranking["calibration"] = {"fingerprint": calibration.fingerprint}
    write_ranking(ranking, root)
    return ranking


def score_prompts(candidates: StrPath, panel: bool, options: Options, config: StrPath | None) -> Iterator["Prompt"]:
    """What `score` would send."""
    from jurat.core.prompts_shown import prompts_for

    policy = read_policy(read_settings(config)) if config else Policy()
    persona, proposal = load_persona(policy.persona), read_proposal(Path(candidates))
    judges = seat_reviewers(policy.seated(panel), persona, options)
    for inspection in inspect_all(proposal.candidates, read_targets(proposal, policy.protected_paths), persona, policy):
        for judge in judges.values() if _is_worth_asking(inspection, options) else ():
            yield from prompts_for(judge, inspection.item)


def _target_from_anywhere(proposal: Proposal) -> dict[str, Any]:
    return proposal.target | ({"path": str(real_path(proposal, proposal.target_path))} if proposal.target_path else {})


def _measured(paths: Sequence[Path], run_id: str) -> dict[str | None, Evaluation]:
    measured = read_evidence(paths, run_id)
    if not measured:
        logger.info("No evaluator file counts for this run, so each evaluator_score comes from the rubric.")
    return measured


def _evaluation_of(inspection: Inspection, measured: Mapping[str | None, Evaluation] | None) -> Evaluation:
    if measured is None:
        return Evaluation()
    return measured.get(inspection.candidate.id) or measured.get(STANDALONE) or Evaluation(rubric_evidence(inspection))


def _is_worth_asking(inspection: Inspection, options: Options) -> bool:
    return not options.skip_failed or REJECTING.isdisjoint(blocker["code"] for blocker in inspection.blockers)


async def _ask_about_each(
    inspections: Sequence[Inspection],
    ask: Callable[[Inspection, ModelClient], Coroutine[Any, Any, dict[str, Result]]],
    options: Options,
) -> list[dict[str, Result]]:
    """For each candidate, each reviewer's result."""
    from jurat.run.schedule import in_order

    async with (
        aclosing(ModelClient(options)) as client,
        aclosing(in_order(inspections, lambda inspection: ask(inspection, client), options.concurrency)) as answers,
    ):
        return [asked async for asked in answers]


def _signals(evaluation: Evaluation, asked: Result | None, persona: Persona) -> Signals:
    return Signals(evaluation, asked, llm_verdict(asked.judgment, persona) if asked and asked.judgment else None)


def _critic_mode(panel: bool, llm: bool, evaluator: bool) -> str:
    if panel:
        return "multi-reviewer-panel"
    if llm:
        return "heuristic+evaluator+llm-judge" if evaluator else "heuristic+llm-judge"
    return "heuristic+evaluator-phase1" if evaluator else "heuristic-only"
