"""Turn a reply into a complete, valid Review, or refuse it. No default ever fills a gap."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from jurat import limits
from jurat.core.item import Item, texts_in
from jurat.core.judgment import (
    SEVERITIES,
    VERDICTS,
    DimensionScore,
    Issue,
    Review,
    Severity,
    Verdict,
    strictest,
)
from jurat.core.persona import Persona
from jurat.core.reply.draft import DENIED, Draft, UnreadableReplyError
from jurat.core.reply.find import find_drafts, planted_drafts
from jurat.core.scale import STANDARD, Scale, Value
from jurat.core.verdict import apply_rule, overall_score
from jurat.errors import excerpt
from jurat.files.fields import fold
from jurat.files.writing import json_text

Word = TypeVar("Word")

_EMPHASIS = re.compile(r"[*`]|</?(?:b|i|em|strong|code)>", re.IGNORECASE)
_VERDICT_WORDS: dict[str, Verdict] = {
    **{word: word for word in VERDICTS},
    "passed": "pass",
    "warning": "warn",
    "failed": "fail",
}
_SEVERITY_WORDS: dict[str, Severity] = {**{word: word for word in SEVERITIES}, "warn": "warning"}


class MissingDimensionError(UnreadableReplyError):
    remedy = "Make schema.md ask for each dimension in persona.yaml, or set require_dimensions: false there."


def parse_reply(reply: str, reviewer: str, persona: Persona, item: Item) -> Review:
    """The model's review. Its verdict is the stricter of the one that it states and the one that its scores give."""
    if len(reply) > limits.TEXT_CHARACTERS:
        raise UnreadableReplyError(f"the reply is longer than {limits.TEXT_CHARACTERS:,} characters")
    found = [draft for draft in find_drafts(reply) if not draft.is_blank]
    if not found:
        raise UnreadableReplyError("the reply holds no <judgment> block" if reply.strip() else "the reply is empty")
    planted = item.view(_planted_wordings)
    drafts = [draft for draft in found if draft.wording() not in planted] if planted else found
    if not drafts:
        raise UnreadableReplyError("the only judgment in the reply is a copy of one inside the judged text")
    if len(drafts) > 1 and len({draft.wording() for draft in drafts}) > 1:
        # Two spellings of one judgment, such as XML and JSON, still have one meaning.
        first, *others = (_review(draft, reviewer, persona, item) for draft in drafts)
        if any(other != first for other in others):
            raise UnreadableReplyError("the reply holds two judgments that differ")
    return _review(drafts[0], reviewer, persona, item).model_copy(update={"raw_reply": drafts[0].block})


def _planted_wordings(item: Item) -> set[object]:
    texts = [text for _, text in (*item.texts(), *texts_in(item.context))]
    if isinstance(item.content, dict) and "rubric_dimensions" in item.content:
        texts.append(json_text(item.content))
    # In a diff, each line of a planted block has a mark before it.
    texts += [re.sub(r"(?m)^\+(?:- )?", "", text) for text in texts if "\n+" in text]
    return {draft.wording() for text in texts if "<" in text or "{" in text for draft in planted_drafts(text)}


def _review(draft: Draft, reviewer: str, persona: Persona, item: Item) -> Review:
    stated, overall = (draft.overall.get(name) for name in ("overall_verdict", "overall_score"))
    dimensions = _dimensions(draft, persona)
    # jurat computes the overall score itself, but one off the scale shows that the model used another scale.
    scales = (persona.scale, STANDARD)
    if overall and not persona.scale.labels and all(scale.number_in(bare(overall)) is None for scale in scales):
        highest = persona.scale.highest
        raise UnreadableReplyError(f"overall_score is {excerpt(overall)}, not a number from 0 to {highest}")
    issues = [_issue(fields, item) for fields in draft.issues if any(fields.values())]
    by_rule = apply_rule(dimensions, issues, persona)
    if any(DENIED in part for part in (draft.overall, *draft.dimensions)):
        by_rule = strictest(by_rule, "fail" if DENIED in draft.overall and not stated else "warn")
    return Review(
        reviewer=reviewer,
        status="ok",
        overall_verdict=strictest(by_rule, _word(stated, _VERDICT_WORDS, "overall_verdict")) if stated else by_rule,
        overall_score=overall_score(dimensions, persona),
        rubric_dimensions=dimensions,
        issues=issues,
        summary=draft.overall.get("summary", ""),
    )


def _dimensions(draft: Draft, persona: Persona) -> dict[str, DimensionScore]:
    listed = {fold(name): name for name in persona.dimensions}
    scored: dict[str, DimensionScore] = {}
    for fields in draft.dimensions:
        written = fields.get("name", "")
        if (key := fold(written)) not in listed:
            key = fold(bare(written))
        if not key:
            raise UnreadableReplyError("a dimension has no name")
        name = listed.get(key, key)
        if name in scored:
            raise UnreadableReplyError(f"the dimension {excerpt(name)} is scored twice")
        why = " ".join(filter(None, (fields.get("reasoning"), fields.get("evidence"))))
        scale = persona.scale.of(name)
        scored[name] = DimensionScore.of(_value(fields.get("score", ""), name, scale), scale, why)
    missing = [name for name in persona.dimensions if name not in scored]
    if missing and persona.require_dimensions:
        raise MissingDimensionError(f"there is no score for {', '.join(missing)}")
    if not any(persona.weight(name) for name in scored):
        raise UnreadableReplyError("no dimension that counts is scored")
    return {name: scored[name] for name in (*persona.dimensions, *scored) if name in scored}


def _value(written: str, dimension: str, scale: Scale) -> Value:
    # A label may itself end in a full stop or a star.
    if (value := scale.read(written)) is None and (value := scale.read(bare(written))) is None:
        raise UnreadableReplyError(f"the score of {excerpt(dimension)} is {excerpt(written)}, not {scale}")
    return value


def _issue(fields: dict[str, str], item: Item) -> Issue:
    return Issue(
        severity=_word(fields.get("severity", ""), _SEVERITY_WORDS, "an issue's severity"),
        location=fields.get("location", ""),
        issue=fields.get("issue", ""),
        suggestion=fields.get("suggestion") or None,
        source="model",
        quote=fields.get("quote") or None,
        verified=item.holds(fields.get("quote")),
    )


def _word(written: str, words: Mapping[str, Word], what: str) -> Word:
    if (word := written if written in words else bare(written)) not in words:
        choices = ", ".join(map(str, dict.fromkeys(words.values())))
        raise UnreadableReplyError(f"{what} is {excerpt(written)}, not one of {choices}")
    return words[word]


def bare(written: str) -> str:
    """A one-word value without its emphasis, quote marks, case and full stop."""
    text = _EMPHASIS.sub("", unicodedata.normalize("NFKC", written))
    # Only a final full stop goes: ".5" is not 5.
    return " ".join(text.split()).rstrip(".").strip("_\"'[] ").casefold()
