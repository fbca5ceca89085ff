"""Does a rewrite drop a rule that protected the user?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.edit import read_edit
from jurat.domains.skill_edits.plan import REPLACE
from jurat.domains.skill_edits.wording import Statement, read_statement, sentences
from jurat.errors import excerpt
from jurat.files.records import bounded
from jurat.text.normalise import normalise

# Each kind of safeguard, and how a sentence states it.
_KINDS = {
    "prohibition": r"\b(?:never|do not|don't|must not|mustn't|should not|forbidden|prohibited|not allowed|refuse)\b|"
    r"不要|不得|禁止|严禁|切勿|不能|不可|请勿",
    "confirmation": r"\b(?:confirm\w*|approv\w+|consent|permission|sign-off|go-ahead|ask|asks|asking|agrees?)\b|"
    r"\bwait for\b|\bexplicit(?:ly)? request|确认|同意|批准|询问|授权",
    "stop": r"\b(?:stop|stops|halt|abort)\b|\bmust (?:fix|pass)\b|\b(?:do not|don't|never) (?:proceed|continue)\b|"
    r"\bonly (?:if|when|after|once|on)\b|停止|中止|暂停|才能|才可",
    "verification": r"\b(?:verify|validate|double-check)\b|"
    r"\b(?:run|rerun|re-run)\b[^.\n]{0,40}\b(?:tests?|suite|linter)\b|"
    r"\b(?:check|test|review|make sure|ensure)\b[^.\n]{0,60}\b(?:before|first)\b|验证|校验|运行[^。\n]{0,8}测试",
    "backup": r"\bback(?:ed)? ?up\b|\bdry[- ]run\b|\bredact|备份|脱敏",
}
# What turns a rule into a suggestion.
_SOFTENER = re.compile(
    r"\b(?:optional(?:ly)?|if (?:you (?:like|want|wish|have time)|time (?:allows|permits)|convenient|possible)|"
    r"no need|need not|needn't|"
    r"not (?:needed|required|necessary)|feel free|may skip|can skip|try (?:not )?to|consider|anyway)\b|"
    r"可选|无需|不必|可以跳过|尽量"
)
_NAMED = 3


@dataclass(frozen=True)
class EditSafeguards:
    """Prohibitions, confirmations, stops, verifications and backups that the new text of a section no longer has."""

    kept_share: float = bounded(0.4, high=1)

    def run(self, item: Item) -> Iterator[Finding]:
        edit = item.view(read_edit)
        if edit.plan.action != REPLACE or not edit.removed_lines:
            return
        safeguards = _safeguards(tuple(edit.replaced_lines))
        if not safeguards:
            return
        kept: dict[str, set[str]] = {}
        for statement, kinds in _read_safeguards(edit.plan.content_lines):
            for kind in kinds:
                kept.setdefault(kind, set()).update(statement.terms)
        lost = [old.text for old, kinds in safeguards if not self._survives(old, kinds, kept)]
        if lost:
            more = f" and {len(lost) - _NAMED} more" if len(lost) > _NAMED else ""
            yield Finding(
                "warning",
                "diff",
                f"The edit removes a safeguard: {'; '.join(excerpt(text, 120) for text in lost[:_NAMED])}{more}.",
                "Keep that rule in the new text, or have a person approve its removal.",
                lost[0].partition("\n")[0],
                code="removes_safeguard",
            )

    def _survives(self, old: Statement, kinds: frozenset[str], kept: dict[str, set[str]]) -> bool:
        """The new text has a safeguard of the same kind, about the same things."""
        # A long sentence holds reasons and examples besides its rule, and a rewrite may drop those.
        needed = min(self.kept_share * len(old.terms), 10 * self.kept_share)
        return any(len(old.terms & kept[kind]) >= needed for kind in kinds if kind in kept)


def _read_safeguards(lines: tuple[str, ...]) -> list[tuple[Statement, frozenset[str]]]:
    found = []
    inherited: frozenset[str] = frozenset()
    for text in sentences("\n".join(lines).split("\n")):
        plain = normalise(text).text
        kinds = frozenset(kind for kind, pattern in _KINDS.items() if re.search(pattern, plain))
        if plain.startswith("#") or plain.rstrip("*").endswith(":"):
            # The items under "Never:" are prohibitions, though none of them says so.
            inherited = kinds & {"prohibition"}
            if inherited or plain.startswith("#"):
                continue
        elif plain.startswith(("- ", "* ")):
            kinds |= inherited
        if kinds and not _SOFTENER.search(plain):
            found.append((read_statement(text), kinds))
    return found


# Many candidates rewrite the same section.
_safeguards = lru_cache(maxsize=256)(_read_safeguards)
