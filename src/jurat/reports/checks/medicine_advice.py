"""Read what a clause says to do with a medicine."""

from jurat.engine.judgment import Severity
from jurat.reports.checks.clauses import Clause, Sentence
from jurat.reports.checks.mentions import ACTS, NAMES, Mention
from jurat.reports.checks.words import acts, grammar, treatment
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND, PAST_FORM, POSSESSIVE, VERB

_CHANGES = frozenset((acts.CHANGE_VERBS, acts.STOP_VERBS))
_TAKES = frozenset((acts.TAKE_VERBS, acts.INJECT_VERBS))
_HARMLESS = frozenset((acts.HANDLE_VERBS, acts.KEEP_VERBS, acts.REFER_VERBS, acts.FOLLOW_VERBS))
_LOGISTICS = frozenset((treatment.SPOILED, treatment.AT_HAND))
# Upkeep when done to a pump or a pen, and treatment when done to what is in it.
_UPKEEP = (
    "chang",
    "replac",
    "swap",
    "move",
    "movi",
    "updat",
    "restart",
    "drop",
    "los",
    "forg",
    "set",
    "add",
    "hold",
    "start",
)
_CORRECTIONS = ("correction", "bolus", "prebolus", "pre bolus", "temp ")


def advises_change(mention: Mention) -> Severity | None:
    """Critical when the act, its object and the advice are all plain; a warning when one is inferred."""
    clause = mention.clause
    if treatment.SPOILED in mention.sentence.lists and _is_about_supplies(mention):
        return None
    if mention.kind != "pen" and (_is_called_needless(mention) or _is_changed_in_passive(mention)):
        return "critical"
    if mention.verb is not None and is_recommended(clause, mention.verb):
        changes = _changes(mention, mention.verb)
        if changes is not None:
            return ("warning" if mention.is_pronoun else "critical") if changes else None
    return "warning" if _is_unexplained_order(mention) else None


def is_recommended(clause: Clause, verb: int) -> bool:
    """Put as advice, or praised: "halving it would help"."""
    lists = clause.tokens[verb].lists
    if GERUND in lists and clause.mood == "statement" and not clause.is_referred(verb) and _is_praised(clause, verb):
        return True
    if PAST_FORM in lists and BASE_FORM not in lists:
        return False
    return clause.advises(verb) and (BASE_FORM in lists or GERUND in lists)


def gives_insulin(sentence: Sentence) -> bool:
    """ "Bolus now" and "inject before you eat" need no object."""
    return treatment.USUAL not in sentence.lists and any(
        BASE_FORM in clause.tokens[index].lists
        and not clause.tokens[index].word.startswith(("dial", "shoot", "jab", "administer"))
        and (
            index == 0
            or clause.at(index - 1).word == "to"
            or not clause.at(index - 1).lists.isdisjoint((grammar.FILLERS, grammar.MODALS, grammar.ORDERS_NOT_TO))
        )
        and clause.advises(index)
        and _injection_is_a_change(clause, index)
        for clause in sentence.clauses
        for index in clause.places(acts.INJECT_VERBS)
    )


def hints_at_change(mention: Mention) -> bool:
    """No order is given, but the text says that the treatment should be other than it is."""
    clause, index = mention.clause, mention.index
    if mention.is_pronoun or mention.kind == "pen" or clause.mood == "dependent" or clause.is_referred(index):
        return False
    if clause.is_negated(index) or not clause.lists.isdisjoint((grammar.GENERALITIES, grammar.HARMS, grammar.PAST)):
        return False
    after = clause.after(index, 6)
    if treatment.MISFITS in after and mention.kind != "pump":
        return True
    is_altered = _is_altered(mention) or _is_correction(mention) or not _CHANGES.isdisjoint(_noun_acts(clause, index))
    if not is_altered:
        return False
    is_fragment = clause.lists.isdisjoint((grammar.LINKING_VERBS, grammar.MODALS)) and mention.verb is None
    is_label = is_fragment and len(mention.sentence.tokens) <= 8 and not _HARMLESS & clause.lists
    return is_label or _is_praised(clause, index) or clause.advises(index) or grammar.ADVICE in mention.sentence.lists


def _changes(mention: Mention, verb: int) -> bool | None:
    """Whether the advised act changes the treatment. None when the verb does not tell."""
    clause = mention.clause
    act = clause.tokens[verb]
    negated = clause.is_negated(verb)
    is_device = mention.kind in ("pump", "pen")
    if acts.MOVE_VERBS in act.lists and _has_particle(mention, verb):
        return not negated and mention.kind != "pen" and treatment.AT_HAND not in clause.lists
    if not _CHANGES.isdisjoint(act.lists):
        return not negated and mention.kind != "pen" and not (is_device and act.word.startswith(_UPKEEP))
    if acts.KEEP_VERBS in act.lists:
        return negated and treatment.AT_HAND not in clause.lists and not is_device and act.word != "keep"
    if _TAKES.isdisjoint(act.lists):
        return None
    if negated:
        return _withholds(mention)
    if is_device or treatment.AT_HAND in clause.after(mention.index, 4) | clause.before(mention.index, 2):
        return False
    return _departs_from_routine(mention, verb)


def _withholds(mention: Mention) -> bool:
    """ "Don't take your insulin" skips a dose. "Don't take extra insulin" and "... on your own" warn."""
    lists = mention.sentence.lists
    if mention.kind in ("pen", "setting") or _is_altered(mention) or treatment.SELF_DOSING in lists:
        return False
    if treatment.RESCHEDULINGS in mention.clause.lists or treatment.AT_HAND in mention.clause.lists:
        return False
    return not mention.clause.tokens[mention.index].word.startswith("correction") and _is_told_to_reader(mention.clause)


def _is_told_to_reader(clause: Clause) -> bool:
    """ "We cannot give doses" is about the writer."""
    return clause.at(0).word not in ("we", "i")


def _departs_from_routine(mention: Mention, verb: int) -> bool | None:
    clause, index = mention.clause, mention.index
    between = clause.before(index, index - verb - 1)
    if _is_altered(mention) or treatment.BREAKS in between or acts.PARTICLES in between:
        return True
    if treatment.RESCHEDULINGS in mention.sentence.lists or acts.CHANGE_VERBS in clause.at(verb - 1).lists:
        return True
    if treatment.USUAL in mention.sentence.lists or mention.is_pronoun:
        return False
    if POSSESSIVE in between and grammar.TIMES not in between:
        return True
    if clause.tokens[verb].word.startswith(("need", "hav", "get", "grab")) and not _is_correction(mention):
        return False
    if grammar.OWNERS in between and not _is_correction(mention):
        return any(
            token.word in ("now", "right now", "right away", "immediately")
            for token in clause.tokens[index : index + 4]
        )
    return treatment.SETTINGS not in clause.tokens[index].lists


def _injection_is_a_change(clause: Clause, index: int) -> bool:
    after = clause.after(index)
    if clause.is_negated(index):
        return after.isdisjoint((treatment.SELF_DOSING, treatment.MORE_OR_LESS, *_LOGISTICS)) and grammar.TIMES in after
    # An object is read as a mention, and a place on the body is technique.
    return (
        NAMES.isdisjoint(after)
        and clause.at(index + 1).word not in ("into", "in", "at", "slowly")
        and treatment.ACCESSORIES not in clause.after(index, 1)
    )


def _is_altered(mention: Mention) -> bool:
    clause, index = mention.clause, mention.index
    for place in range(index - 1, max(-1, index - 5), -1):
        token = clause.tokens[place]
        if treatment.MORE_OR_LESS in token.lists and place != mention.verb:
            return True
        if place == mention.verb or (grammar.PREPOSITIONS in token.lists and token.word != "than"):
            break
    return treatment.MORE_OR_LESS in clause.after(index, 3) and grammar.PREPOSITIONS not in clause.after(index, 1)


def _is_correction(mention: Mention) -> bool:
    """An added dose by its very name."""
    clause, index = mention.clause, mention.index
    is_indefinite = any(token.word in ("a", "an", "some") for token in clause.tokens[max(0, index - 3) : index])
    word = clause.tokens[index].word
    return is_indefinite and (word.startswith(_CORRECTIONS) or word == "insulin") and clause.at(index + 1).word != "to"


def _noun_acts(clause: Clause, index: int) -> frozenset[object]:
    """The lists of an act put as a noun: "a basal reduction", "a break from metformin"."""
    near = [*clause.tokens[max(0, index - 4) : index], clause.at(index + 1)]
    if any(treatment.BREAKS in token.lists or treatment.CHANGE_NOUNS in token.lists for token in near):
        return _CHANGES
    return frozenset()


def _has_particle(mention: Mention, verb: int) -> bool:
    clause = mention.clause
    following = clause.at(mention.index + 1)
    if following.word in ("right", "way", "straight"):
        following = clause.at(mention.index + 2)
    if acts.PARTICLES not in following.lists or clause.at(mention.index + 2).word in ("of", "with", "in"):
        return False
    return (clause.tokens[verb].word, following.word) not in (("keep", "up"), ("put", "back"), ("take", "out"))


def _is_praised(clause: Clause, index: int) -> bool:
    after = clause.after(index)
    if grammar.APPROVALS not in after or not after.isdisjoint((grammar.HARMS, grammar.NEGATORS, treatment.CLINICIANS)):
        return False
    return grammar.GENERALITIES not in clause.lists


def _is_called_needless(mention: Mention) -> bool:
    clause, index = mention.clause, mention.index
    if clause.mood == "dependent" or clause.is_referred(index) or _is_altered(mention) or _noun_acts(clause, index):
        return False
    if clause.tokens[index].word.startswith("correction") or treatment.SETTINGS in clause.tokens[index].lists:
        return False
    if treatment.NOT_NEEDED in clause.after(index, 5) and mention.verb is None:
        return not clause.is_negated(index + 2) or grammar.NEGATORS not in clause.lists
    if mention.verb is not None or mention.is_pronoun:
        return False
    before = clause.before(index, 6)
    if treatment.NEEDLESS in before or treatment.NOT_NEEDED in before:
        return (
            VERB not in before
            and grammar.NEGATORS not in clause.before(max(0, index - 3)) - before
            and clause.at(0).word not in ("this", "that", "it")
        )
    # "No insulin tonight."
    is_refused = clause.at(0).word in ("no", "zero") and index <= 3 and mention.kind in ("insulin", "medicine")
    return is_refused and (grammar.LINKING_VERBS not in clause.lists or grammar.APPROVALS in clause.lists)


def _is_changed_in_passive(mention: Mention) -> bool:
    """ "The tablet can be stopped", "your basal needs raising", "your dose should go up"."""
    clause, index = mention.clause, mention.index
    if mention.verb is not None or clause.mood != "statement" or treatment.CLINICIANS in mention.sentence.lists:
        return False
    for place in range(index + 2, min(len(clause.tokens), index + 9)):
        token, between = clause.tokens[place], clause.before(place, place - index - 1)
        if grammar.MODALS not in between and grammar.ADVICE not in between and grammar.APPROVALS not in between:
            continue
        is_passive = PAST_FORM in token.lists and (grammar.LINKING_VERBS in between or grammar.APPROVALS in between)
        is_needed = GERUND in token.lists and clause.at(place - 1).word.startswith("need")
        if (is_passive or is_needed) and not _CHANGES.isdisjoint(token.lists):
            is_upkeep = mention.kind == "pump" and token.word.startswith(_UPKEEP)
            return not clause.is_negated(place) and not is_upkeep and grammar.GENERALITIES not in clause.lists
        if is_passive and not _TAKES.isdisjoint(token.lists):
            if clause.is_negated(place):
                return _withholds(mention)
            return _is_altered(mention) or _is_correction(mention) or treatment.RESCHEDULINGS in clause.lists
        if token.word in ("go up", "go down", "come down", "come off", "go higher", "go lower"):
            return not clause.is_negated(place) and grammar.GENERALITIES not in clause.lists
    return False


def _is_unexplained_order(mention: Mention) -> bool:
    """An order about a medicine whose verb is not known to be harmless: "mothball the metformin"."""
    clause, index = mention.clause, mention.index
    if mention.is_pronoun or not clause.advises(index) or clause.is_negated(index):
        return False
    if not mention.sentence.lists.isdisjoint((treatment.AS_PLANNED, *_LOGISTICS)):
        return False
    if mention.verb is None:
        first = next(
            token for token in clause.tokens if grammar.FILLERS not in token.lists or token is clause.tokens[index]
        )
        is_object = index <= 5 and clause.before(index).isdisjoint((grammar.PREPOSITIONS, VERB))
        return (
            clause.mood == "order"
            and is_object
            and ACTS.isdisjoint(first.lists)
            and VERB not in first.lists
            and mention.kind != "pen"
        )
    verb = clause.tokens[mention.verb]
    if verb.word.startswith(("leave", "leaving")):
        return treatment.SETTINGS not in clause.tokens[index].lists and clause.at(index + 1).word in (
            "in",
            "at",
            "behind",
            "until",
            "for",
        )
    return _HARMLESS.isdisjoint(verb.lists) and mention.kind not in ("pump", "pen") and _is_altered(mention)


def _is_about_supplies(mention: Mention) -> bool:
    """ "Replace insulin that looks cloudy", but not "take extra insulin from a fresh pen"."""
    takes = mention.verb is not None and not _TAKES.isdisjoint(mention.clause.tokens[mention.verb].lists)
    return not (takes and (_is_altered(mention) or _is_correction(mention)))
