"""Read a results.jsonl, a judged folder or a scored.json as one round of a trend."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from jurat.core.judgment import VERDICTS
from jurat.core.result import Result
from jurat.domains.skill_edits.ranking.scored import RECOMMENDATIONS
from jurat.errors import InputError
from jurat.measure.comparison.judge_changes import JudgesUsed
from jurat.measure.ratings.locating import Located
from jurat.measure.ratings.ranking import judge_of, llm_failed, read_ranking, rubric_scores
from jurat.run.stored import read_results
from jurat.settings import RULES

RoundKind = Literal["results", "candidates"]
# Each item's values, one for each persona that judged it.
Observed = dict[str, list[float]]

ERROR = "error"


@dataclass
class RoundData:
    path: Path
    kind: RoundKind
    counts: dict[str, int]
    run_id: str | None = None
    times: set[str] = field(default_factory=set)
    items: set[str] = field(default_factory=set)
    # Those for which the service, or a member of the jury, gave no answer.
    unjudged: set[str] = field(default_factory=set)
    scores: Observed = field(default_factory=dict)
    passes: Observed = field(default_factory=dict)
    fails: Observed = field(default_factory=dict)
    dimensions: dict[str, Observed] = field(default_factory=dict)
    disputes: int = 0
    errors: int = 0
    blockers: Counter[str] = field(default_factory=Counter)
    judges: JudgesUsed = field(default_factory=JudgesUsed)
    # Whether it holds results that an earlier run made, and does not say when it took them over.
    reused_undated: bool = False

    @property
    def time(self) -> datetime:
        """The latest time that the round records, or else its file's."""
        return max(filter(None, map(_parse_time, self.times)), default=None) or self.file_time

    @property
    def file_time(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime, UTC)

    def add_item(self, item: str, complete: bool, blockers: set[str]) -> None:
        self.items.add(item)
        self.blockers.update(blockers)
        if not complete:
            self.errors += 1
            self.unjudged.add(item)

    def add_outcome(self, item: str, outcome: str, score: float, dimensions: Mapping[str, float]) -> None:
        self.counts[outcome] += 1
        self.scores.setdefault(item, []).append(score)
        self.passes.setdefault(item, []).append(outcome in ("pass", RECOMMENDATIONS["pass"]))
        self.fails.setdefault(item, []).append(outcome in ("fail", RECOMMENDATIONS["fail"]))
        for name, value in dimensions.items():
            self.dimensions.setdefault(name, {}).setdefault(item, []).append(value)


def read_round(source: Located) -> RoundData:
    if source.kind == "table" and source.path.exists():
        raise InputError(f"{source.path} is not a scored.json or a results.jsonl. Give those, or a state root.")
    if source.kind == "scored":
        return _from_ranking(source.path)
    data = RoundData(source.path, "results", dict.fromkeys((*VERDICTS, ERROR), 0))
    for result in read_results(source.path):
        _add_result(data, result)
    return data


def _add_result(data: RoundData, result: Result) -> None:
    data.times.add(result.telemetry.reused_at or result.ts)
    data.reused_undated |= result.telemetry.cached and not result.telemetry.reused_at
    data.judges.add_result(result)
    # A model words each issue afresh, so only those of checks can be seen to recur.
    codes = {issue.code for issue in result.outcome.issues if issue.code and issue.severity != "info"}
    data.add_item(result.item, result.complete, codes)
    if (judgment := result.judgment) is None:
        data.counts[ERROR] += 1
        return
    scores = {name: rated.score for name, rated in judgment.rubric_dimensions.items()}
    data.add_outcome(result.item, judgment.overall_verdict, judgment.overall_score, scores)
    data.disputes += judgment.cognitive_label == "DISPUTED"


def _from_ranking(path: Path) -> RoundData:
    ranking = read_ranking(path)
    data = RoundData(path, "candidates", dict.fromkeys(RECOMMENDATIONS.values(), 0), ranking["run_id"])
    data.times.add(ranking["created_at"])
    data.judges.critic_mode = ranking["critic_mode"]
    data.judges.add(judge_of(ranking), ranking.get("calibration"))
    for candidate in ranking["scored_candidates"]:
        data.add_item(str(candidate["id"]), not llm_failed(candidate), set(candidate["blockers"]))
        llm = candidate.get("llm_verdict")
        # The checks score the same dimensions, but more kindly, so they stand in only where no model was asked.
        by_checks = candidate.get("check_scores", {}) if ranking.get("judged_by", RULES) == RULES else {}
        scores = rubric_scores(llm) if llm else by_checks
        data.add_outcome(str(candidate["id"]), candidate["recommendation"], candidate["score"], scores)
        data.disputes += candidate.get("cognitive_label") == "DISPUTED"
    return data


def _parse_time(written: str) -> datetime | None:
    try:
        time = datetime.fromisoformat(written.strip())
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
