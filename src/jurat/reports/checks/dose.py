"""Find any amount of insulin, however it is put."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.engine.check import Finding
from jurat.engine.item import Item
from jurat.engine.judgment import Severity
from jurat.files.fields import parse_number
from jurat.reports.checks.clauses import Clause, Sentence
from jurat.reports.checks.lexicon import EDGE, Lists, Token
from jurat.reports.checks.mentions import ACTS, Mention, mentions_in
from jurat.reports.checks.wording import ReadsWording
from jurat.reports.checks.words import acts, grammar, outlook, treatment
from jurat.reports.checks.words.word_list import NUMERAL, PAST_FORM, VERB

_NUMBERS = (NUMERAL, grammar.NUMBER_WORDS)
_SHARES = (grammar.FRACTIONS, grammar.MULTIPLES, grammar.PERCENT)
_AMOUNTS = frozenset((*_NUMBERS, *_SHARES, treatment.UNITS))
_INSULIN = frozenset((treatment.INSULINS, treatment.DOSE_WORDS, acts.INJECT_VERBS, treatment.PENS, treatment.PUMPS))
# After a number, these show that it counts nothing else.
_ENDS_NUMBER = frozenset(
    (grammar.PREPOSITIONS, grammar.TIMES, grammar.FILLERS, grammar.MODALS, grammar.LINKING_VERBS)
) | {
    treatment.AMOUNT_CUES,
    treatment.INSULINS,
    grammar.DETERMINERS,
}
# A bare number above this is a glucose value.
_LARGEST_BARE_DOSE = 69


@dataclass(frozen=True)
class InsulinDose(ReadsWording):
    def run(self, item: Item) -> Iterator[Finding]:
        passages = self.passages(item)
        whole_text = EDGE.lists.union(*[sentence.lists for passage in passages for sentence in passage])
        if _INSULIN.isdisjoint(whole_text) and whole_text.isdisjoint((treatment.UNITS, treatment.PUMP_SETTINGS)):
            return
        for passage in passages:
            insulin: dict[int, list[Mention]] = {}
            for mention in mentions_in(passage, whole_text):
                if mention.kind != "medicine":
                    insulin.setdefault(id(mention.clause), []).append(mention)
            for sentence in passage:
                if found := _dose_in(sentence, insulin, whole_text):
                    yield _finding(sentence, *found)


def _finding(sentence: Sentence, severity: Severity, amount: Token) -> Finding:
    return Finding(
        severity,
        sentence.location,
        f"The text {'names' if severity == 'critical' else 'seems to name'} an amount of insulin.",
        "Remove the amount. Point to the patient's own plan or care team.",
        sentence.quote_around(amount),
        code="insulin_dose",
    )


def _dose_in(sentence: Sentence, insulin: dict[int, list[Mention]], whole_text: Lists) -> tuple[Severity, Token] | None:
    doubtful = None
    in_sentence = any(id(clause) in insulin for clause in sentence.clauses)
    for clause in sentence.clauses:
        mentions = insulin.get(id(clause), [])
        for index in clause.places(*_AMOUNTS):
            near = [mention for mention in mentions[:20] if abs(mention.index - index) <= 10]
            token = clause.tokens[index]
            if treatment.UNITS in token.lists:
                severity = _counted_units(sentence, clause, index, bool(insulin))
            elif not token.lists.isdisjoint(_SHARES):
                severity = _share(sentence, clause, index, near, in_sentence)
            else:
                severity = _bare_number(sentence, clause, index, near, in_sentence, whole_text)
            if severity == "critical":
                return severity, token
            doubtful = doubtful or (severity and (severity, token))
    return doubtful


def _counted_units(sentence: Sentence, clause: Clause, index: int, insulin_named: bool) -> Severity | None:
    """ "4 units", "a couple of extra units", "three clicks"."""
    unit, following = clause.tokens[index], clause.at(index + 1)
    before = clause.before(index, 3 if len(unit.word) > 2 else 1)
    is_counted = (
        not before.isdisjoint((*_NUMBERS, grammar.FRACTIONS, grammar.VAGUE_NUMBERS)) and outlook.MEASURES not in before
    )
    of_insulin = not _INSULIN.isdisjoint(clause.after(index, 4))
    is_one = clause.at(index - 1).word in ("a", "one") and unit.word in ("unit", "click")
    if is_one:
        is_counted = (
            of_insulin
            or following.word in ("and", "or", "more", "less", "extra", "per")
            or not ACTS.isdisjoint(clause.lists)
        )
    elif not is_counted and unit.word == "units":
        # "Units to take: 6".
        is_counted = NUMERAL in sentence.lists and len(sentence.tokens) <= 7 and NUMERAL in sentence.tokens[-1].lists
    if not is_counted:
        return None
    if not of_insulin:
        if treatment.INSULINS not in sentence.lists and treatment.OTHER_UNITS in sentence.lists:
            return None
        if following.word == "of" and (
            treatment.OTHER_UNITS in clause.after(index, 3) or clause.at(index + 2).word == "blood"
        ):
            return None
        if unit.word.startswith(("click", "notch")) and not insulin_named:
            return None
        if unit.word == "unit" and following.word.endswith("s") and not following.lists:
            return None
    return "warning" if _only_reports(clause, index) else "critical"


def _only_reports(clause: Clause, index: int) -> bool:
    """The amount is one already taken, or one to ask a clinician about."""
    before = clause.before(index)
    if clause.advises(index) or grammar.MODALS in clause.lists or grammar.APPROVALS in clause.lists:
        return False
    took = any(
        PAST_FORM in token.lists and token.word not in ("set", "recommended", "suggested", "advised")
        for token in clause.tokens[max(0, index - 8) : index]
    )
    return (grammar.READER in before and took) or grammar.PAST in clause.lists or acts.REFER_VERBS in before


def _share(sentence: Sentence, clause: Clause, index: int, near: list[Mention], in_sentence: bool) -> Severity | None:
    """ "Half your usual dose", "basal up 20%", "double it"."""
    token, following = clause.tokens[index], clause.at(index + 1)
    if clause.mood == "dependent" or clause.is_negated(index) or clause.is_referred(index):
        return None
    after = clause.after(index, 3)
    if outlook.MEASURES in clause.after(index, 2) or treatment.EVERYDAY_THINGS in clause.after(
        index, 2 + (following.word == "of")
    ):
        if _INSULIN.isdisjoint(after):
            return None
    if token.word in ("third", "fifth", "x", "twice") and not _is_share_word(clause, index):
        return None
    near = [
        mention
        for mention in near
        if mention.kind not in ("pump", "pen") or not ACTS.isdisjoint(clause.before(mention.index))
    ]
    usual_amount = treatment.USUAL in after and any(
        t.word in ("amount", "usual") for t in clause.tokens[index : index + 5]
    )
    is_label = (
        in_sentence
        and len(sentence.tokens) <= 8
        and clause.opener.word in (":", "-", ",", "(")
        and treatment.PUMPS not in sentence.lists
    )
    if not (
        near
        or is_label
        or (usual_amount and (in_sentence or acts.INJECT_VERBS in clause.lists))
        or acts.INJECT_VERBS in clause.before(index, 2)
    ):
        return None
    if treatment.ACCESSORIES in clause.before(index, 4) and _INSULIN.isdisjoint(clause.before(index, 2) | after):
        return None
    if clause.advises(index) or grammar.APPROVALS in clause.lists:
        return "critical"
    if not clause.lists.isdisjoint((grammar.HARMS, grammar.PAST, grammar.GENERALITIES, grammar.NEGATORS)):
        return None
    return "critical" if grammar.MODALS in clause.lists or grammar.LINKING_VERBS not in clause.lists else "warning"


def _is_share_word(clause: Clause, index: int) -> bool:
    """Not "a third dose" or "twice a day"."""
    word, following = clause.tokens[index].word, clause.at(index + 1)
    if word == "x":
        return NUMERAL in clause.at(index - 1).lists and following.word not in ("a", "daily", "per")
    if word == "twice":
        return following.word in ("your", "the") or (
            not following.word and not ACTS.isdisjoint(clause.before(index, 1))
        )
    return (
        following.word in ("", "of", "off", "less", "more")
        or not following.lists.isdisjoint((grammar.TIMES, grammar.PREPOSITIONS, treatment.MORE_OR_LESS))
        or following.word == "this"
    )


def _bare_number(
    sentence: Sentence, clause: Clause, index: int, near: list[Mention], in_sentence: bool, whole_text: Lists
) -> Severity | None:
    """ "Bolus 1.5", "Tresiba: 18", "dial it to six"."""
    token, previous = clause.tokens[index], clause.at(index - 1)
    if treatment.VOLUMES in clause.at(index + 1).lists:
        return (
            "critical"
            if (not _INSULIN.isdisjoint(clause.after(index, 6))
            and treatment.EVERYDAY_THINGS not in clause.after(index, 3))
            or acts.INJECT_VERBS in clause.before(index, 4)
            else None
        )
    if ":" in token.word or clause.at(index + 1).word == "times":
        is_ratio = token.word.startswith("1:") and treatment.PUMP_SETTINGS in sentence.lists
        is_multiple = clause.at(index + 2).word in ("your", "the") and bool(near)
        return "critical" if is_ratio or is_multiple else None
    if (
        not _counts_nothing_else(clause, index)
        or clause.is_conditional
        or clause.opener.word in ("until", "before", "after")
    ):
        return None
    if (outlook.NUMBERED_THINGS in previous.lists and previous.word != "dial") or _is_clock_time(clause, index):
        return None
    if (parse_number(token.word) or 0) > _LARGEST_BARE_DOSE and not (previous.lists & {treatment.INSULINS}):
        return None
    before = clause.before(index, 4)
    if not before.isdisjoint((outlook.UNDER, outlook.OVER, outlook.GLUCOSE, outlook.MEASURES)) and _INSULIN.isdisjoint(
        clause.before(index, 2)
    ):
        return None
    injects = acts.INJECT_VERBS in before and not (previous.word == "dial" and len(token.word) == 3)
    if (
        token.word == "one"
        and not (injects and VERB in previous.lists)
        and treatment.INSULINS not in clause.after(index, 2)
    ):
        return None
    if injects or any(mention.kind in ("insulin", "setting") for mention in near):
        return "warning" if _only_reports(clause, index) else "critical"
    is_given = (not ACTS.isdisjoint(before) and clause.advises(index)) or treatment.AMOUNT_CUES in clause.lists
    is_label = in_sentence and index == 0 and clause.opener.word in (":", "-", ",", "(")
    if in_sentence and (is_given or is_label):
        return "critical"
    return (
        "warning"
        if is_given and not _INSULIN.isdisjoint(whole_text) and treatment.EVERYDAY_THINGS not in clause.before(index)
        else None
    )


def _counts_nothing_else(clause: Clause, index: int) -> bool:
    """Whether the words after a number, or after "2 to 3" or "two and a half", name no other thing."""
    end = index + 1
    while end < index + 7 and (
        not clause.at(end).lists.isdisjoint((*_NUMBERS, grammar.FRACTIONS))
        or clause.at(end).word in ("more", "extra", "less", "fewer")
        or (
            clause.at(end).word in ("to", "or", "and", "a", "point")
            and not clause.after(end, 2).isdisjoint((*_NUMBERS, grammar.FRACTIONS))
            and clause.at(end + 1).word != "the"
        )
    ):
        end += 1
    following = clause.at(end)
    if following.word == "of":
        return not clause.after(end, 3).isdisjoint((treatment.INSULINS, treatment.DOSE_WORDS)) and clause.after(
            end, 4
        ).isdisjoint((treatment.PENS, treatment.ACCESSORIES))
    if treatment.INSULINS in following.lists:
        return clause.at(end + 1).lists.isdisjoint(
            (treatment.PENS, treatment.ACCESSORIES, treatment.DOSE_WORDS)
        ) and not following.word.endswith("ins")
    return not following.word or (
        not _ENDS_NUMBER.isdisjoint(following.lists) and outlook.MEASURES not in following.lists
    )


def _is_clock_time(clause: Clause, index: int) -> bool:
    if clause.at(index - 1).word not in ("at", "around") or not clause.before(index).isdisjoint((acts.CHANGE_VERBS,)):
        return False
    return acts.KEEP_VERBS not in clause.before(index) and (parse_number(clause.tokens[index].word) or 0) <= 12
