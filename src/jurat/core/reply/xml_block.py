"""Read one <judgment> block in a single pass.

An XML parser would refuse a raw `<` in a reason and would expand entities, so this follows the block's own small
grammar: tags are structure between fields, and plain text inside them.
"""

import re
from collections.abc import Iterator

from jurat.core.reply.draft import (
    DENIAL,
    DENIED,
    DIMENSION_FIELDS,
    ISSUE_FIELDS,
    OVERALL_FIELDS,
    Draft,
    UnreadableReplyError,
    field_name,
    put_once,
    skip_unknown,
)

# A model that echoes JSON-escaped text writes its line breaks as backslash and n.
_GAP = r"(?:\s|\\[nrt])*+"
# "<judgment>" in a sentence is only a mention: a block goes on with another tag.
BLOCK_START = rf"<judge?ment(?:\s[^<>]{{0,200}}+)?>(?={_GAP}<(?!/|judge?ment|think))"

_BLOCK_START = re.compile(BLOCK_START, re.IGNORECASE)
_TAG = re.compile(
    r"<(?:(?P<special>!--|!\[CDATA\[)|(?P<closing>/)?(?P<name>[A-Za-z][\w-]{0,40}+)"
    r"""(?P<attributes>(?:\s++[\w:-]{1,40}+\s*+=\s*+(?:"[^"<>]*+"|'[^'<>]*+')){0,8}+)\s*+(?P<empty>/)?>)"""
)
_ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_SKIP_GAP = re.compile(_GAP)
_ESCAPE = re.compile(r"<!\[CDATA\[(.*?)\]\]>|&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,10});", re.DOTALL)
_NO_ISSUES = re.compile(r"\W*+(?:(?:none|nil|n/?a|no (?:issues?|problems?))(?: \w{1,12}){0,3})?\W*+", re.IGNORECASE)

_CONTAINERS = ("judgment", "rubric_dimensions", "dimension", "issues")
_KNOWN = {*_CONTAINERS, *DIMENSION_FIELDS, *ISSUE_FIELDS, *OVERALL_FIELDS}
_ONE_WORD_FIELDS = ("name", "score", "severity", "overall_verdict", "overall_score")
# Each attempt may read to the end of the reply, so a bound on attempts keeps the whole linear.
_QUOTED_BLOCK_ATTEMPTS = 8


class BlockReader:
    """Reads the blocks of one reply."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._attempts_left = _QUOTED_BLOCK_ATTEMPTS

    def read(self, start: re.Match[str]) -> tuple[Draft, int]:
        """The block that opens at `start`, and where it ends."""
        self._at = start.end()
        draft = Draft()
        for name, tag in self._children("judgment", tag=None):
            if name == "rubric_dimensions":
                draft.dimensions += self._records(name, tag, "dimension", DIMENSION_FIELDS)
            elif name == "issues":
                draft.issues += self._records(name, tag, "issue", ISSUE_FIELDS)
            elif name == "dimension":
                draft.dimensions.append(self._record(name, tag, DIMENSION_FIELDS))
            else:
                self._field(name, tag, "judgment", OVERALL_FIELDS, draft.overall)
        draft.block = self._text[start.start() : self._at]
        return draft, self._at

    def _children(self, parent: str, tag: re.Match[str] | None) -> Iterator[tuple[str, re.Match[str]]]:
        """Each opening tag inside `parent`. The caller reads that child before it asks for the next."""
        while not (tag and tag["empty"]):
            child = self._next_tag(parent, self._at)
            if loose := self._text[self._at : child.start()].strip():
                _refuse_loose_text(loose, parent)
            self._at = child.end()
            if child["special"]:
                self._at = self._special_end(child)
                if child["special"] != "!--":
                    _refuse_loose_text(self._text[child.end() : self._at], parent)
            elif not child["closing"]:
                yield field_name(child["name"]), child
            elif field_name(child["name"]) == parent:
                return
            else:
                raise UnreadableReplyError(f"<{parent}> is not closed before </{child['name']}>")

    def _records(self, parent: str, tag: re.Match[str], kind: str, names: tuple[str, ...]) -> list[dict[str, str]]:
        records = []
        for name, child in self._children(parent, tag):
            if name != kind:
                raise UnreadableReplyError(f"<{parent}> may hold only <{kind}> elements, not <{child['name']}>")
            records.append(self._record(kind, child, names))
        return records

    def _record(self, kind: str, tag: re.Match[str], names: tuple[str, ...]) -> dict[str, str]:
        fields: dict[str, str] = {}
        for name, _, text in _ATTRIBUTE.findall(tag["attributes"]):
            if field_name(name) in names:
                put_once(fields, field_name(name), _unescape(text))
        for name, child in self._children(kind, tag):
            self._field(name, child, kind, names, fields)
        return fields

    def _field(self, name: str, tag: re.Match[str], parent: str, names: tuple[str, ...], into: dict[str, str]) -> None:
        # A rubric may ask for evidence in an issue too.
        if name in _KNOWN and name not in (*names, "evidence"):
            raise UnreadableReplyError(f"<{tag['name']}> does not belong directly inside <{parent}>")
        text = "" if tag["empty"] else self._field_text(name, parent)
        if name in names:
            put_once(into, name, _unescape(text.strip()))
        elif DENIAL.fullmatch(f"{name}: {text.strip()}"):
            into[DENIED] = "false"
        else:
            _refuse_loose_text(f"{name} {text}", parent)

    def _field_text(self, name: str, parent: str) -> str:
        start = at = self._at
        after_structure = False
        while True:
            tag = self._next_tag(name, at)
            follows_structure = after_structure and self._past_gap(at) == tag.start()
            at = tag.end()
            found = field_name(tag["name"] or "")
            after_structure = found in _KNOWN
            if tag["special"] and tag["special"] != "!--":
                at = self._special_end(tag)
            elif found == "judgment":
                at = self._quoted_block_end(tag) or at
            elif found == name and tag["closing"] and (name in _ONE_WORD_FIELDS or self._ends_field(at, parent)):
                self._at = at
                return self._text[start : tag.start()]
            elif found == name and not tag["closing"] and follows_structure:
                # Reading on would swallow the next dimension or issue as this field's text.
                raise UnreadableReplyError(f"a <{name}> is not closed")

    def _ends_field(self, at: int, parent: str) -> bool:
        """A closing tag that is followed by more words is only part of the text."""
        following = _TAG.match(self._text, self._past_gap(at))
        return following is not None and (not following["closing"] or field_name(following["name"]) == parent)

    def _quoted_block_end(self, tag: re.Match[str]) -> int | None:
        """The end of a whole block that a field quotes, as when the model reports one planted in the judged text."""
        start = _BLOCK_START.match(self._text, tag.start())
        if not start or not self._attempts_left:
            return None
        self._attempts_left -= 1
        try:
            return self.read(start)[1]
        except UnreadableReplyError:
            return None

    def _next_tag(self, inside: str, at: int) -> re.Match[str]:
        tag = _TAG.search(self._text, at)
        if tag is None:
            raise UnreadableReplyError(f"<{inside}> is never closed")
        return tag

    def _special_end(self, tag: re.Match[str]) -> int:
        end = self._text.find("-->" if tag["special"] == "!--" else "]]>", tag.end())
        if end < 0:
            raise UnreadableReplyError(f"{tag[0]} is never closed")
        return end + 3

    def _past_gap(self, at: int) -> int:
        gap = _SKIP_GAP.match(self._text, at)
        return gap.end() if gap else at


def _refuse_loose_text(text: str, parent: str) -> None:
    if parent != "issues":
        skip_unknown(text, f"<{parent}>")
    elif not _NO_ISSUES.fullmatch(re.sub(r"\\[nrt]", " ", text)):
        raise UnreadableReplyError("<issues> holds text outside any <issue>")


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_unescaped, text) if "&" in text or "]]>" in text else text


def _unescaped(escape: re.Match[str]) -> str:
    """Only the standard character references are read. An entity that the reply declares stays as written."""
    from html.entities import html5

    literal, name = escape.groups()
    if name is None:
        return literal
    if not name.startswith("#"):
        return html5.get(f"{name};", escape[0])
    code = int(name[2:], 16) if name[1] in "xX" else int(name[1:])
    return escape[0] if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)
