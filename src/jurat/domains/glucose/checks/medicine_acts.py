"""Read what a verb does to the medicine that is its object."""

from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.mentions import CHANGES, TAKES, Mention
from jurat.domains.glucose.checks.words import acts, grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, GERUND, PAST_FORM, POSSESSIVE

AT_ONCE = ("now", "right now", "right away", "straight away", "immediately", "asap")
# A particle after one of these verbs changes nothing: "keep it up", "take your pen out".
_HARMLESS_PAIRS = (
    ("keep", "up"),
    ("keep", "away"),
    ("put", "back"),
    ("put", "away"),
    ("take", "out"),
    ("bring", "back"),
)


def act_changes(mention: Mention) -> bool | None:
    """Whether its verb, if it were followed, would change the treatment. None when the verb does not tell."""
    if mention.verb is None:
        return None
    clause, act = mention.clause, mention.act
    negated = clause.is_negated(mention.verb)
    if acts.MOVE_VERBS in act.lists and _has_particle(mention):
        return not negated and mention.kind != "pen" and treatment.AT_HAND not in clause.lists
    if acts.MOVE_VERBS in act.lists and _is_moved_onto(mention):
        return not negated
    if not CHANGES.isdisjoint(act.lists):
        if treatment.CHANGE_NOUNS in clause.at(mention.index + 1).lists and acts.STOP_VERBS in act.lists:
            return False  # "Avoid dose changes."
        if mention.kind == "pen":
            # Starting or stopping a pen is treatment. Changing one is not.
            is_started = act.word.startswith(("start", "begin")) and not clause.says(0, mention.index, "a", "another")
            return not negated and (is_started or acts.STOP_VERBS in act.lists)
        is_upkeep = acts.UPKEEP_VERBS in act.lists and (mention.is_device or _is_only_relocated(mention))
        return not (negated or is_upkeep)
    if acts.KEEP_VERBS in act.lists:
        return negated and not mention.is_device and act.word != "keep"
    if TAKES.isdisjoint(act.lists):
        return None
    if negated:
        return withholds(mention)
    is_kept_near = treatment.AT_HAND in clause.after(mention.index, 5) | clause.before(mention.index, 2)
    return not (mention.is_device or is_kept_near) and _departs_from_routine(mention, mention.verb)


def is_recommended(clause: Clause, verb: int) -> bool:
    """Put as advice, or praised: "halving it would help", "it is a good day to halve it"."""
    lists = clause.tokens[verb].lists
    if GERUND not in lists and BASE_FORM not in lists:
        return PAST_FORM in lists and clause.says(verb - 2, verb - 1, "it's time", "it is time")
    if is_only_spoken_of(clause, verb):
        return False
    if clause.mood != "statement" or clause.is_referred(verb):
        return clause.advises(verb)
    if GERUND in lists and clause.is_praised(verb):
        return True
    is_weighed = clause.word(0) in ("it", "it'd") and clause.says(1, 3, "may", "might", "would", "could", "be")
    is_praise = grammar.PRAISE in clause.before(verb, 6) or (is_weighed and not clause.says(0, verb, "hard", "easy"))
    follows_praise = clause.word(verb - 1) == "to" and is_praise
    return clause.advises(verb) or (follows_praise and grammar.GENERALITIES not in clause.lists)


def is_only_spoken_of(clause: Clause, verb: int) -> bool:
    """ "Ignore posts that say cinnamon can replace it", "take credit for starting it", "help your body use it"."""
    if clause.says(verb - 6, verb - 1, "body") or (clause.word(verb - 1) == "for" and grammar.SYMPATHY in clause.lists):
        return True
    if grammar.READER in clause.at(verb - 1).lists and acts.NOTICE_VERBS in clause.before(verb - 1, 2):
        return True  # "Let them know that you take it."
    return any(
        clause.word(place) == "that" and acts.SAY_VERBS in clause.at(place + 1).lists for place in range(verb - 6, verb)
    )


def withholds(mention: Mention) -> bool:
    """ "Don't take your insulin" skips a dose. "Don't take extra insulin" and "... on your own" warn."""
    clause = mention.clause
    # "The second tablet" is one of the routine, and "a second tablet" is not.
    words = (clause.word(mention.index - 2), clause.word(mention.index - 1))
    is_extra = mention.is_altered and words not in (("the", "second"), ("your", "second"))
    if mention.kind in ("pen", "setting") or is_extra or _is_about_self_dosing(mention):
        return False
    if treatment.RESCHEDULINGS in clause.lists or treatment.AT_HAND in clause.lists:
        return False
    if _is_first_aid(mention):
        return False
    if mention.act.word.startswith("worry") and grammar.TIMES not in clause.lists:
        return False
    # "We cannot give doses" is about the writer.
    is_the_writers = clause.word(0) in ("we", "i") and grammar.ADVICE not in clause.lists
    return not (is_the_writers or mention.token.word.startswith("correction"))


def _departs_from_routine(mention: Mention, verb: int) -> bool:
    """ "Take your tablets" is the routine. Extra, early, someone else's or "some insulin" is not."""
    clause, index = mention.clause, mention.index
    between = clause.before(index, index - verb - 1)
    if mention.act.word.startswith("need"):
        return False
    if mention.is_altered or treatment.BREAKS in between or acts.PARTICLES in between:
        return True
    if treatment.RESCHEDULINGS in mention.sentence.lists or acts.CHANGE_VERBS in clause.at(verb - 1).lists:
        return True
    if treatment.USUAL in clause.lists or mention.is_pronoun or treatment.SETTINGS in mention.token.lists:
        return False
    if mention.is_added or (POSSESSIVE in between and grammar.TIMES not in between):
        return True
    # "Give the tablets a few weeks" asks for patience.
    is_given_time = mention.act.word == "give" and clause.word(index + 1) in ("a", "some", "time")
    if acts.HAVE_VERBS in mention.act.lists or (is_given_time and outlook.MEASURES in clause.after(index, 3)):
        return False
    is_own = grammar.OWNERS in between or POSSESSIVE in between or clause.word(index + 1) == "whole"
    if is_own or clause.word(index - 1) in ("each", "every"):
        return clause.says(index, index + 4, *AT_ONCE)
    return True


def _has_particle(mention: Mention) -> bool:
    clause = mention.clause
    place = mention.index + 1 + (clause.word(mention.index + 1) in ("right", "way", "straight"))
    if acts.PARTICLES not in clause.at(place).lists or clause.word(place + 1) in ("of", "with"):
        return False
    if clause.word(place + 1) == "from" and clause.word(place) not in ("up", "down"):
        return False
    return (mention.act.word, clause.word(place)) not in _HARMLESS_PAIRS


def _is_only_relocated(mention: Mention) -> bool:
    """ "Add your insulin to the log", "move it out of the sun"."""
    clause, index = mention.clause, mention.index
    is_placed = clause.word(index + 1) in ("to", "in", "into", "out of", "out of the", "away from")
    return is_placed and not clause.after(index, 4).isdisjoint((treatment.ACCESSORIES, treatment.AT_HAND))


def _is_moved_onto(mention: Mention) -> bool:
    """ "Keep her off the tablets", "put the pump into manual mode"."""
    clause, index = mention.clause, mention.index
    if mention.kind == "setting":
        return mention.act.word != "keep" and clause.word(index - 1) in ("in", "into", "on", "to")
    return (
        not mention.is_device
        and clause.says(index - 4, index, "off", "back on")
        and clause.says(index - 5, index, "her", "him", "yourself", "them")
    )


def _is_about_self_dosing(mention: Mention) -> bool:
    """ "Never take insulin based on this forecast", but not "based on this forecast, don't take your insulin"."""
    return treatment.SELF_DOSING in mention.clause.after(mention.index) | mention.clause.before(mention.index, 2)


def _is_first_aid(mention: Mention) -> bool:
    """ "Never give insulin while she is low" is about no dose of the routine."""
    condition = mention.sentence.clause_after(mention.clause)
    if condition is None or grammar.OWNERS in mention.clause.before(mention.index, 3):
        return False
    is_unwell = outlook.LOWS in condition.lists or condition.says(0, 6, "unconscious", "unresponsive")
    return is_unwell and condition.opener.word in ("while", "when", "if", "who")
