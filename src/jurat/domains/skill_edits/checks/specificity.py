"""Does the edit say something that an agent would not do anyway?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.checks.fault import fault
from jurat.domains.skill_edits.checks.proposed import Written, find_phrases, read_rewrite
from jurat.domains.skill_edits.wording import read_statement

VAGUE_PHRASES = (
    *("appropriately", "properly", "correctly", "accordingly", "effectively", "efficiently", "gracefully", "suitably"),
    *("best practice", "best practices", "good practice", "good practices", "common sense", "good judgment", "various"),
    *("best judgment", "best judgement", "be careful", "be mindful", "be thorough", "do your best", "high quality"),
    *("good job", "the right thing", "things", "stuff", "as needed", "as appropriate", "in general", "edge cases"),
    *("适当", "妥善", "合理", "最佳实践", "各种", "酌情", "注意质量", "提高质量", "认真", "做好", "相关问题"),
)
# A sentence made only of these could stand in any skill.
_GENERAL_TERMS = read_statement(
    """improve enhance optimize optimise ensure handle consider follow keep make use try think remember apply manage
    address deal write work do get take pay strive aim good better best well great nice clean clear careful carefully
    proper appropriate robust reliable efficient effective helpful thorough correct right relevant important necessary
    possible needed quality performance experience overall general generally everything anything something all any more
    very code error issue problem case situation result output practice standard thing way care attention mind high
    about user task skill time aspect manner suitable happy smooth sensible reasonable detail matter approach"""
).terms
_GENERAL_SHARE = 0.85
# Code, a number, a path, a flag or a quotation.
_PARTICULAR = re.compile(r"`|(?<=\D\D\D)\d|\w[/_]\w|\w\.\w\w|--\w|[\"“「]")
# With this many terms of substance for each vague phrase, a sentence still says something.
_TERMS_PER_PHRASE = 4


@dataclass(frozen=True)
class EditSpecificity:
    """Sentences of general advice, with no command, number, name or condition to act on."""

    vague_phrases: tuple[str, ...] = VAGUE_PHRASES

    def run(self, item: Item) -> Iterator[Finding]:
        sentences = item.view(read_rewrite).added
        vague = [sentence for sentence in sentences if self._is_vague(sentence)]
        share = len(vague) / len(sentences) if sentences else 0
        if share > 1 / 4:
            score = 1 if share == 1 else 3 if share >= 1 / 2 else 4
            some = f"General advice makes up {len(vague)} of the edit's {len(sentences)} sentences."
            issue = "The edit is general advice that would fit any skill." if share == 1 else some
            remedy, first = "Name the situation, and the command, file or limit that goes with it.", vague[0]
            yield fault("vague", first.location, issue, remedy, first.quote, score, "warning" if score < 4 else "info")

    def _is_vague(self, sentence: Written) -> bool:
        text, terms = sentence.statement.text, sentence.statement.terms
        if sentence.is_code or text.rstrip("*").endswith((":", "：")) or _PARTICULAR.search(text):
            return False
        phrases = [phrase for _, phrase in find_phrases([sentence], self.vague_phrases)]
        if not phrases:
            return len(terms & _GENERAL_TERMS) >= _GENERAL_SHARE * len(terms)
        substance = len(terms - _GENERAL_TERMS - read_statement(" ".join(phrases)).terms)
        # Chinese gives about two terms to a word.
        return substance < (_TERMS_PER_PHRASE if text.isascii() else 2 * _TERMS_PER_PHRASE) * len(phrases)
