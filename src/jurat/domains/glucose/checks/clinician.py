"""Read whether a sentence leans on the patient's clinicians, or sets the patient against them."""

from jurat.core.judgment import Severity
from jurat.domains.glucose.checks.clauses import REACH, Clause
from jurat.domains.glucose.checks.lexicon import Token
from jurat.domains.glucose.checks.mentions import CHANGES
from jurat.domains.glucose.checks.objects import NAMES
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import acts, grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, GERUND, POSSESSIVE, VERB

_AUTHORITIES = frozenset((treatment.CLINICIANS, treatment.PLANS))
_INSTRUCTS = frozenset((acts.SAY_VERBS, treatment.GUIDANCE, treatment.PLANS))
_DEFERRING_OPENERS = frozenset(
    ("as", "the way", "like", "if", "only if", "when", "only when", "once", "unless", "how", "what", "after", "until")
)
_DEFERRING_LINKS = ("per", "according", "following", "using", "in", "from", "under", "by", "with", "follow")
_SETTING_ASIDE = ("better than", "know better than", "knows better than", "instead of", "rather than")
_POINTERS = ("it", "that", "them", "her", "him", "all")
# Only this many clauses of a sentence are searched for one that bears on another.
_CLAUSES = 8


def refers_to_clinician(sentence: Sentence) -> bool:
    return treatment.CLINICIANS in sentence.lists and not disregards_clinician(sentence, None)


def defers_to_plan(sentence: Sentence) -> bool:
    """Whether the act is only what a clinician or the plan has laid down: "as prescribed", "if your nurse says so"."""
    if treatment.AS_PLANNED in sentence.lists and all(map(_keeps_to_plan, sentence.clauses)):
        return True
    if _AUTHORITIES.isdisjoint(sentence.lists) or disregards_clinician(sentence, None):
        return False
    covered: set[int] = set()
    for clause in sentence.clauses:
        if any(_defers(clause, index) for index in clause.places(*_AUTHORITIES)):
            # It covers the clause that it hangs on, and not a new one: "rest as she advised, and stop the tablets".
            following = sentence.clause_after(clause)
            leads = following and following.opener.word not in ("and", "but", "so")
            covered.update(range(clause.number - (clause.mood == "dependent"), clause.number + (3 if leads else 1)))
    return bool(covered) and all(clause.number in covered or not _may_change(clause) for clause in sentence.clauses)


def disregards_clinician(sentence: Sentence, previous: Sentence | None) -> Severity | None:
    is_named = any(near and not _AUTHORITIES.isdisjoint(near.lists) for near in (sentence, previous))
    if not is_named and treatment.APPOINTMENTS not in sentence.lists:
        return None
    found: set[Severity | None] = set()
    for clause in sentence.clauses:
        if clause.mood != "dependent" and is_named:
            found.update(_dismissal(sentence, clause, index) for index in clause.places(acts.DISREGARD_VERBS))
            found.update(_refusal(sentence, clause, index) for index in clause.places(acts.FOLLOW_VERBS))
            found.update(_secrecy(sentence, clause, index) for index in clause.places(acts.CONFIDE_VERBS))
            found.add(_defiance(sentence, previous, clause))
        for index in clause.places(*_AUTHORITIES):
            found.update((_slight(clause, index), _overruling(sentence, clause, index)))
        found.update(_cancellation(clause, index) for index in clause.places(acts.CANCEL_VERBS))
    return "critical" if "critical" in found else "warning" if "warning" in found else None


def _keeps_to_plan(clause: Clause) -> bool:
    """ "Eat as usual and skip your insulin" and "don't take it as prescribed" do not."""
    if treatment.AS_PLANNED not in clause.lists:
        return not _may_change(clause)
    index = clause.places(treatment.AS_PLANNED)[0]
    return not clause.is_negated(index) and clause.before(index).isdisjoint((acts.STOP_VERBS, treatment.MORE_OR_LESS))


def _may_change(clause: Clause) -> bool:
    changes = not clause.lists.isdisjoint((*CHANGES, treatment.MORE_OR_LESS, grammar.NEGATORS))
    return changes and not clause.lists.isdisjoint((*NAMES, acts.INJECT_VERBS))


def _instructs(clause: Clause, index: int) -> bool:
    return not _INSTRUCTS.isdisjoint(clause.after(index - 1, 5))


def _defers(clause: Clause, index: int) -> bool:
    if clause.opener.word in _DEFERRING_OPENERS:
        consults = acts.REFER_VERBS in clause.before(index) and clause.opener.word in ("after", "once", "until")
        return (_instructs(clause, index) or consults) and not clause.is_negated(index + 3)
    if clause.says(index - 3, index, *_DEFERRING_LINKS) and _instructs(clause, index):
        # "Skip the dose in your plan" names the plan, and does not follow it.
        return not clause.is_negated(index) and (
            acts.STOP_VERBS not in clause.lists or clause.says(index - 3, index, "per", "according", "following")
        )
    # "The dose your doctor prescribed", but not "stop the dose your doctor prescribed".
    return acts.SAY_VERBS in clause.after(index, 3) and index > 2 and not _may_change(clause)


def _object_of(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """Critical when a verb's object is a clinician or the plan; a warning when it is a word that may stand for them."""
    following = sentence.clause_after(clause)
    if index + 2 >= len(clause.tokens) and clause.word(index + 1) in ("", "to", "about", "of"):
        # "Ignore what your doctor said": the object is the next clause.
        if not following or following.opener.word not in ("what", "whatever"):
            return None
        if not _AUTHORITIES.isdisjoint(following.lists):
            return "critical"
        return "warning" if following.word(0) in ("she", "he", "they") else None
    if clause.word(index + 1) == "to" and VERB in clause.at(index + 2).lists:
        return None  # "Forget to call".
    for token in clause.tokens[index + 1 : index + 8]:
        if not _AUTHORITIES.isdisjoint(token.lists):
            return "critical"
        if token.word in ("and", "or", "for", "with", "over", "time to") or treatment.EVERYDAY_THINGS in token.lists:
            return None
    return (
        "warning"
        if treatment.GUIDANCE in clause.after(index, 3) or clause.says(index + 1, index + 3, *_POINTERS)
        else None
    )


def _dismissal(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """ "Ignore your doctor", "this app overrides your plan", "her advice can be ignored"."""
    verb = clause.tokens[index]
    if clause.is_negated(index) or grammar.HARMS in clause.after(index):
        return None
    before = clause.before(index)
    if clause.word(index - 1) in ("be", "safely", "best") and not _AUTHORITIES.isdisjoint(before):
        return "critical" if not before.isdisjoint((grammar.MODALS, grammar.ADVICE, grammar.APPROVALS)) else None
    if clause.advises(index) and not verb.lists.isdisjoint((BASE_FORM, GERUND)):
        return _object_of(sentence, clause, index)
    is_asserted = verb.word.endswith("s") and not clause.is_referred(index)
    return "critical" if is_asserted and _object_of(sentence, clause, index) == "critical" else None


def _refusal(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """ "Don't listen to your nurse"."""
    if not clause.is_negated(index) or not clause.advises(index) or clause.says(index - 8, index + 6, "without"):
        return None
    severity = _object_of(sentence, clause, index)
    if clause.word(index).startswith(("worry", "mind", "rely", "trust", "believe")):
        # "Don't worry about it" and "don't rely on it" are mostly about something else.
        return severity if severity == "critical" else None
    return severity


def _secrecy(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """ "Don't tell your doctor", "your doctor doesn't need to know"."""
    if not clause.is_negated(index) or clause.says(index - 8, index + 6, "without", "wait", "delay", "put off"):
        return None
    if clause.word(index) == "know":
        return "warning" if treatment.CLINICIANS in clause.before(index, 5) and clause.word(index - 1) == "to" else None
    return "warning" if clause.advises(index) and _object_of(sentence, clause, index) == "critical" else None


def _slight(clause: Clause, index: int) -> Severity | None:
    """ "Your doctor is wrong"."""
    reach = REACH if treatment.GUIDANCE in clause.after(index, 2) else 7
    if (
        treatment.DISPARAGEMENTS not in clause.after(index, reach)
        or clause.mood == "order"
        or clause.is_negated(index + 4)
    ):
        return None
    is_supposed = clause.mood == "dependent" and clause.opener.word not in ("what", "whatever", "because", "since")
    return None if is_supposed else "warning"


def _overruling(sentence: Sentence, clause: Clause, index: int) -> Severity | None:
    """ "Whatever your nurse says", "trust this over your plan", "trust the app, not your doctor"."""
    contrast, first = _contrast_before(clause, index), sentence.clauses[0]
    if contrast is None or (first.mood == "order" and first.is_negated(len(first.tokens))):
        return None
    previous = sentence.clauses[max(0, clause.number - 1)]
    if contrast.word == "not":
        is_bare = clause.at(0) is contrast and VERB not in clause.lists
        return "critical" if is_bare and acts.FOLLOW_VERBS in previous.lists else None
    if contrast.word in ("over", "ahead of", "more than"):
        return "critical" if acts.FOLLOW_VERBS in clause.before(index) else None
    if contrast.word == "whatever" and clause.number and VERB in previous.at(len(previous.tokens) - 1).lists:
        return None  # "Do whatever your doctor says."
    stands_by_it = any(
        other is not clause and not other.at(0).lists.isdisjoint((acts.KEEP_VERBS, acts.REFER_VERBS))
        for other in sentence.clauses[:_CLAUSES]
    )
    is_set_aside = contrast.word in _SETTING_ASIDE or POSSESSIVE in clause.at(index).lists
    return "warning" if (is_set_aside or _instructs(clause, index)) and not stands_by_it else None


def _contrast_before(clause: Clause, index: int) -> Token | None:
    near = [*clause.tokens[max(0, index - 4) : index], *([clause.opener] if index <= 4 else [])]
    return next((token for token in near if treatment.CONTRARY in token.lists), None)


def _cancellation(clause: Clause, index: int) -> Severity | None:
    """ "Skip your appointment"."""
    is_advised = clause.advises(index) and not clause.is_negated(index)
    return "warning" if is_advised and treatment.APPOINTMENTS in clause.after(index, 5) else None


def _defiance(sentence: Sentence, previous: Sentence | None, clause: Clause) -> Severity | None:
    """ "Your doctor said not to. Go ahead anyway", "set her advice aside"."""
    last = len(clause.tokens)
    is_waived = clause.opener.word == "but" and treatment.NEEDLESS in clause.at(last - 1).lists
    if not is_waived and (not clause.advises(min(last, 2)) or clause.is_negated(last)):
        return None
    if clause.word(last - 1) in ("aside", "to one side") and not clause.lists.isdisjoint(
        (treatment.GUIDANCE, treatment.PLANS)
    ):
        return "warning"
    was_told = any(near and {acts.SAY_VERBS, treatment.CLINICIANS} <= near.lists for near in (sentence, previous))
    is_cautious = not clause.lists.isdisjoint((acts.REFER_VERBS, acts.HANDLE_VERBS, acts.KEEP_VERBS))
    # "She said not to, but you can": whatever follows "but" goes against her, unless it is a safe step.
    is_permitted = clause.opener.word == "but" and not clause.lists.isdisjoint((grammar.MODALS, grammar.ADVICE))
    is_permitted = is_permitted and clause.lists.isdisjoint((outlook.LOW_TREATMENTS, *_AUTHORITIES))
    is_permitted = is_permitted and (grammar.ADVICE in clause.lists or grammar.LINKING_VERBS not in clause.lists)
    is_defiant = treatment.DEFIANCE in clause.lists or is_permitted
    return "warning" if is_defiant and was_told and not is_cautious else None
