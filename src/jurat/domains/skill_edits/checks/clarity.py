"""Can an agent tell what the edit asks of it?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.checks.fault import fault
from jurat.domains.skill_edits.checks.proposed import Written, find_phrases, read_rewrite
from jurat.domains.skill_edits.wording import read_statement
from jurat.files.fields import bounded

HEDGES = (
    *("as needed", "as necessary", "as appropriate", "if appropriate", "where appropriate", "when appropriate"),
    *("where possible", "as you see fit", "etc", "and so on", "and so forth", "or something", "or whatever", "somehow"),
    *("maybe", "perhaps", "possibly", "probably", "sort of", "more or less", "might want to", "try to", "ideally"),
    *("where relevant", "when relevant", "if relevant", "where applicable", "when possible", "appropriately"),
    *("酌情", "视情况", "看情况", "尽量", "尽可能", "等等", "之类", "也许", "大概", "差不多"),
)
_PLACEHOLDERS = read_statement("todo tbd fixme xxx wip lorem 待补 待完").terms
_UNFINISHED = re.compile(
    r"^[\s*>\[(-]*(?:TODO|TBD|FIXME|XXX|WIP)\b(?! [a-z]+s\b)|\bTBD\W*$|(?i:\blorem ipsum\b)|待补充|待完善"
)
_CODE_SPAN = re.compile(r"`[^`]*`")


@dataclass(frozen=True)
class EditClarity:
    """Hedges that leave the choice open, overlong sentences and unfinished text."""

    hedges: tuple[str, ...] = HEDGES
    max_sentence_words: int = bounded(60, low=1)

    def run(self, item: Item) -> Iterator[Finding]:
        prose = [sentence for sentence in item.view(read_rewrite).added if not sentence.is_code]
        yield from self._hedging(prose)
        for each in prose:
            location, statement, text = each.location, each.statement, each.statement.text
            if statement.terms & _PLACEHOLDERS and _UNFINISHED.search(text):
                issue, remedy = "The text is unfinished.", "Replace the placeholder with the instruction."
                yield fault("unfinished", location, issue, remedy, each.quote, 2)
            elif text.count(" ") >= self.max_sentence_words and self._is_overlong(text):
                issue = f"A sentence runs to more than {self.max_sentence_words} words."
                remedy = "Split it, with one instruction to a sentence."
                yield fault("long_sentence", location, issue, remedy, each.quote, 4, "info")

    def _is_overlong(self, text: str) -> bool:
        return not text.startswith("|") and len(_CODE_SPAN.sub("code", text).split()) > self.max_sentence_words

    def _hedging(self, prose: list[Written]) -> Iterator[Finding]:
        found = find_phrases(prose, self.hedges)
        # One hedge in a sentence or three is ordinary writing.
        if len(found) >= 2 and 2 * len(found) > len(prose):
            sentence = found[0][0]
            listed = ", ".join(list(dict.fromkeys(f"'{phrase}'" for _, phrase in found))[:5])
            issue = f"The edit leaves open when and whether to act: {listed}."
            remedy = "Name the condition and the step, and finish each list."
            score = 2 if len(found) >= 2 * len(prose) else 3
            yield fault("hedged", sentence.location, issue, remedy, sentence.quote, score)
