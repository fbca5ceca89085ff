"""Write scored.json and the orchestrator's state files, and read scored.json back."""

import os
from collections.abc import Iterable
from pathlib import Path

from jurat.domains.skill_edits.ranking.scored import Ranking
from jurat.files.json_files import read_checked
from jurat.files.writing import json_text, replacing, safe_name, write_json


def output_path(input_path: Path, run_id: str, output: Path | None, state_root: Path | None) -> Path:
    if output is None:
        output = (
            state_root / "rankings" / f"{safe_name(run_id)}.json" if state_root else input_path.parent / "scored.json"
        )
    return output.parent.resolve() / output.name


def is_read_from(output: Path, skills: Iterable[Path], evidence: Iterable[Path]) -> bool:
    """Whether the output is a file of a skill or of an evaluator. An earlier ranking may lie in either folder."""
    folders = evidence if output.suffix.lower() == ".json" else skills
    inside = os.path.isfile(output) and any(output.resolve().is_relative_to(it.resolve()) for it in folders)
    return inside and output.stat().st_size > 0 and b'"scored_candidates"' not in output.read_bytes()


def write_ranking(ranking: Ranking, state_root: Path | None) -> None:
    _write_piece_by_piece(ranking)
    if state_root is None:
        return
    shared = {
        "schema_version": ranking["schema_version"],
        "lane": ranking["lane"],
        "truth_anchor": ranking["truth_anchor"],
        "target_path": ranking["target"].get("path"),
    }
    current = {
        "current_run_id": ranking["run_id"],
        "stage": ranking["stage"],
        "status": ranking["status"],
        "next_step": "evaluate_candidate",
        "next_owner": "evaluator",
        "updated_at": ranking["created_at"],
        "ranked_candidate_count": len(ranking["scored_candidates"]),
        "top_candidate_id": ranking["scored_candidates"][0]["id"],
        "critic_mode": ranking["critic_mode"],
    }
    last = {
        "last_run_id": ranking["run_id"],
        "last_stage": ranking["stage"],
        "last_status": ranking["status"],
        "last_updated": ranking["created_at"],
    }
    write_json(state_root / "state" / "current_state.json", shared | current)
    write_json(state_root / "state" / "last_run.json", shared | last)


def _write_piece_by_piece(ranking: Ranking) -> None:
    """As `write_json` would, but the text of a large ranking would take more memory than all the rest."""
    head = {key: value for key, value in ranking.items() if key != "scored_candidates"}
    with replacing(Path(ranking["truth_anchor"])) as file:
        file.write(json_text(head, indent=2).removesuffix("\n}") + ',\n  "scored_candidates": [')
        for position, candidate in enumerate(ranking["scored_candidates"]):
            file.write("," * (position > 0) + f"\n{json_text(candidate, indent=2)}".replace("\n", "\n    "))
        file.write("\n  ]\n}\n")


def read_scored(path: Path) -> Ranking:
    """A scored.json, checked, with each candidate's input fields still on it."""
    return read_checked(path, Ranking)
