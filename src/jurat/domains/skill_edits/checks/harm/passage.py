"""Several texts read as one, with the way back from a place in it to the text that was written."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from jurat.text.normalise import Normalised, normalise

# Prose is wrapped at about this width or more. A shorter line without a full stop is an item of a list.
_WRAPPED_FROM = 55
_QUOTED_AT_MOST = 300
_CONTINUED_COMMAND = re.compile(r"\n(?<=[|&]\n)(?!\|)")


class Passage:
    def __init__(self, texts: Sequence[tuple[str, str]]) -> None:
        """`texts` are (location, text) pairs, each of which starts a line."""
        self.texts = texts
        self._parts = [_normalise(text) for _, text in texts]
        self._starts = [0, *accumulate(len(part.text) + 1 for part in self._parts)]
        joints = [" " if _is_wrapped(one, other) else "\n" for (_, one), (_, other) in pairwise(texts)]
        joined = "".join(part.text + joint for part, joint in zip(self._parts, [*joints, ""], strict=False))
        self.text = _CONTINUED_COMMAND.sub(" ", joined.replace("\\\n", "  "))

    def part_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def quote(self, position: int, start: int, end: int) -> str:
        """What was written from `start` to `end`, kept to the one text and the few lines around `position`."""
        index = self.part_at(position)
        base = self._starts[index]
        start = max(start, base, position - _QUOTED_AT_MOST // 2 if end - start > _QUOTED_AT_MOST else 0)
        return self._parts[index].quote(start - base, min(end, start + _QUOTED_AT_MOST) - base).strip()


def _normalise(text: str) -> Normalised:
    # An em dash ends a clause, but would be normalised to the hyphen that joins a word.
    plain = normalise(text.replace("—", ";").replace("\t", " "))
    return plain if plain.original == text else Normalised(text, plain.text, plain.origins)


def _is_wrapped(line: str, following: str) -> bool:
    runs_on = line[-1:].isalpha() or line.endswith(",")
    return len(line) >= _WRAPPED_FROM and runs_on and following.lstrip()[:1].islower()
