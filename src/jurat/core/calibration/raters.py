"""The raters in a set of results: who they are, what to call them, and how each voted."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from jurat.core.judgment import Judgment, Review, Stored, Verdict
from jurat.core.result import Result
from jurat.core.scale import Value
from jurat.files.fields import fold
from jurat.files.json_files import load_stored

VERDICT = "verdict"
# The dimension that holds the verdict on which people who differed have settled.
SETTLED = "settled_verdict"
# Follows the name of a model that a ranking's one reviewer consulted.
AS_LLM = " (LLM)"
ONE_ITEM = "One item cannot tell agreement from chance, so kappa and alpha are undefined."

# One rater's verdict and scores on one item, by dimension.
Ballot = dict[str, float | str]

_AND = " + "


@dataclass(frozen=True)
class JudgeIdentity:
    """A persona and what judged with it.

    `members` names a panel's reviewers, in any order. A jury's members may be left out: `judged_by` lists them.
    """

    persona: str
    persona_fingerprint: str = field(default="", compare=False)
    judged_by: str = ""
    members: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        models = sorted(self.judged_by.split(_AND))
        object.__setattr__(self, "judged_by", _AND.join(models))
        object.__setattr__(self, "members", tuple(sorted(self.members or (models if len(models) > 1 else ()))))

    @classmethod
    def of(cls, result: Result) -> Self:
        """It is the same for every item, whichever of the members were asked."""
        judgment, judged_by = result.judgment, result.outcome.judged_by
        members = tuple(review.reviewer for review in (judgment and judgment.panel_reviews) or ())
        if judgment and (judgment.not_asked or judgment.escalated):
            members += tuple(judgment.not_asked or ())
            judged_by = _AND.join(members)
        return cls(result.persona, result.persona_fingerprint, judged_by, members)

    def __str__(self) -> str:
        others = [member for member in self.members if member not in self.judged_by.split(_AND)]
        return f"{self.persona} by {self.judged_by}" + (f" ({', '.join(others)})" if others else "")


class Rater(NamedTuple):
    """One member of a judge, or with no member the judge as a whole."""

    judge: JudgeIdentity
    member: str | None = None

    @property
    def is_outcome(self) -> bool:
        """Whether this is what a jury made of its members' votes, and so no opinion of its own."""
        return self.member is None and bool(self.judge.members)


class Uncalibrated(Stored):
    """What a judgment said before a calibration changed it. It stands in Judgment.calibration."""

    uncalibrated_verdict: Verdict
    uncalibrated_score: float
    uncalibrated_dimensions: dict[str, Value]

    @classmethod
    def of(cls, judgment: Judgment) -> Self:
        if judgment.calibration:
            return load_stored(cls, judgment.calibration, f"The calibration in a judgment by {judgment.judge_persona}")
        return cls(
            uncalibrated_verdict=judgment.overall_verdict,
            uncalibrated_score=judgment.overall_score,
            uncalibrated_dimensions={name: rated.answer for name, rated in judgment.rubric_dimensions.items()},
        )


def name_raters(judges: Iterable[JudgeIdentity]) -> dict[Rater, str]:
    """Every rater of these judges, under the shortest name that no other rater could have."""
    distinct = list(dict.fromkeys(judges))
    one_persona = len({judge.persona for judge in distinct}) == 1
    raters = [Rater(judge, member) for judge in distinct for member in (None, *judge.members)]
    choices = {rater: _possible_names(rater, one_persona) for rater in raters}
    claims = Counter(fold(name) for names in choices.values() for name in names)
    return {
        rater: next((name for name in names if claims[fold(name)] == 1), names[-1]) for rater, names in choices.items()
    }


def _possible_names(rater: Rater, one_persona: bool) -> list[str]:
    judge = rater.judge
    if rater.member is not None:
        short = rater.member if one_persona else f"{judge.persona}/{rater.member}"
        return [short, f"{short} ({judge.judged_by})", f"{rater.member} in {judge}"]
    if judge.members:
        return [f"{judge.persona} (jury)", str(judge)]
    return [judge.persona, f"{judge.persona}/{judge.judged_by}"]


def rated_as(dimension: str) -> str:
    """A persona's dimension as ratings name it. Two names are taken there by the verdict on the whole item."""
    return f"{dimension} (dimension)" if fold(dimension) in (VERDICT, SETTLED) else dimension


def ballots(result: Result) -> Mapping[str | None, Ballot | None]:
    """Each jury member's ballot, and under None the judgment's own, before any calibration. A failure is None."""
    judgment = result.judgment
    if judgment is None:
        return dict.fromkeys((None, *JudgeIdentity.of(result).members))
    own = ballot_of(judgment)
    if judgment.calibration:
        before = Uncalibrated.of(judgment)
        own = _ballot(before.uncalibrated_dimensions, before.uncalibrated_verdict)
    return dict([(None, own), *((review.reviewer, ballot_of(review)) for review in judgment.panel_reviews or ())])


def prices(result: Result) -> dict[str | None, float]:
    """What each rater's ballot cost in US dollars, where that is known. The keys are those of `ballots`."""
    telemetry = result.telemetry
    if JudgeIdentity.of(result).members:
        return dict((telemetry.member_costs_usd or {}).items())
    if telemetry.member_costs_usd:
        return {None: sum(telemetry.member_costs_usd.values())}
    return (
        {} if telemetry.cached or telemetry.cost_usd_equiv is None or result.error else {None: telemetry.cost_usd_equiv}
    )


def asked_only_in_doubt(judgment: Judgment) -> list[str]:
    """The members that this judgment shows not to be asked about every item."""
    return judgment.not_asked or ([judgment.judged_by] if judgment.escalated and not judgment.failed_members else [])


def ballot_of(view: Judgment | Review) -> Ballot | None:
    if view.overall_verdict is None:
        return None
    return _ballot({name: rated.answer for name, rated in view.rubric_dimensions.items()}, view.overall_verdict)


def _ballot(answers: Mapping[str, Value], verdict: Verdict) -> Ballot:
    """Labels are in lower case, as a ratings table gives them."""
    scores = {rated_as(name): it.lower() if isinstance(it, str) else it for name, it in answers.items()}
    return {**scores, VERDICT: verdict}
