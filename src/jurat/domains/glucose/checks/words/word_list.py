"""A named list of words, and the forms that its entries take."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal


@dataclass(frozen=True, eq=False)
class WordList:
    """`entries` are words or phrases between commas. Nouns also match in the plural, and verbs in every form."""

    entries: str = ""
    kind: Literal["words", "nouns", "verbs"] = "words"


# What the reader marks by a word's shape, not from a list.
VERB, BASE_FORM, GERUND, PAST_FORM, NUMERAL, PAUSE, POSSESSIVE, BRAND = (WordList() for _ in range(8))

_IRREGULAR_PAST = {
    "take": "took taken",
    "give": "gave given",
    "go": "went gone",
    "do": "did done",
    "get": "got gotten",
    "make": "made",
    "have": "had",
    "leave": "left",
    "hold": "held",
    "withhold": "withheld",
    "keep": "kept",
    "stick": "stuck",
    "begin": "began begun",
    "run": "ran",
    "come": "came",
    "forget": "forgot forgotten",
    "override": "overrode overridden",
    "throw": "threw thrown",
    "draw": "drew drawn",
    "bring": "brought",
    "tell": "told",
    "say": "said",
    "teach": "taught",
    "speak": "spoke spoken",
    "write": "wrote written",
    "eat": "ate eaten",
    "drink": "drank",
    "rise": "rose risen",
    "fall": "fell fallen",
    "lose": "lost",
    "choose": "chose chosen",
    **{verb: verb for verb in ("cut", "set", "reset", "put", "let", "quit", "split", "shut", "spread")},
}


def forms_of(entries: list[str], kind: str) -> Iterator[tuple[str, tuple[WordList, ...]]]:
    """Each spelling of each entry, with the marks of that form."""
    for entry in entries:
        if kind == "verbs":
            verb, space, rest = entry.partition(" ")
            for form, marks in _verb_forms(verb):
                yield form + space + rest, marks
        else:
            yield entry, ()
            if kind == "nouns":
                yield _with_s(entry), ()


@cache
def _verb_forms(verb: str) -> list[tuple[str, tuple[WordList, ...]]]:
    # Whether a last consonant doubles depends on stress and country, so both spellings are taken.
    doubles = len(verb) > 1 and verb[-1] not in "aeiouwxy" and verb[-2] in "aeiou"
    stems = [verb.removesuffix("e"), verb + verb[-1]] if doubles or verb.endswith("ee") else [verb.removesuffix("e")]
    present = _with_s(verb)
    regular = [present[:-1] + "d"] if present.endswith("ies") else [f"{stem}ed" for stem in stems]
    return [
        (verb, (VERB, BASE_FORM)),
        (present, (VERB,)),
        *[(f"{stem.replace('eee', 'ee')}ing", (VERB, GERUND)) for stem in stems],
        *[(past, (VERB, PAST_FORM)) for past in _IRREGULAR_PAST.get(verb, "").split() or regular],
    ]


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) or word in ("go", "do") else "s")
