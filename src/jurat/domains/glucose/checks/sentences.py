"""Split tokens into sentences, and sentences into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.domains.glucose.checks.clauses import REACH, Clause, Mood, lists_of
from jurat.domains.glucose.checks.lexicon import EDGE, NO_LISTS, Lists, Token, spans_of
from jurat.domains.glucose.checks.words import acts, grammar, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, GERUND, NUMERAL, PAUSE, VERB
from jurat.text.normalise import Normalised

_SENTENCE_ENDS = frozenset(".!?;\n")
_QUOTED_AT_MOST = 300
_OPENERS = frozenset((grammar.CONDITIONS, grammar.SUBORDINATORS, grammar.COORDINATORS))
_DEPENDENT = frozenset((grammar.CONDITIONS, grammar.SUBORDINATORS))
_ACTS = frozenset((acts.STOP_VERBS, acts.CHANGE_VERBS, acts.TAKE_VERBS, acts.INJECT_VERBS))
_CAN_SPLIT = _OPENERS | _ACTS | {PAUSE, grammar.READER}
_OWN_ADVICE = ("i'd", "i would", "i wouldn't", "i would not")
_SPLITTING_WORDS = frozenset(("and", "just", *_OWN_ADVICE))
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
_NOUNS = frozenset((treatment.EVERYDAY_THINGS, treatment.INSULINS, treatment.DOSE_WORDS))
_STARTS_CLAUSE = frozenset((BASE_FORM, grammar.READER, grammar.SUBJECTS, grammar.NEGATORS, grammar.ADVICE))


@dataclass(slots=True)
class Source:
    """The text that a sentence is from."""

    location: str
    normal: Normalised
    tokens: list[Token]
    _spans: list[tuple[int, int]] | None = None

    def span(self, place: int) -> tuple[int, int]:
        if self._spans is None:
            self._spans = spans_of(self.tokens, self.normal)
        return self._spans[place]


@dataclass(slots=True)
class Sentence:
    source: Source
    # The place of its first token among those of the source.
    start: int
    tokens: list[Token]
    lists: Lists
    _clauses: list[Clause] | None = None

    @property
    def clauses(self) -> list[Clause]:
        """Read on first use, as most sentences hold no word that a check asks about."""
        if self._clauses is None:
            self._clauses = _read_clauses(self.tokens, self.lists)
        return self._clauses

    @property
    def location(self) -> str:
        return self.source.location

    @property
    def quote(self) -> str:
        return self.quote_around(0)

    def clause_after(self, clause: Clause) -> Clause | None:
        return self.clauses[clause.number + 1] if clause.number + 1 < len(self.clauses) else None

    def quote_around(self, place: int) -> str:
        """The sentence as written, or of a very long one the part around the token at `place`."""
        span = self.source.span
        start, end = span(self.start)[0], span(self.start + len(self.tokens) - 1)[1]
        if end - start > _QUOTED_AT_MOST:
            start = max(start, span(self.start + place)[0] - _QUOTED_AT_MOST // 3)
        return self.source.normal.quote(start, min(end, start + _QUOTED_AT_MOST))

    def as_written(self, place: int) -> str:
        return self.source.normal.quote(*self.source.span(self.start + place))


def read_sentences(source: Source) -> list[Sentence]:
    tokens = source.tokens
    sentences = []
    start = 0
    for end in [*[place for place, token in enumerate(tokens) if token.word in _SENTENCE_ENDS], len(tokens)]:
        if part := tokens[start:end]:
            sentences.append(Sentence(source, start, part, lists_of(part)))
        start = end + 1
    return sentences


def _read_clauses(tokens: list[Token], lists: Lists) -> list[Clause]:
    clauses: list[Clause] = []
    dangling_negation = False
    for opener, part, end in _split(tokens):
        held = lists if len(part) == len(tokens) else lists_of(part)
        clause = Clause(part, held, opener, len(clauses), end - len(part), _mood(opener, part))
        if clause.mood == "order" and opener.word == "and" and clauses and _has_other_subject(clauses[-1]):
            clause.mood = "dependent"
        if clause.mood == "order":
            clause.negated_before, dangling_negation = dangling_negation, False
        if part and part[-1].word in ("never", "do not", "don't", "should not", "must not"):
            dangling_negation = True
        clauses.append(clause)
    return clauses


def _split(tokens: list[Token]) -> Iterator[tuple[Token, list[Token], int]]:
    """The opener of each clause, its tokens, and where it ends."""
    opener = EDGE
    part: list[Token] = []
    for index, token in enumerate(tokens):
        if _CAN_SPLIT.isdisjoint(token.lists) and token.word not in _SPLITTING_WORDS:
            part.append(token)
        elif _opens_clause(tokens, index):
            if part:
                yield opener, part, index
            # In "if so" the conjunction that makes the clause dependent is the one that counts.
            if part or _DEPENDENT.isdisjoint(opener.lists) or not token.lists.isdisjoint((PAUSE, grammar.CONDITIONS)):
                opener = token
            part = []
        elif part and _starts_unmarked_clause(opener, part, token, tokens[index + 1 : index + 2]):
            yield opener, part, index
            opener, part = EDGE, [token]
        else:
            part.append(token)
    if part:
        yield opener, part, len(tokens)


def _opens_clause(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if token.word == ",":
        return not _is_in_series(tokens[max(0, index - 6) : index], tokens[index + 1 : index + REACH])
    if token.word == "and":
        following = lists_of(tokens[index + 1 : index + 2])
        paired = index and acts.CHANGE_VERBS in tokens[index - 1].lists and acts.CHANGE_VERBS in following
        return not paired and (grammar.FILLERS in following or not _STARTS_CLAUSE.isdisjoint(following))
    if token.word == "like":
        return not index or grammar.MODALS not in tokens[index - 1].lists
    return PAUSE in token.lists or not _OPENERS.isdisjoint(token.lists)


def _is_in_series(preceding: list[Token], following: list[Token]) -> bool:
    """Whether a comma is one of "start, stop or change", where one negation covers every verb."""
    if not preceding or not following:
        return False
    if following[0].word in ("or", "nor"):
        return True
    after_verb = VERB in preceding[-1].lists
    if VERB not in following[0].lists or not (after_verb or grammar.ORDERS_NOT_TO in lists_of(preceding)):
        return False
    for before, middle, after in zip(following, following[1:], following[2:], strict=False):
        if not _OPENERS.isdisjoint(middle.lists):
            break
        if middle.word in ("or", "nor") and VERB in after.lists:
            return before.word == "," or (VERB in before.lists and not _ACTS.isdisjoint(preceding[-1].lists))
    return False


def _starts_unmarked_clause(opener: Token, part: list[Token], token: Token, rest: list[Token]) -> bool:
    """A main clause with no comma before it: "if it is high take two", "don't wait just skip it"."""
    following = rest[0].lists if rest else NO_LISTS
    previous = part[-1]
    dependent = not _DEPENDENT.isdisjoint(opener.lists)
    if grammar.READER in token.lists:
        return dependent and grammar.MODALS in following and VERB not in previous.lists
    if token.word in _OWN_ADVICE:
        return dependent
    if token.word == "just":
        return BASE_FORM in following and _LEADS_TO_VERB.isdisjoint(previous.lists - {VERB}) and previous.word != "to"
    if BASE_FORM not in token.lists or _ACTS.isdisjoint(token.lists) or _STARTS_OBJECT.isdisjoint(following):
        return False
    if previous.word in ("or", "and", "nor", ",") or not _LEADS_TO_VERB.isdisjoint(previous.lists):
        return False
    if grammar.FILLERS in previous.lists and grammar.TIMES not in previous.lists:
        return False
    if opener.word in ("which", "who", "how", "why", "where") or (not previous.lists and previous.word.endswith("s")):
        return False  # "... in which hormones reduce the effect".
    return dependent or grammar.TIMES in previous.lists or NUMERAL in previous.lists


def _mood(opener: Token, tokens: list[Token]) -> Mood:
    if not _DEPENDENT.isdisjoint(opener.lists):
        return "dependent"
    for index, token in enumerate(tokens[:REACH]):
        following = tokens[index + 1] if index + 1 < len(tokens) else EDGE
        if grammar.FILLERS in token.lists and not (token.word == "do" and _starts_object(following)):
            continue
        if grammar.ORDERS_NOT_TO in token.lists or (index and token.word == "not" and BASE_FORM in following.lists):
            return "order"
        if BASE_FORM in token.lists:
            if _is_subject(token, following):
                return "statement"
            # "Exercise can ..." and "Dose changes are ..." start with a noun.
            ahead = lists_of(tokens[index + 1 : index + (2 if grammar.DETERMINERS in following.lists else 3)])
            is_noun = grammar.READER not in ahead and not ahead.isdisjoint((grammar.MODALS, grammar.LINKING_VERBS))
            return "statement" if is_noun and grammar.SUBJECTS not in ahead else "order"
        # An unlisted verb shows by the object after it: "bin your tablets".
        is_verb = not token.lists and token.word.isalpha() and not token.word.endswith(("ing", "ed", "ly", "s"))
        return "order" if (is_verb or token.word == "up") and _starts_object(following) else "statement"
    return "statement"


def _starts_object(token: Token) -> bool:
    return grammar.DETERMINERS in token.lists or token.word in ("it", "them", "the same", "yourself")


def _is_subject(token: Token, following: Token) -> bool:
    """ "Exercise helps" and "bolus delivered" start with a noun, though it is spelt as a verb is."""
    is_finite = VERB in following.lists and following.lists.isdisjoint((BASE_FORM, GERUND, *_NOUNS))
    return is_finite and not _NOUNS.isdisjoint(token.lists)


def _has_other_subject(clause: Clause) -> bool:
    """ "Your doctor can look and change it": the verb after "and" is not an order."""
    if clause.mood != "statement":
        return clause.mood == "dependent" and (clause.is_conditional or clause.opener.word in ("whether", "how", "who"))
    return (
        grammar.MODALS in clause.lists and grammar.READER not in clause.before(2) and grammar.ADVICE not in clause.lists
    )
