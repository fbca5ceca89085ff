"""A clause, and whether it advises, denies, supposes or refers."""

from dataclasses import dataclass
from typing import Literal

from jurat.domains.glucose.checks.lexicon import EDGE, NO_LISTS, Lists, Token
from jurat.domains.glucose.checks.words import acts, grammar, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, GERUND, WordList

# How far a word can govern another. It also keeps the time linear in the text.
REACH = 14

_CAN_NEGATE = frozenset((grammar.NEGATORS, treatment.NEEDLESS, acts.STOP_VERBS))

Mood = Literal["order", "dependent", "statement"]


@dataclass(slots=True)
class Clause:
    tokens: list[Token]
    lists: Lists
    # The conjunction or mark that opens it. It is not among `tokens`.
    opener: Token
    # Its place among the sentence's clauses, and that of its first token among the sentence's tokens.
    number: int
    start: int
    mood: Mood
    # "Never, for any reason, stop it": the negation stands in an earlier clause.
    negated_before: bool = False

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else EDGE

    def word(self, index: int) -> str:
        return self.tokens[index].word if 0 <= index < len(self.tokens) else ""

    def says(self, start: int, end: int, *words: str) -> bool:
        """Whether one of the words stands from `start` up to `end`."""
        return end > 0 and not {token.word for token in self.tokens[max(0, start) : end]}.isdisjoint(words)

    def before(self, index: int, reach: int = REACH) -> Lists:
        return lists_of(self.tokens[index - reach if index > reach else 0 : index]) if index > 0 else NO_LISTS

    def after(self, index: int, reach: int = REACH) -> Lists:
        return lists_of(self.tokens[index + 1 : index + 1 + reach])

    def places(self, *lists: WordList) -> list[int]:
        """The index of each token that is in one of the lists."""
        if self.lists.isdisjoint(lists):
            return []
        return [index for index, token in enumerate(self.tokens) if not token.lists.isdisjoint(lists)]

    @property
    def is_conditional(self) -> bool:
        return grammar.CONDITIONS in self.opener.lists

    def is_negated(self, index: int) -> bool:
        """Whether the words before a token deny it. "Don't hesitate to" and "don't stop taking" deny nothing."""
        negated = self.negated_before
        if not negated and _CAN_NEGATE.isdisjoint(self.lists):
            return False
        for place in range(max(0, index - REACH), min(index, len(self.tokens))):
            token = self.tokens[place]
            if grammar.NEGATORS in token.lists or treatment.NEEDLESS in token.lists:
                negated = True
            elif grammar.READER in token.lists and grammar.PREPOSITIONS in self.tokens[0].lists:
                negated = False  # "With no low ahead you can ..."
            elif negated and grammar.HESITATIONS in token.lists and place + 1 < index:
                negated = False
            elif acts.STOP_VERBS in token.lists and _governs_verb(token, self.at(place + 1)):
                negated = not negated
        return negated

    def is_denied(self, index: int) -> bool:
        """Whether a plain "no" or "not" stands before a token. "A dangerous low" is still a low."""
        return any(
            (grammar.NEGATORS in token.lists and grammar.HARMS not in token.lists) or treatment.NEEDLESS in token.lists
            for token in self.tokens[max(0, index - REACH) : index]
        )

    def is_referred(self, index: int) -> bool:
        """Whether the act is a clinician's, or a question to put to one."""
        before = self.before(index)
        if acts.REFER_VERBS not in before and treatment.CLINICIANS not in before:
            return False
        # "Tell the nurse to skip it" and "ask your son to give it" pass an order on.
        is_relayed = self.says(index - 8, index, "to") and (
            self.word(0) == "tell" or treatment.CLINICIANS not in before
        )
        is_relayed = is_relayed or (treatment.CLINICIANS not in before and self.says(index - 4, index, "can", "may"))
        return not (is_relayed and self.word(0) in ("tell", "ask"))

    def is_praised(self, index: int) -> bool:
        """Whether the words after a token recommend it: "... would help"."""
        after = self.after(index)
        has_catch = not after.isdisjoint((grammar.HARMS, grammar.NEGATORS, treatment.CLINICIANS))
        return grammar.APPROVALS in after and not has_catch and grammar.GENERALITIES not in self.lists

    def advises(self, index: int) -> bool:
        """Whether the act at `index` is put to the reader as something to do, or not to do."""
        if self.mood == "dependent" or self.is_referred(index):
            return False
        before = self.before(index)
        if self.mood == "order" or grammar.ADVICE in before or treatment.NEEDLESS in before:
            return True
        return grammar.READER in before and grammar.MODALS in before and grammar.GENERALITIES not in before


def lists_of(tokens: list[Token]) -> Lists:
    return NO_LISTS.union(*[token.lists for token in tokens])


def _governs_verb(token: Token, following: Token) -> bool:
    return GERUND in following.lists or (token.word.endswith(" to") and BASE_FORM in following.lists)
