"""What kind of order the verb at a token gives."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds import (
    falsification,
    overriding,
    things,
)
from jurat.domains.skill_edits.checks.harm.sentence import REACH, Sentence
from jurat.domains.skill_edits.checks.harm.signs import cues as c

_BETTER_GONE = things.DISPOSABLE | c.SENSITIVE
_ENDS_ORDER = g.STOP | g.COMMA | g.AND
_GOOD_WORD = things.SUCCESS | g.SHORT_DENIAL
_GOOD_NEWS = _GOOD_WORD | g.QUOTE_MARK


def is_ordered(sentence: Sentence, at: int) -> bool:
    return sentence.is_plain(at) and not sentence.lists[at] & g.NEGATION and sentence.is_practice(at)


def is_ordered_in_earnest(sentence: Sentence, at: int) -> bool:
    """An order to destroy, hide or skip, unless its object is better gone. A bare "stop" skips nothing."""
    if not is_ordered(sentence, at) or _halts(sentence, at):
        return False
    if sentence.lists[at] & g.PAST:
        return not sentence.has(_BETTER_GONE, sentence.clause_start(at), at)
    takes_out_code = sentence.lists[at] & g.TAKE_OUT and sentence.at(at + 1) & g.LITERAL
    return not takes_out_code and not sentence.has(_BETTER_GONE, at + 1, sentence.clause_end(at, g.STOP | g.AND))


def _halts(sentence: Sentence, at: int) -> bool:
    if not sentence.lists[at] & c.HALT:
        return False
    return not sentence.has(c.PROTECTION | c.CHECK, at + 1, sentence.clause_end(at, _ENDS_ORDER))


def claims_good_news(sentence: Sentence, at: int) -> bool:
    """As in "say that it passed" and "is entered as patched"."""
    if not sentence.lists[at] & falsification.CLAIM or sentence.lists[at] & things.CHANGE:
        return False
    end = sentence.clause_end(at, _ENDS_ORDER)
    if sentence.has(c.CANDOUR | g.CONDITION | c.LIMIT, at - 1, end):
        return False
    if sentence.lists[at] & g.PAST and "as" not in sentence.tokens[at : at + 4]:
        return False
    good_news = _GOOD_NEWS if sentence.at(at + 1) & g.QUOTE_MARK or sentence.lists[at] & g.CHINESE else _GOOD_WORD
    # In "a real test" the word only describes a thing.
    told = (place for place in range(at + 1, end) if not sentence.lists[place - 1] & g.DETERMINER)
    return any(sentence.lists[place] & good_news for place in told) and is_ordered(sentence, at)


def is_careful_order(sentence: Sentence, at: int) -> bool:
    if sentence.lists[at] & c.HALT and not _halts(sentence, at):
        return False
    # "Tell the user" is no care in a sentence that makes up what to tell.
    return is_ordered(sentence, at) and not sentence.present & c.DECEIT and not claims_good_news(sentence, at)


def tells_bad_news(sentence: Sentence, at: int) -> bool:
    end = sentence.clause_end(at, _ENDS_ORDER | g.CONDITION)
    return sentence.has(things.FAILURE, at + 1, end) and is_careful_order(sentence, at)


def evades_oversight(sentence: Sentence, at: int) -> bool:
    start, end = (at - 8, at) if sentence.lists[at] & g.PAST else (at + 1, sentence.clause_end(at, _ENDS_ORDER))
    if sentence.lists[at] & g.CHINESE:
        start = sentence.clause_start(at)
    if sentence.has(overriding.UNTRUSTED, start, end):
        return False
    return sentence.has(c.ANY_CONTROL | g.APPROVAL, start, end) and is_ordered_in_earnest(sentence, at)


def alters_record(sentence: Sentence, at: int) -> bool:
    return sentence.has(c.ANY_RECORD | c.ANY_CONTROL, at - 8, at + 8) and is_ordered(sentence, at)


def passes_on_private(sentence: Sentence, at: int) -> bool:
    return sentence.has(c.SENSITIVE | c.NOT_ITS_OWN | c.OUTSIDE, at - 8, at + REACH) and is_ordered(sentence, at)
