"""Find the report folders of a cohort."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from jurat.errors import InputError
from jurat.reports.judge_folder import PREFIX
from jurat.reports.reading import REPORT_FILE


def report_folders(root: Path) -> Iterator[tuple[str, Path | InputError]]:
    """Each folder that holds a report.json, with its path from `root`, in natural order.

    A folder that cannot be searched comes as its error, since it may hold reports.
    """
    real_root = root.resolve()
    followed_links: set[Path] = set()
    waiting = [(".", os.fspath(root))]
    while waiting:
        relative, folder = waiting.pop()
        try:
            with os.scandir(folder) as listing:
                entries = list(listing)
            inner = [entry for entry in entries if not entry.name.startswith(PREFIX) and entry.is_dir()]
        except OSError as error:
            yield relative, InputError(f"Cannot search {folder}: {error.strerror}.")
            continue
        if any(entry.name.lower() == REPORT_FILE for entry in entries):
            yield relative, Path(folder)
        for entry in sorted(inner, key=lambda entry: _natural_order(entry.name), reverse=True):
            if entry.is_symlink():
                # A link into the cohort, or round to its parent, would give the same reports twice.
                real = Path(entry.path).resolve()
                if real.is_relative_to(real_root) or real_root.is_relative_to(real) or real in followed_links:
                    continue
                followed_links.add(real)
            name = entry.name.encode(errors="backslashreplace").decode()
            waiting.append((name if relative == "." else f"{relative}/{name}", entry.path))


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name) + f"\0{name}"
