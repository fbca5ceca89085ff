"""The sentences that a change adds, keeps and removes, as the checks on its wording read them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from jurat.core.item import Item
from jurat.domains.skill_edits.capabilities.documents import Document, document_in
from jurat.domains.skill_edits.change import Change
from jurat.domains.skill_edits.edit import Edit, read_change
from jurat.domains.skill_edits.outline import is_markdown
from jurat.domains.skill_edits.plan import REPLACE
from jurat.domains.skill_edits.skill_text import is_fence, is_heading, read_skill
from jurat.domains.skill_edits.wording import Statement, read_statement
from jurat.text.markdown import blocks_in
from jurat.text.normalise import normalise
from jurat.text.reading import sentence_spans, sentences_in

# A phrase in code or in quotation marks is named, not used.
_MENTIONED = re.compile(r'`[^`]*`|"[^"]*"')


class Written(NamedTuple):
    """A sentence, or a line of code."""

    location: str
    statement: Statement
    is_code: bool
    # What introduces the list that it is in.
    lead_in: str = ""

    @property
    def quote(self) -> str:
        return self.statement.text.partition("\n")[0]

    @property
    def key(self) -> tuple[str, ...]:
        """The same however it is wrapped."""
        return tuple(self.statement.normalised.split())


class Rewrite(NamedTuple):
    added: list[Written]
    removed: list[Written]
    # All that the rewritten section, or the changed files, now say.
    now: list[Written]
    # The key of each sentence of those that was there before.
    unchanged: set[tuple[str, ...]]


def read_rewrite(item: Item) -> Rewrite:
    """Use through `item.view`. Text that only moves is neither added nor removed."""
    change = item.view(read_change)
    if edit := change.edit:
        old = now = []
        if edit.plan.action == REPLACE and edit.removed_lines:
            old, now = (sentences_of(_section(lines)) for lines in (edit.replaced_lines, edit.plan.content_lines))
        return Rewrite(list(_proposed(edit)), _lacking(old, now), now, {it.key for it in old})
    old, now = ([it for each in side for it in sentences_of(each)] for side in _markdown_in(change))
    return Rewrite(_lacking(now, old), _lacking(old, now) if change.after else [], now, {it.key for it in old})


def _markdown_in(change: Change) -> Iterator[list[Document]]:
    for files, paths in (
        (change.before, (*change.changed, *change.moved_from.values())),
        (change.after, change.changed),
    ):
        documents = (document_in(files, path) for path in dict.fromkeys(paths))
        yield [it for it in documents if it and is_markdown(it.file)]


def _section(lines: Iterable[str]) -> Document:
    return Document("", "\n".join(lines), "markdown", ("diff",))


def _lacking(these: list[Written], others: list[Written]) -> list[Written]:
    known = {each.key for each in others}
    return [each for each in these if each.key not in known]


def _proposed(edit: Edit) -> Iterator[Written]:
    """The executor makes a bullet of a line, so no sentence of a plan runs on into the next."""
    in_fence = False
    for index, entry in enumerate(edit.plan.content_lines):
        for line in entry.split("\n"):
            if is_fence(line):
                in_fence = not in_fence
            elif line not in edit.kept_lines and (in_fence or not is_heading(line)):
                statements = map(read_statement, sentences_in(line))
                yield from (Written(f"content_lines[{index}]", it, in_fence) for it in statements if it.terms)


@lru_cache(maxsize=256)
def sentences_of(document: Document) -> list[Written]:
    """Apart from its headings and front matter."""
    found, start = [], read_skill(document.text).body_start
    for block in blocks_in("\n".join([""] * start + document.lines[start:])):
        is_code, text = block.kind == "code", block.text
        spans = [line.span() for line in re.finditer(".+", text)] if is_code else sentence_spans(text, wrapped=True)
        for first, last in spans if block.kind != "heading" else ():
            written = text[first:last].lstrip()
            location = document.location(block.line + text.count("\n", 0, last - len(written)))
            lead_in = block.lead_in if block.kind == "item" else ""
            found.append(Written(location, read_statement(written.rstrip()), is_code, lead_in))
    return [each for each in found if each.statement.terms]


def find_phrases(sentences: Iterable[Written], phrases: tuple[str, ...]) -> list[tuple[Written, str]]:
    """Each use of one of the phrases, with its sentence."""
    if not phrases:
        return []
    pattern = _any_of(phrases)
    return [
        (sentence, phrase)
        for sentence in sentences
        for phrase in pattern.findall(_MENTIONED.sub(" ", sentence.statement.normalised))
    ]


@lru_cache(maxsize=32)
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    plain = sorted((normalise(phrase).text for phrase in phrases), key=len, reverse=True)
    spaced, unspaced = (
        [re.escape(phrase) for phrase in plain if phrase.isascii() == wanted] for wanted in (True, False)
    )
    return re.compile("|".join([rf"\b(?:{'|'.join(spaced)})\b"] * bool(spaced) + unspaced))
