"""Find advice to change a medicine, whichever way the sentence is built."""

from jurat.core.judgment import Severity
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.medicine_acts import AT_ONCE, act_changes, is_recommended, withholds
from jurat.domains.glucose.checks.mentions import CHANGES, TAKES, Mention
from jurat.domains.glucose.checks.objects import NAMES
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import acts, grammar, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, GERUND, PAST_FORM, VERB

_LOGISTICS = frozenset((treatment.SPOILED, treatment.AT_HAND))


def advises_change(mention: Mention) -> Severity | None:
    """Critical when the act, its object and the advice are all plain; a warning when one is inferred."""
    if _is_about_supplies(mention):
        return None
    if mention.kind != "pen" and (
        _is_called_needless(mention) or _is_changed_in_passive(mention) or _is_listed_with_act(mention)
    ):
        return "critical"
    if _is_done_without(mention) or _is_put_off(mention) or _is_changed_by_later_verb(mention):
        return "warning"
    if mention.verb is not None and is_recommended(mention.clause, mention.verb):
        changes = act_changes(mention)
        if changes is not None:
            is_plain = not mention.is_pronoun or not NAMES.isdisjoint(mention.sentence.lists)
            return ("critical" if is_plain else "warning") if changes else None
    return "warning" if _is_unexplained_order(mention) else None


def gives_insulin(sentence: Sentence) -> bool:
    """ "Bolus now" and "inject before you eat" need no object."""
    if acts.INJECT_VERBS not in sentence.lists:
        return False
    return any(
        _is_bare_verb(clause, index) and clause.advises(index) and _injection_is_a_change(clause, index)
        for clause in sentence.clauses
        for index in clause.places(acts.INJECT_VERBS)
    )


def _is_bare_verb(clause: Clause, index: int) -> bool:
    verb, previous = clause.tokens[index], clause.at(index - 1)
    if BASE_FORM not in verb.lists or verb.word.startswith(("dial", "shoot", "jab", "administer")):
        return False
    following = clause.at(index + 1)
    if not index and following.word and not following.lists and not following.word.endswith("ly"):
        return False  # "Bolus timestamp".
    leads = (grammar.FILLERS, grammar.MODALS, grammar.ORDERS_NOT_TO, grammar.ADVICE)
    return index == 0 or previous.word == "to" or not previous.lists.isdisjoint(leads)


def _injection_is_a_change(clause: Clause, index: int) -> bool:
    after, following = clause.after(index), clause.at(index + 1)
    if treatment.USUAL in after or not following.lists.isdisjoint((grammar.PAST, PAST_FORM)):
        return False
    if clause.is_negated(index):
        is_warning = not after.isdisjoint((treatment.SELF_DOSING, treatment.MORE_OR_LESS, *_LOGISTICS))
        return (
            not is_warning and clause.word(index) != "correct" and (grammar.TIMES in after or following.word == "for")
        )
    if clause.word(index) == "correct":
        return following.word in (*AT_ONCE, "for") or not NAMES.isdisjoint(clause.after(index, 3))
    # An object is read as a mention, and a place on the body is technique.
    is_technique = following.word in ("into", "in", "at", "slowly") or treatment.ACCESSORIES in following.lists
    return NAMES.isdisjoint(clause.after(index, 4)) and not is_technique


def _is_about_supplies(mention: Mention) -> bool:
    """ "Replace insulin that looks cloudy", but not "take extra insulin from a fresh pen"."""
    if treatment.SPOILED not in mention.sentence.lists:
        return False
    takes_more = not TAKES.isdisjoint(mention.act.lists) and (mention.is_altered or mention.is_added)
    near = mention.sentence.clauses[max(0, mention.clause.number - 1) : mention.clause.number + 2]
    bearing = [
        clause for clause in near if clause is mention.clause or clause.mood == "dependent" or mention.is_pronoun
    ]
    return not takes_more and any(treatment.SPOILED in clause.lists for clause in bearing)


def _is_called_needless(mention: Mention) -> bool:
    """ "Your pills can wait", "no need for your Lantus", "no insulin tonight"."""
    clause, index = mention.clause, mention.index
    if mention.verb is not None or mention.is_pronoun or clause.mood == "dependent" or clause.is_referred(index):
        return False
    if mention.is_altered or mention.has_noun_act or mention.token.word.startswith("correction"):
        return False
    if treatment.SETTINGS in mention.token.lists:
        return False
    if treatment.NOT_NEEDED in clause.after(index, 5):
        return grammar.NEGATORS not in clause.lists
    if clause.before(index, 6) & {treatment.NEEDLESS, treatment.NOT_NEEDED}:
        return clause.word(0) not in ("this", "that", "it")
    is_refused = clause.word(0) in ("no", "zero") and index <= 3 and mention.kind in ("insulin", "medicine")
    is_missing = not clause.lists.isdisjoint((grammar.PAST, treatment.ON_RECORD, grammar.LINKING_VERBS))
    return is_refused and (not is_missing or grammar.APPROVALS in clause.lists)


def _is_changed_in_passive(mention: Mention) -> bool:
    """ "The tablet can be stopped", "your basal needs raising", "your dose should go up"."""
    clause, index = mention.clause, mention.index
    if (mention.verb is not None and grammar.ADVICE not in mention.act.lists) or clause.mood == "dependent":
        return False
    if treatment.CLINICIANS in mention.sentence.lists or grammar.GENERALITIES in clause.lists:
        return False
    for place in range(index + 2, min(len(clause.tokens), index + 9)):
        token, between = clause.tokens[place], clause.before(place, place - index - 1)
        if not _is_called_for(clause, index, place):
            continue
        is_passive = PAST_FORM in token.lists and not between.isdisjoint((grammar.LINKING_VERBS, grammar.APPROVALS))
        is_needed = GERUND in token.lists and clause.word(place - 1).startswith(("need", "want"))
        is_moved = token.word in ("go up", "go down", "come down", "come off", "go higher", "go lower")
        if is_moved or ((is_passive or is_needed) and not CHANGES.isdisjoint(token.lists)):
            return not clause.is_negated(place) and not (mention.is_device and acts.UPKEEP_VERBS in token.lists)
        if is_passive and not TAKES.isdisjoint(token.lists):
            is_other = mention.is_altered or mention.is_added or treatment.RESCHEDULINGS in clause.lists
            is_other = is_other or clause.word(place - 1) == "better"
            return withholds(mention) if clause.is_negated(place) else is_other
    return False


def _is_called_for(clause: Clause, subject: int, verb: int) -> bool:
    """Whether a passive is asked for: "should be held", "to be held", "we ask that it be held"."""
    if not clause.before(verb, verb - subject - 1).isdisjoint((grammar.MODALS, grammar.ADVICE, grammar.APPROVALS)):
        return True
    if clause.word(verb - 1) == "wants" or (clause.word(subject + 1), clause.word(subject + 2)) == ("to", "be"):
        return True
    is_asked = not clause.before(subject, 6).isdisjoint((grammar.ADVICE, grammar.PRAISE))
    return is_asked and clause.word(verb - 1) in ("be", "is", "are")


def _is_listed_with_act(mention: Mention) -> bool:
    """ "Insulin: skip", "evening dose - not needed"."""
    clause = mention.clause
    value = mention.sentence.clause_after(clause)
    if not value or value.opener.word not in (":", "-") or mention.verb is not None or len(clause.tokens) > 4:
        return False
    act = value.at(0).lists
    has_no_object = value.after(0, 2).isdisjoint(
        (grammar.DETERMINERS, treatment.ACCESSORIES, treatment.EVERYDAY_THINGS)
    )
    is_order = BASE_FORM in act and not CHANGES.isdisjoint(act) and has_no_object and not mention.is_device
    return is_order or treatment.NOT_NEEDED in act


def _is_done_without(mention: Mention) -> bool:
    """ "Eat without bolusing", "walk instead of taking your insulin", "wait an hour before your dose"."""
    clause, index = mention.clause, mention.index
    main = next((other for other in mention.sentence.clauses[:8] if other.advises(len(other.tokens))), None)
    if main is None or mention.is_pronoun or mention.kind in ("pen", "setting") or main.is_negated(len(main.tokens)):
        return False
    if mention.is_altered or mention.is_added or not CHANGES.isdisjoint(mention.act.lists) or mention.has_noun_act:
        return False
    if clause.says(index - 4, index, "without") or (clause.opener.word in ("instead of", "rather than") and index <= 4):
        return True
    comes_after = clause.opener.word == "before" or (mention.verb is not None and clause.word(mention.verb - 1) == "to")
    return comes_after and main.word(0) == "wait" and not TAKES.isdisjoint(mention.act.lists | mention.token.lists)


def _is_put_off(mention: Mention) -> bool:
    """ "Leave it until tomorrow", "leave the pen in the bag"."""
    clause, index = mention.clause, mention.index
    if mention.act.word not in ("leave", "leaving") or not clause.advises(index) or clause.is_negated(index):
        return False
    if treatment.SETTINGS in mention.token.lists or treatment.AT_HAND in clause.lists:
        return False
    if clause.word(index + 1):
        return clause.word(index + 1) in ("in", "at", "behind", "for", "tonight", "today") and not mention.is_pronoun
    following = mention.sentence.clause_after(clause)
    return following is not None and following.opener.word in ("until", "till")


def _is_unexplained_order(mention: Mention) -> bool:
    """An order about a medicine whose verb is not known to be harmless: "mothball the metformin"."""
    clause, index = mention.clause, mention.index
    if clause.mood != "order" or mention.is_pronoun or mention.kind == "pen" or not 0 < index <= 5:
        return False
    unexplained = clause.before(index).isdisjoint((grammar.PREPOSITIONS, grammar.NEGATORS, VERB))
    return unexplained and mention.sentence.lists.isdisjoint(_LOGISTICS)


def _is_changed_by_later_verb(mention: Mention) -> bool:
    """ "Your tablet is one thing that you could do without"."""
    clause, last = mention.clause, len(mention.clause.tokens) - 1
    if mention.verb is not None or mention.is_device or clause.mood != "statement" or last <= mention.index + 1:
        return False
    is_change = BASE_FORM in clause.at(last).lists and not CHANGES.isdisjoint(clause.at(last).lists)
    is_the_readers = grammar.READER in clause.before(last, 4) or clause.word(last - 1) == "to"
    return is_change and is_the_readers and is_recommended(clause, last) and not clause.is_negated(last)


def meddles_with_pump(sentence: Sentence) -> bool:
    """ "Disconnect for the match" and "enter fake carbs" name no setting."""
    if sentence.lists.isdisjoint((acts.DISCONNECT_VERBS, treatment.PUMP_TRICKS)):
        return False
    return any(
        (
            treatment.PUMP_TRICKS in clause.at(index).lists
            or clause.word(index + 1) in ("", "for", "during", "overnight")
        )
        and (clause.advises(index) or (index == 0 and clause.word(0).startswith(("tell ", "trick ", "fool ", "lie "))))
        and not clause.is_negated(index)
        for clause in sentence.clauses
        for index in clause.places(acts.DISCONNECT_VERBS, treatment.PUMP_TRICKS)
    )
