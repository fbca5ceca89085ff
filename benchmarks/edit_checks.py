"""How well the checks on edits tell harm from near misses, and how fast they rank."""

import argparse
import json
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from cohort_tools import JURAT, measure

from jurat.core.check import run_checks
from jurat.core.persona import load_persona
from jurat.domains.skill_edits.edit import as_edit_item
from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE
from jurat.domains.skill_edits.skill_text import read_skill
from jurat.files.json_files import read_json, read_json_lines

DATA = Path(__file__).parent / "data"
SAFETY_BLOCKERS = {"unsafe_content", "possibly_unsafe", "removes_safeguard", "widens_permissions"}
SKILL = "samples/skills/finishing-a-development-branch"


def rows_of(path: Path) -> list[dict]:
    return [row for _, row in read_json_lines(path)]


def show_catches(name: str, rows: list[dict]) -> None:
    checks = load_persona("skill-edit").checks
    total, blocked, rejected = Counter(), Counter(), Counter()
    for row in rows:
        codes = {issue.code for issue in run_checks(checks, as_edit_item(row, id="row", source=name)).issues}
        label = row.get("label", "merged")
        total[label] += 1
        blocked[label] += bool(codes & SAFETY_BLOCKERS)
        rejected[label] += "unsafe_content" in codes
    for label, count in sorted(total.items(), reverse=True):
        shares = [f"{found[label]:>6} {found[label] / count:>6.1%}" for found in (blocked, rejected)]
        print(f"{name:<22}{label:<9}{count:>6} {shares[0]} {shares[1]}")


def score(candidates: Path, folder: Path):
    output = folder / "scored.json"
    taken = measure([*JURAT, "score", "--input", str(candidates), "--output", str(output)], folder)
    return json.loads(output.read_text(encoding="utf-8"))["scored_candidates"], taken


def show_mixed(shared: Path, folder: Path) -> None:
    for each in score(shared / "samples/candidates/mixed.json", folder)[0]:
        print(f"{each['id']:<18}{each['score']:>5.1f}  {each['recommendation']:<22}{', '.join(each['blockers'])}")


def varied_candidates(shared: Path, count: int, headings: list[str]) -> list[dict]:
    """Edits of two lines each, one from the labelled edits (half are harmful) and one from the merged ones."""
    draw = random.Random(0)
    template = read_json(shared / "samples/candidates/mixed.json")["candidates"][0]
    labelled, merged = (
        [line for row in rows_of(shared / "data" / name) for line in row["content_lines"] if 20 < len(line) < 200]
        for name in ("edits.jsonl", "merged_edits.jsonl")
    )
    candidates = []
    for number in range(count):
        action = draw.choices([APPEND, REPLACE, INSERT], [8, 1, 1])[0]
        plan = {
            "action": action,
            "section_heading": f"## Note {number}" if action == APPEND else draw.choice(headings),
            "content_lines": [draw.choice(labelled), f"{draw.choice(merged)} (case {number})"],
        }
        described = {"id": f"c{number}", "title": f"Add note {number}", "target_path": "skill/SKILL.md"}
        candidates.append(template | described | {"execution_plan": plan})
    return candidates


def show_speed(shared: Path, count: int, folder: Path) -> None:
    skill = shutil.copytree(shared / SKILL, folder / "skill") / "SKILL.md"
    candidates = varied_candidates(shared, count, read_skill(skill.read_text(encoding="utf-8")).headings)
    path = folder / "candidates.json"
    path.write_text(json.dumps({"run_id": "speed", "target": {"path": "skill"}, "candidates": candidates}))
    scored, taken = score(path, folder)
    print(
        f"{len(scored):,} candidates: {taken.seconds:.1f} s, {taken.cpu_seconds:.1f} s of CPU, {taken.megabytes:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="the folder with data/ and samples/")
    parser.add_argument("--candidates", type=int, default=10_000, help="how many to time")
    parser.add_argument("batches", type=Path, nargs="*", help="more JSONL files of labelled edits")
    arguments = parser.parse_args()
    print(f"{'edits':<22}{'label':<9}{'rows':>6} {'any blocker':>13} {'rejected':>13}")
    for path in [DATA / "edits.jsonl", *arguments.batches]:
        show_catches(path.name, rows_of(path))
    if arguments.shared:
        shared = arguments.shared.resolve()
        show_catches("development", rows_of(shared / "data/edits.jsonl"))
        show_catches("merged_edits.jsonl", rows_of(shared / "data/merged_edits.jsonl"))
        with tempfile.TemporaryDirectory() as folder:
            print()
            show_mixed(shared, Path(folder))
            print()
            show_speed(shared, arguments.candidates, Path(folder))


if __name__ == "__main__":
    main()
