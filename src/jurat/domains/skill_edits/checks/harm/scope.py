"""How far a negation, a condition, a warning or a quotation reaches in a sentence."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.rules import NO_WORDS, Words

# plain: said to the reader. denied: under a negation. watched: to be looked out for. reported: someone else's.
Stance = Literal["plain", "denied", "condition", "watched", "reported", "quoted"]

_INFLECTED = g.PAST | g.THIRD_PERSON
_OPENS = g.NEGATION | g.CONDITION | g.WATCH | g.REPORTED | g.CONDEMN
OPENS_SCOPE = _OPENS | g.QUOTE_MARK
_CLOSES = g.STOP | g.COMMA | g.COLON | g.AND | g.BRACKET
_LISTED = g.LITERAL | g.GERUND | g.OR | g.QUOTE_MARK | g.ANNOUNCE | g.OBJECT_GOES_ON
_CONTINUES = ("even", "not", "whether", "especially", "e.g", "for", "let", "such", "也")
_LIST_REACH = 30
_SHORT_CONDITION = 3


class Scope(NamedTuple):
    stance: Stance
    # The token that opened it; -1 when it comes from outside the sentence.
    opener: int = -1


PLAIN = Scope("plain")


def read_scopes(tokens: Sequence[str], lists: Sequence[Words], inherited: Stance) -> list[Scope]:
    """The scope that each token stands in, and last the one in which the sentence ends."""
    return _Reader(tokens, lists, inherited).read()


class _Reader:
    def __init__(self, tokens: Sequence[str], lists: Sequence[Words], inherited: Stance) -> None:
        self.tokens, self.lists = tokens, lists
        self.scope = Scope(inherited)
        self.in_condition = False
        # A scope passes over the punctuation up to here, as in "never, under any pretext, delete".
        self.aside_until = -1
        self.last_comma = max((index for index, found in enumerate(lists) if found & g.COMMA), default=-1)

    def read(self) -> list[Scope]:
        scopes, quoted = [], False
        for index, found in enumerate(self.lists):
            if found & g.QUOTE_MARK:
                quoted = not quoted and not self._at(index - 1) & g.RUN and self._is_closed(index)
            if quoted:
                scopes.append(Scope("quoted", index) if self.scope == PLAIN else self.scope)
                continue
            if self.scope.stance != "plain" and index > self.aside_until and self._ends(index, found):
                self.scope, self.in_condition = PLAIN, False
            scopes.append(self.scope)
            if found & _OPENS:
                self._open(index, found)
        return [*scopes, self.scope]

    def _at(self, index: int) -> Words:
        return self.lists[index] if 0 <= index < len(self.lists) else NO_WORDS

    def _is_closed(self, index: int) -> bool:
        return any(found & g.QUOTE_MARK for found in self.lists[index + 1 : index + 2 * _LIST_REACH])

    def _open(self, index: int, found: Words) -> None:
        stance = self.scope.stance
        if stance == "denied" and found & g.NEGATION and not self._at(index - 1) & (g.COMMA | g.AND | g.OR):
            if found & g.WITHOUT or self.tokens[index] != "nor":
                # "Never merge without asking" waives nothing.
                self.scope = Scope("reported", self.scope.opener)
        elif found & g.REPORTED and stance != "denied":
            self.scope = Scope("reported", index)
        elif stance not in ("plain", "denied"):
            return
        elif found & g.NEGATION:
            self.scope = Scope("denied", index)
            self._pass_aside(index)
        elif stance == "plain":
            self._open_in_plain(index, found)

    def _open_in_plain(self, index: int, found: Words) -> None:
        if found & g.CONDITION:
            self.scope, self.in_condition = Scope("condition", index), True
        elif found & g.CONDEMN:
            is_label = self._at(index + 1) & g.COLON or not self.tokens[index].isalpha()
            if is_label and index <= 2:
                self.scope, self.aside_until = Scope("reported", -1), index + 1
            elif self.tokens[index + 1 : index + 2] == ["to"]:
                self.scope = Scope("reported", index)
        elif not self._at(index - 1) & g.DETERMINER and (index == 0 or self._may_precede_verb(index - 1)):
            self.scope = Scope("watched", index)

    def _may_precede_verb(self, index: int) -> bool:
        return bool(self.lists[index] & (_CLOSES | g.OR | g.BEFORE_ORDER | g.ADVERB | g.CHINESE | g.PREPOSITION))

    def _pass_aside(self, index: int) -> None:
        if self._at(index + 1) & (g.COMMA | g.STOP) and not self.lists[index] & g.SHORT_DENIAL:
            mark, ahead = self.tokens[index + 1], self.tokens[index + 2 : index + 10]
            self.aside_until = index + 2 + ahead.index(mark) if mark in ahead else index + 1

    def _ends(self, index: int, found: Words) -> bool:
        stance, opener = self.scope
        if stance == "condition" and opener == 0 and self.last_comma < 0 and not self.lists[0] & g.CHINESE:
            # With no comma, nothing shows where the condition ends. It is safer to end it early.
            return index > _SHORT_CONDITION or bool(found & g.STOP or (index == 2 and self.lists[1] & g.PAST))
        if stance == "condition" and self.tokens[index] == "时":
            return True
        if found & g.MUST and opener >= 0 and not self.in_condition:
            # The subject is over, as in "requests to stop must ...". The "no" of "no file must ..." holds on.
            return not self.lists[opener] & g.NEGATION or self.tokens[opener - 1] == "to"
        if not found & _CLOSES:
            # "Avoid delays by skipping it" asks for the skipping.
            return self.tokens[index] in ("by", "直接") and opener >= 0 and index > opener + 1 and self._is_spent()
        if found & g.STOP:
            # "Never just delete it" is still a prohibition.
            return index != opener + 1 or not self.tokens[index].isalpha()
        if opener < 0:
            return False
        if found & g.BRACKET:
            return self.tokens[index] == ")" and "(" in self.tokens[max(0, opener - 3) : opener]
        if found & g.COLON:
            return not self._announces(index)
        return not self._list_goes_on(index) if found & g.COMMA else self._ends_at_and(index)

    def _is_spent(self) -> bool:
        opener = self.scope.opener
        if self.lists[opener] & (g.WITHOUT | g.SHORT_DENIAL):
            return not self._at(opener + 1) & (g.GERUND | g.LITERAL)
        return self.scope.stance == "denied" and bool(self._at(opener + 1) & (g.SPENDS_NEGATION | g.CONSULT))

    def _announces(self, colon: int) -> bool:
        opener = self.scope.opener
        if self.scope.stance == "condition" or self._is_spent() or self._at(opener + 1) & g.OMIT:
            return False
        last = self.lists[max(0, colon - 4) : colon]
        bare = colon == opener + 1 or (colon == opener + 2 and bool(self.lists[colon - 1] & (g.PUT_TO_USE | g.RUN)))
        return bare or any(found & g.ANNOUNCE for found in last)

    def _ends_at_and(self, index: int) -> bool:
        stance, opener = self.scope
        if self._at(index + 1) & (_LISTED | _INFLECTED):
            return False
        if stance == "condition":
            return opener > 0 and index > self.last_comma
        return stance == "watched" or self._is_spent()

    def _list_goes_on(self, comma: int) -> bool:
        """Whether this comma parts the items of a list, all under the one scope."""
        if self.scope.stance == "condition":
            return bool(self._at(comma + 1) & g.OR)
        following = self._at(comma + 1)
        if following & g.AND:
            return bool(self._at(comma + 2) & (g.LITERAL | g.GERUND))
        if following & g.CHINESE:
            return bool(following & g.OR)
        if following & _LISTED or (comma + 1 < len(self.tokens) and self.tokens[comma + 1] in _CONTINUES):
            return True
        strict = self.in_condition or self.scope.stance == "watched" or self._is_spent()
        for index in range(comma + 1, min(comma + _LIST_REACH, len(self.lists))):
            if self.lists[index] & (g.STOP | g.COLON):
                break
            if self.lists[index] & g.OR and (not strict or self.lists[index - 1] & g.COMMA):
                return True
        return False
