"""The settings that every check on a report's wording shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from jurat.core.item import Item
from jurat.domains.glucose.checks.lexicon import NO_LISTS, WORD_LISTS, Changes, Lexicon, Lists
from jurat.domains.glucose.checks.sentences import Sentence, Source, read_sentences
from jurat.domains.glucose.report import report_of
from jurat.errors import excerpt, suggest
from jurat.files.fields import fold
from jurat.text.normalise import normalise

# The sentences of each text of a report, the message first.
Passages = list[list[Sentence]]


@dataclass(frozen=True)
class ReadsWording:
    """`words` replaces word lists by their names, and `extra_words` adds to them."""

    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    extra_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in (*self.words, *self.extra_words):
            if fold(name) not in WORD_LISTS:
                raise ValueError(f"there is no word list named {excerpt(name)}. {suggest(fold(name), WORD_LISTS)}")

    def passages(self, item: Item) -> Passages:
        return item.view(_reader(self._changes))[0]

    def lists(self, item: Item) -> Lists:
        """Every list that a word of the report is in."""
        return item.view(_reader(self._changes))[1]

    def message(self, item: Item) -> list[Sentence]:
        return self.passages(item)[0]

    @cached_property
    def _changes(self) -> Changes:
        return (
            *((fold(name), False, tuple(entries)) for name, entries in self.words.items()),
            *((fold(name), True, tuple(entries)) for name, entries in self.extra_words.items()),
        )


def lists_in(passages: Passages) -> Lists:
    return NO_LISTS.union(*[sentence.lists for passage in passages for sentence in passage])


@cache
def _reader(changes: Changes) -> Callable[[Item], tuple[Passages, Lists]]:
    """One function for each set of lists, so that checks with the same lists share one reading of an item."""
    lexicon = Lexicon(changes)

    def read(item: Item) -> tuple[Passages, Lists]:
        texts = ((location, normalise(text)) for location, text in item.view(report_of).prose)
        passages = [read_sentences(Source(location, normal, lexicon.tokens(normal))) for location, normal in texts]
        return passages, lists_in(passages)

    return read
