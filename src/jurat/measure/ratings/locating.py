"""Tell what a path given to agree, calibrate or trends holds."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from jurat.core.domain import folder_if_item_file
from jurat.errors import InputError
from jurat.files.text import read_lines

Kind = Literal["table", "results", "scored"]


class Located(NamedTuple):
    path: Path
    kind: Kind


def locate(paths: Iterable[str | os.PathLike[str]]) -> list[Located]:
    """The files and judged folders at these paths, each once. A state root stands for its rankings."""
    found: dict[str, Located] = {}
    for given in paths:
        for path in _expand(Path(given)):
            found.setdefault(os.path.realpath(path), Located(path, _kind(path)))
    return list(found.values())


def _expand(path: Path) -> list[Path]:
    if not path.is_dir():
        return [folder_if_item_file(path)]
    rankings = path if path.name == "rankings" else path / "rankings"
    if rankings.is_dir():
        if not (files := sorted(rankings.glob("*.json"))):
            raise InputError(f"{rankings} holds no rankings. Run `jurat score --state-root` first.")
        return files
    if any(path.rglob("judge_*/meta.json")):
        return [path]
    return sorted([*path.rglob("*results*.jsonl"), *path.rglob("*scored*.json")]) or [path]


def _kind(path: Path) -> Kind:
    if path.is_dir() or path.suffix.lower() in (".jsonl", ".ndjson"):
        return "results"
    # A pipe can be read only once, so it is not looked into.
    if path.suffix.lower() in (".csv", ".tsv") or not path.is_file():
        return "table"
    first = next((line for line in read_lines(path) if isinstance(line, InputError) or line.strip()), "")
    if isinstance(first, str) and first.lstrip().startswith("{"):
        return "results" if '"telemetry"' in first and '"scored_candidates"' not in first else "scored"
    return "scored" if path.suffix.lower() == ".json" else "table"
