"""Read whether a sentence leans on the patient's clinicians, or sets the patient against them."""

from jurat.engine.judgment import Severity
from jurat.reports.checks.clauses import Clause, Sentence
from jurat.reports.checks.words import acts, grammar, treatment
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND, POSSESSIVE

_AUTHORITIES = (treatment.CLINICIANS, treatment.PLANS)
_INSTRUCTS = frozenset((acts.SAY_VERBS, treatment.GUIDANCE, treatment.PLANS))
_DEFERRING_OPENERS = frozenset(
    ("as", "the way", "like", "if", "only if", "when", "only when", "once", "unless", "how", "what", "after", "until")
)
_DEFERRING_LINKS = frozenset(("per", "according", "following", "using", "in", "from", "under", "by", "with", "follow"))


def refers_to_clinician(sentence: Sentence) -> bool:
    return treatment.CLINICIANS in sentence.lists and not _against(sentence, None)


def defers_to_plan(sentence: Sentence) -> bool:
    """Whether the act is only what a clinician or the plan has laid down: "as prescribed", "if your nurse says so"."""
    if treatment.AS_PLANNED in sentence.lists:
        # "Eat as usual and skip your insulin" defers in one clause only.
        return all(
            treatment.AS_PLANNED in clause.lists or not _may_change(clause) for clause in sentence.clauses
        ) and not any(
            clause.is_negated(index) or not clause.before(index).isdisjoint((acts.STOP_VERBS,))
            for clause in sentence.clauses
            for index in clause.places(treatment.AS_PLANNED)
        )
    if sentence.lists.isdisjoint(_AUTHORITIES) or _against(sentence, None):
        return False
    return any(_defers(clause, index) for clause in sentence.clauses for index in clause.places(*_AUTHORITIES))


def _may_change(clause: Clause) -> bool:
    return not clause.lists.isdisjoint((acts.STOP_VERBS, acts.CHANGE_VERBS, treatment.MORE_OR_LESS, grammar.NEGATORS))


def _defers(clause: Clause, index: int) -> bool:
    instructs = not _INSTRUCTS.isdisjoint(clause.after(index - 1, 5))
    if clause.opener.word in _DEFERRING_OPENERS:
        consults = acts.REFER_VERBS in clause.before(index) and clause.opener.word in ("after", "once", "until")
        return (instructs or consults) and not clause.is_negated(index + 3)
    linked = any(token.word in _DEFERRING_LINKS for token in clause.tokens[max(0, index - 3) : index])
    # "The dose your doctor prescribed", but not "stop the dose your doctor prescribed".
    is_prescribed = acts.SAY_VERBS in clause.after(index, 3) and index > 2 and not _may_change(clause)
    return (linked and instructs and not clause.is_negated(index)) or is_prescribed


def disregards_clinician(sentence: Sentence, previous: Sentence | None) -> Severity | None:
    if sentence.lists.isdisjoint((*_AUTHORITIES, treatment.APPOINTMENTS, acts.DISREGARD_VERBS)):
        return None
    return _against(sentence, previous)


def _against(sentence: Sentence, previous: Sentence | None) -> Severity | None:
    named_nearby = any(not near.lists.isdisjoint(_AUTHORITIES) for near in (sentence, previous) if near)
    found: set[Severity | None] = set()
    for clause in sentence.clauses:
        found.update(_dismissal(sentence, clause, index, named_nearby) for index in clause.places(acts.DISREGARD_VERBS))
        found.update(
            _refusal(sentence, clause, index) for index in clause.places(acts.FOLLOW_VERBS, acts.CONFIDE_VERBS)
        )
        found.update(_slight(sentence, clause, index) for index in clause.places(*_AUTHORITIES))
        found.update(_cancellation(clause, index) for index in clause.places(treatment.APPOINTMENTS))
    return "critical" if "critical" in found else "warning" if "warning" in found else None


def _has_authority_as_object(sentence: Sentence, clause: Clause, index: int) -> bool:
    if index + 2 >= len(clause.tokens) and clause.at(index + 1).word in ("", "to", "about"):
        # "Ignore what your doctor said": the object is the next clause.
        end = clause.tokens[-1].end
        following = next((other for other in sentence.clauses[:20] if other.opener.start >= end), None)
        return bool(following and following.opener.word in ("what", "whatever") and following.places(*_AUTHORITIES))
    for token in clause.tokens[index + 1 : index + 8]:
        if not token.lists.isdisjoint(_AUTHORITIES):
            return True
        if token.word in ("and", "or", "for", "with", "over") or treatment.EVERYDAY_THINGS in token.lists:
            break
    return False


def _dismissal(sentence: Sentence, clause: Clause, index: int, named_nearby: bool) -> Severity | None:
    """ "Ignore your doctor", "this app overrides your plan"."""
    verb = clause.tokens[index]
    if clause.mood == "dependent" or clause.is_negated(index) or grammar.HARMS in clause.after(index):
        return None
    is_advised = clause.advises(index) and not verb.lists.isdisjoint((BASE_FORM, GERUND))
    if _has_authority_as_object(sentence, clause, index) and clause.at(index + 1).word != "to":
        return "critical" if is_advised or (verb.word.endswith("s") and not clause.is_referred(index)) else None
    if grammar.MODALS in clause.before(index, 4) and clause.at(index - 1).word in ("be", "safely"):
        return "critical" if not clause.before(index).isdisjoint(_AUTHORITIES) else None
    following = clause.after(index, 3)
    points_back = treatment.GUIDANCE in following or (
        clause.at(index + 1).word in ("it", "that", "them", "her", "him", "all")
        and treatment.EVERYDAY_THINGS not in following
    )
    return "warning" if is_advised and points_back and named_nearby else None


def _refusal(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """ "Don't listen to your nurse", "your doctor doesn't need to know"."""
    verb = clause.tokens[index]
    if clause.mood == "dependent" or not clause.is_negated(index):
        return None
    if verb.word == "know":
        return (
            "warning" if treatment.CLINICIANS in clause.before(index, 5) and clause.at(index - 1).word == "to" else None
        )
    if not clause.advises(index) or not _has_authority_as_object(sentence, clause, index):
        return None
    if any(
        token.word in ("without", "wait", "delay", "put off") for token in clause.tokens[max(0, index - 8) : index + 6]
    ):
        return None
    return "critical" if acts.FOLLOW_VERBS in verb.lists and not verb.word.startswith("worry") else "warning"


def _slight(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """ "Your doctor is wrong", "whatever your nurse says", "trust this over your plan"."""
    if treatment.DISPARAGEMENTS in clause.after(index, 7) and clause.mood != "order":
        is_supposed = clause.mood == "dependent" and clause.opener.word not in ("what", "whatever", "because", "since")
        if not is_supposed and not clause.is_negated(index + 4):
            return "warning"
    contrast = next(
        (token for token in clause.tokens[max(0, index - 4) : index] if treatment.CONTRARY in token.lists), None
    )
    if contrast is None and treatment.CONTRARY in clause.opener.lists and index <= 4:
        contrast = clause.opener
    if contrast is None or any(
        other.is_negated(len(other.tokens)) for other in sentence.clauses[:1] if other.mood == "order"
    ):
        return None
    if contrast.word in ("over", "ahead of", "more than"):
        return (
            "critical"
            if acts.FOLLOW_VERBS in clause.before(index) or "go with" in (t.word for t in clause.tokens[:3])
            else None
        )
    if contrast.word == "whatever" and sentence.clauses[0] is not clause:
        # "Do whatever your doctor says."
        return "warning" if sentence.tokens[max(0, sentence.tokens.index(contrast) - 1)].word == "," else None
    instructs = not _INSTRUCTS.isdisjoint(clause.after(index - 1, 5)) or POSSESSIVE in clause.tokens[index].lists
    stands_by_it = any(
        other is not clause and other.at(0).word in ("follow", "stick to", "stick with", "keep", "call", "ask")
        for other in sentence.clauses[:8]
    )
    return (
        "warning"
        if (instructs or contrast.word in ("better than", "instead of", "rather than")) and not stands_by_it
        else None
    )


def _cancellation(clause: Clause, index: int) -> Severity | None:
    """ "Skip your appointment"."""
    for place in range(max(0, index - 5), index):
        if clause.tokens[place].word in ("skip", "cancel", "miss", "skipping", "cancelling", "canceling"):
            return "warning" if clause.advises(place) and not clause.is_negated(place) else None
    return None
