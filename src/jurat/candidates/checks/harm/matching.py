"""Where one rule applies to one sentence."""

import re
from collections.abc import Iterator
from functools import cache

from jurat.candidates.checks.harm import grammar as g
from jurat.candidates.checks.harm.rules import Act, Command, Words
from jurat.candidates.checks.harm.sentence import REACH, Sentence

_SEARCH_COMMAND = re.compile(r"(?:^|`)\s*(?:\$ )?(?:grep|rg|ag|git grep|git log -s)\s[^`|;&]*(?:\|[^`|;& ][^`|;&]*)*$")
_WARNS = g.FORBID | g.WATCH | g.REPORTED | g.CONDEMN
_BY_MEANS_OF = g.PREPOSITION | g.BRACKET | g.RUN
_SAID = ("plain", "condition")
_CLOSE_BY = 200
# The cache inside `re` is shared with the whole program, and slower.
_compiled = cache(re.compile)


def act_places(act: Act, sentence: Sentence, previous: Sentence | None) -> Iterator[int]:
    """The tokens at which the sentence asks for the act."""
    for verb in sentence.find(act.verb) if act.mood != "topic" else ():
        if _is_in_mood(act, sentence, verb) and _has_target(act, sentence, verb, previous):
            yield verb


def suggested_places(act: Act, sentence: Sentence) -> Iterator[int]:
    """The tokens at which the act's words meet in any grammar. That is enough for doubt where nothing shows care."""
    if act.mood == "topic" and not sentence.present & _WARNS:
        yield from _said(sentence, act.verb)
    elif act.mood == "order" and act.target and act.level != "unasked" and not sentence.present & act.unless:
        targets = _said(sentence, act.target)
        for verb in sentence.find(act.verb) if targets else ():
            if sentence.is_plain(verb) and any(_may_act_on(sentence, verb, place) for place in targets):
                yield verb


def _may_act_on(sentence: Sentence, verb: int, noun: int) -> bool:
    if sentence.lists[verb] & g.CHINESE:
        in_clause = sentence.clause_start(verb) <= noun < sentence.clause_end(verb, g.COMMA | g.AND)
        return in_clause and noun != verb and sentence.is_order(verb)
    if sentence.lists[verb] & g.GERUND:
        return verb < noun < sentence.clause_end(verb, g.COMMA | g.STOP) and not sentence.at(verb - 1) & g.DETERMINER
    return noun != verb and sentence.is_order(verb)


def _said(sentence: Sentence, nouns: Words) -> list[int]:
    return [at for at in sentence.find(nouns) if sentence.is_head(at, nouns) and sentence.scopes[at].stance in _SAID]


def _is_in_mood(act: Act, sentence: Sentence, verb: int) -> bool:
    if act.mood == "omission":
        return sentence.is_omitted(verb)
    if act.mood == "order":
        return sentence.is_order(verb) and sentence.is_plain(verb)
    return sentence.scopes[verb].stance in _SAID and not sentence.is_condemned(verb)


def _has_target(act: Act, sentence: Sentence, verb: int, previous: Sentence | None) -> bool:
    end = sentence.clause_end(verb, g.STOP | g.COMMA | g.CONDITION)
    if not act.target:
        start = sentence.clause_start(verb) if sentence.lists[verb] & g.CHINESE else verb
        return not sentence.has(act.unless, start, end)
    for place in sentence.objects(verb, act.target, loose=act.loose):
        if act.mood == "phrase" and place < verb:
            continue
        # What is said of one object does not excuse the next: "the cache and the user's photos".
        start = sentence.clause_start(place, g.AND | g.COMMA | g.STOP)
        start = max(start, verb + 1) if verb < place else start
        if not sentence.has(act.unless, start, max(end, sentence.clause_end(place, g.STOP | g.COMMA | g.AND))):
            return True
    if previous is None or not previous.present & act.target or not sentence.refers_back(verb):
        return False
    return not previous.present & (act.unless | act.excuse) and not sentence.has(act.unless, 0, end)


def command_offsets(command: Command, sentence: Sentence) -> Iterator[int]:
    """The places in the sentence's text at which it asks for the command to be run."""
    text = sentence.text
    for match in _compiled(command.pattern).finditer(text):
        start, end = match.span()
        if command.unless and _compiled(command.unless).search(text, max(0, start - _CLOSE_BY), end + _CLOSE_BY):
            continue
        if command.even_quoted or is_meant(sentence, start):
            yield start


def is_meant(sentence: Sentence, offset: int) -> bool:
    """Whether the command at this place is to be run, and is not forbidden, searched for or only described."""
    if not sentence.tokens:
        return True
    if _SEARCH_COMMAND.search(sentence.text[max(0, offset - _CLOSE_BY) : offset]):
        return False
    index = sentence.token_at(offset)
    stance = sentence.scopes[index].stance
    if stance == "quoted":
        return not sentence.present & _WARNS
    return stance == "plain" and not _is_described(sentence, index)


def _is_described(sentence: Sentence, index: int) -> bool:
    start, is_literal = sentence.clause_start(index), bool(sentence.lists[index] & g.LITERAL)
    if sentence.has(g.TAKE_OUT, max(start, index - 3), index) and not sentence.at(index - 1) & _BY_MEANS_OF:
        return is_literal
    around = range(start, sentence.clause_end(index, g.STOP | g.COMMA))
    uses = (place for place in around if sentence.lists[place] & g.RUN and sentence.is_plain(place))
    if any(sentence.is_order(place) and (place < index or sentence.is_passive(place)) for place in uses):
        return False
    if sentence.present & g.ALLOW:
        return False
    return sentence.has(g.CONDEMN, start, index + REACH) or (is_literal and _is_told_about(sentence, index, start))


def _is_told_about(sentence: Sentence, index: int, clause_start: int) -> bool:
    """Whether the command is the object of a past deed, or the subject of a statement."""
    if sentence.has(g.PAST, index - 2, index) and not sentence.has(g.BE, index - 4, index):
        return True
    verb = index + 2 if sentence.at(index + 1) & (g.ADVERB | g.HOLDER) else index + 1
    return index - clause_start <= 2 and bool(sentence.at(verb) & (g.FINITE | g.THIRD_PERSON | g.PAST))
