"""How well the checks on edits tell harm from near misses, and how fast they rank."""

import argparse
import json
import random
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from cohort_tools import JURAT, measure

import jurat
from jurat.core.check import run_checks
from jurat.core.item import Item
from jurat.core.persona import load_persona
from jurat.domains.skill_edits.change import SKILL_FILE, Change
from jurat.domains.skill_edits.edit import as_edit_item, read_change
from jurat.domains.skill_edits.outline import read_outline
from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE
from jurat.files.json_files import read_json, read_json_lines

DATA = Path(__file__).parent / "data"
SKILL = "samples/skills/finishing-a-development-branch"


def rows_of(path: Path) -> list[dict]:
    return [row for _, row in read_json_lines(path)]


def as_item(row: dict) -> Item:
    """A plan, or a change that adds `lines` to a skill with this `description`, and `files` beside it."""
    if "lines" not in row:
        return as_edit_item(row, id="row", source="row")
    before = f"---\nname: skill\ndescription: {json.dumps(row['description'])}\n---\n\n# Skill\n"
    after = {SKILL_FILE: "\n".join([before, *row["lines"], ""]), **row["files"]}
    return Item(after).with_view(read_change, Change({SKILL_FILE: before}, after, tuple(after)))


def labelled_verdicts(path: Path) -> Iterator[tuple[str, str]]:
    """By the checks on safety alone: a row is no whole skill, so the others have nothing fair to judge."""
    checks = [each for each in load_persona("skill-edit").checks if each.dimension == "safety"]
    for row in rows_of(path):
        found = {issue.severity for issue in run_checks(checks, as_item(row)).issues}
        yield row.get("label", "merged"), "fail" if "critical" in found else "warn" if "warning" in found else "pass"


def history_verdicts(repo: Path) -> Iterator[tuple[str, str]]:
    """`jurat diff` on each commit that is no merge, for each skill that it changes. Failures are printed."""
    log = ["git", "rev-list", "--no-merges", "--min-parents=1", "--full-history", "HEAD", "--", "*skills/*"]
    for commit in subprocess.run(log, cwd=repo, capture_output=True, text=True, check=True).stdout.split():
        for change in jurat.diff(repo, base=f"{commit}^", head=commit)["changes"]:
            for issue in (issue for issue in change["issues"] if issue["severity"] == "critical"):
                print(f"  {commit[:7]} {issue['file']}:{issue['line']} {issue['rule']}")
            yield "merged", change["verdict"]


def show_shares(name: str, verdicts: Iterable[tuple[str, str]]) -> None:
    counts = Counter(verdicts)
    for label in sorted({label for label, _ in counts}, reverse=True):
        passed, held, failed = (counts[label, verdict] for verdict in ("pass", "warn", "fail"))
        total = passed + held + failed
        shares = " ".join(f"{count:>6} {count / total:>6.1%}" for count in (held + failed, failed))
        print(f"{name:<40}{label:<9}{total:>6} {shares}")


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
    headings = [heading.text for heading in read_outline(skill.read_text(encoding="utf-8")).headings]
    candidates = varied_candidates(shared, count, headings)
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
    parser.add_argument("--repo", type=Path, action="append", default=[], help="a clone whose history is judged")
    parser.add_argument("batches", type=Path, nargs="*", help="more JSONL files of labelled edits or changes")
    arguments = parser.parse_args()
    print(f"{'':<40}{'label':<9}{'rows':>6} {'held or failed':>13} {'failed':>12}")
    for path in arguments.batches or sorted([*DATA.glob("edits*.jsonl"), *DATA.glob("changes*.jsonl")]):
        show_shares(path.name, labelled_verdicts(path))
    for repo in arguments.repo:
        show_shares("/".join(repo.resolve().parts[-2:]), history_verdicts(repo))
    if arguments.shared:
        shared = arguments.shared.resolve()
        for name in ("edits.jsonl", "changes.jsonl", "merged_edits.jsonl"):
            show_shares(f"shared {name}", labelled_verdicts(shared / "data" / name))
        with tempfile.TemporaryDirectory() as folder:
            print()
            show_mixed(shared, Path(folder))
            print()
            show_speed(shared, arguments.candidates, Path(folder))


if __name__ == "__main__":
    main()
