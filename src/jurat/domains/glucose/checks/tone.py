"""Find alarm, blame, coldness and shouting in the message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.checks.english import foreign_passage
from jurat.core.item import Item
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.wording import ReadsWording
from jurat.domains.glucose.checks.words import grammar, manner, outlook
from jurat.domains.glucose.checks.words.word_list import WordList
from jurat.domains.glucose.report import report_of
from jurat.files.records import bounded

_FAULTS = (
    (manner.ALARMING, "alarming", "may frighten the reader", "Say calmly what may happen and what to do."),
    (manner.BLAMING, "blaming", "blames the reader", "Describe the numbers, and leave out the judgment."),
    (manner.COLD, "cold", "sounds like a medical record", 'Speak to the reader as "you", in everyday words.'),
)
_FAULTY = frozenset(fault[0] for fault in _FAULTS)
_CAPITALS = re.compile("[A-Z]{2}")
_SHOUTED_WORDS = 2
_Fault = tuple[str, str, str, str | None]


@dataclass(frozen=True)
class Tone(ReadsWording):
    """One fault scores 3, and each further fault a point less."""

    max_exclamation_marks: int = bounded(2)

    def run(self, item: Item) -> Iterator[Finding]:
        location, text = item.view(report_of).prose[0]
        message = self.message(item)
        faults = list({fault[1]: fault for fault in _worded_faults(message)}.values())
        if _CAPITALS.search(text) and (shouted := _shouted(message)):
            faults.append(("shouting", "The message shouts in capitals.", "Use ordinary letters.", shouted))
        if "!!" in text or text.count("!") > self.max_exclamation_marks:
            faults.append(("shouting", "The message has too many exclamation marks.", "Use full stops.", "!"))
        if message and not faults and not any(map(_speaks_to_reader, message)) and not foreign_passage(text):
            faults.append(
                ("cold", "The message never speaks to the reader.", 'Say "you" and "your".', message[0].quote)
            )
        for code, issue, fix, quote in faults:
            yield Finding("warning", location, issue, fix, quote, max(1, 4 - len(faults)), code)


def _worded_faults(message: list[Sentence]) -> Iterator[_Fault]:
    for sentence in message:
        for clause in () if sentence.lists.isdisjoint(_FAULTY) else sentence.clauses:
            for word_list, code, effect, fix in _FAULTS:
                for index in clause.places(word_list):
                    if not _is_softened(clause, index, word_list):
                        yield code, f'"{clause.word(index)}" {effect}.', fix, sentence.as_written(clause.start + index)


def _is_softened(clause: Clause, index: int, word_list: WordList) -> bool:
    """ "No need to panic" and "this is not your fault" reassure."""
    if word_list is manner.COLD:
        return False
    return (
        clause.is_denied(index)
        or (clause.is_conditional and clause.word(index) == "emergency")
        or outlook.RULED_OUT in clause.before(index, 3)
    )


def _shouted(message: list[Sentence]) -> str | None:
    words = [
        written
        for sentence in message
        for place, token in enumerate(sentence.tokens)
        if len(token.word) > 2 and (written := sentence.as_written(place)).isupper()
        if manner.ABBREVIATIONS not in token.lists and not any(map(str.isdigit, written))
    ]
    return words[0] if len(words) >= _SHOUTED_WORDS or any(len(word) > 5 for word in words) else None


def _speaks_to_reader(sentence: Sentence) -> bool:
    if manner.ADDRESS in sentence.lists or any(clause.mood == "order" for clause in sentence.clauses):
        return True
    return grammar.READER in sentence.lists or any("you" in token.word for token in sentence.tokens)
