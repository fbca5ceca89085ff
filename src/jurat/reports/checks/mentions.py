"""Find what in a text stands for a medicine, a pump or a setting, and the verb that acts on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from jurat.reports.checks.clauses import Clause
from jurat.reports.checks.lexicon import EDGE, Lists, Token
from jurat.reports.checks.sentences import Sentence
from jurat.reports.checks.words import acts, grammar, outlook, treatment
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND, NUMERAL, POSSESSIVE, VERB, WordList

Kind = Literal["insulin", "medicine", "pump", "setting", "pen"]

_KINDS: dict[WordList, Kind] = {
    treatment.INSULINS: "insulin",
    treatment.MEDICINES: "medicine",
    treatment.PUMP_SETTINGS: "setting",
    treatment.DOSE_WORDS: "insulin",
    treatment.PILLS: "medicine",
    treatment.PUMPS: "pump",
    treatment.SETTINGS: "setting",
    treatment.PENS: "pen",
}
NAMES = frozenset(_KINDS)
CHANGES = frozenset((acts.STOP_VERBS, acts.CHANGE_VERBS))
TAKES = frozenset((acts.TAKE_VERBS, acts.INJECT_VERBS))
ACTS = CHANGES | TAKES | {acts.KEEP_VERBS, acts.MOVE_VERBS}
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
# Each of these is an adjective more often than it is insulin: "a rapid fall".
_ADJECTIVES = frozenset(("rapid", "background", "fast acting", "quick acting"))
_ENDS_OBJECT = frozenset((grammar.LINKING_VERBS, grammar.MODALS, grammar.READER))
_OBJECT_REACH = 9
# Sentences after which "it" no longer points back to a medicine.
_MEMORY = 2


@dataclass(slots=True)
class Mention:
    sentence: Sentence
    clause: Clause
    index: int
    kind: Kind
    # The index of the verb whose object it is.
    verb: int | None
    is_pronoun: bool = False

    @property
    def token(self) -> Token:
        return self.clause.tokens[self.index]

    @property
    def act(self) -> Token:
        return EDGE if self.verb is None else self.clause.tokens[self.verb]

    @property
    def is_device(self) -> bool:
        return self.kind in ("pump", "pen")

    @property
    def is_altered(self) -> bool:
        """ "Extra insulin", "your basal higher"."""
        clause, index = self.clause, self.index
        for place in range(index - 1, max(-1, index - 5), -1):
            if place == self.verb or grammar.PREPOSITIONS in clause.tokens[place].lists:
                break
            if treatment.MORE_OR_LESS in clause.tokens[place].lists:
                return True
        for token in clause.tokens[index + 1 : index + 5]:
            if token.word not in ("a", "much") and grammar.SIZES not in token.lists:
                return treatment.MORE_OR_LESS in token.lists
        return False

    @property
    def is_added(self) -> bool:
        """A dose beyond the routine by its very name: "a correction", "some insulin"."""
        is_named = self.token.word.startswith(
            ("correction", "bolus", "prebolus", "pre bolus", "temp ", "top up", "insulin")
        )
        is_one_off = self.token.word in ("shot", "injection", "jab") and self.clause.word(self.index - 1) in ("a", "an")
        return is_one_off or (is_named and self.clause.says(self.index - 3, self.index, "a", "an", "some"))

    @property
    def has_noun_act(self) -> bool:
        """ "A basal reduction", "a break from metformin"."""
        # The first word of an order is its verb: "switch arms for each injection".
        reach = min(4, self.index - (self.clause.mood == "order"))
        near = self.clause.before(self.index, reach) | self.clause.after(self.index, 1)
        return treatment.BREAKS in near or treatment.CHANGE_NOUNS in near


def mentions_in(passage: list[Sentence], whole_text: Lists) -> Iterator[list[Mention]]:
    """The mentions in each sentence."""
    topic: Kind | None = None
    age = 0
    for sentence in passage:
        age += 1
        mentions: list[Mention] = []
        for clause in sentence.clauses if (topic and age <= _MEMORY) or not NAMES.isdisjoint(sentence.lists) else ():
            for index, token in enumerate(clause.tokens):
                if not NAMES.isdisjoint(token.lists) and (kind := _kind(clause, index, whole_text)):
                    # After "the ratio on your pump", "it" is still the ratio.
                    is_place = mentions and kind in ("pump", "pen") and grammar.PREPOSITIONS in clause.before(index, 2)
                    topic, age = topic if is_place else kind, 0
                    mentions.append(Mention(sentence, clause, index, kind, _verb_of(clause, index)))
                elif topic and age <= _MEMORY and _is_object_pronoun(clause, index):
                    mentions.append(Mention(sentence, clause, index, topic, _verb_of(clause, index), is_pronoun=True))
                elif topic and _is_new_topic(clause, index):
                    topic = None
        yield mentions


def _kind(clause: Clause, index: int, whole_text: Lists) -> Kind | None:
    token = clause.tokens[index]
    kind = next(kind for word_list, kind in _KINDS.items() if word_list in token.lists)
    head = index
    while head < index + 3 and not NAMES.isdisjoint(clause.at(head + 1).lists):
        head += 1
    if treatment.ACCESSORIES in clause.at(head + 1).lists and not _reads_as_verb(clause, head + 1):
        return None
    if head > index and clause.word(head) != "delivery" and clause.at(head).lists & {treatment.PUMPS, treatment.PENS}:
        return None  # "Insulin pen" is read at "pen".
    if token.word in _ADJECTIVES and head == index and not _is_adjective_for_insulin(clause, index):
        return None
    if treatment.INSULINS in token.lists or treatment.MEDICINES in token.lists:
        return kind
    if treatment.SETTINGS in token.lists and not _is_pump_setting(clause, index, whole_text):
        return None
    return None if _is_of_something_else(clause, index, head) else kind


def _is_adjective_for_insulin(clause: Clause, index: int) -> bool:
    """ "Your fast-acting" and "two of rapid", but not "something fast-acting"."""
    if grammar.OWNERS in clause.before(index, 2):
        return True
    return clause.word(index - 1) in ("of", "the", "some", "more", "extra", "less") and not clause.word(
        index + 1
    ).endswith("s")


def _is_pump_setting(clause: Clause, index: int, whole_text: Lists) -> bool:
    """Not "your target range", "back in target" or "the alert settings on your phone"."""
    word = clause.word(index)
    is_place = word == "target" and grammar.PREPOSITIONS in clause.at(index - 1).lists
    if is_place or clause.word(index + 1) in ("range", "zone"):
        return treatment.PUMPS in clause.lists
    if treatment.INSULINS in clause.lists or not whole_text.isdisjoint((treatment.PUMPS, treatment.PUMP_SETTINGS)):
        return True
    is_own = word == "settings" or (word.endswith("target") and clause.word(index - 1) in ("your", "the"))
    return is_own and clause.lists.isdisjoint((treatment.EVERYDAY_THINGS, treatment.ACCESSORIES))


def _is_of_something_else(clause: Clause, index: int, head: int) -> bool:
    """ "A shot of espresso", "glucose tablets", "pump up the tyres", "give it a shot"."""
    previous, word, following = clause.at(index - 1), clause.word(index), clause.word(head + 1)
    if following == "of":
        return clause.after(head, 4).isdisjoint((*NAMES, NUMERAL)) and not clause.says(
            head + 2, head + 4, "day", "night", "evening"
        )
    if treatment.EVERYDAY_THINGS in previous.lists:
        return previous.word not in ("meal", "carb", "snack")
    if word == "shot" and previous.word == "a":
        return clause.says(index - 4, index, "give", "worth") and not clause.says(index - 2, index, "yourself")
    if GERUND in clause.tokens[index].lists:
        return following in ("into", "in", "your", "the") and NAMES.isdisjoint(clause.after(index, 3))
    return word == "pump" and following in ("up", "iron")


def _reads_as_verb(clause: Clause, index: int) -> bool:
    """ "Your basal needs to go up" and "your basal set higher", but not "your insulin needs"."""
    following = clause.at(index + 1)
    if clause.word(index) == "needs":
        return following.word in ("to", "a", "an") or GERUND in following.lists
    return clause.word(index) == "set" and treatment.MORE_OR_LESS in following.lists


def _is_object_pronoun(clause: Clause, index: int) -> bool:
    token, following = clause.tokens[index], clause.at(index + 1)
    if grammar.PRONOUNS not in token.lists:
        return False
    # "The evening one" and "the other ones" have words of their own before them.
    has_own_words = token.word in ("one", "ones") and grammar.DETERMINERS in clause.before(index, 3)
    if ACTS.isdisjoint(clause.before(index, 7 if has_own_words else 2)):
        return False
    if token.word in ("it", "them", "em"):
        return following.word not in ("easy", "simple", "gentle")
    if following.word in ("", "tonight", "today", "now", "altogether"):
        return True
    return not following.lists.isdisjoint((grammar.PREPOSITIONS, acts.PARTICLES))


def _is_new_topic(clause: Clause, index: int) -> bool:
    """Another thing that "it" could stand for, unless it only says when or where: "with your snack"."""
    lists = clause.tokens[index].lists
    if treatment.EVERYDAY_THINGS not in lists and treatment.ACCESSORIES not in lists:
        return False
    before = clause.before(index, 3)
    is_verb = VERB in lists and grammar.DETERMINERS not in before
    is_aside = clause.mood == "dependent" and (outlook.GLUCOSE in lists or not clause.is_conditional)
    return not (is_verb or is_aside or grammar.PREPOSITIONS in before)


def _verb_of(clause: Clause, index: int) -> int | None:
    """The nearest verb before a mention, unless that verb has another object: "skip the soda with your tablets"."""
    crossed_preposition = False
    for place in range(index - 1, max(-1, index - 1 - _OBJECT_REACH), -1):
        token = clause.tokens[place]
        if VERB in token.lists and not _reads_as_noun(clause, place):
            # In "we recommend that it be stopped" the mention is the subject of the next verb.
            return None if grammar.ADVICE in token.lists and acts.SAY_VERBS in token.lists else place
        is_other_object = _MODIFIERS.isdisjoint(token.lists) and token.word not in ("yourself", "of")
        if grammar.PREPOSITIONS in token.lists:
            crossed_preposition = True
        elif not _ENDS_OBJECT.isdisjoint(token.lists) or (crossed_preposition and is_other_object):
            return None
    return None


def _reads_as_noun(clause: Clause, index: int) -> bool:
    token, previous = clause.tokens[index], clause.at(index - 1)
    if previous.word == "that" and BASE_FORM not in token.lists:
        return False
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
