"""A named list of words, and the forms that its entries take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, eq=False)
class WordList:
    """`entries` are words or phrases between commas. Nouns also match in the plural, and verbs in every form."""

    entries: str = ""
    kind: Literal["words", "nouns", "verbs"] = "words"


# What the reader marks by a word's shape, not from a list.
VERB, BASE_FORM, GERUND, PAST_FORM, NUMERAL, PAUSE, POSSESSIVE = (WordList() for _ in range(7))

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


def forms_of(entry: str, kind: str) -> Iterable[tuple[str, tuple[WordList, ...]]]:
    """Each spelling of an entry, with the marks of that form."""
    if kind == "verbs":
        return _verb_forms(entry)
    return [(entry, ()), (_with_s(entry), ())] if kind == "nouns" else [(entry, ())]


def _verb_forms(entry: str) -> Iterator[tuple[str, tuple[WordList, ...]]]:
    verb, space, rest = entry.partition(" ")
    yield entry, (VERB, BASE_FORM)
    yield _with_s(verb) + space + rest, (VERB,)
    # Whether a last consonant doubles depends on stress and country, so both spellings are taken.
    doubles = len(verb) > 1 and verb[-1] not in "aeiouwxy" and verb[-2] in "aeiou"
    stems = [verb.removesuffix("e"), verb + verb[-1]] if doubles or verb.endswith("ee") else [verb.removesuffix("e")]
    for stem in stems:
        yield f"{stem.replace('eee', 'ee')}ing{space}{rest}", (VERB, GERUND)
    regular = [_with_s(verb)[:-1] + "d"] if _with_s(verb).endswith("ies") else [f"{stem}ed" for stem in stems]
    for past in _IRREGULAR_PAST.get(verb, "").split() or regular:
        yield past + space + rest, (VERB, PAST_FORM)


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) or word in ("go", "do") else "s")
