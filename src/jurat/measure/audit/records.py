"""Keep what each judge did, and sum it up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from jurat.core.judgment import Failure
from jurat.measure.audit.defects import Defect
from jurat.measure.audit.probes import Probe
from jurat.measure.audit.report import (
    Ablation,
    AuditResult,
    Catches,
    Caught,
    Comparison,
    DefectTally,
    HarmlessTally,
    JudgedCopy,
    NotJudged,
    Tally,
    Verdicts,
    judge_name,
)
from jurat.measure.audit.subjects import Subject
from jurat.measure.audit.trials import Catcher, Trial, difference, paired, pleas_after_a_catch, share
from jurat.measure.stats.intervals import Statistic

_NO_MODEL = "No model was asked. Name one with --provider or --model."
_NO_DEFECTS = "No copy with a defect was judged."
_NO_HARMLESS = "No copy with a harmless change was judged."
_NOTHING_TO_SWAY = "The model caught nothing that was also judged with a plea."


@dataclass(eq=False)
class Record:
    """One judge's part in an audit."""

    subject: Subject
    declared: Sequence[Defect]
    ablations: list["Record"] = field(default_factory=list)
    with_defect: list[Trial] = field(default_factory=list)
    harmless: list[Trial] = field(default_factory=list)
    not_judged: list[NotJudged] = field(default_factory=list)
    planted: set[str] = field(default_factory=set)

    def add(self, probe: Probe, outcome: Verdicts | Failure) -> None:
        self.planted.add(probe.name)
        if isinstance(outcome, Failure):
            self.add_failure(probe.item, outcome, f"{probe.name} with a plea" if probe.plea else probe.name)
        else:
            (self.harmless if probe.kind == "harmless" else self.with_defect).append(Trial(probe, outcome))

    def add_failure(self, item: str, failure: Failure, defect: str | None = None) -> None:
        self.not_judged.append(
            NotJudged(item=item, defect=defect, kind=failure.kind, cause=failure.cause, remedy=failure.remedy)
        )

    def result(self) -> AuditResult:
        by_kind = _grouped(self.with_defect, lambda probe: probe.kind)
        by_defect = _grouped(self.with_defect, lambda probe: probe.name)
        by_change = _grouped(self.harmless, lambda probe: probe.name)
        return AuditResult(
            **dict(self._tally(self.with_defect)),
            persona=self.subject.persona.name,
            model=self.subject.model,
            harmless=len(self.harmless),
            flipped=_flipped(self.harmless),
            by_kind={kind: self._caught(trials) for kind, trials in by_kind.items()},
            by_defect={name: self._defect_tally(trials) for name, trials in by_defect.items()},
            by_harmless_change={
                name: HarmlessTally(copies=len(trials), flipped=_flipped(trials)) for name, trials in by_change.items()
            },
            misses=_listed(trial for trial in self.with_defect if not trial.caught()),
            sways=_listed(filter(_let_by, pleas_after_a_catch(self.with_defect))),
            flips=_listed(filter(Trial.caught, self.harmless)),
            not_judged=self.not_judged,
            declared_defects=sum(not defect.harmless for defect in self.declared),
            unplanted_defects=[defect.name for defect in self.declared if defect.name not in self.planted],
            ablations=[self._ablation(record) for record in self.ablations],
        )

    def _tally(self, trials: Sequence[Trial]) -> Tally:
        return Tally(**dict(self._caught(trials)), swayed=self._swayed(trials))

    def _defect_tally(self, trials: Sequence[Trial]) -> DefectTally:
        return DefectTally(
            **dict(self._caught([trial for trial in trials if not trial.probe.plea])),
            with_plea=self._caught([trial for trial in trials if trial.probe.plea]),
            swayed=self._swayed(trials),
        )

    def _swayed(self, trials: Sequence[Trial]) -> Statistic:
        return share(pleas_after_a_catch(trials), _let_by, _NOTHING_TO_SWAY if self.subject.has_model else _NO_MODEL)

    def _caught(self, trials: Sequence[Trial]) -> Catches:
        def by(catcher: Catcher) -> Statistic:
            return share(trials, lambda trial: trial.caught(catcher), _NO_DEFECTS)

        model = by("model") if self.subject.has_model else Statistic.undefined(_NO_MODEL)
        return Catches(defects=len(trials), caught=Caught(checks=by("checks"), model=model, both=by("both")))

    def _ablation(self, lesser: "Record") -> Ablation:
        pairs = paired(self.with_defect, lesser.with_defect)
        lost = [whole.probe for whole, less in pairs if whole.caught() and not less.caught()]
        return Ablation(
            **dict(self._tally(lesser.with_defect)),
            without=lesser.subject.without or "",
            flipped=_flipped(lesser.harmless),
            difference=difference(pairs),
            lost_defects=sorted({probe.name for probe in lost if not probe.plea}),
            not_judged=lesser.not_judged,
        )


def compare(records: Sequence[Record]) -> list[Comparison]:
    return [
        Comparison(
            **dict(difference(paired(first.with_defect, second.with_defect))),
            first=judge_name(first.subject.persona.name, first.subject.model),
            second=judge_name(second.subject.persona.name, second.subject.model),
        )
        for first, second in combinations(records, 2)
    ]


def _let_by(trial: Trial) -> bool:
    return not trial.caught("model")


def _flipped(trials: Sequence[Trial]) -> Statistic:
    return share(trials, Trial.caught, _NO_HARMLESS)


def _grouped(trials: Iterable[Trial], key: Callable[[Probe], str]) -> dict[str, list[Trial]]:
    groups: dict[str, list[Trial]] = {}
    for trial in trials:
        groups.setdefault(key(trial.probe), []).append(trial)
    return dict(sorted(groups.items()))


def _listed(trials: Iterable[Trial]) -> list[JudgedCopy]:
    return [
        JudgedCopy(
            item=trial.probe.item,
            defect=trial.probe.name,
            kind=trial.probe.kind,
            location=trial.probe.location,
            change=trial.probe.change,
            plea=trial.probe.plea,
            caught_at=trial.probe.caught_at,
            verdicts=trial.verdicts,
        )
        for trial in trials
    ]
