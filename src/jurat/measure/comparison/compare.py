"""Whether a new version is better or worse than its base, item by item."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple, get_args

from pydantic import Field

from jurat.core.domain import folder_if_item_file
from jurat.core.judgment import SEVERITIES, VERDICTS, Stored, Verdict
from jurat.core.result import Result
from jurat.errors import InputError, excerpt
from jurat.files.writing import digest, write_text
from jurat.measure.comparison.judge_changes import JudgesUsed, judge_changes
from jurat.measure.ratings.locating import locate
from jurat.measure.stats.noise import Change, change_between
from jurat.run.overwriting import refuse_overwriting
from jurat.run.stored import read_results
from jurat.settings import StrPath

Gate = Literal["regression", "significant"]
Outcome = Verdict | Literal["error"]

_LONGEST_REASON = 300
_NO_PAIRS = "No item has a verdict in both."


class Difference(Stored):
    item: str
    persona: str
    before: Outcome | None = Field(description="Null when it is absent. A jury that lost a member is an error.")
    after: Outcome | None
    reason: str = Field(description="The gravest issue or the error, on the worse side.")
    same_input: bool = Field(description="Both sides judged the very same item, so only the judge can have moved.")


class Shift(Stored):
    """Over the results that have a verdict on both sides. Each item counts once, however many personas judged it."""

    before: float | None
    after: float | None
    change: Change


class Comparison(Stored):
    format_version: Literal[1] = 1
    base: str
    new: str
    paired: int = Field(description="Results that have a verdict on both sides.")
    regressed: list[Difference] = Field(description="A stricter verdict in NEW. The gravest come first.")
    fixed: list[Difference] = Field(description="A milder verdict in NEW.")
    missing: list[Difference] = Field(description="Absent or an error in NEW.")
    added: list[Difference] = Field(description="A verdict in NEW, and none in BASE.")
    pass_rate: Shift
    fail_rate: Shift
    mean_score: Shift
    significant_fall: bool = Field(description="The pass rate's interval lies wholly under 0.")
    judge_changes: list[str] = Field(description="What differs in the judge, which can move verdicts by itself.")
    other_context: int = Field(description="Pairs whose ground truth differs, as when the ids name other items.")

    @property
    def complete(self) -> bool:
        """Whether something was compared, and nothing is missing."""
        return bool(self.paired) and not self.missing

    @property
    def may_have_regressed(self) -> list[Difference]:
        """Results that do not pass in NEW, and were an error in BASE."""
        return [it for it in self.added if it.before == "error" and it.after != "pass"]

    def reaches(self, gate: Gate | None) -> bool:
        if gate not in (None, *get_args(Gate)):
            raise InputError(f"The gate is {excerpt(gate)}. Use regression or significant.")
        return bool(self.regressed) if gate == "regression" else gate == "significant" and self.significant_fall


class _Judged(NamedTuple):
    """All that is kept of a result, so that memory does not grow with the judged texts."""

    outcome: Outcome
    score: float
    reason: str
    # Digests. None where the input was not stored.
    item: str | None
    context: str | None


# An item and a persona.
_Key = tuple[str, str]


def compare(base: StrPath, new: StrPath, *, markdown: StrPath | None = None) -> Comparison:
    """Pair two results.jsonl files or judged folders by item and persona. `markdown` is a file to write it to."""
    refuse_overwriting({"--markdown": markdown}, [base, new])
    comparison = compare_results(_read(Path(base)), _read(Path(new)), str(base), str(new))
    if markdown:
        from jurat.measure.comparison.compare_text import comparison_markdown

        write_text(Path(markdown), comparison_markdown(comparison))
    return comparison


def compare_results(
    base: Iterable[Result], new: Iterable[Result], base_name: str = "BASE", new_name: str = "NEW"
) -> Comparison:
    (before, judges_before), (after, judges_after) = _index(base, base_name), _index(new, new_name)
    lists: dict[str, list[Difference]] = {"regressed": [], "fixed": [], "missing": [], "added": []}
    pairs = {}
    for key in before | after:
        old, now = before.get(key), after.get(key)
        if now is None or now.outcome == "error":
            lists["missing"].append(_difference(key, old, now, now.reason if now else f"It is not in {new_name}."))
        elif old is None or old.outcome == "error":
            lists["added"].append(_difference(key, old, now, now.reason))
        else:
            pairs[key] = old, now
            if step := _rank(now.outcome) - _rank(old.outcome):
                lists["regressed" if step > 0 else "fixed"].append(
                    _difference(key, old, now, (now if step > 0 else old).reason)
                )
    lists["regressed"].sort(key=lambda it: (-_rank(it.after), _rank(it.before)))
    pass_rate = _shift(pairs, lambda it: it.outcome == "pass", reach=1)
    return Comparison(
        base=base_name,
        new=new_name,
        paired=len(pairs),
        **lists,
        pass_rate=pass_rate,
        fail_rate=_shift(pairs, lambda it: it.outcome == "fail", reach=1),
        mean_score=_shift(pairs, lambda it: it.score, reach=4),
        significant_fall=(pass_rate.change.high or 0) < 0,
        judge_changes=list(judge_changes(judges_before, judges_after)),
        other_context=sum(
            None not in (old.item, now.item) and old.context != now.context for old, now in pairs.values()
        ),
    )


def _read(path: Path) -> Iterable[Result]:
    if path.is_file() and locate([path])[0].kind != "results":
        raise InputError(f"{path} is not a results.jsonl. Judge the items with `jurat batch`, and compare its results.")
    # One report's folder is named by its whole path, which its other version does not share.
    alone = str(folder_if_item_file(path).resolve())
    return (it.model_copy(update={"item": "."}) if it.item == alone else it for it in read_results(path))


def _index(results: Iterable[Result], name: str) -> tuple[dict[_Key, _Judged], JudgesUsed]:
    judged: dict[_Key, _Judged] = {}
    judges = JudgesUsed()
    for result in results:
        if (key := (result.item, result.persona)) in judged:
            raise InputError(
                f"{name} holds two results for the item {excerpt(result.item)} under {result.persona}. "
                "Give the results of one run."
            )
        judges.add_result(result)
        judged[key] = _Judged(
            outcome=result.verdict if result.verdict and result.complete else "error",
            score=result.judgment.overall_score if result.judgment else 0,
            reason=_reason(result)[:_LONGEST_REASON],
            item=digest(result.input.item) if result.input else None,
            context=digest(result.input.context) if result.input else None,
        )
    return judged, judges


def _reason(result: Result) -> str:
    if failures := result.failures:
        return failures[0].cause
    assert result.judgment is not None
    if issues := [issue for issue in result.judgment.issues if issue.severity != "info"]:
        return max(issues, key=lambda issue: SEVERITIES.index(issue.severity)).issue
    name, lowest = min(result.judgment.rubric_dimensions.items(), key=lambda entry: entry[1].score)
    return "" if result.verdict == "pass" else f"{name}: {lowest.answer}. {lowest.reasoning}"


def _difference(key: _Key, old: _Judged | None, now: _Judged | None, reason: str) -> Difference:
    return Difference(
        item=key[0],
        persona=key[1],
        before=old.outcome if old else None,
        after=now.outcome if now else None,
        reason=reason,
        same_input=bool(old and now and old.item and (old.item, old.context) == (now.item, now.context)),
    )


def _rank(outcome: Outcome | None) -> int:
    return VERDICTS.index(outcome)


def _shift(pairs: Mapping[_Key, tuple[_Judged, _Judged]], measure: Callable[[_Judged], float], reach: float) -> Shift:
    """`reach` is the most that the measure can change."""
    if not pairs:
        return Shift(before=None, after=None, change=Change.undefined(_NO_PAIRS))
    # An item's verdicts under several personas are not independent, so it is items that narrow the interval.
    by_item: dict[str, list[tuple[_Judged, _Judged]]] = {}
    for (item, _), pair in pairs.items():
        by_item.setdefault(item, []).append(pair)
    before, after = (
        {item: fmean(measure(pair[side]) for pair in its) for item, its in by_item.items()} for side in (0, 1)
    )
    means = [round(fmean(values.values()), 10) for values in (before, after)]
    change = change_between(before, after, same_items=True)
    low, high = (-reach, reach) if change.low is None or change.high is None else (change.low, change.high)
    return Shift(
        before=means[0], after=means[1], change=Change.of(means[1] - means[0], max(low, -reach), min(high, reach))
    )
