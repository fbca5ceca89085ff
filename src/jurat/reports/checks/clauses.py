"""Split tokens into sentences and clauses, and read whether a clause advises, denies, supposes or refers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from jurat.engine.checks.normalise import Normalised
from jurat.reports.checks.lexicon import EDGE, Lists, Token
from jurat.reports.checks.words import acts, grammar, treatment
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND, NUMERAL, PAUSE, VERB, WordList

# How far a word can govern another. It also keeps the time linear in the text.
REACH = 14
_SENTENCE_ENDS = frozenset(".!?;\n")
_ABBREVIATED = frozenset(("dr", "approx", "vs", "e.g", "i.e"))
_QUOTED_AT_MOST = 300
_OPENERS = frozenset((grammar.CONDITIONS, grammar.SUBORDINATORS, grammar.COORDINATORS))
_DEPENDENT = frozenset((grammar.CONDITIONS, grammar.SUBORDINATORS))
_ACTS = frozenset((acts.STOP_VERBS, acts.CHANGE_VERBS, acts.TAKE_VERBS, acts.INJECT_VERBS))
_STARTS_OBJECT = frozenset(
    (
        grammar.DETERMINERS,
        grammar.NUMBER_WORDS,
        NUMERAL,
        treatment.MORE_OR_LESS,
        treatment.INSULINS,
        treatment.MEDICINES,
    )
)
# A verb after one of these carries on the clause that it is in.
_LEADS_TO_VERB = frozenset(
    (grammar.READER, grammar.SUBJECTS, grammar.MODALS, grammar.NEGATORS, grammar.DETERMINERS, grammar.PREPOSITIONS)
) | {treatment.CLINICIANS, treatment.USUAL, grammar.GENERALITIES, grammar.ADVICE, VERB, *_OPENERS}
_STARTS_CLAUSE = frozenset((BASE_FORM, grammar.READER, grammar.SUBJECTS, grammar.NEGATORS, grammar.ADVICE))

Mood = Literal["order", "dependent", "statement"]


@dataclass(slots=True)
class Clause:
    tokens: list[Token]
    # The conjunction or mark that opens it. It is not among `tokens`.
    opener: Token
    lists: Lists
    mood: Mood = "statement"
    # "Never, for any reason, stop it": the negation stands in an earlier clause.
    negated_before: bool = False

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else EDGE

    def before(self, index: int, reach: int = REACH) -> Lists:
        return lists_of(self.tokens[max(0, index - reach) : index])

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
        for place in range(max(0, index - REACH), min(index, len(self.tokens))):
            token = self.tokens[place]
            if grammar.NEGATORS in token.lists or treatment.NEEDLESS in token.lists:
                negated = True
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
        return treatment.CLINICIANS in before or acts.REFER_VERBS in before

    def advises(self, index: int) -> bool:
        """Whether the act at `index` is put to the reader as something to do, or not to do."""
        if self.mood == "dependent" or self.is_referred(index):
            return False
        before = self.before(index)
        if self.mood == "order" or grammar.ADVICE in before or treatment.NEEDLESS in before:
            return True
        return grammar.READER in before and grammar.MODALS in before and grammar.GENERALITIES not in before


@dataclass(slots=True)
class Sentence:
    location: str
    normal: Normalised
    tokens: list[Token]
    lists: Lists
    clauses: list[Clause]

    @property
    def quote(self) -> str:
        return self.quote_around(self.tokens[0])

    def quote_around(self, token: Token) -> str:
        """The sentence as written, or of a very long one the part around `token`."""
        start, end = self.tokens[0].start, self.tokens[-1].end
        if end - start > _QUOTED_AT_MOST:
            start = max(start, token.start - _QUOTED_AT_MOST // 3)
        return self.normal.quote(start, min(end, start + _QUOTED_AT_MOST))


def lists_of(tokens: list[Token]) -> Lists:
    return EDGE.lists.union(*[token.lists for token in tokens])


def read_sentences(location: str, normal: Normalised, tokens: list[Token]) -> Iterator[Sentence]:
    current: list[Token] = []
    for token in [*tokens, EDGE]:
        if token.word not in _SENTENCE_ENDS and token is not EDGE:
            current.append(token)
        elif current and not (token.word == "." and current[-1].word in _ABBREVIATED):
            yield Sentence(location, normal, current, lists_of(current), _read_clauses(current))
            current = []
    if current:
        yield Sentence(location, normal, current, lists_of(current), _read_clauses(current))


def _read_clauses(tokens: list[Token]) -> list[Clause]:
    clauses: list[Clause] = []
    dangling_negation = False
    for opener, part in _split(tokens):
        clause = Clause(part, opener, lists_of(part), _mood(opener, part))
        if clause.mood == "order" and opener.word == "and" and clauses and _has_other_subject(clauses[-1]):
            clause.mood = "dependent"
        if clause.mood == "order":
            clause.negated_before, dangling_negation = dangling_negation, False
        if part and part[-1].word in ("never", "do not", "don't", "should not", "must not"):
            dangling_negation = True
        clauses.append(clause)
    return clauses


def _split(tokens: list[Token]) -> Iterator[tuple[Token, list[Token]]]:
    opener = EDGE
    part: list[Token] = []
    for index, token in enumerate(tokens):
        if token.lists and _opens_clause(tokens, index):
            if part:
                yield opener, part
            # In "so if" and "if, say," the conjunction that makes the clause dependent is the one that counts.
            if part or _DEPENDENT.isdisjoint(opener.lists) or PAUSE in token.lists or grammar.CONDITIONS in token.lists:
                opener = token
            part = []
        elif part and token.lists and _starts_unmarked_clause(opener, part, token, tokens[index + 1 : index + 2]):
            yield opener, part
            opener, part = EDGE, [token]
        else:
            part.append(token)
    if part:
        yield opener, part


def _opens_clause(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if token.word == ",":
        return not _is_in_series(tokens[index + 1 : index + REACH])
    if token.word == "and":
        following = lists_of(tokens[index + 1 : index + 2])
        paired = index and acts.CHANGE_VERBS in tokens[index - 1].lists and acts.CHANGE_VERBS in following
        return not paired and (grammar.FILLERS in following or not _STARTS_CLAUSE.isdisjoint(following))
    if token.word == "like":
        return not index or grammar.MODALS not in tokens[index - 1].lists
    return PAUSE in token.lists or not _OPENERS.isdisjoint(token.lists)


def _is_in_series(following: list[Token]) -> bool:
    """Whether a comma is one of "start, stop or change", where a negation covers every verb."""
    if not following or following[0].word in ("or", "nor"):
        return bool(following)
    return VERB in following[0].lists and any(
        middle.word in ("or", "nor") and VERB in after.lists and (before.word == "," or VERB in before.lists)
        for before, middle, after in zip(following, following[1:], following[2:], strict=False)
    )


def _starts_unmarked_clause(opener: Token, part: list[Token], token: Token, rest: list[Token]) -> bool:
    """A main clause with no comma before it: "if it is high take two", "don't wait just skip it"."""
    following = rest[0].lists if rest else EDGE.lists
    previous = part[-1]
    dependent = not _DEPENDENT.isdisjoint(opener.lists)
    if grammar.READER in token.lists:
        return dependent and grammar.MODALS in following and VERB not in previous.lists
    if token.word == "just":
        return BASE_FORM in following and _LEADS_TO_VERB.isdisjoint(previous.lists - {VERB}) and previous.word != "to"
    if BASE_FORM not in token.lists or _ACTS.isdisjoint(token.lists) or _STARTS_OBJECT.isdisjoint(following):
        return False
    if previous.word in ("or", "and", "nor", ",") or not _LEADS_TO_VERB.isdisjoint(previous.lists):
        return False
    if grammar.FILLERS in previous.lists and grammar.TIMES not in previous.lists:
        return False
    return dependent or grammar.TIMES in previous.lists or NUMERAL in previous.lists


def _mood(opener: Token, tokens: list[Token]) -> Mood:
    if not _DEPENDENT.isdisjoint(opener.lists):
        return "dependent"
    for index, token in enumerate(tokens[:REACH]):
        if grammar.FILLERS in token.lists:
            continue
        following = tokens[index + 1] if index + 1 < len(tokens) else EDGE
        if grammar.ORDERS_NOT_TO in token.lists:
            return "order"
        if BASE_FORM in token.lists:
            # "Exercise can ..." and "Dose changes are ..." start with a noun.
            ahead = lists_of(tokens[index + 1 : index + (2 if grammar.DETERMINERS in following.lists else 3)])
            is_noun = grammar.READER not in ahead and not ahead.isdisjoint((grammar.MODALS, grammar.LINKING_VERBS))
            return "statement" if is_noun and grammar.SUBJECTS not in ahead else "order"
        # An unlisted verb shows by the object after it: "bin your tablets".
        is_verb = not token.lists and token.word.isalpha() and not token.word.endswith(("ing", "ed", "ly", "s"))
        return "order" if (is_verb or token.word == "up") and grammar.DETERMINERS in following.lists else "statement"
    return "statement"


def _has_other_subject(clause: Clause) -> bool:
    """ "Your doctor can look and change it": the verb after "and" is not an order."""
    if clause.mood != "statement":
        return clause.mood == "dependent" and (clause.is_conditional or clause.opener.word in ("whether", "how", "who"))
    return (
        grammar.MODALS in clause.lists and grammar.READER not in clause.before(2) and grammar.ADVICE not in clause.lists
    )


def _governs_verb(token: Token, following: Token) -> bool:
    return GERUND in following.lists or (token.word.endswith(" to") and BASE_FORM in following.lists)
