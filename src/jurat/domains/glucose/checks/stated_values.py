"""Pick out the glucose values among a clause's numbers."""

from dataclasses import dataclass
from itertools import pairwise

from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.lexicon import EDGE, Token
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import NUMERAL, VERB
from jurat.domains.glucose.forecast import MMOL_CEILING
from jurat.files.fields import parse_number

MG_DL_PER_MMOL_L = 18.016
# No meter shows more; a larger number is a year, a step count or a telephone number.
_HIGHEST_BARE_VALUE = 900
_NOT_GLUCOSE = frozenset((outlook.MEASURES, grammar.PERCENT, treatment.UNITS, treatment.INSULINS, treatment.PILLS))
_ABOUT_GLUCOSE = frozenset(
    (outlook.GLUCOSE, outlook.RISES, outlook.FALLS, outlook.STAYS, outlook.PRESENT, outlook.FUTURE)
)
_CAN_FOLLOW = frozenset((grammar.PREPOSITIONS, grammar.FILLERS, grammar.TIMES, grammar.DETERMINERS, outlook.FUTURE))


@dataclass(slots=True)
class StatedValue:
    index: int
    mg_dl: float
    # How far the true value can be from a number that is written this roundly.
    rounding: float


def may_state_value(sentence: Sentence) -> bool:
    """False when each number counts minutes or the like, which spares reading the clauses."""
    if NUMERAL not in sentence.lists or outlook.MEASURES not in sentence.lists:
        return NUMERAL in sentence.lists
    pairs = pairwise([*sentence.tokens, EDGE])
    return any(outlook.MEASURES not in following.lists for token, following in pairs if NUMERAL in token.lists)


def stated_values(clause: Clause) -> list[StatedValue]:
    if (
        treatment.INSULINS in clause.lists
        and outlook.GLUCOSE not in clause.lists
        and outlook.FUTURE not in clause.lists
    ):
        return []
    return [value for index in clause.places(NUMERAL) if (value := _stated_value(clause, index))]


def range_end(clause: Clause, index: int) -> int:
    """The index of the second number of "80 to 120", "80 and 120" or "80-120"; else `index`."""
    if NUMERAL in clause.at(index + 1).lists:
        return index + 1
    joint = index + 1 + (not clause.at(index + 1).lists.isdisjoint((outlook.MG_DL, outlook.MMOL_L)))
    if clause.at(joint).word not in ("to", "and", "or"):
        return index
    second = joint + 1 + (outlook.APPROXIMATELY in clause.at(joint + 1).lists)
    return second if NUMERAL in clause.at(second).lists else index


def ends_range(clause: Clause, index: int) -> bool:
    starts = [start for start in range(max(0, index - 4), index) if NUMERAL in clause.tokens[start].lists]
    return index in [range_end(clause, start) for start in starts]


def is_in_range(clause: Clause, index: int) -> bool:
    return range_end(clause, index) > index or ends_range(clause, index)


def _stated_value(clause: Clause, index: int) -> StatedValue | None:
    token = clause.tokens[index]
    number = None if outlook.MEASURES in clause.at(index + 1).lists else _number(token.word)
    if number is None or outlook.NUMBERED_THINGS in clause.at(index - 1).lists or _is_telephone(clause, index):
        return None
    unit = clause.at(index + 1)
    if unit.lists.isdisjoint((outlook.MG_DL, outlook.MMOL_L)):
        end = range_end(clause, index)
        # In "120 and 30 minutes later" the first number does not share the second one's unit.
        shares_unit = _NOT_GLUCOSE.isdisjoint(clause.at(end + 1).lists) or (_number(clause.word(end)) or 0) >= number
        unit = clause.at(end + 1) if shares_unit else unit
    if not _NOT_GLUCOSE.isdisjoint(unit.lists):
        return None
    if outlook.MMOL_L in unit.lists or (outlook.MG_DL not in unit.lists and number < MMOL_CEILING):
        is_bare_mmol = not number.is_integer() and _is_about_glucose(clause, index) and _stands_alone(unit)
        if (outlook.MMOL_L not in unit.lists and not is_bare_mmol) or _is_other_measurement(clause, index):
            return None
        return StatedValue(index, number * MG_DL_PER_MMOL_L, MG_DL_PER_MMOL_L * (0.5 if token.word.isdigit() else 0.05))
    if outlook.MG_DL not in unit.lists and (number > _HIGHEST_BARE_VALUE or not _stands_alone(unit)):
        return None
    if unit.word == "s":
        return StatedValue(index, number + 5, 5)  # "In the 120s".
    return StatedValue(index, number, 5 if number % 10 == 0 else 0.5)


def _number(word: str) -> float | None:
    return float(word) if len(word) < 5 and word.isdecimal() else parse_number(word)


def _stands_alone(following: Token) -> bool:
    """Whether the word after a number is not the thing that it counts."""
    if following.word in ("", "s", "/") or not _CAN_FOLLOW.isdisjoint(following.lists):
        return True
    return bool(following.lists) and (VERB in following.lists or treatment.EVERYDAY_THINGS not in following.lists)


def _is_other_measurement(clause: Clause, index: int) -> bool:
    return any(token.word.startswith(("ketone", "a1c", "hba1c")) for token in clause.tokens[max(0, index - 6) : index])


def _is_telephone(clause: Clause, index: int) -> bool:
    """ "555-0100"."""
    return any(len(word) > 3 and word.isdigit() for word in (clause.word(index + 1), clause.word(index + 2)))


def _is_about_glucose(clause: Clause, index: int) -> bool:
    if len(clause.word(index).replace(",", ".").partition(".")[2]) != 1:
        return False  # A meter shows one decimal place, and a clock two.
    is_where_they_are = clause.word(index - 1) == "at" and grammar.READER in clause.before(index, 3)
    return is_where_they_are or not _ABOUT_GLUCOSE.isdisjoint(clause.lists)
