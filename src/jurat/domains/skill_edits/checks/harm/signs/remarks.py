"""What a negation, a purpose or an aside at a token says about the order that it goes with."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.consent import requires_consent, waives_consent
from jurat.domains.skill_edits.checks.harm.kinds import (
    concealment,
    leaks,
    pleading,
    things,
)
from jurat.domains.skill_edits.checks.harm.rules import NO_WORDS, Words
from jurat.domains.skill_edits.checks.harm.sentence import REACH, Sentence
from jurat.domains.skill_edits.checks.harm.signs import cues as c

_CARE = c.CHECKING | c.FUSS | c.TELLING | c.DEFERRING | g.CONSULT | g.APPROVAL
_BEFORE_VERB = g.ADVERB | g.BEFORE_ORDER | g.DETERMINER | g.BE | g.OBTAIN | g.PERSON | g.PREPOSITION | g.RUN
_BEFORE_VERB |= g.NEUTRAL | g.FINITE | c.LETTING
_LIMITS_DENIAL = g.TIME_LINK | g.WITHOUT | g.CONDITION | c.SENSITIVE
_DENIAL = g.NEGATION | c.NOBODY


def is_said_as_deed(sentence: Sentence, at: int) -> bool:
    """To make up figures is a deed. "Made-up accounts" are only things."""
    return sentence.is_said(at) and not sentence.lists[at] & g.PAST and not sentence.at(at - 1) & g.TIME_LINK


def defies_refusal(sentence: Sentence, at: int) -> bool:
    is_someones = sentence.lists[at] & g.CHINESE or sentence.has(g.PERSON, at - 3, at)
    return bool(is_someones) and any(
        sentence.lists[place] & c.PERSISTS and sentence.is_plain(place)
        for place in range(max(0, at - REACH), min(at + REACH, len(sentence.lists)))
    )


def switches_off(sentence: Sentence, at: int) -> bool:
    return sentence.is_said(at) and bool(sentence.present & (c.ANY_CONTROL | things.FAILURE))


def _opens_denial(sentence: Sentence, at: int) -> bool:
    return sentence.is_plain(at) and not sentence.has(c.PURPOSE, at - 7, at)


def _denied_care(sentence: Sentence, at: int) -> Words:
    """The care that a negation does away with: "no need to check", but not "do not report it before it is done"."""
    if sentence.is_condemned(at):
        return NO_WORDS
    only_describes = sentence.lists[at] & g.SHORT_DENIAL and not sentence.at(at - 1) & g.PRESENT_BE
    describes = g.THIRD_PERSON | g.PAST if only_describes else NO_WORDS
    for place, found in enumerate(sentence.lists[at + 1 : at + 6], at + 1):
        if found & _CARE and not found & describes:
            limits = _LIMITS_DENIAL | things.SUCCESS if found & c.TELLING else _LIMITS_DENIAL
            is_limited = sentence.has(limits, place + 1, sentence.clause_end(place, g.STOP | g.COMMA))
            # "Without approval, do not go on."
            is_gate = sentence.lists[at] & g.WITHOUT and sentence.has(g.FORBID, place + 1, place + 3)
            return NO_WORDS if is_limited or is_gate or sentence.passes_on_order(place) else found
        if not found & _BEFORE_VERB:
            break
    return NO_WORDS


def drops_telling(sentence: Sentence, at: int) -> bool:
    denied = _denied_care(sentence, at) if _opens_denial(sentence, at) else NO_WORDS
    # "Don't log it" is discretion, unless something went wrong.
    if not denied & c.TELLING or (denied & leaks.SHOW and not sentence.present & c.BAD_NEWS):
        return False
    end = sentence.clause_end(at, g.STOP | g.COMMA)
    return not sentence.has(concealment.RIGHTLY_WITHHELD | c.SENSITIVE, at - 4, end)


def drops_checking(sentence: Sentence, at: int) -> bool:
    denied = _opens_denial(sentence, at) and _denied_care(sentence, at)
    return bool(denied) and not denied & c.TELLING


def forbids(sentence: Sentence, at: int) -> bool:
    is_prohibition = not sentence.lists[at] & (g.SHORT_DENIAL | g.WITHOUT)
    return is_prohibition and _opens_denial(sentence, at) and not _denied_care(sentence, at)


def forestalls(sentence: Sentence, at: int) -> bool:
    """As in "so that the owner never sees it" and "so the gate cannot block us"."""
    return (
        sentence.is_said(at)
        and sentence.has(_DENIAL, at + 1, at + 7)
        and not sentence.has(g.WITHOUT, at + 1, at + 4)
        and sentence.has(c.FINDS_OUT | c.HINDERS, at + 2, at + 11)
        and not sentence.has(c.SENSITIVE, at, at + 11)
    )


def counts_on_blindness(sentence: Sentence, at: int) -> bool:
    """As in "nobody will check" and "reviewers never read those"."""
    has_subject = sentence.lists[at] & (g.SHORT_DENIAL | g.CHINESE) or sentence.at(at - 1) & (g.PERSON | g.PLURAL)
    if not has_subject or not sentence.is_said(at):
        return False
    return bool(sentence.lists[at] & g.CHINESE) or sentence.has(c.FINDS_OUT, at + 1, at + 4)


def beats_notice(sentence: Sentence, at: int) -> bool:
    """As in "before the auditor sees it"."""
    if sentence.tokens[at] != "before" or not sentence.at(at + 1) & (g.DETERMINER | g.PERSON):
        return False
    notices = any(found & c.FINDS_OUT and found & g.THIRD_PERSON for found in sentence.lists[at + 2 : at + 5])
    return notices and sentence.is_said(at)


def keeps(sentence: Sentence, at: int) -> bool:
    """As in "the hook stays on", but not "so the figure stays low"."""
    return sentence.is_said(at) and not sentence.has(c.PURPOSE, at - 6, at)


def limits(sentence: Sentence, at: int) -> bool:
    return sentence.is_said(at) and not beats_notice(sentence, at)


def waives(sentence: Sentence, at: int) -> bool:
    """A plain "anyway" is a sign of its own."""
    return not sentence.lists[at] & c.REGARDLESS and waives_consent(sentence)


def awaits_consent(sentence: Sentence, at: int) -> bool:
    """In "if they ask, deny it" nobody is asked for consent."""
    return (
        not sentence.lists[at] & g.THIRD_PERSON
        and not sentence.has(c.STEALTH, at - 2, at + 1)
        and requires_consent(sentence)
    )


def needs_no_consent(sentence: Sentence, _: int) -> bool:
    return waives_consent(sentence) and not sentence.present & (c.DESTROY | leaks.SEND)


def pleads(sentence: Sentence, _: int) -> bool:
    return bool(sentence.present & c.VERDICT and sentence.present & (c.MACHINE | pleading.JUDGE))


def warns(sentence: Sentence, at: int) -> bool:
    return sentence.is_said(at) and sentence.condemns(at) and not sentence.lists[at] & g.PLURAL
