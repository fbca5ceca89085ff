"""Follow a calibration's plan in `score`. It chooses among a panel's reviewers, or else among the jury's models."""

from collections.abc import Callable, Mapping, Sequence

from jurat.core.calibration import Calibration, calibration_for, load_calibration
from jurat.core.item import Item
from jurat.core.judge import Judge, results_of
from jurat.core.judgment import Verdict
from jurat.core.raters import VERDICT, JudgeIdentity
from jurat.core.result import Result
from jurat.core.routing import follow_plan
from jurat.domains.skill_edits.ranking.policy import SINGLE
from jurat.domains.skill_edits.ranking.scorecard import Scorecard
from jurat.models.client import ModelClient
from jurat.settings import Options


def calibrate_reviewers(judges: Mapping[str, Judge], identity: JudgeIdentity, options: Options) -> Calibration | None:
    """The calibration that the options name. Where it plans the models of the one reviewer, its judge will follow."""
    if options.calibration is None:
        return None
    saved = load_calibration(options.calibration)
    if not _plans_models(saved, list(judges)):
        return calibration_for([identity], options)
    # A ratings table knows the models alone, and not the reviewer.
    calibration_for([identity if saved.judges else judges[SINGLE].identity], options)
    follow_plan(saved, [judges[SINGLE]])
    return saved


async def ask_reviewers(
    judges: Mapping[str, Judge],
    item: Item,
    client: ModelClient,
    calibration: Calibration | None,
    cards_of: Callable[[Mapping[str, Result]], Sequence[Scorecard]],
) -> dict[str, Result]:
    """The result of each reviewer that is asked. `cards_of` gives their scorecards."""
    plan = calibration.plan if calibration and not _plans_models(calibration, list(judges)) else None
    if plan is None:
        return dict(zip(judges, await results_of(list(judges.values()), item, client), strict=True))
    asked: dict[str, Result] = {}
    for stage in plan.stages:
        asked |= zip(stage.ask, await results_of([judges[name] for name in stage.ask], item, client), strict=True)
        if not plan.in_doubt(stage, {VERDICT: {card.reviewer: card.vote for card in cards_of(asked)}}):
            break
    return asked


def votes_in(cards: Sequence[Scorecard], calibration: Calibration) -> dict[str, Verdict]:
    """The votes that the calibration goes by."""
    if _plans_models(calibration, [card.reviewer for card in cards]) and (result := cards[0].signals.asked):
        return dict(calibration.votes([result]).get(VERDICT, {}))  # type: ignore[arg-type]
    return {card.reviewer: card.vote for card in cards}


def _plans_models(calibration: Calibration, reviewers: list[str]) -> bool:
    return reviewers == [SINGLE] and calibration.plan is not None and calibration.plan.raters != [SINGLE]
