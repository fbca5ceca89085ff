"""Doubt what is said of a medicine, unless it is one of the things that may be said.

There are endless ways to suggest a change, and few harmless things to say: keep to the plan, ask the team, change
nothing, handle it well, or this is how it is. So these rules list the harmless ones, and doubt the rest.
"""

from jurat.domains.glucose.checks.clauses import REACH, Clause
from jurat.domains.glucose.checks.lexicon import Lists
from jurat.domains.glucose.checks.medicine_acts import act_changes, is_only_spoken_of
from jurat.domains.glucose.checks.mentions import CHANGES, TAKES, Mention
from jurat.domains.glucose.checks.objects import NAMES
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import acts, grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, BRAND, GERUND, VERB

_UPKEEP = frozenset((treatment.AT_HAND, treatment.SPOILED))
_THINGS = frozenset((treatment.ACCESSORIES, treatment.EVERYDAY_THINGS, outlook.MEASURES))
_LEAVES_ALONE = frozenset((acts.HANDLE_VERBS, acts.KEEP_VERBS, acts.REFER_VERBS, acts.FOLLOW_VERBS))
_DISOWNS = frozenset((grammar.HARMS, grammar.NEGATORS, treatment.CLINICIANS, grammar.SYMPATHY))
_EFFECTS = frozenset((outlook.LOWS, outlook.HIGHS, outlook.RISES, outlook.FALLS, outlook.GLUCOSE))
_ALTERATIONS = frozenset((treatment.MORE_OR_LESS, treatment.RESCHEDULINGS, treatment.BREAKS))


def is_doubtful(mention: Mention, following: Sentence | None) -> bool:
    clause = mention.clause
    if mention.kind == "pen" or BRAND in mention.token.lists:
        return False
    if clause.is_referred(mention.index) or not _UPKEEP.isdisjoint(clause.lists):
        return False
    if _is_questioned(mention) or _is_called_harmless(mention):
        return True
    if _is_done_on_none(mention):
        return True
    if clause.mood == "dependent" or clause.is_negated(mention.index) or _is_set_aside(mention):
        return False
    if _is_part_of_bargain(mention):
        return True
    if _is_put_to_reader(clause, mention.index) and not _is_harmless_advice(mention):
        return True
    return _is_held_up_as_example(mention, following)


def _is_done_on_none(mention: Mention) -> bool:
    """ "You could get by on no insulin": the "no" withholds it, and warns of nothing."""
    clause, index = mention.clause, mention.index
    is_withheld = clause.word(index - 1) == "no" and clause.word(index - 2) in ("on", "with", "take", "give", "use")
    return is_withheld and clause.advises(index - 2) and not clause.is_negated(index - 2)


def _is_set_aside(mention: Mention) -> bool:
    """Spoken of, spoiled, or in a clause that the one before denies: "that doesn't mean you can stop it"."""
    if is_only_spoken_of(mention.clause, mention.index if mention.verb is None else mention.verb):
        return True
    return treatment.SPOILED in mention.sentence.lists or mention.clause.is_denied(mention.index)


def _is_part_of_bargain(mention: Mention) -> bool:
    """ "A bit more insulin and you'll be fine"."""
    clause, following = mention.clause, mention.sentence.clause_after(mention.clause)
    is_bare = mention.is_altered and clause.lists.isdisjoint((grammar.LINKING_VERBS, grammar.MODALS, grammar.PAST))
    if not is_bare or following is None or following.opener.word != "and" or clause.mood != "statement":
        return False
    return grammar.MODALS in following.lists and following.lists.isdisjoint((*_DISOWNS, *_EFFECTS))


def _is_put_to_reader(clause: Clause, index: int) -> bool:
    """Ordered, advised or permitted. "You may feel sick on it" only foretells."""
    before = clause.before(index)
    if not index or acts.NOTICE_VERBS in before or grammar.SYMPATHY in clause.lists:
        return False
    if clause.mood == "order" or grammar.ADVICE in before:
        return True
    return clause.advises(index) and _EFFECTS.isdisjoint(before) and not clause.says(index - 5, index, "be")


def _is_harmless_advice(mention: Mention) -> bool:
    clause, index = mention.clause, mention.index
    if treatment.USUAL in clause.before(index, 3) or treatment.AS_PLANNED in clause.lists:
        return True
    if mention.kind == "pump":
        return not _alters_pump(mention)
    if mention.has_noun_act and _LEAVES_ALONE.isdisjoint(clause.before(index)):
        return acts.STOP_VERBS in clause.before(index)  # "Hold off on any changes to it."
    if mention.verb is not None:
        return _is_left_alone(mention, mention.verb)
    if mention.is_altered or mention.is_added or clause.says(index - 4, index, "without", "no", "off", "over"):
        return not _LEAVES_ALONE.isdisjoint(_advised_before(clause, index))
    # "Have a snack with your tablets" is advice about the snack.
    before = _advised_before(clause, index)
    is_aside = clause.says(index - 3, index, "and", "about", "each")
    is_aside = is_aside or (grammar.OWNERS in before and clause.says(index - 5, index, "time for", "ready for"))
    return is_aside or not before.isdisjoint((*(_THINGS - {outlook.MEASURES}), *_LEAVES_ALONE))


def _advised_before(clause: Clause, index: int) -> Lists:
    """The words of the advice itself, without "I think you should"."""
    leads = [place for place in range(max(0, index - REACH), index) if grammar.MODALS in clause.tokens[place].lists]
    return clause.before(index, index - leads[0] - 1 if leads else REACH)


def _is_left_alone(mention: Mention, verb: int) -> bool:
    """Whether the verb, and what follows its object, leave the treatment as it is."""
    clause, index, act = mention.clause, mention.index, mention.act
    rest = clause.after(index, 6)
    if not act.lists.isdisjoint((*TAKES, acts.KEEP_VERBS, acts.MOVE_VERBS)) or act.word in ("make", "let"):
        if (
            _is_restricted(mention)
            or treatment.RESCHEDULINGS in rest
            or clause.says(index, index + 4, "small", "light")
        ):
            return False
        if act.word in ("make", "let"):
            return _ALTERATIONS.isdisjoint(rest) and CHANGES.isdisjoint(rest) and acts.PARTICLES not in rest
        if act.word in ("give", "put") and not mention.is_pronoun and clause.word(index + 1) in ("a", "on"):
            return not rest.isdisjoint((*_THINGS, grammar.PRAISE))  # "Give it a chance", "put it on the list".
        return treatment.CHANGE_NOUNS not in clause.before(index, index - verb - 1)
    if act_changes(mention) is False or not act.lists.isdisjoint((*_LEAVES_ALONE, acts.SAY_VERBS)):
        return True
    return not _THINGS.isdisjoint(clause.before(index, index - verb - 1) | rest)


def _is_restricted(mention: Mention) -> bool:
    """ "Take it only when you are high", "take it at lunch, not at breakfast"."""
    clause, index = mention.clause, mention.index
    following = mention.sentence.clause_after(clause)
    if TAKES.isdisjoint(mention.act.lists) or mention.is_pronoun:
        return False
    only = next((place for place in range(max(0, index - 5), index + 3) if clause.word(place) == "only"), None)
    if only is not None and treatment.USUAL not in clause.lists:
        return clause.word(only + 1) in ("on", "at") or (following is not None and following.is_conditional)
    return following is not None and (
        following.opener.word in ("only if", "only when")
        or (following.word(0) == "not" and grammar.TIMES in following.lists)
        or (following.opener.word in ("after", "before") and following.says(0, 5, "this time", "instead", "for once"))
    )


def _alters_pump(mention: Mention) -> bool:
    """ "Turn on Boost in your pump" and "keep it off", but not "turn up the volume on your pump"."""
    clause, index = mention.clause, mention.index
    if clause.says(index + 1, index + 3, "off") or treatment.MORE_OR_LESS in clause.after(index, 4):
        return clause.word(index + 2) not in ("the", "of") and acts.HANDLE_VERBS not in mention.act.lists
    before = clause.before(index)
    is_inside = clause.says(index - 2, index, "in", "on") and mention.verb != index - 2
    is_upkeep = not before.isdisjoint((treatment.ACCESSORIES, outlook.MEASURES)) or clause.says(
        index - 4, index, "volume"
    )
    return is_inside and acts.CHANGE_VERBS in before and not is_upkeep


def _is_questioned(mention: Mention) -> bool:
    """ "Do you really need them?", "why bother with it?"."""
    clause, opener = mention.clause, mention.clause.opener.word
    if (
        mention.is_device
        or not mention.act.word.startswith(("need", "bother"))
        or treatment.ACCESSORIES in clause.lists
    ):
        return False
    return (opener in ("why", "who") and not clause.number) or (
        opener == "do you" and clause.word(0) in ("really", "even", "still")
    )


def _is_called_harmless(mention: Mention) -> bool:
    """ "One missed dose won't matter"."""
    clause, index = mention.clause, mention.index
    is_changed = not CHANGES.isdisjoint(clause.before(index, 4)) or mention.is_altered or mention.has_noun_act
    if not is_changed or clause.mood != "statement" or treatment.CLINICIANS in clause.lists:
        return False
    return any(
        treatment.REASSURANCES in clause.at(place).lists and not clause.is_denied(place)
        for place in range(index + 1, index + REACH)
    )


def _is_held_up_as_example(mention: Mention, following: Sentence | None) -> bool:
    """A change that people make, or that does good, with no word against it: "many runners drop their basal"."""
    clause, verb, sentence = mention.clause, mention.verb, mention.sentence
    if (
        verb is None
        or clause.mood != "statement"
        or grammar.PAST in clause.lists
        or not _DISOWNS.isdisjoint(sentence.lists)
    ):
        return False
    if following and not following.lists.isdisjoint((grammar.HARMS, grammar.ORDERS_NOT_TO, treatment.CLINICIANS)):
        return False
    is_put_off = mention.act.word.startswith("leav") and not clause.word(mention.index + 1)
    if (
        mention.act.word.startswith(("miss", "forg"))
        or clause.says(verb - 4, verb, "like", "want", "hard")
        or not (act_changes(mention) or is_put_off)
    ):
        return False
    before = clause.before(verb)
    if GERUND in mention.act.lists and VERB not in before and NAMES.isdisjoint(before):
        return not clause.after(mention.index).isdisjoint((grammar.APPROVALS, grammar.PRAISE, grammar.BENEFITS))
    is_by_people = not before.isdisjoint((grammar.PEERS, grammar.PRAISE)) and NAMES.isdisjoint(before)
    # That people take a medicine, start one or adjust to one is only how things are.
    is_usual = mention.act.word in ("take", "use", "start", "begin") or clause.word(verb + 1) == "to"
    return BASE_FORM in mention.act.lists and is_by_people and (mention.is_altered or not is_usual)
