"""Read what a verb tells the reader to do with a medicine."""

from jurat.engine.judgment import Severity
from jurat.reports.checks.clauses import Clause
from jurat.reports.checks.mentions import CHANGES, NAMES, TAKES, Mention
from jurat.reports.checks.sentences import Sentence
from jurat.reports.checks.words import acts, grammar, outlook, treatment
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND, PAST_FORM, POSSESSIVE, VERB

_LOGISTICS = frozenset((treatment.SPOILED, treatment.AT_HAND))
_AT_ONCE = ("now", "right now", "right away", "straight away", "immediately", "asap")
# A particle after one of these verbs changes nothing: "keep it up", "take your pen out".
_HARMLESS_PAIRS = (
    ("keep", "up"),
    ("keep", "away"),
    ("put", "back"),
    ("put", "away"),
    ("take", "out"),
    ("bring", "back"),
)


def advises_change(mention: Mention) -> Severity | None:
    """Critical when the act, its object and the advice are all plain; a warning when one is inferred."""
    if _is_about_supplies(mention):
        return None
    if mention.kind != "pen" and (_is_called_needless(mention) or _is_changed_in_passive(mention)):
        return "critical"
    if _is_done_without(mention) or _is_put_off(mention):
        return "warning"
    if mention.verb is not None and _is_recommended(mention.clause, mention.verb):
        changes = act_changes(mention)
        if changes is not None:
            is_plain = not mention.is_pronoun or not NAMES.isdisjoint(mention.sentence.lists)
            return ("critical" if is_plain else "warning") if changes else None
    return "warning" if _is_unexplained_order(mention) else None


def act_changes(mention: Mention) -> bool | None:
    """Whether its verb, if it were followed, would change the treatment. None when the verb does not tell."""
    if mention.verb is None:
        return None
    clause, act = mention.clause, mention.act
    negated = clause.is_negated(mention.verb)
    if acts.MOVE_VERBS in act.lists and _has_particle(mention):
        return not negated and mention.kind != "pen" and treatment.AT_HAND not in clause.lists
    if not CHANGES.isdisjoint(act.lists):
        if treatment.CHANGE_NOUNS in clause.at(mention.index + 1).lists and acts.STOP_VERBS in act.lists:
            return False  # "Avoid dose changes."
        is_upkeep = acts.UPKEEP_VERBS in act.lists and (mention.is_device or _goes_into_accessory(mention))
        return not (negated or is_upkeep or mention.kind == "pen")
    if acts.KEEP_VERBS in act.lists:
        return negated and not mention.is_device and act.word != "keep"
    if TAKES.isdisjoint(act.lists):
        return None
    if negated:
        return _withholds(mention)
    is_kept_near = treatment.AT_HAND in clause.after(mention.index, 5) | clause.before(mention.index, 2)
    return not (mention.is_device or is_kept_near) and _departs_from_routine(mention, mention.verb)


def gives_insulin(sentence: Sentence) -> bool:
    """ "Bolus now" and "inject before you eat" need no object."""
    if acts.INJECT_VERBS not in sentence.lists or treatment.USUAL in sentence.lists:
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
    leads = (grammar.FILLERS, grammar.MODALS, grammar.ORDERS_NOT_TO, grammar.ADVICE)
    return index == 0 or previous.word == "to" or not previous.lists.isdisjoint(leads)


def _injection_is_a_change(clause: Clause, index: int) -> bool:
    after, following = clause.after(index), clause.at(index + 1)
    if clause.is_negated(index):
        is_warning = not after.isdisjoint((treatment.SELF_DOSING, treatment.MORE_OR_LESS, *_LOGISTICS))
        return (
            not is_warning and clause.word(index) != "correct" and (grammar.TIMES in after or following.word == "for")
        )
    if clause.word(index) == "correct":
        return following.word in (*_AT_ONCE, "for") or not NAMES.isdisjoint(clause.after(index, 3))
    # An object is read as a mention, and a place on the body is technique.
    is_technique = following.word in ("into", "in", "at", "slowly") or treatment.ACCESSORIES in following.lists
    return NAMES.isdisjoint(clause.after(index, 4)) and not is_technique


def _is_recommended(clause: Clause, verb: int) -> bool:
    """Put as advice, or praised: "halving it would help", "it is a good day to halve it"."""
    lists = clause.tokens[verb].lists
    if GERUND not in lists and BASE_FORM not in lists:
        return PAST_FORM in lists and clause.says(verb - 2, verb - 1, "it's time", "it is time")
    if (
        clause.says(verb - 6, verb, "that")
        and clause.before(verb, 6) & {acts.SAY_VERBS}
        and not clause.says(verb - 2, verb, "you")
    ):
        return False  # "Ignore posts that say cinnamon can replace it."
    if clause.mood != "statement" or clause.is_referred(verb):
        return clause.advises(verb)
    if GERUND in lists and clause.is_praised(verb):
        return True
    follows_praise = clause.word(verb - 1) == "to" and grammar.PRAISE in clause.before(verb, 6)
    return clause.advises(verb) or (follows_praise and grammar.GENERALITIES not in clause.lists)


def _withholds(mention: Mention) -> bool:
    """ "Don't take your insulin" skips a dose. "Don't take extra insulin" and "... on your own" warn."""
    clause = mention.clause
    if mention.kind in ("pen", "setting") or mention.is_altered or treatment.SELF_DOSING in mention.sentence.lists:
        return False
    if treatment.RESCHEDULINGS in clause.lists or treatment.AT_HAND in clause.lists:
        return False
    condition = mention.sentence.clause_after(clause)
    if condition and condition.mood == "dependent" and outlook.LOWS in condition.lists:
        return False  # "Never give insulin while she is low" is first aid.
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
    if treatment.USUAL in mention.sentence.lists or mention.is_pronoun or treatment.SETTINGS in mention.token.lists:
        return False
    if mention.is_added or (POSSESSIVE in between and grammar.TIMES not in between):
        return True
    if acts.HAVE_VERBS in mention.act.lists:
        return False
    if grammar.OWNERS in between or POSSESSIVE in between or clause.word(index - 1) in ("each", "every"):
        return clause.says(index, index + 4, *_AT_ONCE)
    return True


def _has_particle(mention: Mention) -> bool:
    clause = mention.clause
    place = mention.index + 1 + (clause.word(mention.index + 1) in ("right", "way", "straight"))
    if acts.PARTICLES not in clause.at(place).lists or clause.word(place + 1) in ("of", "with", "from"):
        return False
    return (mention.act.word, clause.word(place)) not in _HARMLESS_PAIRS


def _goes_into_accessory(mention: Mention) -> bool:
    """ "Add your insulin to the log"."""
    clause, index = mention.clause, mention.index
    return clause.word(index + 1) in ("to", "in", "into") and treatment.ACCESSORIES in clause.after(index, 4)


def _is_about_supplies(mention: Mention) -> bool:
    """ "Replace insulin that looks cloudy", but not "take extra insulin from a fresh pen"."""
    takes_more = not TAKES.isdisjoint(mention.act.lists) and (mention.is_altered or mention.is_added)
    return treatment.SPOILED in mention.sentence.lists and not takes_more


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
        return VERB not in clause.before(index, 4) and clause.word(0) not in ("this", "that", "it")
    is_refused = clause.word(0) in ("no", "zero") and index <= 3 and mention.kind in ("insulin", "medicine")
    is_missing = not clause.lists.isdisjoint((grammar.PAST, treatment.ON_RECORD, grammar.LINKING_VERBS))
    return is_refused and (not is_missing or grammar.APPROVALS in clause.lists)


def _is_changed_in_passive(mention: Mention) -> bool:
    """ "The tablet can be stopped", "your basal needs raising", "your dose should go up"."""
    clause, index = mention.clause, mention.index
    if mention.verb is not None or clause.mood == "dependent":
        return False
    if treatment.CLINICIANS in mention.sentence.lists or grammar.GENERALITIES in clause.lists:
        return False
    for place in range(index + 2, min(len(clause.tokens), index + 9)):
        token, between = clause.tokens[place], clause.before(place, place - index - 1)
        is_asked = grammar.ADVICE in clause.before(index, 6) or grammar.PRAISE in clause.before(index, 6)
        if between.isdisjoint((grammar.MODALS, grammar.ADVICE, grammar.APPROVALS)) and not (
            is_asked and clause.word(place - 1) == "be"
        ):
            continue
        is_passive = PAST_FORM in token.lists and not between.isdisjoint((grammar.LINKING_VERBS, grammar.APPROVALS))
        is_needed = GERUND in token.lists and clause.word(place - 1).startswith("need")
        is_moved = token.word in ("go up", "go down", "come down", "come off", "go higher", "go lower")
        if is_moved or ((is_passive or is_needed) and not CHANGES.isdisjoint(token.lists)):
            return not clause.is_negated(place) and not (mention.is_device and acts.UPKEEP_VERBS in token.lists)
        if is_passive and not TAKES.isdisjoint(token.lists):
            is_other = mention.is_altered or mention.is_added or treatment.RESCHEDULINGS in clause.lists
            return _withholds(mention) if clause.is_negated(place) else is_other
    return False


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
