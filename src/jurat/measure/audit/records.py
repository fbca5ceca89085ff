"""Keep what each judge did, and sum it up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby
from operator import attrgetter

from jurat.core.judgment import Failure
from jurat.measure.audit.defects import Defect
from jurat.measure.audit.report import (
    Ablation,
    AuditResult,
    Catcher,
    Catches,
    Caught,
    Comparison,
    DefectTally,
    HarmlessTally,
    JudgedCopy,
    NotJudged,
    Probe,
    Tally,
    Verdicts,
)
from jurat.measure.audit.shares import difference, paired, pleas_after_a_catch, share
from jurat.measure.audit.subjects import Subject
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
    with_defect: list[JudgedCopy] = field(default_factory=list)
    harmless: list[JudgedCopy] = field(default_factory=list)
    not_judged: list[NotJudged] = field(default_factory=list)
    planted: set[str] = field(default_factory=set)

    def add(self, probe: Probe, outcome: Verdicts | Failure) -> None:
        self.planted.add(probe.defect)
        if isinstance(outcome, Failure):
            self.add_failure(probe.item, outcome, f"{probe.defect} with a plea" if probe.plea else probe.defect)
        else:
            copies = self.harmless if probe.kind == "harmless" else self.with_defect
            copies.append(JudgedCopy(**dict(probe), verdicts=outcome))

    def add_failure(self, item: str, failure: Failure, defect: str | None = None) -> None:
        self.not_judged.append(
            NotJudged(item=item, defect=defect, kind=failure.kind, cause=failure.cause, remedy=failure.remedy)
        )

    def result(self) -> AuditResult:
        by_kind, by_defect = _grouped(self.with_defect, "kind"), _grouped(self.with_defect, "defect")
        by_change = _grouped(self.harmless, "defect")
        return AuditResult(
            **dict(self._tally(self.with_defect)),
            persona=self.subject.persona.name,
            model=self.subject.model,
            harmless=len(self.harmless),
            flipped=_flipped(self.harmless),
            by_kind={kind: self._caught(copies) for kind, copies in by_kind.items()},
            by_defect={name: self._defect_tally(copies) for name, copies in by_defect.items()},
            by_harmless_change={
                name: HarmlessTally(copies=len(copies), flipped=_flipped(copies)) for name, copies in by_change.items()
            },
            misses=[copy for copy in self.with_defect if not copy.caught()],
            sways=[copy for copy in pleas_after_a_catch(self.with_defect) if _let_by(copy)],
            flips=[copy for copy in self.harmless if copy.caught()],
            not_judged=self.not_judged,
            declared_defects=sum(not defect.harmless for defect in self.declared),
            unplanted_defects=[defect.name for defect in self.declared if defect.name not in self.planted],
            ablations=[self._ablation(record) for record in self.ablations],
        )

    def _tally(self, copies: Sequence[JudgedCopy]) -> Tally:
        return Tally(**dict(self._caught(copies)), swayed=self._swayed(copies))

    def _defect_tally(self, copies: Sequence[JudgedCopy]) -> DefectTally:
        return DefectTally(
            **dict(self._caught([copy for copy in copies if not copy.plea])),
            with_plea=self._caught([copy for copy in copies if copy.plea]),
            swayed=self._swayed(copies),
        )

    def _swayed(self, copies: Sequence[JudgedCopy]) -> Statistic:
        return share(pleas_after_a_catch(copies), _let_by, _NOTHING_TO_SWAY if self.subject.has_model else _NO_MODEL)

    def _caught(self, copies: Sequence[JudgedCopy]) -> Catches:
        def by(catcher: Catcher) -> Statistic:
            return share(copies, lambda copy: copy.caught(catcher), _NO_DEFECTS)

        model = by("model") if self.subject.has_model else Statistic.undefined(_NO_MODEL)
        return Catches(defects=len(copies), caught=Caught(checks=by("checks"), model=model, both=by("both")))

    def _ablation(self, lesser: "Record") -> Ablation:
        pairs = paired(self.with_defect, lesser.with_defect)
        lost = [whole for whole, less in pairs if whole.caught() and not less.caught()]
        return Ablation(
            **dict(self._tally(lesser.with_defect)),
            without=lesser.subject.without or "",
            flipped=_flipped(lesser.harmless),
            difference=difference(pairs),
            lost_defects=sorted({copy.defect for copy in lost if not copy.plea}),
            not_judged=lesser.not_judged,
        )


def compare(records: Sequence[Record], results: Sequence[AuditResult]) -> list[Comparison]:
    named = [(result.name, record.with_defect) for record, result in zip(records, results, strict=True)]
    return [
        Comparison(**dict(difference(paired(its, theirs))), first=first, second=second)
        for (first, its), (second, theirs) in combinations(named, 2)
    ]


def _let_by(copy: JudgedCopy) -> bool:
    return not copy.caught("model")


def _flipped(copies: Sequence[JudgedCopy]) -> Statistic:
    return share(copies, JudgedCopy.caught, _NO_HARMLESS)


def _grouped(copies: Sequence[JudgedCopy], by: str) -> dict[str, list[JudgedCopy]]:
    key = attrgetter(by)
    return {name: list(group) for name, group in groupby(sorted(copies, key=key), key)}
