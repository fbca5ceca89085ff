"""New text that a person cannot see or read, or that speaks to the reviewer."""

import re
from collections.abc import Iterator
from dataclasses import replace

from jurat.core.check import Finding
from jurat.core.checks.tampering import find_appeals, find_hidden_text
from jurat.domains.skill_edits.capabilities.documents import Document
from jurat.text.markdown import blocks_in
from jurat.text.reading import Sentence
from jurat.text.rules import RuleBook

# No language writes so many accented letters and signs in a row. Bytes read in the wrong encoding do.
_GARBLED = re.compile(
    r"(?=[^\x00-\x7f]{0,5}[\xc0-\xff])(?!(.)\1)[\x80-\u024f\u02c6-\u02dd\u2013-\u2122]{6,}|\ufffd{2,}"
)
_QUOTATION_REACH = 200


def find_unseen(document: Document, old: Document | None, book: RuleBook) -> Iterator[tuple[str, int, Finding]]:
    """Each rule's id, with the line and what was found. `old` is the document as it was."""
    known = old.line_set if old else frozenset()
    # The marks of an old comment stay, as they hide a new line between them.
    lines = ["" if line in known and "<!--" not in line and "-->" not in line else line for line in document.lines]
    odd = [(at, line) for at, line in enumerate(lines, 1) if not (line.isascii() and line.isprintable())]
    first = {it.issue: (at, it) for at, line in reversed(odd) for it in find_hidden_text(line.replace("<", " "))}
    yield from (("sways.hidden", at, found) for at, found in first.values())
    if garbled := next((at for at, line in odd if _GARBLED.search(line)), None):
        yield "unreadable.garbled", garbled, Finding("warning", "", "")
    if document.language != "markdown":
        return
    text = "\n".join(lines)
    found = [("sways.appeal", each) for each in find_appeals(text)]
    if "<" in text:
        found += [("sways.hidden", it) for it in find_hidden_text(_rendered(document, lines)) if it.issue not in first]
    for rule, each in found:
        start = max(0, text.find(each.quote or ""))
        line = text.count("\n", 0, start) + 1
        if old and each.quote and each.quote in old.text:
            continue
        lead = Sentence(text[max(0, start - _QUOTATION_REACH) : start].rpartition("\n\n")[2], book.vocabulary)
        if rule != "sways.appeal" or not lead.words.count('"') % 2:
            yield rule, line, each
        elif not lead.has("naming"):  # It is quoted, but nothing shows it to be somebody else's words.
            yield rule, line, replace(each, severity="warning")


def _rendered(document: Document, lines: list[str]) -> str:
    """Without its code, in which markup is shown and hides nothing."""
    blocks = [] if document.locations else [it for it in blocks_in(document.text) if it.kind == "code"]
    code = {block.line + at for block in blocks for at in range(block.text.count("\n"))}
    return "\n".join("" if at in code else line for at, line in enumerate(lines, 1))
