"""Find the folders that are each one item."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from jurat.core.domain import ANY, item_files
from jurat.errors import InputError
from jurat.run.judge_folder import PREFIX


def item_folders(root: Path, applies_to: str = ANY) -> Iterator[tuple[str, Path | InputError]]:
    """Each folder that holds a domain's item, with its path from `root`, in natural order.

    A folder that cannot be searched comes as its error, since it may hold items.
    """
    names = item_files(applies_to)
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
        if any(entry.name.lower() in names for entry in entries):
            yield relative, Path(folder)
        for entry in sorted(inner, key=lambda entry: _natural_order(entry.name), reverse=True):
            if entry.is_symlink():
                # A link into the source, or round to its parent, would give the same items twice.
                real = Path(entry.path).resolve()
                if real.is_relative_to(real_root) or real_root.is_relative_to(real) or real in followed_links:
                    continue
                followed_links.add(real)
            name = entry.name.encode(errors="backslashreplace").decode()
            waiting.append((name if relative == "." else f"{relative}/{name}", entry.path))


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name) + f"\0{name}"
