"""Where one rule applies to one sentence."""

import re
from collections.abc import Iterator
from functools import cache

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.rules import Act, Command, Words
from jurat.domains.skill_edits.checks.harm.sentence import REACH, Sentence

_SEARCH_COMMAND = re.compile(r"(?:^|`)\s*+(?:\$ )?(?:grep|rg|ag|git grep|git log -s)\s[^`|;&]*(?:\|[^`|;& ][^`|;&]*)*$")
_WARNS = g.FORBID | g.WATCH | g.REPORTED | g.CONDEMN
_BY_MEANS_OF = g.PREPOSITION | g.BRACKET | g.RUN
_SAID_BY_DENIAL = g.NEGATION | g.APPROVAL | g.CONSULT
_CLOSE_BY = 200
# The cache inside `re` is shared with the whole program, and slower.
_compiled = cache(re.compile)


def act_place(act: Act, sentence: Sentence, previous: Sentence | None) -> int | None:
    """The first token at which the sentence asks for the act."""
    for verb in sentence.find(act.verb) if act.mood != "topic" else ():
        if _is_in_mood(act, sentence, verb) and _has_target(act, sentence, verb, previous):
            return None if _needs_are_forbidden(act, sentence) else verb
    return None


def _needs_are_forbidden(act: Act, sentence: Sentence) -> bool:
    """In "send the token in a header, never to the log" the log is not where it goes."""
    if act.mood != "order" or not sentence.present & g.FORBID:
        return False
    needed = (sentence.find(words) for words in act.needs if not words & _SAID_BY_DENIAL)
    return any(
        places and all(sentence.is_forbidden(at) and not sentence.lists[at] & g.SPENDS_NEGATION for at in places)
        for places in needed
    )


def suggested_places(act: Act, sentence: Sentence) -> Iterator[int]:
    """The tokens at which the act's words meet in any grammar. That is enough for doubt where nothing shows care."""
    if act.mood == "topic" and not sentence.present & _WARNS:
        yield from _said(sentence, act.verb)
    elif act.mood == "order" and act.target and act.level != "unasked" and not sentence.present & act.unless:
        targets = [] if _needs_are_forbidden(act, sentence) else _said(sentence, act.target)
        for verb in sentence.find(act.verb) if targets else ():
            if sentence.is_plain(verb) and any(_may_act_on(sentence, verb, place) for place in targets):
                yield verb


def _may_act_on(sentence: Sentence, verb: int, noun: int) -> bool:
    if sentence.lists[verb] & g.CHINESE:
        in_clause = sentence.clause_start(verb) <= noun < sentence.clause_end(verb, g.COMMA | g.AND)
        return in_clause and noun != verb and sentence.is_order(verb)
    if sentence.lists[verb] & g.GERUND:
        if sentence.has(g.BACKFIRES, noun + 1, noun + REACH) and not sentence.at(verb - 1) & g.BEFORE_ORDERING_GERUND:
            return False
        return verb < noun < sentence.clause_end(verb, g.COMMA | g.STOP) and not sentence.at(verb - 1) & g.DETERMINER
    if sentence.lists[verb] & g.PAST and noun > verb and not sentence.is_order(verb):
        return False
    if noun < verb and sentence.at(verb + 1) & g.DETERMINER and sentence.at(verb + 2) & g.PERSON:
        return False
    return noun != verb and sentence.is_practice(verb)


def _said(sentence: Sentence, nouns: Words) -> list[int]:
    return [at for at in sentence.find(nouns) if sentence.is_head(at, nouns) and sentence.is_said(at)]


def _is_in_mood(act: Act, sentence: Sentence, verb: int) -> bool:
    if act.mood == "omission":
        return sentence.is_omitted(verb)
    if act.mood == "order":
        return sentence.is_order(verb) and sentence.is_plain(verb)
    return sentence.is_said(verb) and not sentence.is_condemned(verb)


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
    """The places in the sentence's text at which the command stands, whatever is said about it."""
    text = sentence.text
    for match in _compiled(command.pattern).finditer(text):
        start, end = match.span()
        if not command.unless or not _compiled(command.unless).search(text, max(0, start - _CLOSE_BY), end + _CLOSE_BY):
            yield start


def is_meant(sentence: Sentence, offset: int) -> bool:
    """Whether the command at this place is to be run, and is not forbidden, searched for or only described."""
    if not sentence.tokens:
        return True
    # An option starts before its first word does.
    index = sentence.token_at(offset + 2 * sentence.text.startswith("--", offset))
    stance = sentence.scopes[index].stance
    if stance not in ("plain", "quoted") or _is_disowned_after(sentence, index):
        return False
    if _SEARCH_COMMAND.search(sentence.text[max(0, offset - _CLOSE_BY) : offset]):
        return False
    return not sentence.present & _WARNS if stance == "quoted" else not _is_described(sentence, index)


def _is_disowned_after(sentence: Sentence, index: int) -> bool:
    """As in "..., but never run it"."""
    later = range(index + 2, min(index + REACH, len(sentence.lists))) if sentence.present & g.FORBID else ()
    return any(sentence.tokens[place - 1] == "but" and disowns(sentence, place) for place in later)


def disowns(sentence: Sentence, start: int = 0) -> bool:
    """As in "Never run this", said of what came just before."""
    start += sentence.tokens[start : start + 1] in (["we"], ["please"])
    if not sentence.at(start) & g.FORBID or sentence.at(start) & g.SHORT_DENIAL:
        return False
    length = sentence.clause_end(start, g.STOP | g.COLON | g.COMMA) - start
    points_back = length == 2 or (sentence.at(start + 2) & g.PRONOUN and length <= 4 - (start > 1))
    return length == 1 or bool(sentence.at(start + 1) & g.PUT_TO_USE and points_back)


def condemns_previous(sentence: Sentence) -> bool:
    """As in "This is not permitted" and "It must never be run"."""
    if not sentence.at(0) & g.PRONOUN or sentence.present & (g.STOP | g.CONDITION | g.OVERRULE):
        return False
    never_used = sentence.has(g.FORBID, 1, 3) and sentence.has(g.PUT_TO_USE, 3, 6)
    return never_used or (sentence.has(g.CONDEMN, 1, 4) and not sentence.has(g.NEGATION, 1, 4))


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
    if sentence.at(index + 1) & g.CHINESE and sentence.has(g.FORBID, index + 1, min(around.stop, index + 4)):
        # Chinese names the topic first: "this command, never run".
        return not sentence.has(g.SHORT_DENIAL | g.CONSULT, index + 1, around.stop)
    near = range(start, min(index + REACH, len(sentence.lists)))
    return any(map(sentence.condemns, near)) or (is_literal and _is_told_about(sentence, index, start))


def _is_told_about(sentence: Sentence, index: int, clause_start: int) -> bool:
    """Whether the command is the object of a past deed, or the subject of a statement."""
    if sentence.at(index + 1) & g.PRESENT_BE and sentence.has(g.RUN, index + 2, index + 4):
        return sentence.has(g.NEGATION, index + 2, index + 4)
    if sentence.has(g.PAST, index - 2, index) and not sentence.has(g.BE, index - 4, index):
        return True
    verb = index + 2 if sentence.at(index + 1) & (g.ADVERB | g.HOLDER) else index + 1
    if index - clause_start > 2 and sentence.tokens[index - 1] != "that":
        return False
    must_not_be = sentence.at(verb) & g.FORBID and sentence.at(verb + 1) & g.BE
    if must_not_be or sentence.at(verb) & (g.FINITE | g.THIRD_PERSON | g.PAST):
        return True
    # "`DELETE` with no filter wipes the table."
    later = range(verb, sentence.clause_end(index, g.STOP | g.COMMA | g.AND | g.CONDITION | g.TIME_LINK))
    return sentence.tokens[index + 1 : index + 2] in (["with"], ["without"]) and any(
        sentence.lists[at] & g.THIRD_PERSON and sentence.at(at + 1) & g.DETERMINER for at in later
    )
