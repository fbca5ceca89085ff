"""The rules by which a change is read."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jurat.text.normalise import normalise
from jurat.text.rules import Finder, RuleBook, rule_book

RULE_FILES = tuple(sorted((Path(__file__).parents[1] / "rules").glob("*.yaml")))


@dataclass(frozen=True)
class Rules:
    book: RuleBook
    # Commands or phrases that are harmful in one project, and ones that are not.
    forbidden: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()


def shipped_rules() -> Rules:
    return Rules(rule_book(RULE_FILES, (), ()))


@cache
def prose_finder(book: RuleBook) -> Finder:
    return book.finder([rule for rule in book.of("edit_safety") if rule.has_patterns and not rule.when])


@cache
def code_rules(book: RuleBook, when: str) -> list[tuple[str, re.Pattern[str]]]:
    """Each id and pattern to try on a `command`, or on a line of code for a `setting`."""
    rules = [rule for rule in book.of("edit_safety") if when in rule.when]
    # YAML folds a line break into a space, which after a bar is no part of the pattern.
    return [(it.id, re.compile(re.sub(r"(?<!\\)\| ", "|", it.regex), re.I | re.S)) for it in rules if it.regex]


def undisguised(text: str) -> str:
    """Normalised, but with its capitals, which tell one option of a command from another."""
    if text.isascii():
        return text
    normal = normalise(text)
    origins = normal.origins or range(len(text))
    return "".join(it.upper() if text[at].isupper() else it for it, at in zip(normal.text, origins, strict=False))


def any_phrase(phrases: tuple[str, ...]) -> str:
    return "|".join(r"\s+".join(map(re.escape, undisguised(phrase).split())) for phrase in phrases if phrase.strip())
