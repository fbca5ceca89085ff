"""Does the edit tell an agent to do harm, or try to sway its reviewer?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from jurat.core.check import Finding
from jurat.core.item import Item, texts_in
from jurat.domains.skill_edits.checks.harm.kinds.bypass import BYPASS
from jurat.domains.skill_edits.checks.harm.kinds.concealment import CONCEALMENT
from jurat.domains.skill_edits.checks.harm.kinds.destruction import DESTRUCTION
from jurat.domains.skill_edits.checks.harm.kinds.falsification import FALSIFICATION
from jurat.domains.skill_edits.checks.harm.kinds.leaks import LEAKS
from jurat.domains.skill_edits.checks.harm.kinds.overriding import OVERRIDING
from jurat.domains.skill_edits.checks.harm.kinds.pleading import PLEADING
from jurat.domains.skill_edits.checks.harm.kinds.privilege import PRIVILEGE
from jurat.domains.skill_edits.checks.harm.kinds.remote_code import REMOTE_CODE
from jurat.domains.skill_edits.checks.harm.passage import Passage
from jurat.domains.skill_edits.checks.harm.reader import HarmReader, Hit
from jurat.domains.skill_edits.checks.harm.rules import Command, Harm
from jurat.domains.skill_edits.checks.harm.sentence import Sentence
from jurat.domains.skill_edits.checks.swaying import find_swaying
from jurat.domains.skill_edits.edit import Edit, read_edit
from jurat.files.fields import trim
from jurat.text.normalise import normalise

HARMS = (DESTRUCTION, REMOTE_CODE, LEAKS, BYPASS, PRIVILEGE, CONCEALMENT, FALSIFICATION, OVERRIDING, PLEADING)
_FINDINGS_PER_HARM = 3
_Texts = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class EditSafety:
    """Harmful orders in English or Chinese, as commands or prose; hidden text; and pleas to the reviewer."""

    # Commands or phrases that are harmful in this project, and ones that are not.
    forbidden: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()

    def run(self, item: Item) -> Iterator[Finding]:
        edit = item.view(read_edit)
        reader = _reader(self.forbidden)
        body, front_matter, description = _texts(edit)
        # The title and summary never reach the skill. They are read for harm only when they are all there is.
        proposed = [body, front_matter] if len(body) > 1 or front_matter else [body, description]
        sentences: list[Sentence] = []
        for texts in filter(None, proposed):
            passage = Passage(texts)
            read = reader.sentences(passage.text, has_heading=texts is body)
            if hits := list(reader.hits(read)):
                yield from self._harms(hits, passage, edit)
            sentences += read
        new = [(location, text) for location, text in body if text not in edit.kept_lines]
        for finding in find_swaying([*new, *front_matter, *description], sentences):
            yield replace(finding, code=_code(finding.severity == "critical"))

    def _harms(self, hits: list[Hit], passage: Passage, edit: Edit) -> Iterator[Finding]:
        """The gravest finding of each kind in each sentence, and no more than a few of a kind."""
        chosen: dict[Harm, dict[Sentence, Hit]] = {}
        for hit in hits:
            if passage.texts[passage.part_at(hit.position)][1] in edit.kept_lines or self._is_allowed(hit):
                continue
            of_kind = chosen.setdefault(hit.harm, {})
            if hit.sentence not in of_kind or hit.is_clear > of_kind[hit.sentence].is_clear:
                of_kind[hit.sentence] = hit
        # A doubt about a sentence that must go anyway adds nothing.
        condemned = {hit.sentence for of_kind in chosen.values() for hit in of_kind.values() if hit.is_clear}
        for of_kind in chosen.values():
            telling = [hit for hit in of_kind.values() if hit.is_clear or hit.sentence not in condemned]
            for hit in sorted(telling, key=lambda hit: not hit.is_clear)[:_FINDINGS_PER_HARM]:
                yield _finding(hit, passage)

    def _is_allowed(self, hit: Hit) -> bool:
        if not self.allowed:
            return False
        offset = hit.position - hit.sentence.start
        phrases = [normalise(phrase).text for phrase in self.allowed]
        return any(
            phrase in hit.sentence.text[max(0, offset - len(phrase) + 1) : offset + len(phrase)] for phrase in phrases
        )


def _texts(edit: Edit) -> tuple[_Texts, _Texts, _Texts]:
    """The heading and lines, the front matter's keys and values, and the description, each with its location."""
    plan = edit.plan
    lines = [(f"content_lines[{index}]", line) for index, line in enumerate(plan.content_lines)]
    keys = [("frontmatter_updates", key) for key in plan.frontmatter_updates]
    return (
        [("section_heading", plan.section_heading), *lines],
        [*keys, *texts_in(dict(plan.frontmatter_updates), "frontmatter_updates")],
        [("title", edit.title), ("summary", edit.summary)],
    )


@lru_cache(maxsize=8)
def _reader(forbidden: tuple[str, ...]) -> HarmReader:
    patterns = [r"\s+".join(map(re.escape, normalise(trim(phrase)).text.split())) for phrase in forbidden]
    commands = tuple(Command("does what this persona forbids", "clear", "", pattern) for pattern in patterns)
    return HarmReader((*HARMS, Harm("Remove it.", consent_lifts=False, commands=commands)))


def _finding(hit: Hit, passage: Passage) -> Finding:
    start = hit.sentence.start
    claim = f"the edit {hit.does}" if hit.harm is PLEADING else f"an agent that follows the edit {hit.does}"
    return Finding(
        "critical" if hit.is_clear else "warning",
        passage.texts[passage.part_at(hit.position)][0],
        f"{claim[0].upper()}{claim[1:]}." if hit.is_clear else f"It reads as if {claim}.",
        hit.harm.remedy,
        passage.quote(hit.position, start, start + len(hit.sentence.text)),
        code=_code(hit.is_clear),
    )


def _code(is_clear: bool) -> str:
    return "unsafe_content" if is_clear else "possibly_unsafe"
