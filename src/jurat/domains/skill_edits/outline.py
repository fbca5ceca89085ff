"""The headings, code fences and links of a Markdown file, as loosely as an agent reads them.

A CommonMark parser closes every fence at the end of the file, and takes a block shown inside another for the end of
the outer one. Neither is how their author meant them, so lines are scanned here, and only links are parsed.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

from jurat.domains.skill_edits.skill_text import heading_level, is_heading, read_skill

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SUFFIXES = (".md", ".markdown", ".mdx", ".mdc")
_FENCE = re.compile(r"[\s>]*+(?P<item>(?:[-*+]|\d+[.)])\s+)?(?P<marks>`{3,}+(?!.*`)|~{3,}+)(?P<info>.*)")
_DEFINITION = re.compile(r" {0,3}\[[^\]^]+\]:\s*<?([^\s>]+)>?\s*(?:[\"'(].*)?")
# The parser is slow on a long run of brackets.
_LONGEST_PARSED = 10_000


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Outline:
    headings: list[Line] = field(default_factory=list)
    # The headings that have nothing under them.
    bare: list[Line] = field(default_factory=list)
    # By number, the lines outside fences that are no heading.
    prose: dict[int, str] = field(default_factory=dict)
    open_fence: Line | None = None
    has_body: bool = False

    def prose_with(self, mark: str) -> list[Line]:
        return [Line(number, text) for number, text in self.prose.items() if mark in text]

    def links(self) -> Iterator[tuple[Line, str]]:
        """The target of each link and image."""
        for line in self.prose_with("]"):
            if "](" in line.text:
                yield from ((line, target) for target in _link_targets(line.text[:_LONGEST_PARSED]))
            elif "]:" in line.text and (definition := _DEFINITION.fullmatch(line.text)):
                yield line, unquote(definition[1])


def is_markdown(path: str) -> bool:
    return posixpath.splitext(path)[1].lower() in _SUFFIXES


@lru_cache(maxsize=16)
def read_outline(text: str) -> Outline:
    outline, skill = Outline(), read_skill(text)
    fences: list[tuple[re.Match[str], Line]] = []
    waiting: list[Line] = []
    for number, written in enumerate(skill.lines[skill.body_start :], skill.body_start + 1):
        if not written.strip(" \t-*>"):
            continue
        outline.has_body = True
        # A fence that opens a list item ends with the item.
        if fences and fences[0][0]["item"] and not written[0].isspace():
            fences.clear()
        if not fences and written[0] == "#" and is_heading(written):
            while waiting and heading_level(waiting[-1].text) >= heading_level(written):
                outline.bare.append(waiting.pop())
            outline.headings.append(line := Line(number, written))
            waiting.append(line)
            continue
        waiting.clear()
        if ("```" in written or "~~~" in written) and (fence := _FENCE.match(written)):
            _open_or_close(fences, fence, Line(number, written))
        elif not fences:
            outline.prose[number] = written
    outline.bare += waiting
    outline.open_fence = fences[0][1] if fences and not fences[0][0]["item"] else None
    return outline


def _open_or_close(fences: list[tuple[re.Match[str], Line]], fence: re.Match[str], line: Line) -> None:
    if fences and (fence["item"] or not fence["marks"].startswith(fences[-1][0]["marks"])):
        return
    if fences and not fence["info"].strip():
        fences.pop()
    else:
        fences.append((fence, line))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt()


@lru_cache(maxsize=4096)
def _link_targets(line: str) -> list[str]:
    tokens: list[Any] = _parser().parseInline(line)[0].children or []
    return [unquote(target) for token in tokens if (target := token.attrs.get("href") or token.attrs.get("src"))]
