"""The text that an edit proposes, as the checks on its wording read it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from jurat.core.item import Item
from jurat.domains.skill_edits.edit import read_edit
from jurat.domains.skill_edits.skill_text import is_fence, is_heading
from jurat.domains.skill_edits.wording import Statement, read_statement, split_sentences
from jurat.text.normalise import normalise

# A phrase in code or in quotation marks is named, not used.
_MENTIONED = re.compile(r'`[^`]*`|"[^"]*"')


class Sentence(NamedTuple):
    location: str
    statement: Statement
    is_code: bool


def new_sentences(item: Item) -> list[Sentence]:
    """Each sentence and line of code that the plan proposes, apart from headings and what the section already had."""
    edit = item.view(read_edit)
    found, in_fence = [], False
    for index, entry in enumerate(edit.plan.content_lines):
        for line in entry.split("\n"):
            if is_fence(line):
                in_fence = not in_fence
            elif line not in edit.kept_lines and (in_fence or not is_heading(line)):
                location = f"content_lines[{index}]"
                found += [Sentence(location, read_statement(text), in_fence) for text in split_sentences(line)]
    return [sentence for sentence in found if sentence.statement.terms]


def find_phrases(sentences: Iterable[Sentence], phrases: tuple[str, ...]) -> list[tuple[Sentence, str]]:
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
