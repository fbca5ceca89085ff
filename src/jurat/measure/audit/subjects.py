"""The judges under audit, and the three verdicts that one reply gives: the checks', the model's and both."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from jurat.core.check import Checked
from jurat.core.item import Item
from jurat.core.judge import Judge
from jurat.core.judgment import BAD_ITEM, DimensionScore, Failure, Judgment, Review, Verdict, strictest
from jurat.core.persona import Persona
from jurat.core.scale import STANDARD
from jurat.core.verdict import apply_rule, cap_of, judgment_from_checks, judgment_from_reviews, overall_score
from jurat.errors import InputError
from jurat.measure.audit.report import Verdicts
from jurat.settings import Options

_NO_OBJECTION = DimensionScore(score=STANDARD.highest, reasoning="No check covers it.")
_NOTHING_CHECKED = Checked([], {})


@dataclass(frozen=True, eq=False)
class Subject:
    """One persona with one model, or with none. `without` is a dimension that has been left out of it."""

    judge: Judge
    # Its persona has no checks, so that a judgment from it is the model's own view.
    model_judge: Judge
    without: str | None = None

    @property
    def persona(self) -> Persona:
        return self.judge.persona

    @property
    def model(self) -> str:
        """`rules`, or PROVIDER:MODEL however many times it is sampled."""
        members = self.model_judge.members
        return members[0].name.removesuffix("#1") if members else self.model_judge.judged_by

    @property
    def has_model(self) -> bool:
        return bool(self.model_judge.members)

    def check(self, item: Item | InputError) -> Checked | Failure:
        checked = self.judge.bad_item(item) if isinstance(item, InputError) else self.judge.check(item)
        if isinstance(checked, Failure) and checked.kind == BAD_ITEM:
            return checked.model_copy(
                update={"remedy": "Change the defect so that it leaves an item that can be read."}
            )
        return checked

    def verdict_of_checks(self, checked: Checked) -> Verdict:
        """The verdict if nothing but the checks objected. With no model, it is that of `jurat batch`."""
        persona = self.persona
        if not self.has_model:
            return judgment_from_checks(checked, persona).overall_verdict
        names = list(persona.dimensions or checked.dimensions)
        if not _any_counts(names, persona):
            # A persona need not list its dimensions, and the rule needs one to take a mean of.
            names.append("")
        covered = replace(checked, dimensions=dict.fromkeys(names, _NO_OBJECTION) | checked.dimensions)
        return apply_rule({name: cap_of(name, covered, persona) for name in names}, checked.issues, persona)

    def verdicts(self, checked: Checked, by_model: Judgment | None) -> Verdicts:
        checks = self.verdict_of_checks(checked)
        if by_model is None:
            return Verdicts(checks=checks, model=None, both=checks)
        views: Sequence[Judgment | Review] = by_model.standing_reviews or (by_model,)
        reviews = [self._review(view) for view in views]
        model, both = (judgment_from_reviews(reviews, it, self.persona) for it in (_NOTHING_CHECKED, checked))
        return Verdicts(checks=checks, model=model.overall_verdict, both=both.overall_verdict)

    def _review(self, view: Judgment | Review) -> Review:
        kept = {name: scored for name, scored in view.rubric_dimensions.items() if name != self.without}
        # If the model scored what it was told to leave out, neither that score nor its own verdict stands.
        overruled = self.without in view.rubric_dimensions and _any_counts(list(kept), self.persona)
        dimensions = kept if overruled else view.rubric_dimensions
        by_rule = apply_rule(dimensions, view.issues, self.persona)
        return Review(
            reviewer=view.reviewer if isinstance(view, Review) else self.model,
            status="ok",
            overall_verdict=by_rule if overruled else strictest(by_rule, view.overall_verdict or by_rule),
            overall_score=overall_score(dimensions, self.persona),
            rubric_dimensions=dimensions,
            issues=view.issues,
            summary=view.summary,
        )


def subjects_of(persona: Persona, options: Options) -> list[Subject]:
    """One for each model. Here several models are compared, and form no jury."""
    each_alone = [replace(options, model=model) for model in options.models] or [options]
    subjects = (_seat(persona, alone) for alone in each_alone)
    return list({subject.model: subject for subject in subjects}.values())


def ablations(subject: Subject) -> Iterator[Subject]:
    """The judge without each dimension in turn: without its score, its checks, and the model's attention to it."""
    persona = subject.persona
    if len(persona.dimensions) < 2:
        raise InputError(
            f"--ablate leaves out one dimension at a time, and the persona '{persona.name}' lists fewer than two. "
            f"List them under dimensions in {persona.folder / 'persona.yaml'}."
        )
    for dimension in persona.dimensions:
        others = tuple(name for name in persona.dimensions if name != dimension)
        checklist = tuple(question for question in persona.checklist if question.name != dimension)
        if _any_counts(others, persona) and (not checklist or any(question.points > 0 for question in checklist)):
            checks = tuple(bound for bound in persona.checks if bound.dimension != dimension)
            without = replace(persona, dimensions=others, checks=checks, checklist=checklist)
            yield _seat(without, subject.model_judge.options, dimension)


def _seat(persona: Persona, options: Options, without: str | None = None) -> Subject:
    brief = (
        f"Judge as if your rubric had no dimension named {without}. Do not score it, and let nothing that only it "
        "covers raise an issue or move your verdict."
    )
    options = replace(options, calibration=None)
    judge, model_judge = Judge(persona, options), Judge(replace(persona, checks=()), options, checks_only=True)
    model_judge.brief = brief if without else ""
    if judge.members:
        model_judge.withholding = judge.withholding  # So that it warns once.
    return Subject(judge, model_judge, without)


def _any_counts(dimensions: Sequence[str], persona: Persona) -> bool:
    return any(persona.weight(name) for name in dimensions)
