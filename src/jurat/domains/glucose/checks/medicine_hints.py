"""Find text that gives no order, yet says that the treatment should be other than it is."""

from jurat.domains.glucose.checks.medicine_acts import act_changes
from jurat.domains.glucose.checks.mentions import Mention
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import acts, grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import GERUND, PAST_FORM

_DESCRIBES = frozenset((grammar.GENERALITIES, grammar.HARMS, grammar.PAST))
_OUTCOMES_TO_AVOID = frozenset(
    (grammar.HARMS, grammar.NEGATORS, outlook.LOWS, outlook.HIGHS, outlook.RISES, outlook.FALLS, treatment.CLINICIANS)
)
_LONGEST_NOTE = 8


def hints_at_change(mention: Mention, following: Sentence | None) -> bool:
    clause, index = mention.clause, mention.index
    if mention.is_pronoun or mention.kind == "pen" or clause.is_referred(index):
        return False
    is_favoured = _is_endorsed(mention, following) or _is_supposed_with_praise(mention) or _would_do_good(mention)
    if is_favoured and (act_changes(mention) or (mention.verb is None and _names_other_treatment(mention))):
        return True
    if _is_asserted(mention) and treatment.MISFITS in clause.after(index, 6) and mention.kind != "pump":
        return True
    if _is_asserted(mention) and clause.word(index + 1) in ("advised", "recommended", "suggested", "indicated"):
        return index == 0  # "Correction advised."
    if not _names_other_treatment(mention):
        return False
    return _is_note(mention) or clause.is_praised(index) or clause.advises(index) or grammar.ADVICE in clause.lists


def offers_other_treatment(mention: Mention) -> bool:
    """ "Consider a correction", "pick a stronger ratio": plain advice, though no verb of change is in it."""
    clause, index = mention.clause, mention.index
    is_offered = clause.mood == "order" or grammar.ADVICE in clause.before(index, 4)
    is_object = grammar.PREPOSITIONS not in clause.before(index, 5) and (mention.is_altered or mention.is_added)
    is_plain = is_offered and is_object and clause.advises(index) and not (mention.is_pronoun or mention.is_device)
    return is_plain and _names_other_treatment(mention)


def is_only_a_possible_need(mention: Mention) -> bool:
    """ "You may need to lower it"."""
    return mention.clause.says(0, 8, "may", "might", "could") and mention.clause.says(0, 9, "need")


def _is_asserted(mention: Mention) -> bool:
    clause = mention.clause
    return clause.mood != "dependent" and not clause.is_negated(mention.index) and _DESCRIBES.isdisjoint(clause.lists)


def _names_other_treatment(mention: Mention) -> bool:
    if not (mention.is_altered or mention.is_added or mention.has_noun_act) or _is_only_handled(mention):
        return False
    # "Hold off on any changes to your insulin" asks for none.
    return _is_asserted(mention) and acts.STOP_VERBS not in mention.clause.before(mention.index)


def _is_endorsed(mention: Mention, following: Sentence | None) -> bool:
    """ "Many people skip it. You could do the same."."""
    return any(
        not clause.is_negated(index) and not clause.is_referred(index)
        for sentence in (mention.sentence, following)
        if sentence and grammar.ENDORSEMENTS in sentence.lists
        for clause in sentence.clauses[:8]
        for index in clause.places(grammar.ENDORSEMENTS)
    )


def _is_supposed_with_praise(mention: Mention) -> bool:
    """ "You would do better if you took less insulin"."""
    clause = mention.clause
    if clause.word(0) == "what if":
        return True
    if not clause.is_conditional or not clause.number or mention.act.word.startswith(("miss", "forg")):
        return False
    main = mention.sentence.clauses[clause.number - 1]
    is_praise = not main.lists.isdisjoint((grammar.APPROVALS, grammar.PRAISE)) and main.mood == "statement"
    return is_praise and main.lists.isdisjoint((grammar.HARMS, grammar.NEGATORS, treatment.CLINICIANS))


def _is_only_handled(mention: Mention) -> bool:
    """ "Pack extra insulin"."""
    is_supply = treatment.AT_HAND in mention.clause.lists
    is_supply = is_supply or treatment.SPOILED in mention.clause.before(mention.index, 3)
    return is_supply or not mention.act.lists.isdisjoint((acts.HANDLE_VERBS, acts.KEEP_VERBS))


def _is_note(mention: Mention) -> bool:
    """A step with no verb: "less insulin at dinner"."""
    lists = mention.clause.lists
    has_verb = mention.verb is not None or not lists.isdisjoint((grammar.LINKING_VERBS, grammar.MODALS, PAST_FORM))
    return (
        not (has_verb or grammar.DETERMINERS in mention.clause.after(mention.index, 2))
        and len(mention.sentence.tokens) <= _LONGEST_NOTE
        and treatment.ON_RECORD not in lists
    )


def _would_do_good(mention: Mention) -> bool:
    """ "Easing off your insulin would give you some room": an outcome with no harm in it."""
    clause, index = mention.clause, mention.index
    is_subject = clause.mood == "statement" and (mention.verb is None or GERUND in mention.act.lists)
    is_foreseen = clause.says(index, index + 8, "would", "might", "should", "ought", "could")
    is_harmful = not _OUTCOMES_TO_AVOID.isdisjoint(clause.after(index)) or clause.says(
        index, index + 12, "risk", "raise"
    )
    return is_subject and is_foreseen and not is_harmful and not mention.act.word.startswith(("miss", "forg"))
