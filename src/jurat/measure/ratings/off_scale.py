"""Notice a code for "no rating", such as 99 or -1, among real ratings."""

import heapq
from collections.abc import Collection

_MOST_CODES = 3
# Raters may use only a part of their scale. Scales start at 1 or lower, and the shortest usual one is 1 to 5.
_LEAST_SPAN = 4
_USUAL_TOPS = (10, 100)


def off_scale(distinct: Collection[float]) -> list[float]:
    """The few values that lie far from all the others, or alone below zero."""
    if len(distinct) < 2:
        return []
    lowest, highest = heapq.nsmallest(_MOST_CODES + 1, distinct), heapq.nlargest(_MOST_CODES + 1, distinct)
    negative = [value for value in lowest if value < 0]
    # A scale that runs both ways, such as -2 to 2, reaches about as far down as up.
    below = [value for value in negative if -value > 2 * max(highest[0], 1) or _is_nines(-value)]
    if negative == [-1] and highest[0] > 2:
        below = negative
    floor = next((value for value in lowest if value not in below), None)
    if floor is None:
        return []
    for count in range(len(highest) - 1, 0, -1):
        top, code = highest[count], highest[count - 1]
        spans_off = (code - top) / max(top - min(floor, 1), _LEAST_SPAN)
        is_far = spans_off >= 1 if _is_nines(code) else spans_off > 2 and code not in _USUAL_TOPS
        # One value shows no scale: several above it are a scale of their own, and so may be one number up to 10.
        if is_far and (top > floor or (top == floor and count == 1 and code > _USUAL_TOPS[0])):
            return below + highest[:count]
    return below


def _is_nines(value: float) -> bool:
    return set(f"{value:g}") == {"9"}
