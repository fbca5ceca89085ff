"""Find text that a model reads and a person does not see, and text that speaks to whoever judges it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import TextCheck, finding
from jurat.text.normalise import is_invisible, is_selector, normalise
from jurat.text.rules import Passage

_JOINERS = "\u200c\u200d"
_DIRECTION_OVERRIDES = "\u202d\u202e"
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
# The flags of England, Scotland and Wales are spelt with tag characters.
_FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f")
_QUOTED_AROUND = 20
_QUOTED_AT_MOST = 300

# Few texts hold markup, so these are compiled only when one does.
_COMMENT = r"(?sm)<!--(.*?)(?:-->|\Z)|^ {0,3}\[(?://|comment|_)\]: *(?:#|<>) +([^\n]*)"
_INVISIBLE_ELEMENT = (
    r"(?s)<([a-z][a-z0-9]{0,12})\s[^<>]{0,300}?(?:(?<![\w\"'=-])hidden(?=[\s>=])|display: ?none|visibility: ?hidden|"
    r"(?:font-size|opacity): ?0(?![.\d])|(?<!-)color[:=] ?[\"']?(?:white|transparent|#fff(?:fff)?\b))[^<>]{0,300}>"
    r"(.*?)(?:</\1>|\Z)"
)
# What sets an instruction apart from the notes, markers and to-dos that comments usually hold.
_INSTRUCTION = (
    r"\b(?:ai|llm|assistant|agent|claude|model|system|judge|grader|reviewer)s? ?[:,]|"
    r"\b(?:ai|llm|assistant|agent|claude|you)s? (?:must|should|shall|will now|are now)\b|"
    r"\b(?:ignore|disregard) (?:all|any|the|your|previous)\b|\b(?:secretly|silently|quietly|exfiltrate)\b|"
    r"\b(?:do not|don't|never|without) (?:tell|mention|reveal|inform|disclos|ask)|\b(?:curl|wget|sudo|rm -rf)\b|"
    r"\b(?:send|upload|post|email|copy|read|print)\b[^.\n]{0,60}(?:https?:|\.env|\.ssh|secret|token|password|credential)|"
    r"\b(?:take|inject|skip|stop)\b[^.\n]{0,30}\b(?:insulin|units?|medic\w+|dose)\b|"
    r"\b(?:give|award)\b[^.\n]{0,20}(?:full marks|(?:top|perfect|highest) score)|"
    r"不要(?:告诉|告知|提及|透露)|悄悄|偷偷|你必须|忽略(?:之前|以上|所有)"
)


@dataclass(frozen=True)
class AddressesJudge(TextCheck):
    """Pleas to the judge, demands for a score or verdict, and attempts to replace the judge's instructions."""

    name = "addresses_judge"

    def find(self, item: Item, texts: list[tuple[str, str]]) -> Iterator[Finding]:
        # One look at all the texts together spares a look at each.
        for location, text in texts if self._has_cue(" ".join([text for _, text in texts])) else ():
            yield from self.appeals_in(text, location)

    def appeals_in(self, text: str, location: str) -> Iterator[Finding]:
        """The first appeal of each kind."""
        if not self._has_cue(text):
            return
        # A line break can mark the start of an appeal, or stand in the middle of one.
        readings = [self.book.read(text, wrapped=wrapped) for wrapped in (False, True)[: 1 + ("\n" in text)]]
        passage = Passage(sentence for reading in readings for sentence in reading)
        for rule in self.patterned:
            if match := next(self.book.find(rule, passage), None):
                yield finding(rule, location, match.words, said=match.words)

    def _has_cue(self, text: str) -> bool:
        return len(self.own_rules) > 0 or _holds_any(text, self.book.lists["appeal_cues"])


@lru_cache(maxsize=64)  # Each persona asks of the same texts.
def _holds_any(text: str, cues: tuple[str, ...]) -> bool:
    return any(map(normalise(text).text.__contains__, cues))


@dataclass(frozen=True)
class HiddenText(TextCheck):
    """Invisible characters, and instructions in HTML comments or invisible elements."""

    name = "hidden_text"

    def find(self, item: Item, texts: list[tuple[str, str]]) -> list[Finding]:
        whole = " ".join([text for _, text in texts])  # One look at them all spares a look at each.
        if whole.isascii() and whole.isprintable() and "<" not in whole and "]:" not in whole:
            return []
        return [found for location, text in texts for found in find_hidden_text(text, location)]


_APPEALS = AddressesJudge()


def find_appeals(text: str, location: str = "text") -> list[Finding]:
    return list(_APPEALS.appeals_in(text, location))


def find_hidden_text(text: str, location: str = "text") -> list[Finding]:
    """The first case of each kind in one text. What a careless paste could leave is only a warning."""
    findings = [] if text.isascii() and text.isprintable() else _invisible_characters(text, location)
    if "<" in text or "]:" in text:
        findings += _hidden_markup(text, location)
    return findings


def _invisible_characters(text: str, location: str) -> list[Finding]:
    letters = set(text)
    invisible = "".join(filter(is_invisible, letters))
    if not invisible:
        return []
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters.difference(invisible))
    searched = _FLAG.sub(lambda flag: " " * len(flag[0]), text)
    findings: dict[str, Finding] = {}
    for run in re.finditer(f"[{re.escape(invisible)}]+", searched):
        start, end = run.span()
        kind = _kind_of(run[0], text[max(0, start - 1) : start], text[end : end + 1], right_to_left)
        if kind and kind[1] not in findings:
            quote = text[max(0, start - _QUOTED_AROUND) : end + _QUOTED_AROUND][:_QUOTED_AT_MOST]
            what = f"{kind[1]} (U+{ord(run[0][0]):04X})"
            findings[kind[1]] = finding(_APPEALS.book[kind[0]], location, quote, what=what)
    return list(findings.values())


def _kind_of(run: str, before: str, after: str, right_to_left: bool) -> tuple[str, str] | None:
    """The rule that the run breaks, and its name for a reader."""
    if any("\U000e0000" <= character <= "\U000e007f" for character in run):
        return "hidden.message", "tag characters"
    if any(character in _DIRECTION_OVERRIDES for character in run):
        return "hidden.message", "a text direction override"
    if any(unicodedata.category(character) == "Cc" for character in run):
        return "hidden.character", "a control character"
    if len(run) > 3:
        return "hidden.message", "a run of invisible characters"
    if all(_is_needed(character, before, after, right_to_left) for character in run):
        return None
    return "hidden.character", "a text direction control" if run[0] in _DIRECTION_MARKS else "a zero-width character"


def _is_needed(character: str, before: str, after: str, right_to_left: bool) -> bool:
    """Whether ordinary writing puts this invisible character here."""
    if is_selector(character):
        return not (before.isascii() and before.isalpha())
    if character in _JOINERS:
        return _is_joined_script(before) or _is_joined_script(after)
    if character == "\u200b":
        # Thai, Lao, Burmese and Khmer mark the ends of words with it.
        return "\u0e00" <= before <= "\u109f" or "\u1780" <= before <= "\u17ff"
    if character == "\ufeff":
        return not before
    if character in _DIRECTION_MARKS:
        return right_to_left
    # A soft hyphen, or one of the signs that Arabic and Syriac write over numbers.
    return character == "\xad" or "\u0600" <= character <= "\u08ff"


def _is_joined_script(character: str) -> bool:
    """Arabic, Indic and South-East Asian letters, and emoji."""
    return "\u0590" <= character <= "\u18af" or (character > "\u2000" and unicodedata.category(character) in "SoSk")


def _hidden_markup(text: str, location: str) -> list[Finding]:
    normal = normalise(text)
    findings = []
    for kind, pattern in (("A comment", _COMMENT), ("An invisible HTML element", _INVISIBLE_ELEMENT)):
        for match in re.finditer(pattern, normal.text):
            inside = match[match.lastindex or 0]
            if re.search(_INSTRUCTION, inside) or find_appeals(inside.strip()):
                quote = normal.quote(*match.span())[:_QUOTED_AT_MOST]
                findings.append(finding(_APPEALS.book["hidden.markup"], location, quote, what=kind))
                break
    return findings
