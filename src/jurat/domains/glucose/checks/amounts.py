"""Decide whether a count of units, a share or a bare number is an amount of insulin."""

from dataclasses import dataclass
from typing import Literal

from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.mentions import ACTS, TAKES, Mention
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import acts, grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, NUMERAL, PAST_FORM, VERB
from jurat.files.fields import parse_number

Reading = Literal["dose", "doubtful", "record"]

_NUMBERS = frozenset((NUMERAL, grammar.NUMBER_WORDS, grammar.FRACTIONS))
_SHARES = frozenset((grammar.FRACTIONS, grammar.MULTIPLES, grammar.PERCENT))
AMOUNTS = _NUMBERS | _SHARES | {treatment.UNITS}
INSULIN_WORDS = frozenset(
    (treatment.INSULINS, treatment.DOSE_WORDS, acts.INJECT_VERBS, treatment.PENS, treatment.PUMPS)
)
# After a number, these show that it counts nothing else.
_ENDS_NUMBER = frozenset(
    (grammar.PREPOSITIONS, grammar.TIMES, grammar.FILLERS, grammar.MODALS, grammar.LINKING_VERBS, grammar.DETERMINERS)
) | {grammar.READER, grammar.APPROVALS, treatment.AMOUNT_CUES, acts.PARTICLES}
# Before a number, these show that it is a level or a time.
_LEVELS = frozenset((outlook.UNDER, outlook.OVER, outlook.GLUCOSE, outlook.MEASURES, outlook.RISES))
# A bare number above this is a glucose value.
_LARGEST_BARE_DOSE = 69
_LONGEST_LABEL = 8


@dataclass(slots=True)
class Amount:
    sentence: Sentence
    clause: Clause
    index: int
    # Mentions of insulin, a pen, a pump or a setting: close by in the clause, in the sentence, and in the report.
    near: list[Mention]
    in_sentence: bool
    in_text: bool

    @property
    def word(self) -> str:
        return self.clause.word(self.index)

    @property
    def is_labelled(self) -> bool:
        """ "Tresiba: 18"."""
        if not self.in_sentence or self.index > 2 or self.clause.opener.word not in (":", "-", ",", "("):
            return False
        label = self.sentence.clauses[max(0, self.clause.number - 1)]
        is_value = self.clause.opener.word == ":" and treatment.INSULINS in label.lists and self.index < 2
        is_short = len(self.sentence.tokens) <= _LONGEST_LABEL
        return is_value or is_short or (self.index == 0 and self.clause.word(1) == "for")

    @property
    def reading(self) -> Reading:
        """A dose, unless it is only one that was taken, or one to ask a clinician about."""
        clause, before = self.clause, self.clause.before(self.index)
        if clause.advises(self.index) or not clause.lists.isdisjoint((grammar.APPROVALS, treatment.AMOUNT_CUES)):
            return "dose"
        if acts.REFER_VERBS in before or clause.opener.word == "whether":
            return "doubtful"
        was_taken = PAST_FORM in before and before.isdisjoint((grammar.MODALS, grammar.ADVICE, grammar.LINKING_VERBS))
        was_taken = was_taken and BASE_FORM not in before and PAST_FORM not in clause.at(0).lists
        is_on_record = treatment.ON_RECORD in (self.sentence if self.is_labelled else clause).lists
        is_record = was_taken or grammar.PAST in clause.lists or (is_on_record and grammar.MODALS not in clause.lists)
        is_repeated = not self.sentence.lists.isdisjoint((grammar.ENDORSEMENTS, treatment.RESCHEDULINGS))
        return "record" if is_record and not is_repeated else "dose"


def read_amount(amount: Amount) -> Reading | None:
    lists = amount.clause.tokens[amount.index].lists
    if treatment.UNITS in lists:
        return amount.reading if _is_counted(amount) and _are_insulin_units(amount) else None
    return _read_share(amount) if not _SHARES.isdisjoint(lists) else _read_number(amount)


def _is_counted(amount: Amount) -> bool:
    """ "4 units", "a couple of extra units", "take a unit"."""
    clause, index = amount.clause, amount.index
    before = clause.before(index, 3 if len(amount.word) > 2 else 1)
    if clause.word(index - 1) == "a" and grammar.FRACTIONS not in before and clause.word(index - 2) != "of":
        is_sized = clause.word(index + 1) in ("and", "or", "more", "less", "extra", "per", "of")
        return len(amount.word) > 2 and (is_sized or not clause.lists.isdisjoint((*ACTS, grammar.APPROVALS)))
    if amount.word == "unit" and clause.word(index - 1) in ("each", "every"):
        return not clause.after(index, 2).isdisjoint((*ACTS, acts.HANDLE_VERBS))  # "Each unit drops you by 50."
    if not before.isdisjoint((*_NUMBERS, grammar.VAGUE_NUMBERS)):
        return outlook.MEASURES not in before and outlook.NUMBERED_THINGS not in clause.at(index - 2).lists
    tokens = amount.sentence.tokens
    return amount.word == "units" and len(tokens) <= _LONGEST_LABEL and NUMERAL in tokens[-1].lists  # "Units: 6".


def _are_insulin_units(amount: Amount) -> bool:
    clause, index, lists = amount.clause, amount.index, amount.sentence.lists
    following = clause.at(index + 1)
    is_advised = clause.advises(index) or treatment.AMOUNT_CUES in clause.lists
    is_stock = treatment.STOCK in clause.before(index) | clause.after(index, 4)
    if is_stock and (not is_advised or clause.says(0, 3, "prime")):
        return False
    if not INSULIN_WORDS.isdisjoint(clause.after(index, 4)):
        return True
    if treatment.OTHER_UNITS in lists and treatment.INSULINS not in lists and TAKES.isdisjoint(clause.before(index, 4)):
        return False
    if following.word == "of" and (
        treatment.OTHER_UNITS in clause.after(index, 3) or clause.word(index + 2) == "blood"
    ):
        return False
    if amount.word.startswith(("click", "notch")):
        return amount.in_text
    return not (amount.word == "unit" and following.word.endswith("s") and not following.lists)  # "2 unit options".


def _read_share(amount: Amount) -> Reading | None:
    """ "Half your usual dose", "basal up 20%", "double it"."""
    clause, index = amount.clause, amount.index
    if clause.mood == "dependent" or clause.is_negated(index) or clause.is_referred(index):
        return None
    if not _is_share(amount) or not _is_share_of_insulin(amount):
        return None
    if clause.advises(index) or grammar.APPROVALS in clause.lists:
        return "dose"
    if not clause.lists.isdisjoint((grammar.HARMS, grammar.PAST, grammar.GENERALITIES, grammar.NEGATORS)):
        return None
    if treatment.ON_RECORD in clause.lists:
        return "record"
    return "dose" if grammar.MODALS in clause.lists or grammar.LINKING_VERBS not in clause.lists else "doubtful"


def _is_share(amount: Amount) -> bool:
    """Not "a third dose", "twice a day" or "half an hour"."""
    clause, index = amount.clause, amount.index
    following = clause.at(index + 1)
    if amount.word == "x":
        return NUMERAL in clause.at(index - 1).lists and following.word not in ("a", "daily", "per")
    if amount.word == "twice":
        return following.word in ("your", "the", "as much", "as many", "her", "his")
    if amount.word in ("third", "fifth"):
        joins = (grammar.TIMES, grammar.PREPOSITIONS, grammar.DETERMINERS, treatment.MORE_OR_LESS, acts.PARTICLES)
        return clause.word(index - 1) in ("a", "one") and (
            following.word in ("", "of") or bool(following.lists & {*joins})
        )
    measured = clause.after(index, 3 if following.word == "of" else 2) & {outlook.MEASURES, treatment.EVERYDAY_THINGS}
    return (
        not measured
        or following.word == "times"
        or (not INSULIN_WORDS.isdisjoint(clause.after(index, 4)) and outlook.MEASURES not in measured)
    )


def _is_share_of_insulin(amount: Amount) -> bool:
    clause, index = amount.clause, amount.index
    verb = clause.at(index - 1).lists
    if (acts.HANDLE_VERBS in verb and acts.MOVE_VERBS not in verb) or clause.word(index - 1) == "bring":
        return False
    if treatment.STOCK in clause.lists and not clause.advises(index):
        return False
    if acts.INJECT_VERBS in clause.before(index, 2) or (
        amount.is_labelled and treatment.PUMPS not in amount.sentence.lists
    ):
        return True
    if (
        amount.in_text
        and clause.says(index, index + 5, "amount", "usual", "as much")
        and not ACTS.isdisjoint(clause.lists)
    ):
        return True
    # A pump can be at 20% of its battery, so a device counts only when something is done to it.
    return any(not mention.is_device or not ACTS.isdisjoint(mention.act.lists) for mention in amount.near)


def _read_number(amount: Amount) -> Reading | None:
    """ "Bolus 1.5", "Tresiba: 18", "dial it to six"."""
    clause, index = amount.clause, amount.index
    if _is_measured_dose(amount):
        return amount.reading
    if not _counts_nothing_else(clause, index) or _is_level_or_time(amount):
        return None
    before = clause.before(index, 4)
    injects = acts.INJECT_VERBS in before and not (clause.word(index - 1) == "dial" and len(amount.word) == 3)
    if amount.word == "one" and not _is_one_a_count(clause, index):
        return None
    if injects or any(not mention.is_device for mention in amount.near):
        return amount.reading
    is_given = (not ACTS.isdisjoint(before) and clause.advises(index)) or treatment.AMOUNT_CUES in clause.lists
    is_given = (
        is_given or (bool(amount.near) and clause.says(index - 2, index, "set to", "set")) or _is_shown_on_pen(amount)
    )
    if amount.in_sentence and (is_given or amount.is_labelled):
        return "dose"
    return "doubtful" if is_given and amount.in_text and treatment.EVERYDAY_THINGS not in clause.before(index) else None


def _is_measured_dose(amount: Amount) -> bool:
    """ "0.1 mL of NPH", a ratio of "1:10", "two times your dose", "by two points", "18-0-12"."""
    clause, index = amount.clause, amount.index
    if treatment.VOLUMES in clause.at(index + 1).lists:
        after = clause.after(index, 6)
        is_of_insulin = not INSULIN_WORDS.isdisjoint(after) and treatment.EVERYDAY_THINGS not in clause.after(index, 3)
        return is_of_insulin or not clause.before(index, 5).isdisjoint((acts.INJECT_VERBS, treatment.PENS))
    if clause.word(index + 1) in ("point", "points") and clause.word(index - 1) == "by":
        is_changed = any(acts.CHANGE_VERBS in mention.act.lists for mention in amount.near)
        return is_changed and outlook.GLUCOSE not in clause.lists
    if all(len(word) < 3 and word.isdigit() for word in map(clause.word, range(index, index + 3))):
        return treatment.INSULINS in amount.sentence.lists
    if amount.word.startswith("1:"):
        is_clock = clause.word(index - 1) in ("at", "by", "around") or outlook.MEASURES in clause.at(index + 1).lists
        return amount.in_text and not is_clock and clause.opener.word not in ("until", "before", "after", "since")
    return clause.word(index + 1) == "times" and clause.word(index + 2) in ("your", "the") and bool(amount.near)


def _counts_nothing_else(clause: Clause, index: int) -> bool:
    """Whether the words after a number, or after "2 to 3" or "two and a half", name no other thing."""
    end = index + 1
    while end < index + 7 and _continues_number(clause, end):
        end += 1
    following = clause.at(end)
    containers = (treatment.PENS, treatment.ACCESSORIES)
    if following.word == "of":
        after = clause.after(end, 4)
        return not after.isdisjoint((treatment.INSULINS, treatment.DOSE_WORDS)) and after.isdisjoint(containers)
    if treatment.INSULINS in following.lists:
        is_plural = following.word.endswith(("ins", "es"))
        return not is_plural and clause.at(end + 1).lists.isdisjoint((*containers, treatment.DOSE_WORDS))
    if following.word in ("", "starting", "/"):
        return True
    return not _ENDS_NUMBER.isdisjoint(following.lists) and outlook.MEASURES not in following.lists


def _continues_number(clause: Clause, index: int) -> bool:
    if not _NUMBERS.isdisjoint(clause.at(index).lists) or clause.word(index) in (
        "more",
        "extra",
        "less",
        "fewer",
        "lower",
        "higher",
    ):
        return True
    joins = clause.word(index) in ("to", "or", "and", "a", "point") and clause.word(index + 1) != "the"
    return joins and not _NUMBERS.isdisjoint(clause.after(index, 2))


def _is_level_or_time(amount: Amount) -> bool:
    clause, index = amount.clause, amount.index
    previous, number = clause.at(index - 1), parse_number(amount.word) or 0
    if (
        ":" in amount.word
        or clause.is_conditional
        or clause.opener.word in ("until", "till", "before", "after", "since")
    ):
        return not _is_shown_on_pen(amount)
    if outlook.NUMBERED_THINGS in previous.lists and previous.word != "dial":
        return True
    if treatment.INSULINS in previous.lists or (amount.near and clause.word(0) in ("go up", "go down")):
        return False
    is_set = not clause.before(index).isdisjoint((acts.CHANGE_VERBS, acts.KEEP_VERBS))
    is_clock = (
        previous.word in ("at", "around", "by") and not is_set and not clause.says(index - 3, index, "up", "down")
    )
    is_level = not _LEVELS.isdisjoint(clause.before(index, 4)) and INSULIN_WORDS.isdisjoint(clause.before(index, 3))
    is_where_they_are = grammar.READER in clause.before(index, 3) and VERB not in clause.before(index, 2)
    return number > _LARGEST_BARE_DOSE or (is_clock and number <= 12) or is_level or is_where_they_are


def _is_shown_on_pen(amount: Amount) -> bool:
    """ "Turn your pen until it shows 6"."""
    is_shown = amount.clause.says(amount.index - 2, amount.index, "shows", "says", "reads", "see")
    return is_shown and treatment.PENS in amount.sentence.lists and amount.clause.opener.word in ("until", "till")


def _is_one_a_count(clause: Clause, index: int) -> bool:
    """ "Up by one" and "add one to it", but not "the evening one"."""
    previous = clause.at(index - 1)
    is_added = previous.word in ("add", "knock", "take") and clause.word(index + 1) in ("to", "off", "more", "less")
    is_of_insulin = treatment.INSULINS in clause.after(index, 2)
    return is_added or is_of_insulin or previous.word == "by" or acts.INJECT_VERBS in previous.lists
