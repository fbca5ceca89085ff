"""A saved calibration, and what it does to one item's results."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from jurat.core.calibration.learned import ItemVotes, LabelModel, Model, Models, ScoreModel
from jurat.core.calibration.plan import Plan
from jurat.core.calibration.raters import (
    AS_LLM,
    VERDICT,
    JudgeIdentity,
    Rater,
    Uncalibrated,
    ballots,
    name_raters,
    rated_as,
)
from jurat.core.judgment import VERDICTS, DimensionScore, Judgment, Stored, Verdict, optional, strictest
from jurat.core.persona import Persona
from jurat.core.result import Result
from jurat.core.scale import Scale, Value
from jurat.core.verdict import apply_rule, overall_score
from jurat.errors import InputError
from jurat.files.fields import fold
from jurat.files.json_files import load_stored, read_json
from jurat.files.writing import digest, write_json
from jurat.plugins import split_model
from jurat.settings import RULES, Options

logger = logging.getLogger(__name__)

_LISTED_NAMES = 6


class CalibratedVerdict(NamedTuple):
    verdict: Verdict
    # The fitted chance that people would give this verdict.
    probability: float


class Bound(Stored):
    max_error: float
    settle_above: float | None = Field(description="The confidence that settles an item. Null settles none.")

    def settles(self, confidence: float) -> bool:
        return self.settle_above is not None and confidence > self.settle_above


class Calibration(Stored):
    format_version: Literal[1, 2] = Field(default=1, description="2 where it holds more than version 1 could apply.")
    judges: list[JudgeIdentity] = Field(description="What it was fitted to. Empty for a ratings table.")
    raters: list[str]
    dimensions: Models = Field(description="By folded name. With a plan, those of its last stage.")
    plan: Plan | None = optional()
    bounds: dict[str, Bound] | None = optional("By folded name.")
    sometimes_asked: list[str] | None = optional("Raters that the fitted results asked only in doubt.")

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.to_json())

    def save(self, path: str | os.PathLike[str]) -> None:
        write_json(Path(path), self.to_json())

    def require_judges(self, judges: Sequence[JudgeIdentity]) -> None:
        """Refuse judges other than those it was fitted to: their errors are not the ones that it learned."""
        running = {name for rater, name in name_raters(judges).items() if not rater.is_outcome}
        if self.judges and set(self.judges) != set(judges):
            raise _other_judges(map(str, self.judges), map(str, judges))
        if set(self.raters) != running:
            raise _other_judges(self.raters, running)
        if not self.judges:
            logger.warning("The calibration was fitted to a ratings table, so its models cannot be checked.")
        for judge in judges:
            if any(old == judge and old.persona_fingerprint != judge.persona_fingerprint for old in self.judges):
                logger.warning(
                    "The persona %s has changed since the calibration was fitted. Run `jurat calibrate` again.",
                    judge.persona,
                )

    def seat(self, options: Options) -> Options:
        """The options with the models that a plan was fitted to, if they name none, or at least the planned ones."""
        juries = {judge.judged_by for judge in self.judges} - {RULES}
        if self.plan is None or len(juries) != 1 or any(_is_panel(judge) for judge in self.judges):
            return options
        fitted = [member.partition("#")[0] for member in juries.pop().split(" + ")]
        planned = {model for model in fitted if any(_names(rater, model) for rater in self.plan.raters)} or set(fitted)
        named = {model if split_model(model)[0] else f"{options.provider}:{model}" for model in options.models}
        if named:
            fits = planned <= named < set(fitted)
        else:
            fits = options.provider is None or any(split_model(model)[0] == options.provider for model in planned)
        return replace(options, model=fitted, samples=1) if fits else options

    def name_raters(self, judges: Sequence[JudgeIdentity]) -> dict[Rater, str]:
        """As the fit knows them. A plan from a ranking names the models that stand behind its one reviewer."""
        planned = self.plan.raters if self.plan else ()
        return {it: name + AS_LLM if name + AS_LLM in planned else name for it, name in name_raters(judges).items()}

    def votes(self, results: Sequence[Result]) -> ItemVotes:
        judges = [JudgeIdentity.of(result) for result in results]
        names = self.name_raters(judges)
        votes: dict[str, dict[str, float | str]] = {}
        for judge, result in zip(judges, results, strict=True):
            for member, ballot in ballots(result).items():
                for dimension, value in (ballot or {}).items():
                    votes.setdefault(fold(dimension), {})[names[Rater(judge, member)]] = value
        return votes

    def models_for(self, votes: ItemVotes) -> Models:
        return self.plan.follow(votes)[1].dimensions if self.plan else self.dimensions

    def settles(self, votes: ItemVotes) -> bool:
        """Whether the bound covers the item: its verdict, or where none was labelled, each labelled dimension."""
        bounds, models = self.bounds or {}, self.models_for(votes)
        return all(
            key in models and bounds[key].settles(models[key].confidence(key, votes))
            for key in ([VERDICT] if VERDICT in bounds else bounds)
        )

    def recommend(self, votes: Mapping[str, Verdict]) -> CalibratedVerdict | None:
        """The learned verdict. None if there is none, a rater is missing, or the labels seldom met such a vote."""
        model = self.models_for({VERDICT: votes}).get(VERDICT)
        if not isinstance(model, LabelModel):
            return None
        # A ratings table holds a jury's members, but not what the jury made of their votes.
        counted = model.weights if self.plan else {*self.raters, *model.weights}
        votes = {rater: vote for rater, vote in votes.items() if rater in counted}
        if not model.knows(votes, excused=self.sometimes_asked or ()):
            return None
        label, probabilities = model.predict(VERDICT, {VERDICT: votes}), model.probabilities(votes) or {}
        return next((CalibratedVerdict(known, probabilities[known]) for known in VERDICTS if known == label), None)

    def apply(self, results: Sequence[Result], personas: Iterable[Persona]) -> list[Result]:
        """One item's results under all its personas, with corrected scores and the learned verdict.

        A Failure stays as it is. Where a persona or a member failed, or any issue is critical, nothing gets milder.
        """
        results = [_restored(result) for result in results]
        judgments = {result.persona: result.judgment for result in results if result.judgment}
        complete = all(result.complete for result in results)
        may_soften = complete and not any(
            issue.severity == "critical" for judgment in judgments.values() for issue in judgment.issues
        )
        votes = self.votes(results)
        models = self.models_for(votes)
        rubrics = {persona.name: persona for persona in personas}
        corrected = {
            name: _with_corrected_scores(judgment, rubrics[name], models, votes, may_soften)
            for name, judgment in judgments.items()
        }
        learned = self.recommend(votes.get(VERDICT, {}))  # type: ignore[arg-type]
        if learned:
            verdicts = _follow(learned.verdict, judgments)
        elif VERDICT in self.dimensions:
            verdicts = {name: judgment.overall_verdict for name, judgment in judgments.items()}
        else:
            verdicts = {name: _ruled_again(judgments[name], corrected[name], rubrics[name]) for name in judgments}
        if not may_soften:
            verdicts = {name: strictest(verdicts[name], it.overall_verdict) for name, it in judgments.items()}
        # The bound speaks of the learned verdict, and of no other.
        as_learned = VERDICT not in models or (learned and learned.verdict == strictest("pass", *verdicts.values()))
        needs_person = True if self.bounds and not (complete and as_learned and self.settles(votes)) else None
        for name, before in judgments.items():
            record = {"fingerprint": self.fingerprint, **Uncalibrated.of(before).to_json()}
            if learned:
                record |= {"learned_verdict": learned.verdict, "probability": round(learned.probability, 3)}
            update = {"overall_verdict": verdicts[name], "calibration": record, "needs_person": needs_person}
            corrected[name] = corrected[name].model_copy(update=update)
        return [
            it.model_copy(update={"judgment": corrected[it.persona], "needs_person": needs_person})
            if it.judgment
            else it
            for it in results
        ]


def load_calibration(path: str | os.PathLike[str]) -> Calibration:
    return load_stored(Calibration, read_json(Path(path)), f"The calibration {path}")


def calibration_for(judges: Sequence[JudgeIdentity], options: Options) -> Calibration | None:
    """The calibration that the options name. Raises InputError if it was fitted to other judges."""
    if options.calibration is None:
        return None
    calibration = load_calibration(options.calibration)
    calibration.require_judges(judges)
    if options.escalate_to and not calibration.sometimes_asked:
        raise InputError(
            f"The calibration {options.calibration} was fitted to results without --escalate-to. "
            "Leave that out, or run `jurat calibrate` on results with it."
        )
    return calibration


def _is_panel(judge: JudgeIdentity) -> bool:
    """Whether it has reviewers, whose models the settings may choose one by one."""
    return len(judge.members) > 1 and " + ".join(judge.members) != judge.judged_by


def _names(rater: str, model: str) -> bool:
    name = rater.removesuffix(AS_LLM).partition("#")[0]
    return name == model or name.endswith(f"/{model}")


def _other_judges(fitted: Iterable[str], running: Iterable[str]) -> InputError:
    def listed(names: Iterable[str]) -> str:
        ordered = sorted(names)
        more = f" and {len(ordered) - _LISTED_NAMES} more" if len(ordered) > _LISTED_NAMES else ""
        return "; ".join(ordered[:_LISTED_NAMES]) + more

    return InputError(
        f"The calibration was fitted to other personas or models: {listed(fitted)}. This run has: {listed(running)}. "
        "Use the same ones, or run `jurat calibrate` on results of these."
    )


def _with_corrected_scores(
    judgment: Judgment, persona: Persona, models: Models, votes: ItemVotes, may_soften: bool
) -> Judgment:
    capped = {
        fold(rated_as(issue.dimension)) for issue in judgment.issues if issue.source == "check" and issue.dimension
    }
    dimensions = dict(judgment.rubric_dimensions)
    for name, rated in judgment.rubric_dimensions.items():
        key, scale = fold(rated_as(name)), judgment.scale_of(name)
        if key in models and (value := _corrected(models[key], key, votes, scale)) is not None:
            corrected = DimensionScore.of(value, scale, rated.reasoning)
            if corrected.score < rated.score or (corrected.score > rated.score and may_soften and key not in capped):
                dimensions[name] = corrected
    if dimensions == judgment.rubric_dimensions:
        return judgment
    update = {"rubric_dimensions": dimensions, "overall_score": overall_score(dimensions, persona)}
    return judgment.model_copy(update=update)


def _corrected(model: Model, key: str, votes: ItemVotes, scale: Scale) -> Value | None:
    """The fit's answer on the persona's scale. None if it has none, or was fitted on another scale."""
    if isinstance(model, ScoreModel) == bool(scale.labels) or not model.confidence(key, votes):
        return None
    if isinstance(model, ScoreModel):
        # A fit on a longer scale would put every item at the top of this one.
        fits = model.highest <= scale.highest
        return scale.value_at(scale.score_of(model.predict(key, votes) or 0)) if fits else None
    own = {rater: vote for rater, vote in votes[key].items() if rater in model.weights}
    return scale.read(model.predict(key, {key: own}) or "")


def _restored(result: Result) -> Result:
    """The result as it was before any earlier calibration, so that corrections never pile up."""
    if result.judgment is None or result.judgment.calibration is None:
        return result
    before = Uncalibrated.of(result.judgment)
    dimensions = dict(result.judgment.rubric_dimensions)
    for name, rated in dimensions.items():
        if (value := before.uncalibrated_dimensions.get(name, rated.answer)) != rated.answer:
            dimensions[name] = DimensionScore.of(value, result.judgment.scale_of(name), rated.reasoning)
    original = {
        "rubric_dimensions": dimensions,
        "overall_verdict": before.uncalibrated_verdict,
        "overall_score": before.uncalibrated_score,
        "calibration": None,
    }
    return result.model_copy(update={"judgment": result.judgment.model_copy(update=original)})


def _follow(learned: Verdict, judgments: Mapping[str, Judgment]) -> dict[str, Verdict]:
    """The least change that makes the strictest of the personas' verdicts the learned one."""
    worst = strictest("pass", *(judgment.overall_verdict for judgment in judgments.values()))
    return {
        name: learned
        if judgment.overall_verdict == worst
        else min(judgment.overall_verdict, learned, key=VERDICTS.index)
        for name, judgment in judgments.items()
    }


def _ruled_again(before: Judgment, after: Judgment, persona: Persona) -> Verdict:
    """The verdict on the corrected scores. One that the model or jury made stricter than its scores stays so."""
    old, new = (apply_rule(judgment.rubric_dimensions, judgment.issues, persona) for judgment in (before, after))
    return new if old == before.overall_verdict else strictest(new, before.overall_verdict)
