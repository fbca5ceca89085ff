"""Whether the dry run is the executor's, how well `score` ranks by subject, and how fast `jurat diff` is."""

import argparse
import json
import random
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
from itertools import groupby
from pathlib import Path

from start_up import EXAMPLES, LIBRARIES_ALONE, seconds

import jurat
from jurat.domains.skill_edits.outline import read_outline
from jurat.domains.skill_edits.repository.git import Repository

ITEM = re.compile(r"(?:[-*]|\d+\.) ")


def git(folder: Path, *arguments: str, given: str = "") -> None:
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, input=given.encode(), capture_output=True, check=True)


def ranked(folder: Path, skill: str, plans: dict[str, dict]) -> list:
    (folder / "SKILL.md").write_bytes(skill.encode())
    sound = {"target_path": "SKILL.md", "category": "docs", "risk_level": "low", "executor_support": True}
    candidates = [{**sound, "id": name, "execution_plan": plan} for name, plan in plans.items()]
    (folder / "candidates.json").write_text(json.dumps({"target": {"path": "."}, "candidates": candidates}))
    return jurat.score(folder / "candidates.json")["scored_candidates"]


def show_executor_runs(shared: Path, folder: Path) -> None:
    """git applies each candidate's diff, and the file is compared with what the executor wrote."""
    runs = [json.loads(line) for line in (shared / "data/executor_runs.jsonl").read_text("utf-8").splitlines()]
    matches = 0
    for run in runs:
        (scored,) = ranked(folder, run["before"], {"only": run["execution_plan"]})
        if scored["diff"]:
            git(folder, "apply", given=scored["diff"])
        written = None if "invalid_plan" in scored["blockers"] else (folder / "SKILL.md").read_bytes().decode()
        matches += written == run["after"]
    print(f"{matches} of {len(runs)} recorded runs match")


def lists_of(skill: str) -> list[tuple[list[str], str]]:
    """Each list of two items or more, and the skill without it."""
    items = [(number, text) for number, text in read_outline(skill).prose.items() if ITEM.match(text)]
    found = []
    for _, run in groupby(enumerate(items), lambda pair: pair[1][0] - pair[0]):
        lines = dict(line for _, line in run)
        rest = [line for number, line in enumerate(skill.split("\n"), 1) if number not in lines]
        found.append(([ITEM.sub("", line, 1) for line in lines.values()], "\n".join(rest)))
    return [entry for entry in found if len(entry[0]) > 1]


def show_ranking(path: Path, pairs: int, folder: Path) -> None:
    """The stranger comes first in the input, so a tie counts against the skill's own list."""
    with Repository(path) as repository:
        texts = [repository.read(it) for name, it in repository.tree("HEAD").items() if name.endswith("/SKILL.md")]
    skills = list(filter(None, map(lists_of, sorted({text for text in texts if isinstance(text, str)}))))
    chance, first, nearer = random.Random(2), 0, 0
    for _ in range(pairs):
        (own, skill), (stranger, _) = map(chance.choice, chance.sample(skills, 2))
        plan = {"action": "append_markdown_section", "section_heading": "## Further points"}
        plans = {"stranger": {**plan, "content_lines": stranger}, "own": {**plan, "content_lines": own}}
        by_id = {it["id"]: it["relevance"] for it in ranked(folder, skill, plans)}
        first += next(iter(by_id)) == "own"
        nearer += by_id["own"] > by_id["stranger"]
    print(f"{path}: {len(skills)} skills; ranks first {first / pairs:.1%}, higher relevance {nearer / pairs:.1%}")


def show_times(runs: int, folder: Path) -> None:
    programs = {"importing the libraries alone": ["-c", LIBRARIES_ALONE]}
    for count in (1, 1000):
        repo = folder / f"{count} skills"
        for number in range(count):
            skill = shutil.copytree(EXAMPLES / "skills/release-notes", repo / f"skills/skill-{number}")
        for arguments in (("init",), ("add", "-A"), ("commit", "-m", "Add the skills")):
            git(repo, *arguments)
        with (skill / "SKILL.md").open("a", encoding="utf-8") as file:
            file.write("\n## Checks\n\nRun `check.sh`, as [the steps](#publish) say.\n")
        (skill / "check.sh").write_text("git log --oneline | head -n 20\n")
        programs[f"jurat diff, one skill changed of {count:,}"] = ["-m", "jurat", "diff", str(repo)]

    def timed(arguments: list[str]) -> tuple[float, float]:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        return seconds(arguments, folder), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    _, *rounds = ([timed(arguments) for arguments in programs.values()] for _ in range(runs + 1))
    print("median     CPU")
    for name, times in zip(programs, zip(*rounds, strict=True), strict=True):
        wall, cpu = map(statistics.median, zip(*times, strict=True))
        print(f"{wall:.2f} s  {cpu:.2f} s  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="The folder with data/executor_runs.jsonl.")
    parser.add_argument("--repos", type=Path, nargs="*", default=[], help="Clones of repositories of skills.")
    parser.add_argument("--pairs", type=int, default=400)
    parser.add_argument("--runs", type=int, default=10, help="Of the timed commands.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (skill := Path(scratch, "skill")).mkdir()
        if given.shared:
            show_executor_runs(given.shared, skill)
        for path in given.repos:
            show_ranking(path, given.pairs, skill)
        if given.runs:
            show_times(given.runs, Path(scratch))


if __name__ == "__main__":
    main()
