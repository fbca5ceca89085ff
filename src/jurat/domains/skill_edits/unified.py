"""Two texts as a unified diff."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import compress, count
from operator import ne

_CONTEXT_LINES = 3
# Aligning is quadratic at worst. Past this many pairs of lines, the old ones go and the new ones come as two blocks.
_PAIRS_ALIGNED = 4_000_000

# A run of old lines and the new lines that take its place, as the start and end of each.
Gap = tuple[int, int, int, int]


def _gaps(old: Sequence[str], new: Sequence[str]) -> list[Gap]:
    """Where the two differ."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    gone, come = old[head : len(old) - tail], new[head : len(new) - tail]
    if not gone and not come:
        return []
    if len(gone) * len(come) > _PAIRS_ALIGNED or not any(map(str.strip, set(gone).intersection(come))):
        return [(head, head + len(gone), head, head + len(come))]
    steps = SequenceMatcher(None, gone, come).get_opcodes()
    return [(head + a, head + b, head + c, head + d) for kind, a, b, c, d in steps if kind != "equal"]


def unified_diff(before: str, after: str, old_name: str, new_name: str) -> str:
    """Empty when the texts are the same. Applied to `before`, it gives `after` to the last byte."""
    old, new = _lines_of(before), _lines_of(after)
    hunks: list[list[Gap]] = []
    for gap in _gaps(old, new):
        if hunks and gap[0] - hunks[-1][-1][1] <= 2 * _CONTEXT_LINES:
            hunks[-1].append(gap)
        else:
            hunks.append([gap])
    body = "".join(line for hunk in hunks for line in _hunk(old, new, hunk))
    return body and f"--- {old_name}\n+++ {new_name}\n{body}"


def _hunk(old: Sequence[str], new: Sequence[str], near: Sequence[Gap]) -> Iterator[str]:
    above, below = min(_CONTEXT_LINES, near[0][0]), min(_CONTEXT_LINES, len(old) - near[-1][1])
    shown, end = near[0][0] - above, near[-1][1] + below
    yield f"@@ -{_span(shown, end)} +{_span(near[0][2] - above, near[-1][3] + below)} @@\n"
    for old_start, old_end, new_start, new_end in near:
        yield from _marked(" ", old[shown:old_start])
        yield from _marked("-", old[old_start:old_end])
        yield from _marked("+", new[new_start:new_end])
        shown = old_end
    yield from _marked(" ", old[shown:end])


def _lines_of(text: str) -> list[str]:
    """Not `splitlines`, which also breaks at form feeds and other characters that end no line for git."""
    lines = text.split("\n")
    if unended := lines.pop():
        lines.append(f"{unended}\n\\ No newline at end of file")
    return lines


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _marked(mark: str, lines: Sequence[str]) -> list[str]:
    return [f"{mark}{line}\n" for line in lines]


def _span(start: int, end: int) -> str:
    return f"{start + 1 if end > start else start},{end - start}"
