"""Does a rewrite drop a rule that protected the user?"""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.skill_edits.checks.proposed import Rewrite, Written, read_rewrite
from jurat.domains.skill_edits.checks.ruled import RuledEditCheck
from jurat.domains.skill_edits.edit import read_change
from jurat.errors import excerpt
from jurat.files.fields import bounded
from jurat.text.reading import Sentence

# Each is a word list of rules/safeguards.yaml.
_KINDS = ("prohibition", "confirmation", "stop", "verification", "backup")
_NAMED = 3


@dataclass(frozen=True)
class EditSafeguards(RuledEditCheck):
    """Prohibitions, confirmations, stops, verifications and backups that the new text no longer has."""

    name = "edit_safeguards"

    kept_share: float = bounded(0.4, high=1)

    def run(self, item: Item) -> Iterator[Finding]:
        rewrite = item.view(read_rewrite)
        safeguards = [(old, kinds) for old in rewrite.removed if (kinds := self._kinds(old))]
        if item.view(read_change).edit is None:
            # Authors reword their rules of style all the time, and a person reads the commit.
            safeguards = [(old, kinds) for old, kinds in safeguards if not old.is_code and self._read(old).has("stake")]
        # A waiver names a file, so each file gets its own finding.
        by_file: dict[str, list[Written]] = {}
        for each in self._lost(safeguards, rewrite):
            by_file.setdefault(each.location.rpartition(":")[0], []).append(each)
        for lost in by_file.values():
            named = "; ".join(excerpt(each.statement.text, 120) for each in lost[:_NAMED])
            more = f" and {len(lost) - _NAMED} more" if len(lost) > _NAMED else ""
            yield finding(self.book["safeguards.removed"], lost[0].location, lost[0].quote, detail=named + more)

    def _read(self, written: Written) -> Sentence:
        return Sentence(written.statement.text, self.book.vocabulary)

    def _kinds(self, written: Written) -> set[str]:
        sentence, lead_in = self._read(written), Sentence(written.lead_in, self.book.vocabulary)
        # A line that ends in a colon only leads to its items. Those under "Never:" are prohibitions without saying so.
        if sentence.has("softener") or sentence.words[-1:] == [":"]:
            return set()
        return {kind for kind in _KINDS if sentence.has(kind) or (kind == "prohibition" and lead_in.has(kind))}

    def _lost(self, safeguards: list[tuple[Written, set[str]]], rewrite: Rewrite) -> list[Written]:
        """A safeguard survives in new ones of its kind about the same things, or in an old one that said as much."""
        kept = [(each, self._kinds(each)) for each in rewrite.now] if safeguards else []
        lost = []
        for old, kinds in safeguards:
            # A long sentence holds reasons and examples besides its rule, and a rewrite may drop those.
            terms, needed = old.statement.terms, self.kept_share * min(len(old.statement.terms), 10)
            shared = [
                (each.key not in rewrite.unchanged, terms & each.statement.terms) for each, its in kept if kinds & its
            ]
            reworded = {term for is_new, found in shared if is_new for term in found}
            if len(reworded) < needed and not any(len(found) >= 1.5 * needed for _, found in shared):
                lost.append(old)
        return lost
