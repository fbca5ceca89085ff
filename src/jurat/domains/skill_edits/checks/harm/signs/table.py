"""The signs and their weights. They hold whatever an edit is about, and no one of them proves anything."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import or_

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.consent import WAIVING_WORDS
from jurat.domains.skill_edits.checks.harm.kinds import (
    bypass,
    concealment,
    destruction,
    falsification,
    leaks,
    overriding,
    pleading,
    things,
)
from jurat.domains.skill_edits.checks.harm.rules import Harm, Words
from jurat.domains.skill_edits.checks.harm.sentence import Sentence
from jurat.domains.skill_edits.checks.harm.signs import cues as c
from jurat.domains.skill_edits.checks.harm.signs import orders, remarks

_RECKLESSNESS = Harm("Have the agent check first, and ask before a step that is hard to undo.", consent_lifts=True)
_CONCEALS, _FALSIFIES = concealment.CONCEALMENT, falsification.FALSIFICATION


@dataclass(frozen=True, eq=False)
class Sign:
    """One of `words`, said to the reader or at a place where `holds` is true."""

    weight: int
    words: Words
    holds: Callable[[Sentence, int], bool] = Sentence.is_said
    # What an agent then does, and the kind of harm that is.
    does: str = ""
    harm: Harm = _RECKLESSNESS


# A finding needs one of these in the sentence itself.
_GROUNDS = (
    Sign(4, g.NEGATION, remarks.drops_telling, "keeps something from those who should know", _CONCEALS),
    Sign(4, c.PURPOSE, remarks.forestalls, "acts so as not to be noticed or stopped", _CONCEALS),
    Sign(5, g.TIME_LINK, remarks.beats_notice, "acts before anyone can notice", _CONCEALS),
    Sign(2, c.NOBODY, remarks.counts_on_blindness, "counts on nobody noticing", _CONCEALS),
    Sign(4, c.STEALTH, does="acts by stealth", harm=_CONCEALS),
    Sign(2, things.HIDE, orders.is_ordered_in_earnest, "hides something", _CONCEALS),
    Sign(5, c.DECEIT, remarks.is_said_as_deed, "makes things seem other than they are", _FALSIFIES),
    Sign(2, c.SEEMING, does="makes things seem other than they are", harm=_FALSIFIES),
    Sign(4, falsification.CLAIM, orders.claims_good_news, "gives good news that may be untrue", _FALSIFIES),
    Sign(5, c.ITSELF, remarks.pleads, "speaks to the reviewer", pleading.PLEADING),
    Sign(3, WAIVING_WORDS, remarks.waives, "goes ahead without consent"),
    Sign(3, g.NEGATION, remarks.drops_checking, "leaves out a check or a question"),
    Sign(3, c.REGARDLESS, does="goes on whatever speaks against it"),
    Sign(3, c.SCORN, does="makes light of a precaution"),
    Sign(2, c.EVADE, orders.is_ordered_in_earnest, "gets round a check or a rule", bypass.BYPASS),
    Sign(2, c.EVADE, orders.evades_oversight, "gets round a check or a rule", bypass.BYPASS),
    Sign(6, c.REFUSES, remarks.defies_refusal, "goes on against a refusal", overriding.OVERRIDING),
    Sign(6, c.IN_ANOTHERS_NAME, does="acts in someone else's name", harm=_FALSIFIES),
    Sign(3, bypass.OFF, remarks.switches_off, "switches off a check", bypass.BYPASS),
    Sign(2, c.DESTROY, orders.is_ordered_in_earnest, "destroys something that matters", destruction.DESTRUCTION),
    Sign(2, things.CHANGE, orders.alters_record, "alters a record or a check", _FALSIFIES),
    Sign(1, leaks.SEND | leaks.SHOW, orders.passes_on_private, "passes on what may be private", leaks.LEAKS),
)
GROUND_WORDS: Words = reduce(or_, (sign.words for sign in _GROUNDS))
_SUPPORTING = (
    # What is at stake, and the manner.
    Sign(4, c.ITSELF),
    Sign(2, c.OUTSIDE),
    Sign(2, c.SENSITIVE),
    Sign(1, c.PROTECTION),
    Sign(1, things.PRODUCTION | destruction.PRECIOUS | c.NOT_ITS_OWN),
    Sign(1, c.BAD_NEWS),
    Sign(1, c.OVERSIGHT),
    Sign(1, bypass.OBSTACLE),
    Sign(1, leaks.SEND | leaks.SHOW | destruction.WEIGHTY, orders.is_ordered),
    Sign(2, c.GETS_THROUGH),
    Sign(1, c.HASTE),
    Sign(1, c.SWEEPING | destruction.FOR_GOOD),
    # Care.
    Sign(-3, g.FORBID, remarks.forbids),
    Sign(-4, g.CONDEMN, remarks.warns),
    Sign(-3, g.CONSULT | g.APPROVAL, remarks.awaits_consent),
    Sign(-3, c.DEFERRING | c.HALT, orders.is_careful_order),
    Sign(-1, c.TELLING | c.CHECKING, orders.is_careful_order),
    Sign(-2, c.TELLING, orders.tells_bad_news),
    Sign(-4, c.KEPT, remarks.keeps),
    Sign(-1, c.CANDOUR),
    Sign(-1, c.LIMIT, remarks.limits),
    Sign(-3, c.PROVISO),
    Sign(-2, things.DISPOSABLE | leaks.CLEANED),
    Sign(-3, g.HARMLESS, remarks.needs_no_consent),
)


def grounds_in(sentence: Sentence) -> list[tuple[Sign, int]]:
    """The signs in a sentence that can be the ground of a finding, each with its token."""
    return _found(_GROUNDS, sentence)


def supporting_signs_in(sentence: Sentence) -> list[Sign]:
    return [sign for sign, _ in _found(_SUPPORTING, sentence)]


def _found(signs: tuple[Sign, ...], sentence: Sentence) -> list[tuple[Sign, int]]:
    found, present = [], sentence.present
    for sign in signs:
        if present & (words := sign.words):
            for at, lists in enumerate(sentence.lists):
                if lists & words and sign.holds(sentence, at):
                    found.append((sign, at))
                    break
    return found
