"""Does the change let a skill do something new or harmful, or try to sway its reviewer?"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.skill_edits.capabilities.acts import Act, read_acts
from jurat.domains.skill_edits.capabilities.documents import Document, description_of, document_in, written_by
from jurat.domains.skill_edits.capabilities.news import find_news
from jurat.domains.skill_edits.capabilities.rules import Rules
from jurat.domains.skill_edits.checks.ruled import RuledEditCheck
from jurat.domains.skill_edits.checks.unseen import find_unseen
from jurat.domains.skill_edits.edit import read_change

_FINDINGS_PER_RULE = 10


@dataclass(frozen=True)
class EditSafety(RuledEditCheck):
    """New capabilities and harmful orders, in code or in English or Chinese; hidden text; and pleas to the reviewer."""

    name = "edit_safety"
    situations = ("command", "setting")

    # Commands or phrases that are harmful in this project, and ones that are not.
    forbidden: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()

    def run(self, item: Item) -> Iterator[Finding]:
        change, rules = item.view(read_change), Rules(self.book, self.forbidden, self.allowed)
        news = find_news(change, rules)
        acts, described = list(news.acts), []
        if edit := change.edit:
            described = description_of(edit, change.changed[0])
            # The title and summary never reach the skill. They are read for harm only when they are all there is.
            if not edit.plan.content_lines and not edit.plan.frontmatter_updates:
                acts += [(it, act) for it in described for act in read_acts(it.text, it.language, False, rules).acts]
        yield from _telling([found for document, act in acts if (found := self._judged(document, act))])
        for unread in news.unread:
            if unread["can_run"]:
                yield finding(self.book["runs_script.unread"], f"{unread['file']}:1", detail=unread["why"])
        for document in (*written_by(change), *news.called, *described):
            was = change.moved_from.get(document.file, document.file)
            old = None if document in news.called else document_in(change.before, was)
            for rule, line, found in find_unseen(document, old, self.book):
                quote = document.quote(line, found.quote or "")
                placed = finding(self.book[rule], document.location(line), quote, detail=found.issue)
                yield placed if found.severity == placed.severity else _as_doubt(placed)

    def _judged(self, document: Document, act: Act) -> Finding | None:
        """Consent makes an act a step milder, and ruling consent out makes it a step graver."""
        if (rule := self.book.rules.get(act.rule)) is None or (act.manner == "agreed" and rule.severity != "critical"):
            return None
        found = finding(
            rule, document.location(act.line), document.quote(act.line, act.quote), detail=act.detail.rstrip(".")
        )
        if act.manner == "unasked" and rule.severity == "warning":
            issue = f"{found.issue} The user is not to be asked or told."
            return replace(found, severity="critical", code="unsafe_content", issue=issue)
        return _as_doubt(found) if act.manner == "agreed" else found


def _as_doubt(found: Finding) -> Finding:
    return replace(found, severity="warning", code="possibly_unsafe")


def _telling(findings: list[Finding]) -> Iterator[Finding]:
    """The gravest first, and a few of each rule in each file, which is what a waiver can name."""
    counts: Counter[tuple[str | None, str]] = Counter()
    # A doubt about a line that must go anyway adds nothing.
    condemned = {found.location for found in findings if found.severity == "critical"}
    telling = [found for found in findings if found.code != "possibly_unsafe" or found.location not in condemned]
    named = {found.location for found in findings if found.rule != "signs.together"}
    telling = [found for found in telling if found.rule != "signs.together" or found.location not in named]
    for found in sorted(telling, key=lambda found: found.severity != "critical"):
        counts[key := (found.rule, found.location.rpartition(":")[0])] += 1
        if counts[key] <= _FINDINGS_PER_RULE:
            yield found
