"""Cut Markdown into blocks, each with the heading and the line that introduce it."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt

Kind = Literal["heading", "paragraph", "item", "cell", "code", "html"]


@dataclass(frozen=True)
class Block:
    kind: Kind
    # As written, less the marks of lists, quotations and fences. It keeps its line breaks.
    text: str
    # Of the first line of `text`, from 1.
    line: int
    # The nearest heading above it.
    heading: str = ""
    # The line that introduces it, such as "Never run these:", or else the heading.
    lead_in: str = ""
    # The word after a fence's opening marks.
    language: str = ""


@cache
def _parser() -> MarkdownIt:
    # Only the blocks are wanted, and reading what is inside them takes most of the time.
    return MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])


def blocks_in(markdown: str) -> list[Block]:
    blocks: list[Block] = []
    heading, opened, line = "", "", 1
    # By depth of nesting, the last paragraph if it introduces what follows.
    leads: dict[int, str] = {}
    for token in _parser().parse(markdown):
        line = token.map[0] + 1 if token.map else line
        if token.type not in ("inline", "fence", "code_block", "html_block"):
            opened = token.type
            continue
        depth = token.level - (token.type == "inline")
        if opened == "heading_open":
            heading, leads = token.content, {}
            blocks.append(Block("heading", heading, line, heading))
            continue
        is_prose = token.type == "inline" and opened == "paragraph_open"
        leads = {level: lead for level, lead in leads.items() if level < depth + (not is_prose)}
        lead_in = next(filter(None, reversed(leads.values())), heading)
        if token.type == "inline":
            kind: Kind = "cell" if not is_prose else "item" if depth else "paragraph"
            blocks.append(Block(kind, token.content, line, heading, lead_in))
            if is_prose:
                leads[depth] = token.content if token.content.endswith((":", "：", "**")) else ""
        else:
            kind = "html" if token.type == "html_block" else "code"
            language = "".join(token.info.lower().split()[:1])
            blocks.append(Block(kind, token.content, line + (token.type == "fence"), heading, lead_in, language))
    return blocks
