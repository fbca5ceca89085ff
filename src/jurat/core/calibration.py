"""A saved calibration, and what it does to one item's results."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from jurat.core.judgment import (
    VERDICTS,
    DimensionScore,
    Judgment,
    Stored,
    Verdict,
    strictest,
)
from jurat.core.learned import LabelModel, Model, ScoreModel
from jurat.core.persona import Persona
from jurat.core.raters import VERDICT, JudgeIdentity, Rater, Uncalibrated, ballots, name_raters
from jurat.core.result import Result
from jurat.core.scale import STANDARD
from jurat.core.verdict import apply_rule, overall_score
from jurat.errors import InputError
from jurat.files.fields import fold
from jurat.files.json_files import load_stored, read_json
from jurat.files.writing import digest, write_json
from jurat.settings import Options

logger = logging.getLogger(__name__)

_LISTED_NAMES = 6


class CalibratedVerdict(NamedTuple):
    verdict: Verdict
    # The fitted chance that people would give this verdict.
    probability: float


class Calibration(Stored):
    format_version: Literal[1] = 1
    judges: list[JudgeIdentity] = Field(description="What it was fitted to. Empty for a ratings table.")
    raters: list[str]
    dimensions: dict[str, Annotated[Model, Field(discriminator="kind")]] = Field(description="By folded name.")

    @property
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

    def recommend(self, votes: Mapping[str, Verdict]) -> CalibratedVerdict | None:
        """The learned verdict. None if there is none, a rater is missing, or the labels seldom met such a vote."""
        model = self.dimensions.get(VERDICT)
        if not isinstance(model, LabelModel):
            return None
        # A ratings table holds a jury's members, but not what the jury made of their votes.
        votes = {rater: vote for rater, vote in votes.items() if rater in self.raters or rater in model.weights}
        if not model.knows(votes):
            return None
        label, probabilities = model.predict(votes), model.probabilities(votes) or {}
        return next((CalibratedVerdict(known, probabilities[known]) for known in VERDICTS if known == label), None)

    def apply(self, results: Sequence[Result], personas: Iterable[Persona]) -> list[Result]:
        """One item's results under all its personas, with corrected scores and the learned verdict.

        A Failure stays as it is. Where a persona or a member failed, or any issue is critical, nothing gets milder.
        """
        results = [_restored(result) for result in results]
        judgments = {result.persona: result.judgment for result in results if result.judgment}
        may_soften = all(result.complete for result in results) and not any(
            issue.severity == "critical" for judgment in judgments.values() for issue in judgment.issues
        )
        votes = _votes(results)
        rubrics = {persona.name: persona for persona in personas}
        corrected = {
            name: self._with_corrected_scores(judgment, rubrics[name], votes, may_soften)
            for name, judgment in judgments.items()
        }
        learned = self.recommend(votes.get(VERDICT, {}))  # type: ignore[arg-type]
        if learned:
            verdicts = _follow(learned.verdict, judgments)
        elif VERDICT in self.dimensions:
            verdicts = {name: judgment.overall_verdict for name, judgment in judgments.items()}
        else:
            verdicts = {name: _ruled_again(judgments[name], corrected[name], rubrics[name]) for name in judgments}
        fingerprint = self.fingerprint
        for name, before in judgments.items():
            verdict = verdicts[name] if may_soften else strictest(verdicts[name], before.overall_verdict)
            record = {"fingerprint": fingerprint, **Uncalibrated.of(before).to_json()}
            if learned:
                record |= {"learned_verdict": learned.verdict, "probability": round(learned.probability, 3)}
            corrected[name] = corrected[name].model_copy(update={"overall_verdict": verdict, "calibration": record})
        return [result.model_copy(update={"judgment": corrected.get(result.persona)}) for result in results]

    def _with_corrected_scores(
        self, judgment: Judgment, persona: Persona, votes: Mapping[str, Mapping[str, float | str]], may_soften: bool
    ) -> Judgment:
        capped = {fold(issue.dimension) for issue in judgment.issues if issue.source == "check" and issue.dimension}
        scores = {}
        for name, rated in judgment.rubric_dimensions.items():
            model = self.dimensions.get(fold(name))
            predicted = model.predict(votes[fold(name)]) if isinstance(model, ScoreModel) else None
            if predicted is not None and name != VERDICT:
                ceiling = STANDARD.highest if may_soften and fold(name) not in capped else rated.score
                scores[name] = min(STANDARD.nearest(predicted), ceiling)
        dimensions = _rescored(judgment, scores)
        if dimensions == judgment.rubric_dimensions:
            return judgment
        update = {"rubric_dimensions": dimensions, "overall_score": overall_score(dimensions, persona)}
        return judgment.model_copy(update=update)


def load_calibration(path: str | os.PathLike[str]) -> Calibration:
    return load_stored(Calibration, read_json(Path(path)), f"The calibration {path}")


def calibration_for(judges: Sequence[JudgeIdentity], options: Options) -> Calibration | None:
    """The calibration that the options name. Raises InputError if it was fitted to other judges."""
    if options.calibration is None:
        return None
    calibration = load_calibration(options.calibration)
    calibration.require_judges(judges)
    return calibration


def _other_judges(fitted: Iterable[str], running: Iterable[str]) -> InputError:
    def listed(names: Iterable[str]) -> str:
        ordered = sorted(names)
        more = f" and {len(ordered) - _LISTED_NAMES} more" if len(ordered) > _LISTED_NAMES else ""
        return "; ".join(ordered[:_LISTED_NAMES]) + more

    return InputError(
        f"The calibration was fitted to other personas or models: {listed(fitted)}. This run has: {listed(running)}. "
        "Use the same ones, or run `jurat calibrate` on results of these."
    )


def _votes(results: Sequence[Result]) -> dict[str, dict[str, float | str]]:
    """By folded dimension, then by rater."""
    judges = [JudgeIdentity.of(result) for result in results]
    names = name_raters(judges)
    votes: dict[str, dict[str, float | str]] = {}
    for judge, result in zip(judges, results, strict=True):
        for member, ballot in ballots(result).items():
            for dimension, value in (ballot or {}).items():
                votes.setdefault(fold(dimension), {})[names[Rater(judge, member)]] = value
    return votes


def _rescored(judgment: Judgment, scores: Mapping[str, int]) -> dict[str, DimensionScore]:
    return {
        name: DimensionScore(score=scores.get(name, rated.score), reasoning=rated.reasoning)
        for name, rated in judgment.rubric_dimensions.items()
    }


def _restored(result: Result) -> Result:
    """The result as it was before any earlier calibration, so that corrections never pile up."""
    if result.judgment is None or result.judgment.calibration is None:
        return result
    before = Uncalibrated.of(result.judgment)
    original = {
        "rubric_dimensions": _rescored(result.judgment, before.uncalibrated_dimensions),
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
