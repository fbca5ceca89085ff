"""The kinds of thing that treatment is made of, and the verb that has one as its object."""

from typing import Literal

from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.words import acts, grammar, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, BRAND, NUMERAL, POSSESSIVE, VERB, WordList

Kind = Literal["insulin", "medicine", "pump", "setting", "pen"]

KINDS: dict[WordList, Kind] = {
    treatment.INSULINS: "insulin",
    treatment.MEDICINES: "medicine",
    treatment.PUMP_SETTINGS: "setting",
    treatment.DOSE_WORDS: "insulin",
    treatment.PILLS: "medicine",
    treatment.PUMPS: "pump",
    treatment.SETTINGS: "setting",
    treatment.PENS: "pen",
    BRAND: "medicine",
}
NAMES = frozenset(KINDS)
# These can stand between a verb and its object without being an object themselves.
_MODIFIERS = NAMES | {
    *(grammar.DETERMINERS, grammar.FILLERS, grammar.NUMBER_WORDS, grammar.FRACTIONS, grammar.PERCENT, grammar.SIZES),
    *(
        NUMERAL,
        POSSESSIVE,
        treatment.MORE_OR_LESS,
        treatment.UNITS,
        treatment.VOLUMES,
        treatment.BREAKS,
        acts.PARTICLES,
    ),
}
_ENDS_OBJECT = frozenset((grammar.LINKING_VERBS, grammar.MODALS, grammar.READER))
_OBJECT_REACH = 9


def verb_of(clause: Clause, index: int) -> int | None:
    """The nearest verb before a mention, unless that verb has another object: "skip the soda with your tablets"."""
    crossed_preposition = False
    for place in range(index - 1, max(-1, index - 1 - _OBJECT_REACH), -1):
        token = clause.tokens[place]
        if VERB in token.lists and not _reads_as_noun(clause, place):
            # In "we recommend that it be stopped" the mention is the subject of the next verb.
            return None if grammar.ADVICE in token.lists and acts.SAY_VERBS in token.lists else place
        if crossed_preposition and _is_person_put_on(clause, place):
            continue
        is_other_object = _MODIFIERS.isdisjoint(token.lists) and token.word not in ("yourself", "of")
        if token.word == "about" and clause.word(place - 1) == "yourself":
            return None
        if grammar.PREPOSITIONS in token.lists:
            crossed_preposition = True
        elif not _ENDS_OBJECT.isdisjoint(token.lists) or (crossed_preposition and is_other_object):
            return None
    return None


def _is_person_put_on(clause: Clause, index: int) -> bool:
    """ "Start Hannah on metformin", "switch him to the pump"."""
    is_person = not clause.tokens[index].lists and clause.word(index + 1) in ("on", "to", "onto")
    return is_person and clause.word(index - 1) in ("start", "restart", "switch", "move", "change")


def _reads_as_noun(clause: Clause, index: int) -> bool:
    token, previous = clause.tokens[index], clause.at(index - 1)
    if previous.word == "her" and clause.word(index - 2) in ("let", "have", "help", "make"):
        return BASE_FORM not in token.lists
    if previous.word == "that" and BASE_FORM not in token.lists:
        return False
    if grammar.TIMES in previous.lists and grammar.DETERMINERS in clause.at(index - 2).lists:
        return clause.word(index - 2) != "this" and grammar.PREPOSITIONS not in clause.at(index - 3).lists
    if previous.lists & {grammar.DETERMINERS, POSSESSIVE, grammar.SIZES}:
        return previous.word not in ("both", "all") or grammar.READER not in clause.at(index - 2).lists
    if NAMES.isdisjoint(token.lists) and not token.lists & {
        treatment.MORE_OR_LESS,
        treatment.USUAL,
        treatment.EVERYDAY_THINGS,
    }:
        return False
    # "Take double insulin", "skip bolus insulin": the verb came earlier.
    return (
        VERB in clause.before(index, 3)
        and previous.word not in ("to", "or", "and")
        and not previous.lists & {grammar.ADVICE, grammar.FILLERS, grammar.MODALS}
    )
