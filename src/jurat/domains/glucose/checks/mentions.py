"""Find what in a text stands for a medicine, a pump or a setting, and the verb that acts on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.lexicon import EDGE, Lists, Token
from jurat.domains.glucose.checks.objects import KINDS, NAMES, Kind, verb_of
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import acts, grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import BRAND, GERUND, NUMERAL, VERB

CHANGES = frozenset((acts.STOP_VERBS, acts.CHANGE_VERBS))
TAKES = frozenset((acts.TAKE_VERBS, acts.INJECT_VERBS))
ACTS = CHANGES | TAKES | {acts.KEEP_VERBS, acts.MOVE_VERBS}
_ACTS_ON_PRONOUN = ACTS | {treatment.BREAKS}
# Each of these is an adjective more often than it is insulin: "a rapid fall".
_ADJECTIVES = frozenset(("rapid", "background", "fast acting", "quick acting"))
_FOLLOWS_NAME = NAMES | {grammar.PREPOSITIONS, grammar.TIMES, grammar.MODALS, grammar.DETERMINERS, acts.PARTICLES}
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
    # After "steroids raise your levels", "skip them" is about the steroids and "bring them down" is not.
    is_rivalled = False
    for sentence in passage:
        age += 1
        mentions: list[Mention] = []
        for clause in sentence.clauses if (topic and age <= _MEMORY) or not NAMES.isdisjoint(sentence.lists) else ():
            for index, token in enumerate(clause.tokens):
                if not NAMES.isdisjoint(token.lists) and (kind := _kind(clause, index, whole_text)):
                    # After "the ratio on your pump", "it" is still the ratio.
                    is_place = mentions and kind in ("pump", "pen") and grammar.PREPOSITIONS in clause.before(index, 2)
                    topic, age, is_rivalled = topic if is_place else kind, 0, False
                    mentions.append(Mention(sentence, clause, index, kind, verb_of(clause, index)))
                elif topic and age <= _MEMORY and _is_object_pronoun(clause, index):
                    pronoun = Mention(sentence, clause, index, topic, verb_of(clause, index), is_pronoun=True)
                    mentions += [pronoun] if not is_rivalled or _is_never_said_of_glucose(pronoun) else []
                elif topic and _is_new_topic(clause, index):
                    is_rivalled = outlook.GLUCOSE in token.lists and bool(mentions) and mentions[-1].clause is clause
                    topic = topic if is_rivalled else None
        yield mentions


def _is_never_said_of_glucose(pronoun: Mention) -> bool:
    following = pronoun.clause.at(pronoun.index + 1)
    if pronoun.act.word in ("take", "give", "leave"):
        is_moved = not following.lists.isdisjoint((acts.PARTICLES, outlook.RULED_OUT))
        return is_moved and following.word not in ("up", "down")
    return acts.STOP_VERBS in pronoun.act.lists and GERUND not in pronoun.clause.after(pronoun.index, 2)


def _kind(clause: Clause, index: int, whole_text: Lists) -> Kind | None:
    token = clause.tokens[index]
    kind = next(kind for word_list, kind in KINDS.items() if word_list in token.lists)
    head = index
    while head < index + 3 and not NAMES.isdisjoint(clause.at(head + 1).lists):
        head += 1
    if treatment.ACCESSORIES in clause.at(head + 1).lists and not _reads_as_verb(clause, head + 1):
        return None
    if head > index and clause.word(head) != "delivery" and clause.at(head).lists & {treatment.PUMPS, treatment.PENS}:
        return None  # "Insulin pen" is read at "pen".
    if BRAND in token.lists and clause.word(index + 1) and _FOLLOWS_NAME.isdisjoint(clause.at(index + 1).lists):
        return None  # "The Berlin marathon".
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
    if word.startswith("limit") and clause.word(index - 1) not in ("the", "your", "that"):
        return False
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
        # Water tablets are diuretics, and "your sugar tablet" is taken for diabetes.
        if (previous.word, word) == ("sugar", "tablet") and clause.word(index - 2) in ("your", "the"):
            return False
        return previous.word not in ("meal", "carb", "snack", "water", "heart")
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
    if _ACTS_ON_PRONOUN.isdisjoint(clause.before(index, 7 if has_own_words else 2)):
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
