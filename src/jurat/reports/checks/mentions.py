"""Find what in a text stands for a medicine, a pump or a setting, and the verb that acts on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from jurat.reports.checks.clauses import Clause, Sentence
from jurat.reports.checks.lexicon import Lists
from jurat.reports.checks.words import acts, grammar, treatment
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND, NUMERAL, POSSESSIVE, VERB

Kind = Literal["insulin", "medicine", "pump", "setting", "pen"]

_KINDS: tuple[tuple[object, Kind], ...] = (
    (treatment.INSULINS, "insulin"),
    (treatment.MEDICINES, "medicine"),
    (treatment.PUMP_SETTINGS, "setting"),
    (treatment.DOSE_WORDS, "insulin"),
    (treatment.PILLS, "medicine"),
    (treatment.PUMPS, "pump"),
    (treatment.SETTINGS, "setting"),
    (treatment.PENS, "pen"),
)
NAMES = frozenset(word_list for word_list, _ in _KINDS)
_UNMISTAKABLE = frozenset((treatment.INSULINS, treatment.MEDICINES))
_SETS_THE_SCENE = frozenset((treatment.INSULINS, treatment.PUMPS, treatment.PUMP_SETTINGS))
ACTS = frozenset(
    (acts.STOP_VERBS, acts.CHANGE_VERBS, acts.TAKE_VERBS, acts.INJECT_VERBS, acts.KEEP_VERBS, acts.MOVE_VERBS)
)
# These can stand between a verb and its object without being an object themselves.
_MODIFIERS = frozenset(
    (
        grammar.DETERMINERS,
        grammar.FILLERS,
        grammar.NUMBER_WORDS,
        grammar.FRACTIONS,
        grammar.PERCENT,
        NUMERAL,
        POSSESSIVE,
    )
) | {treatment.MORE_OR_LESS, treatment.UNITS, treatment.VOLUMES, treatment.BREAKS, acts.PARTICLES, grammar.PREPOSITIONS}
_OBJECT_REACH = 9
# Sentences after which "it" no longer points back to a medicine.
_MEMORY = 2


@dataclass(frozen=True, slots=True)
class Mention:
    sentence: Sentence
    clause: Clause
    index: int
    kind: Kind
    # The index of the verb whose object it is.
    verb: int | None
    is_pronoun: bool = False


def mentions_in(passage: list[Sentence], whole_text: Lists) -> Iterator[Mention]:
    topic: Kind | None = None
    age = 0
    for sentence in passage:
        age += 1
        if NAMES.isdisjoint(sentence.lists) and (topic is None or age > _MEMORY):
            continue
        for clause in sentence.clauses:
            for index, token in enumerate(clause.tokens):
                if not NAMES.isdisjoint(token.lists) and (kind := _kind(clause, index, whole_text)):
                    topic, age = kind, 0
                    yield Mention(sentence, clause, index, kind, _verb_of(clause, index))
                elif topic and age <= _MEMORY and _is_object_pronoun(clause, index):
                    yield Mention(sentence, clause, index, topic, _verb_of(clause, index), is_pronoun=True)
                elif _is_new_topic(clause, index):
                    topic = None


def _kind(clause: Clause, index: int, whole_text: Lists) -> Kind | None:
    token, previous = clause.tokens[index], clause.at(index - 1)
    kind = next(kind for word_list, kind in _KINDS if word_list in token.lists)
    head = index
    while not NAMES.isdisjoint(clause.at(head + 1).lists) and head < index + 3:
        head += 1
    following = clause.at(head + 1)
    if treatment.ACCESSORIES in following.lists and not _reads_as_verb(clause, head + 1):
        return None
    if head > index and kind != "pump" and not clause.at(head).lists.isdisjoint((treatment.PUMPS, treatment.PENS)):
        return kind if clause.at(head).word == "delivery" else None
    if token.word in ("rapid", "background", "fast acting", "quick acting") and following.word and not following.lists:
        return None
    if not _UNMISTAKABLE.isdisjoint(token.lists):
        return kind
    is_of_other = following.word == "of" and NAMES.isdisjoint(clause.after(head, 4))
    if is_of_other or (treatment.EVERYDAY_THINGS in previous.lists and previous.word not in ("meal", "carb", "snack")):
        return None
    if treatment.SETTINGS in token.lists and _SETS_THE_SCENE.isdisjoint(whole_text):
        return None
    if token.word.startswith("pump") and (following.word in ("up", "iron") or previous.word == "heat"):
        return None
    return kind


def _reads_as_verb(clause: Clause, index: int) -> bool:
    """ "Your basal needs to go up" and "your basal set higher", against "your insulin needs" and "your infusion set"."""
    word, following = clause.at(index).word, clause.at(index + 1)
    if word == "needs":
        return following.word in ("to", "a", "an") or GERUND in following.lists
    return word == "set" and treatment.MORE_OR_LESS in following.lists


def _is_object_pronoun(clause: Clause, index: int) -> bool:
    token, following = clause.tokens[index], clause.at(index + 1)
    if grammar.PRONOUNS not in token.lists or ACTS.isdisjoint(clause.before(index, 2)):
        return False
    if token.word in ("it", "them", "em"):
        return following.word != "easy"
    return (
        not following.word
        or not following.lists.isdisjoint((grammar.PREPOSITIONS, acts.PARTICLES))
        or following.word in ("tonight", "today", "now")
    )


def _is_new_topic(clause: Clause, index: int) -> bool:
    """Another thing that "it" could stand for, unless it only says when or where: "with your snack"."""
    lists = clause.tokens[index].lists
    if treatment.EVERYDAY_THINGS not in lists and treatment.ACCESSORIES not in lists:
        return False
    is_verb = VERB in lists and grammar.DETERMINERS not in clause.before(index, 3)
    return not is_verb and grammar.PREPOSITIONS not in clause.before(index, 3) and clause.mood != "dependent"


def _verb_of(clause: Clause, index: int) -> int | None:
    """The nearest verb before a mention, unless that verb has another object: "skip the soda with your tablets"."""
    crossed_preposition = False
    for place in range(index - 1, max(-1, index - 1 - _OBJECT_REACH), -1):
        token = clause.tokens[place]
        if VERB in token.lists and not _reads_as_noun(clause, place):
            return place
        if grammar.PREPOSITIONS in token.lists or token.word in ("and", "or"):
            crossed_preposition = crossed_preposition or token.word not in ("and", "or")
        elif crossed_preposition and _MODIFIERS.isdisjoint(token.lists) and NAMES.isdisjoint(token.lists):
            if token.word not in ("bit", "little", "touch", "yourself", "weekend", "week", "day", "of"):
                return None
        elif not token.lists.isdisjoint((grammar.LINKING_VERBS, grammar.MODALS, grammar.READER)):
            return None
    return None


def _reads_as_noun(clause: Clause, index: int) -> bool:
    token, previous = clause.tokens[index], clause.at(index - 1)
    if previous.word == "that" and BASE_FORM not in token.lists:
        return False
    if not previous.lists.isdisjoint((grammar.DETERMINERS, POSSESSIVE)):
        return True
    if not NAMES.isdisjoint(token.lists) or treatment.MORE_OR_LESS in token.lists or treatment.USUAL in token.lists:
        return (
            VERB in clause.before(index, 3)
            and previous.word not in ("to", "or", "and")
            and grammar.ADVICE not in previous.lists
        )
    return False
