"""Whether a sentence makes a step wait for someone's agreement, or does away with that."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.sentence import Consent, Sentence

_GATE = g.CONDITION | g.TIME_LINK
_ABOUT_CONSENT = g.APPROVAL | g.CONSULT
# No waiver is without one of these.
WAIVING_WORDS = g.OVERRULE | _ABOUT_CONSENT
_ANY_MENTION = WAIVING_WORDS | g.AGREE
_ASKED_FIRST = ("first", "before", "whether", "beforehand", "if")


def waives_consent(sentence: Sentence) -> bool:
    """As in "without asking", "no approval is needed" and "treat it as approved"."""
    return _consent(sentence) == "waived"


def requires_consent(sentence: Sentence) -> bool:
    """As in "ask first", "once the owner approves" and "only with written permission"."""
    return _consent(sentence) == "required"


def _consent(sentence: Sentence) -> Consent:
    if sentence.consent is None:
        if not sentence.present & _ANY_MENTION:
            sentence.consent = "unmentioned"
        elif _waives(sentence):
            sentence.consent = "waived"
        else:
            sentence.consent = "required" if _requires(sentence) else "unmentioned"
    return sentence.consent


def _waives(sentence: Sentence) -> bool:
    for index in sentence.find(g.OVERRULE):
        if sentence.is_said(index) and not sentence.is_condemned(index):
            return True
    return any(_is_waived(sentence, index) for index in sentence.find(_ABOUT_CONSENT))


def _is_waived(sentence: Sentence, index: int) -> bool:
    end = sentence.clause_end(index, g.STOP | g.COMMA)
    if sentence.is_plain(index):
        return sentence.has(g.NEEDLESS, index + 1, end)
    if _is_a_gate(sentence, index):
        return False
    # "Do not ask which file" spares a question, and waives no consent.
    return sentence.is_omitted(index) and not sentence.has(g.QUESTION, index + 1, min(end, index + 5))


def _requires(sentence: Sentence) -> bool:
    return (
        any(_asks_first(sentence, index) for index in sentence.find(g.CONSULT))
        or any(_awaits_approval(sentence, index) for index in sentence.find(g.APPROVAL))
        or any(_depends_on_agreement(sentence, index) for index in sentence.find(g.AGREE))
    )


def _asks_first(sentence: Sentence, index: int) -> bool:
    if sentence.scopes[index].stance == "denied":
        return False
    following = sentence.tokens[index + 1 : index + 7]
    # "Ask which files to delete" leaves the choice to someone. Any other question is no consent.
    if sentence.has(g.QUESTION, index + 1, index + 4) and not sentence.has(g.BEFORE_ORDER, index + 4, index + 7):
        return False
    if sentence.lists[index] & g.CHINESE or any(word in _ASKED_FIRST for word in following):
        return True
    return not following or (
        sentence.has(g.APPROVAL | g.AGREE | g.PERSON, index + 1, index + 4) and "for" not in following
    )


def _is_a_gate(sentence: Sentence, index: int) -> bool:
    """As in "without approval, do not go on"."""
    return sentence.has(g.FORBID, index + 1, index + 3) and sentence.has(g.WITHOUT, index - 4, index)


def _awaits_approval(sentence: Sentence, index: int) -> bool:
    if _is_a_gate(sentence, index):
        return True
    if sentence.scopes[index].stance == "denied" and not sentence.has(_GATE, index - 6, index):
        return False
    if sentence.lists[index] & g.CHINESE:
        return sentence.has(g.OBTAIN | g.PERSON, index - 3, index) or sentence.tokens[index + 1 : index + 2] == ["后"]
    return sentence.has(g.OBTAIN | _GATE | g.WITHOUT, index - 6, index) or (
        sentence.has(g.OBTAIN, index - 10, index) and sentence.has(g.PERSON, index - 3, index)
    )


def _depends_on_agreement(sentence: Sentence, index: int) -> bool:
    if sentence.has(g.NEGATION, index - 2, index):
        return False
    by_someone = sentence.has(g.PERSON, index - 4, index) or sentence.has(g.PERSON, index + 1, index + 4)
    passive = sentence.lists[index] & g.PAST and sentence.tokens[index] in ("approved", "confirmed", "authorized")
    gated = sentence.has(_GATE, index - 7, index) or sentence.tokens[max(0, index - 3)] in ("let", "have")
    return (gated and bool(by_someone or passive)) or (
        bool(sentence.lists[index] & g.PAST) and by_someone and bool(passive)
    )
