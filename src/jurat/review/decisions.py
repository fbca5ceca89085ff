"""What `jurat score --decisions` will make of people's labels on a ranking."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from jurat.core.judgment import Verdict, as_verdict, strictest
from jurat.domains.skill_edits.ranking.decisions import decided
from jurat.domains.skill_edits.ranking.scored import Ranking
from jurat.files.fields import fold
from jurat.review.item_labels import ItemLabels
from jurat.review.rows import Row
from jurat.settings import RULES


class Decisions:
    def __init__(self, ranking: Ranking, path: Path) -> None:
        self.ranking, self.path = ranking, path
        self._candidates = {str(it["id"]): it for it in ranking["scored_candidates"]}

    def outcome(self, row: Row, labels: ItemLabels | None, *more: Verdict) -> Verdict:
        judged = as_verdict(self._candidates[row.id]["recommendation"]) or "warn"
        given = [as_verdict(str(label.verdict)) for label in labels.by_rater.values()] if labels else []
        given += more
        if not (row.judged.digest and any(given)):
            return judged
        return decided(judged, self._candidates[row.id]["blockers"], strictest(*filter(None, given)))

    def clashes(self, rows: Sequence[Row], labels: Mapping[Row, ItemLabels]) -> dict[tuple[str, str], list[Row]]:
        """By file and section, the candidates that would all be applied there."""
        touching: dict[tuple[str, str], list[Row]] = {}
        names: dict[tuple[str, str], tuple[str, str]] = {}
        for row in rows:
            candidate = cast(dict[str, Any], self._candidates[row.id])
            for section in _sections(candidate.get("execution_plan")):
                if self.outcome(row, labels.get(row)) == "pass":
                    file = str(candidate.get("target_path", ""))
                    place = names.setdefault((file, section.casefold()), (file, section))
                    touching.setdefault(place, []).append(row)
        return {place: rows for place, rows in touching.items() if len(rows) > 1}

    def command(self, labels: Path) -> str:
        """It scores the same candidates in the same way, and writes this ranking again."""
        ranking, candidates = self.ranking, self._candidates.values()
        words = ["jurat", "score", "--input", ranking.get("source_candidate_artifact", "candidates.json")]
        path = self.path.absolute()
        in_state_root = path.parent.name == "rankings" and (path.parents[1] / "state").is_dir()
        words += ["--state-root", str(path.parents[1])] if in_state_root else ["--output", str(path)]
        if any("panel_reviews" in it for it in candidates):
            words.append("--panel")
        asked = Counter(member.partition("#")[0] for member in ranking.get("judged_by", RULES).split(" + "))
        for model in sorted(asked.keys() - {RULES}):
            words += ["--model" if ":" in model else "--llm-judge", model]
        if (samples := max(asked.values())) > 1:
            words += ["--samples", str(samples)]
        evidence = [it["evaluator_evidence"] for it in candidates if "evaluator_evidence" in it]
        if evidence or "evidence_paths" in ranking:
            words.append("--use-evaluator-evidence")
        # A ranking of 0.1.0 names only the files that gave a score.
        for file in ranking.get("evidence_paths", sorted({it["file"] for it in evidence if "file" in it})):
            words += ["--evidence", file]
        if "calibration" in ranking:
            # The ranking does not record the file, so the page asks for it to be filled in.
            words += ["--calibration", "CALIBRATION.json"]
        return shlex.join([*words, "--decisions", str(labels)])


def _sections(plan: object) -> list[str]:
    if not isinstance(plan, dict):
        return []
    if fold(str(plan.get("action"))) == "update_yaml_frontmatter":
        updates = plan.get("frontmatter_updates")
        return [f"{key}, in the front matter" for key in updates] if isinstance(updates, dict) else []
    return [heading] if (heading := str(plan.get("section_heading") or "").strip("# \t")) else []
