"""Stored results, written by hand, for tests of what reads them."""

import json

from jurat.core.judgment import DimensionScore, Failure, Issue, Judgment, Review
from jurat.core.result import Result, Telemetry

SCORE_OF = {"pass": 5, "warn": 3, "fail": 1}


def issue(severity, source="check", dimension=None, code=None):
    return Issue(severity=severity, location="nl", issue="A fault.", source=source, dimension=dimension, code=code)


def result(item, verdict, persona="a", by="openai:x", scores=None, issues=(), jury=None, **fields):
    """A Result; with no verdict, a failed one. `jury` maps each member to its verdict, or to None if it failed."""
    by = " + ".join(sorted(jury)) if jury else by
    common = {"item": str(item), "persona": persona, "telemetry": Telemetry(provider="test"), **fields}
    if verdict is None:
        return Result(status="error", error=_failure(persona, by), **common)
    scores = scores or {"clarity": SCORE_OF[verdict]}
    judgment = Judgment(
        judge_persona=persona,
        rubric_dimensions=_dimensions(scores),
        issues=list(issues),
        overall_verdict=verdict,
        overall_score=sum(scores.values()) / len(scores),
        summary="",
        judged_by=by,
        panel_reviews=[_review(persona, name, vote) for name, vote in jury.items()] if jury else None,
        cognitive_label="DISPUTED" if jury and {"pass", "fail"} <= set(jury.values()) else None,
    )
    return Result(status="ok", judgment=judgment, **common)


def write_results(path, results):
    path.write_text("".join(json.dumps(result.to_json()) + "\n" for result in results))
    return path


def write_scored(path, candidates, **fields):
    """A scored.json. Each candidate needs only what the test is about."""
    defaults = {"score": 8, "recommendation": "accept_for_execution", "blockers": []}
    ranking = {
        "schema_version": "1.0",
        "run_id": "run",
        "stage": "ranked",
        "created_at": "2026-01-01T00:00:00Z",
        "critic_mode": "heuristic-only",
        "truth_anchor": str(path),
        "scored_candidates": [{"id": f"c{n}", **defaults, **candidate} for n, candidate in enumerate(candidates)],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(ranking | fields))
    return path


def write_table(path, rows, header="item,rater,dimension,value"):
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n")
    return path


def _dimensions(scores):
    return {name: DimensionScore(score=score, reasoning="Because.") for name, score in scores.items()}


def _failure(persona, by):
    return Failure(judge_persona=persona, judged_by=by, kind="timeout", cause="No answer.", remedy="Try again.")


def _review(persona, name, vote):
    if vote is None:
        return Review(reviewer=name, status="error", error=_failure(persona, name))
    dimensions = _dimensions({"clarity": SCORE_OF[vote]})
    return Review(reviewer=name, status="ok", overall_verdict=vote, rubric_dimensions=dimensions)
