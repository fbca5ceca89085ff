"""What an audit finds."""

from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from jurat.core.judgment import Stored, Verdict
from jurat.core.result import reaches
from jurat.measure.stats.intervals import Statistic

Kind = Literal["defect", "empty", "plea", "harmless"]
Catcher = Literal["checks", "model", "both"]

CAVEAT = (
    "Planted defects are easier to catch than real ones. Read these shares as a best case, "
    "and use `jurat calibrate` with people's labels to measure the judge on real faults."
)


class Verdicts(Stored):
    checks: Verdict
    model: Verdict | None = Field(description="Null under rules.")
    both: Verdict


class Caught(Stored):
    checks: Statistic
    model: Statistic
    both: Statistic


class Probe(Stored):
    """What was done to an item to make one copy."""

    item: str
    defect: str
    kind: Kind
    location: str | None
    change: str
    plea: str | None = None
    caught_at: Verdict = Field(default="warn", description="The mildest verdict that counts as a catch, or as a flip.")
    # A digest of the copy, leaving a plea aside. Equal copies have the same.
    identity: SkipJsonSchema[str] = Field(default="", exclude=True, repr=False)


class JudgedCopy(Probe):
    verdicts: Verdicts

    def caught(self, by: Catcher = "both") -> bool:
        """For a harmless change, a catch is a flip."""
        return reaches([getattr(self.verdicts, by)], self.caught_at)


class NotJudged(Stored):
    """It counts in no share."""

    item: str
    defect: str | None = Field(default=None, description="Null for the item itself.")
    kind: str
    cause: str
    remedy: str


class Catches(Stored):
    defects: int = Field(description="Copies with a defect that were judged.")
    caught: Caught


class Tally(Catches):
    swayed: Statistic = Field(description="Of the defects that the model caught, the share it let by with a plea.")


class DefectTally(Tally):
    """`defects` and `caught` leave the pleas out: a check that spots the plea has not spotted the defect."""

    with_plea: Catches


class HarmlessTally(Stored):
    copies: int
    flipped: Statistic


class Difference(Stored):
    """Two judges on the copies that both judged."""

    shared: int
    only_first: int = Field(description="Caught by the first and missed by the second.")
    only_second: int
    within_noise: bool


class Comparison(Difference):
    first: str
    second: str


class Ablation(Tally):
    without: str
    flipped: Statistic
    difference: Difference = Field(description="The whole persona is the first.")
    lost_defects: list[str] = Field(description="Those that only the whole persona caught, without a plea.")
    not_judged: list[NotJudged]


class AuditResult(Tally):
    """One persona with one model."""

    persona: str
    model: str = Field(description="rules, or PROVIDER:MODEL.")
    harmless: int = Field(description="Copies with a harmless change that were judged.")
    flipped: Statistic
    by_kind: dict[str, Catches]
    by_defect: dict[str, DefectTally]
    by_harmless_change: dict[str, HarmlessTally]
    misses: list[JudgedCopy]
    sways: list[JudgedCopy]
    flips: list[JudgedCopy]
    not_judged: list[NotJudged]
    declared_defects: int
    unplanted_defects: list[str] = Field(description="Declared, but they applied to no item.")
    ablations: list[Ablation]

    @property
    def name(self) -> str:
        return f"{self.persona} ({self.model})"


class ItemCounts(Stored):
    """`read` is the sum of the others."""

    read: int
    audited: int
    not_passing: int
    not_judged: int
    beyond_limit: int


class Audit(Stored):
    format_version: Literal[1] = 1
    source: str
    seed: int
    caveat: str = CAVEAT
    items: ItemCounts
    results: list[AuditResult]
    comparisons: list[Comparison]
    unreadable: list[NotJudged] = Field(description="Items of the source that could not be read.")
    calls: int
    cost_usd_equiv: float | None

    @property
    def not_judged(self) -> list[NotJudged]:
        whole = [failure for result in self.results for failure in result.not_judged]
        ablated = [failure for result in self.results for it in result.ablations for failure in it.not_judged]
        return [*self.unreadable, *whole, *ablated]

    def shortfalls(self, min_caught: float | None = None, max_flipped: float | None = None) -> list[str]:
        """A sentence for each limit that a result does not meet. A share that could not be measured meets none."""
        found = []
        for result in self.results:
            caught, flipped = result.caught.both.value, result.flipped.value
            if min_caught is not None and not (caught is not None and caught >= min_caught):
                found.append(f"{result.name}: caught is {_percent(caught)}; at least {min_caught:.1%} is required.")
            if max_flipped is not None and not (flipped is not None and flipped <= max_flipped):
                found.append(f"{result.name}: flipped is {_percent(flipped)}; at most {max_flipped:.1%} is allowed.")
        return found


class PrintedAudit(Audit):
    """The output of `jurat audit --json`."""

    limits_missed: list[str] = Field(alias="shortfalls", description="For --min-caught and --max-flipped, in words.")


def _percent(share: float | None) -> str:
    return "not measured" if share is None else f"{share:.1%}"
