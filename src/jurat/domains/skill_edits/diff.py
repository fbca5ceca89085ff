"""A splice as a unified diff. The place of the change is known, so the rest of the file is never compared."""

from collections.abc import Sequence

from jurat.domains.skill_edits.dry_run import Splice

_CONTEXT_LINES = 3
# Aligning is quadratic at worst. Past this many pairs of lines, the old ones go and the new ones come as two blocks.
_PAIRS_ALIGNED = 40_000


def marked_lines(before: Sequence[str], splice: Splice) -> list[str]:
    """The lines of the splice, old and new, each after its mark: a space, - or +."""
    old, new = before[splice.start : splice.end], splice.lines
    if not old:
        return _marked("+", new)
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    middle = _align(old[head : len(old) - tail], new[head : len(new) - tail])
    return [*_marked(" ", old[:head]), *middle, *_marked(" ", old[len(old) - tail :])]


def unified_diff(before: Sequence[str], splice: Splice, marked: Sequence[str], file_name: str) -> str:
    first = max(0, splice.start - _CONTEXT_LINES)
    above, below = before[first : splice.start], before[splice.end : splice.end + _CONTEXT_LINES]
    around = len(above) + len(below)
    old, new = _span(first, around + splice.end - splice.start), _span(first, around + len(splice.lines))
    header = [f"--- a/{file_name}", f"+++ b/{file_name}", f"@@ -{old} +{new} @@"]
    return "\n".join([*header, *_marked(" ", above), *marked, *_marked(" ", below), ""])


def _align(old: Sequence[str], new: Sequence[str]) -> list[str]:
    if len(old) * len(new) > _PAIRS_ALIGNED or not any(map(str.strip, set(old).intersection(new))):
        return [*_marked("-", old), *_marked("+", new)]
    from difflib import SequenceMatcher

    lines = []
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        lines += _marked(" " if kind == "equal" else "-", old[old_start:old_end])
        if kind != "equal":
            lines += _marked("+", new[new_start:new_end])
    return lines


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(old), len(new)))


def _marked(mark: str, lines: Sequence[str]) -> list[str]:
    return [mark + line for line in lines]


def _span(first: int, count: int) -> str:
    return f"{first + 1 if count else first},{count}"
