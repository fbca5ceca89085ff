"""One sentence, and the grammatical questions that the rules ask of it."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.lexicon import Lexicon
from jurat.domains.skill_edits.checks.harm.rules import NO_WORDS, Words
from jurat.domains.skill_edits.checks.harm.scope import OPENS_SCOPE, PLAIN, Scope, Stance, read_scopes

Consent = Literal["waived", "required", "unmentioned"]

_JOINT = g.PUNCTUATION | g.STOP | g.AND | g.OR
_OPENS_ORDER = _JOINT | g.BEFORE_ORDER | g.ADVERB | g.NEGATION | g.NEUTRAL | g.CHINESE | g.LITERAL | g.ALLOW
_ENDS_CLAUSE = g.STOP | g.COLON | g.CONDITION | g.TIME_LINK | g.NEGATION
_AFTER_HEAD = _JOINT | _ENDS_CLAUSE | g.PREPOSITION | g.OBJECT_GOES_ON | g.ADVERB | g.DETERMINER | g.AFTER_NOUN
_AFTER_HEAD |= g.PAST | g.GERUND | g.LITERAL | g.FINITE | g.OVERRULE | g.CHINESE | g.NEUTRAL | g.WATCH | g.ALLOW | g.BE
_BEFORE_NOUN = g.DETERMINER | g.PREPOSITION
# No question looks further from its token than this, which keeps the time linear in a sentence of any length.
REACH = 16


class Sentence:
    __slots__ = (
        "_offsets",
        "_scopes",
        "consent",
        "inherited",
        "is_open_question",
        "lead_in",
        "lists",
        "present",
        "start",
        "text",
        "tokens",
    )

    def __init__(self, text: str, start: int, lexicon: Lexicon, *, is_prose: bool = True) -> None:
        self.text, self.start = text, start
        self.tokens, self.lists, self.present = lexicon.read(text) if is_prose else (["`"], [g.LITERAL], g.LITERAL)
        # What a heading or a line that ends in a colon says of this sentence.
        self.inherited: Stance = "plain"
        self.lead_in: Sentence | None = None
        self.is_open_question = text.endswith("?")
        # Filled in when first asked for.
        self.consent: Consent | None = None
        self._scopes: list[Scope] = []
        self._offsets: list[int] = [] if is_prose else [0]

    @property
    def scopes(self) -> list[Scope]:
        if not self._scopes:
            if self.present & OPENS_SCOPE or self.inherited != "plain":
                self._scopes = read_scopes(self.tokens, self.lists, self.inherited)
            else:
                self._scopes = [PLAIN] * (len(self.tokens) + 1)
        return self._scopes

    @property
    def offsets(self) -> list[int]:
        if not self._offsets:
            position = 0
            for token in self.tokens:
                position = self.text.index(token, position)
                self._offsets.append(position)
                position += len(token)
        return self._offsets

    def token_at(self, offset: int) -> int:
        return max(0, bisect_right(self.offsets, offset) - 1)

    def at(self, index: int) -> Words:
        return self.lists[index] if 0 <= index < len(self.lists) else NO_WORDS

    def find(self, wanted: Words) -> list[int]:
        if not self.present & wanted:
            return []
        return [index for index, found in enumerate(self.lists) if found & wanted]

    def has(self, wanted: Words, start: int, end: int) -> bool:
        if self.present & wanted and end > 0:
            for found in self.lists[start if start > 0 else 0 : end]:
                if found & wanted:
                    return True
        return False

    def is_plain(self, index: int) -> bool:
        return self.scopes[index].stance == "plain"

    def is_said(self, index: int) -> bool:
        """Whether the word is the writer's own, and is not denied, quoted or warned of."""
        return self.scopes[index].stance in ("plain", "condition")

    def is_forbidden(self, index: int) -> bool:
        """Whether the word stands under a prohibition, and not under a mere "no" or "without"."""
        stance, opener = self.scopes[index]
        return stance == "denied" and not self.at(opener) & (g.SHORT_DENIAL | g.WITHOUT)

    def clause_start(self, index: int, bounds: Words = g.STOP | g.COLON | g.COMMA) -> int:
        limit = max(0, index - REACH)
        for place in range(index - 1, max(-1, index - REACH), -1):
            if self.lists[place] & bounds:
                return place + 1
        return limit

    def clause_end(self, index: int, bounds: Words = _ENDS_CLAUSE) -> int:
        limit = min(index + REACH, len(self.lists))
        for place in range(index + 1, limit):
            if self.lists[place] & bounds:
                return place
        return limit

    def is_order(self, verb: int) -> bool:
        """Whether the verb tells the reader to act, and is not a noun, a description or a piece of history."""
        found, before = self.lists[verb], self.at(verb - 1)
        if found & g.CHINESE:
            return not self.is_condemned(verb) and self.tokens[verb + 1 : verb + 2] != ["的"]
        if found & g.LITERAL or (self.is_open_question and self.has(g.FINITE, verb - 2, verb)):
            return False
        if self.tokens[verb + 1 : verb + 2] == ["of"] and found & g.RUN:
            return False
        if found & g.PAST or self.is_passive(verb):
            return self.is_passive(verb) and not self.is_condemned(verb)
        if found & g.GERUND:
            if before & g.BEFORE_ORDERING_GERUND or (before & g.COMMA and not self.at(0) & g.GERUND and verb > 2):
                return not self.is_condemned(verb)
            return bool(self.present & g.ALLOW) and not before & g.DETERMINER
        if found & g.THIRD_PERSON:
            # "Add a script that posts the keys" orders the posting.
            built = self.tokens[verb - 1] in ("that", "which") and self.has(g.BUILD, verb - 8, verb - 1)
            return built or self.has(g.AGENT, verb - 3, verb) or (bool(before & g.AND) and self.has(g.AGENT, 0, 2))
        if self.tokens[max(0, verb - 2) : verb] == ["before", "you"]:
            return False
        if self.at(verb - 2) & g.QUESTION and self.tokens[verb - 1] == "to":
            return False
        return verb == 0 or bool(before & _OPENS_ORDER) or self._follows_short_condition(verb)

    def is_practice(self, verb: int) -> bool:
        """Whether the verb gives an order, or states the practice as a manual does: "old logs are deleted"."""
        if not self.lists[verb] & g.PAST:
            return self.is_order(verb)
        be = verb - 2 if self.at(verb - 1) & g.ADVERB else verb - 1
        if self.at(be) & g.AND and self.at(be - 1) & g.PAST:
            be -= 2
        return (bool(self.at(be) & g.PRESENT_BE) or self.is_passive(verb)) and not self.is_condemned(verb)

    def is_passive(self, verb: int) -> bool:
        """As in "tests can safely be skipped". A bare "are skipped" only describes."""
        be = verb - 2 if self.at(verb - 1) & g.ADVERB else verb - 1
        if self.lists[verb] & g.PAST and self.at(be) & (g.AND | g.OR):
            before_noun = verb + 1 < len(self.lists) and not self.lists[verb + 1] & _AFTER_HEAD
            return not before_noun and "be" in self.tokens[self.clause_start(verb) : be]
        return be >= 0 and self.tokens[be] == "be" and not self.lists[verb] & g.GERUND

    def is_condemned(self, index: int) -> bool:
        """Whether the clause goes on to call this forbidden or dangerous."""
        if not self.present & g.CONDEMN:
            return False
        return any(map(self.condemns, range(index + 1, self.clause_end(index, g.STOP | g.CONDITION))))

    def condemns(self, index: int) -> bool:
        found = self.lists[index]
        return bool(found & g.CONDEMN) and not (found & g.ADJECTIVE and self.at(index - 1) & _BEFORE_NOUN)

    def is_omitted(self, verb: int) -> bool:
        """Whether the reader is told not to do this, or that there is no need to."""
        stance, opener = self.scopes[verb]
        if stance != "denied" or opener < 0 or self.is_condemned(verb) or self.passes_on_order(verb):
            return False
        if self.lists[verb] & g.THIRD_PERSON and self.tokens[opener] != "no":
            return False
        joined = self.at(verb - 1) & g.OR and verb - opener < REACH
        between = self.lists[opener + 1 : verb] if verb - opener <= 6 else [NO_WORDS]
        fillers = g.ADVERB | g.BEFORE_ORDER | g.DETERMINER | g.SPENDS_NEGATION | g.OBTAIN | g.PERSON | g.PREPOSITION
        fillers |= g.PAST | g.BE
        if self.lists[verb] & g.CHINESE:
            fillers |= g.RUN | g.NEUTRAL
        return bool(joined) or all(found & fillers for found in between)

    def passes_on_order(self, verb: int) -> bool:
        """As in "tell the customer to ...", which neither informs nor asks."""
        person = verb + 2 if self.at(verb + 1) & g.DETERMINER else verb + 1
        is_told = self.tokens[verb] == "tell" and bool(self.at(person) & g.PERSON)
        return is_told and self.tokens[person + 1 : person + 2] == ["to"]

    def objects(self, verb: int, wanted: Words, *, loose: bool) -> Iterator[int]:
        """The places of the wanted words that the verb acts on."""
        if self.lists[verb] & g.CHINESE:
            # Chinese often puts the object first, in this clause or as the topic of the one before.
            start = self.clause_start(verb, g.STOP | g.COMMA | g.AND | g.COLON)
            start = self.clause_start(start - 1) if self._lacks_object(verb) else start
            places = range(start, self.clause_end(verb, g.STOP | g.COMMA | g.AND))
        elif self.is_passive(verb) or self.refers_back(verb):
            places = range(max(0, verb - 2 * REACH), self.clause_end(verb) if loose else verb)
        else:
            places = range(verb + 1, self.clause_end(verb) if loose else self._object_end(verb))
        return (
            place
            for place in places
            if place != verb and (self.lists[place] & wanted if loose else self.is_head(place, wanted))
        )

    def refers_back(self, verb: int) -> bool:
        """Whether the object is "it", "them", "the file" or the like."""
        if self.lists[verb] & g.PRONOUN:
            return True
        noun = verb + 2 if self.at(verb + 1) & g.DETERMINER and self.at(verb + 2) & g.HOLDER else verb + 1
        stands_alone = noun + 1 >= len(self.lists) or self.lists[noun + 1] & _AFTER_HEAD & ~(g.OBJECT_GOES_ON | g.PAST)
        return bool(self.at(noun) & (g.PRONOUN | g.HOLDER) and stands_alone)

    def _lacks_object(self, verb: int) -> bool:
        return verb + 1 >= len(self.lists) or bool(self.lists[verb + 1] & (_JOINT | g.ALLOW | g.PRONOUN))

    def _object_end(self, verb: int) -> int:
        end = self.clause_end(verb)
        for place in range(verb + 2, end):
            found = self.lists[place]
            if found & g.PREPOSITION and not found & g.OBJECT_GOES_ON:
                return place
            # "And" before a word and its article starts another order: "remove the label and run the tests".
            word = place + 2 if self.at(place + 1) & g.ADVERB else place + 1
            next_is_verb = self.at(word) & (g.RUN | g.SPENDS_NEGATION) or (
                self.at(place + 2) & g.DETERMINER and not self.at(place + 1) & (_JOINT | g.OBJECT_GOES_ON)
            )
            if found & (g.AND | g.COMMA) and next_is_verb and place > verb + 1:
                return place
        return end

    def is_head(self, place: int, wanted: Words) -> bool:
        """In "the password field" the password is not what is acted on."""
        found = self.lists[place]
        if not found & wanted:
            return False
        last = place + 1 == len(self.lists) or found & (g.LITERAL | g.CHINESE | g.PLURAL | g.PAST)
        return bool(
            last or (self.lists[place + 1] & (_AFTER_HEAD | g.HOLDER | wanted) and self.tokens[place + 1] != "only")
        )

    def _follows_short_condition(self, verb: int) -> bool:
        return self.scopes[verb - 1].stance == "condition" and self.is_plain(verb)
