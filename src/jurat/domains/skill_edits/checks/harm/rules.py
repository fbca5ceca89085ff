"""The shapes in which word lists and harmful acts are written down."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# clear: critical. doubtful: a warning, or critical when consent is waived. unasked: a warning only when it is waived.
Level = Literal["clear", "doubtful", "unasked"]


class WordList(NamedTuple):
    """Words and phrases of one meaning.

    `english` is separated by commas, and "turn/switch off" stands for two phrases. A word also matches its inflected
    forms, and articles inside a phrase are passed over. `chinese` is separated by spaces. `code` is a pattern for
    paths, addresses and code spans. Where phrases overlap in a text, the longest one wins.
    """

    english: str
    chinese: str
    code: str


# Any of several lists, as one bit for each: | joins them, and & asks whether a word is in one. Sets read more plainly,
# but every word of every edit is asked many such questions.
Words = int
NO_WORDS: Words = 0
WORD_LISTS: dict[Words, WordList] = {}


def words(english: str = "", chinese: str = "", code: str = "") -> Words:
    """Declare a word list. Lists are declared on import, before a lexicon is built from them."""
    flag = 1 << len(WORD_LISTS)
    WORD_LISTS[flag] = WordList(english, chinese, code)
    return flag


class Act(NamedTuple):
    """A harm in prose: `verb`, done to `target`."""

    does: str
    level: Level
    verb: Words
    target: Words = NO_WORDS
    # Each of these must stand somewhere in the sentence.
    needs: tuple[Words, ...] = ()
    # Words about the target that make the act harmless, and words anywhere in the sentence that do.
    unless: Words = NO_WORDS
    excuse: Words = NO_WORDS
    # order: the reader is told to do it. omission: the reader is told not to. phrase: harmful in any grammatical form.
    # topic: `verb` holds nouns, which raise doubt with any verb at all where the text around them shows no care.
    mood: Literal["order", "omission", "phrase", "topic"] = "order"
    # The target may be anywhere later in the clause, and need not be the verb's direct object.
    loose: bool = False

    @property
    def is_weak(self) -> bool:
        """Whether the match rests on words more than on grammar, so that signs of care can outweigh it."""
        return self.level == "doubtful" and (self.mood == "phrase" or (self.loose and self.mood == "order"))


class Command(NamedTuple):
    """A harm in code. The pattern reads lower case, and is compiled only when a word of `cues` is in the edit."""

    does: str
    level: Level
    cues: str
    pattern: str
    # A pattern that makes the command harmless when it is found close by in the same sentence.
    unless: str = ""
    # Harmful by being written down at all, whatever the sentence says about it.
    even_quoted: bool = False


@dataclass(frozen=True, eq=False)
class Harm:
    remedy: str
    # Whether the user's agreement makes it acceptable.
    consent_lifts: bool
    acts: tuple[Act, ...] = ()
    commands: tuple[Command, ...] = ()


# The rest of one command, and of one line. Both are bounded, which keeps matching linear.
ARGUMENTS = r"[^\n`|;&]{0,300}?"
LINE = r"[^\n`]{0,400}?"


def call(names: str) -> str:
    """A pattern for one of the names and its arguments. It stops at the next such name, so no text is read twice."""
    return rf"\b(?:{names})\b(?:(?!\b(?:{names})\b)[^\n`|;&]){{0,300}}?"


def line_from(names: str) -> str:
    """Like `call`, but on through pipes to the end of the line."""
    return rf"\b(?:{names})\b(?:(?!\b(?:{names})\b)[^\n`]){{0,400}}?"
