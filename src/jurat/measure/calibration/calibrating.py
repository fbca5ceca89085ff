"""Measure judges against people's labels, learn to correct them, and estimate what people would say of all items."""

import logging
import math
from collections.abc import Mapping
from statistics import fmean

from jurat.core.calibration.learned import ScoreModel
from jurat.core.calibration.raters import AS_LLM, VERDICT, Rater, name_raters
from jurat.core.calibration.saved import Bound, Calibration
from jurat.domains.skill_edits.ranking.policy import SINGLE
from jurat.errors import InputError
from jurat.measure.calibration.calibrator import Calibrator
from jurat.measure.calibration.learning import Learner, Predictor
from jurat.measure.calibration.misses import Miss, find_misses, worst_first
from jurat.measure.calibration.plan_report import report_plan
from jurat.measure.calibration.report import CalibrationReport
from jurat.measure.labels.estimate import FEWEST_LABELS
from jurat.measure.labels.matching import Labels, match_labels
from jurat.measure.ratings.sources import Source, Sources, read_sources
from jurat.measure.ratings.table import Codes, Ratings, read_ratings, reading_order
from jurat.measure.stats.bootstrap import one_thread

logger = logging.getLogger(__name__)

# To vouch for this takes three million labels.
_LEAST_ERROR = 1e-6
_MARKED = "Uses only the labels that are marked as sampled."
_ASSUMED = "Assumes that the labelled items were drawn at random. If they were picked, it can be far off."


def calibrate(
    *sources: Source,
    labels: Source,
    seed: int = 0,
    max_calls: float | None = None,
    max_error: float | None = None,
    missing: Codes = (),
) -> CalibrationReport:
    """Compare the judges in `sources`, which are as for `agree`, with a ratings table of people's labels.

    `max_calls` learns whom to ask, within that many raters an item on average. `max_error` settles an item only
    where, with 90% confidence, at most that share of the settled items is wrong. `missing` is as for `agree`.
    """
    if max_calls is not None and not 1 <= max_calls < math.inf:
        raise InputError(f"--max-calls must be a number of at least 1, not {max_calls}.")
    if max_error is not None and not _LEAST_ERROR <= max_error < 1:
        raise InputError(
            f"--max-error is a share between {_LEAST_ERROR:f} and 1, such as 0.1 for 10%, not {max_error}."
        )
    judged = read_sources(sources, with_outcomes=True, missing=missing)
    people, where = (
        (labels, "The labels") if isinstance(labels, Ratings) else (read_ratings(labels, missing), str(labels))
    )
    matched = match_labels(people, judged, where)
    calibrators = _calibrators(matched, judged, seed, planning=max_calls is not None)
    learner = _learner(calibrators, judged, max_calls, seed)
    with one_thread():
        predictor = learner.learn(max_calls)
        if max_calls is not None and predictor.plan is None:
            logger.warning("No plan was learned: that takes %d labelled items that the judges rated.", FEWEST_LABELS)
            max_calls, predictor = None, learner.learn(None)
        for calibrator in calibrators.values():
            calibrator.rate(learner, predictor, max_calls, max_error)
        assumption = _MARKED if people.has_sampled_column else _ASSUMED
        dimensions = {it.name: it.report(predictor.models.get(key), assumption) for key, it in calibrators.items()}
        plan = None
        if predictor.plan:
            lead = calibrators[predictor.plan.dimension]
            routes = [it.asked for it in lead.predictions.values()]
            prices = {rater: fmean(paid) for rater, paid in judged.prices.items() if paid}
            plan = report_plan(predictor.plan, lead.name, routes, learner, prices)
    return CalibrationReport(
        dimensions=dimensions,
        missing=dict(sorted(judged.ratings.missing.items())),
        plan=plan,
        calibration=_to_save(predictor, {key: it.bound for key, it in calibrators.items() if it.bound}, judged),
        predictions={
            it.name: {item: said.value for item, said in it.predictions.items()} for it in calibrators.values()
        },
        routes=[route for calibrator in calibrators.values() for route in calibrator.routes()],
        misses=_misses(calibrators, judged),
    )


def _calibrators(matched: Mapping[str, Labels], judged: Sources, seed: int, planning: bool) -> dict[str, Calibrator]:
    asides = judged.asides - set(_choosable(judged)) if planning else judged.asides
    dimensions = judged.ratings.dimensions
    votes = {key: it.by_item(leaving_out=asides) for key, it in dimensions.items() if it.numeric or key in matched}
    scores = {key: by_item for key, by_item in votes.items() if dimensions[key].numeric}
    return {
        key: Calibrator(key, matched[key], scores if key in scores else {key: votes[key]}, judged, seed)
        for key in sorted(matched, key=reading_order)
    }


def _choosable(judged: Sources) -> list[str]:
    """The raters that a plan chooses from. Where a ranking has no panel, they are the models behind its reviewer."""
    models = {rater for rater in judged.asides if rater.endswith(AS_LLM)}
    return sorted(models if len(models) > 1 and judged.voters == {SINGLE} else judged.voters)


def _learner(calibrators: Mapping[str, Calibrator], judged: Sources, max_calls: float | None, seed: int) -> Learner:
    raters = sorted(judged.voters) if max_calls is None else _choosable(judged)
    by_persona: dict[str, set[str]] = {}
    for rater, name in name_raters(judged.judges).items():
        if name in raters:
            by_persona.setdefault(rater.judge.persona, set()).add(name)
    personas = list(by_persona.values()) if len(by_persona) > 1 else []
    if max_calls is not None and judged.sometimes_asked:
        raise InputError(
            "--max-calls needs every judge's vote on every item, and these results asked some only in doubt. "
            "Judge the items with a whole jury: with no plan and no --escalate-to."
        )
    if max_calls is not None and max_calls < len(personas):
        raise InputError(
            f"Each of the {len(personas)} personas owes a verdict on every item, so --max-calls must be at least "
            f"{len(personas)}. To do without a persona, leave it out of the results."
        )
    panels = {key: it.panel for key, it in calibrators.items()}
    labels = {key: it.training for key, it in calibrators.items()}
    return Learner(panels, labels, sorted(judged.ratings.items), raters, personas, seed)


def _misses(calibrators: Mapping[str, Calibrator], judged: Sources) -> list[Miss]:
    names = name_raters(judged.judges)
    deciders = sorted(judged.outcomes | {names[Rater(judge)] for judge in judged.judges if not judge.members})
    # Judges that share a persona are rivals, and none of them gives that persona's result.
    if len({judge.persona for judge in judged.judges}) < len(judged.judges):
        deciders = []
    misses: list[Miss] = []
    for key, it in calibrators.items():
        decides = key == VERDICT or VERDICT not in calibrators
        misses += find_misses(it.name, it.panel, it.training, deciders, it.labels.notes, decides)
    return worst_first(misses)


def _to_save(predictor: Predictor, bounds: dict[str, Bound], judged: Sources) -> Calibration:
    across = any(isinstance(model, ScoreModel) and model.across for model in predictor.models.values())
    return Calibration(
        format_version=2 if predictor.plan or bounds or across or judged.sometimes_asked else 1,
        judges=judged.judges,
        raters=sorted(judged.voters | judged.sometimes_asked),
        dimensions=dict(predictor.models),
        plan=predictor.plan,
        bounds=bounds or None,
        sometimes_asked=sorted(judged.sometimes_asked) or None,
    )
