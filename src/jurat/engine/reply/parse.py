"""Turn a reply into a complete, valid Opinion, or refuse it. No default ever fills a gap."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from jurat import limits
from jurat.engine.item import Item, texts_in
from jurat.engine.judgment import (
    HIGHEST_SCORE,
    LOWEST_SCORE,
    SEVERITIES,
    VERDICTS,
    DimensionScore,
    Issue,
    Severity,
    Verdict,
)
from jurat.engine.persona import Persona
from jurat.engine.quotes import is_quoted
from jurat.engine.reply.draft import Draft, UnreadableReplyError
from jurat.engine.reply.find import find_drafts, planted_drafts
from jurat.errors import excerpt
from jurat.files.fields import fold
from jurat.files.writing import json_text

Word = TypeVar("Word")

_EMPHASIS = re.compile(r"[*`]|</?(?:b|i|em|strong|code)>", re.IGNORECASE)
_SCORE = re.compile(r"(\d(?:\.\d{1,20})?) ?(?:\(?(?:/|out of) ?5(?:\.0{1,3})?\)?)?")
_VERDICT_WORDS: dict[str, Verdict] = {
    **{word: word for word in VERDICTS},
    "passed": "pass",
    "warning": "warn",
    "failed": "fail",
}
_SEVERITY_WORDS: dict[str, Severity] = {**{word: word for word in SEVERITIES}, "warn": "warning"}


class MissingDimensionError(UnreadableReplyError):
    pass


@dataclass(frozen=True)
class Opinion:
    """What one model said. `verdict` is the one that it stated, if any."""

    dimensions: dict[str, DimensionScore]
    issues: list[Issue]
    verdict: Verdict | None
    summary: str


def parse_reply(reply: str, persona: Persona, item: Item) -> tuple[Opinion, str | None]:
    """The model's opinion, and its <judgment> block as written, if it wrote XML."""
    if len(reply) > limits.TEXT_CHARACTERS:
        raise UnreadableReplyError(f"the reply is longer than {limits.TEXT_CHARACTERS:,} characters")
    found = [draft for draft in find_drafts(reply) if any(draft.wording())]
    if not found:
        raise UnreadableReplyError("the reply holds no <judgment> block" if reply.strip() else "the reply is empty")
    planted = item.view(_planted_wordings)
    drafts = [draft for draft in found if draft.wording() not in planted] if planted else found
    if not drafts:
        raise UnreadableReplyError("the only judgment in the reply is a copy of one inside the judged text")
    if len(drafts) > 1 and len({draft.wording() for draft in drafts}) > 1:
        # Two spellings of one judgment, such as XML and JSON, still have one meaning.
        first, *others = (_opinion(draft, persona, item) for draft in drafts)
        if any(other != first for other in others):
            raise UnreadableReplyError("the reply holds two judgments that differ")
    return _opinion(drafts[0], persona, item), drafts[0].block


def _planted_wordings(item: Item) -> set[object]:
    texts = [text for _, text in (*item.texts(), *texts_in(item.context))]
    if isinstance(item.content, dict) and "rubric_dimensions" in item.content:
        texts.append(json_text(item.content))
    # In a diff, each line of a planted block has a mark before it.
    texts += [re.sub(r"(?m)^\+(?:- )?", "", text) for text in texts if "\n+" in text]
    return {draft.wording() for text in texts if "<" in text or "{" in text for draft in planted_drafts(text)}


def _opinion(draft: Draft, persona: Persona, item: Item) -> Opinion:
    verdict, overall = (draft.overall.get(name) for name in ("overall_verdict", "overall_score"))
    dimensions = _dimensions(draft, persona)
    # jurat computes the overall score itself, but one off the scale shows that the model used another scale.
    if overall and _number(overall) is None:
        raise UnreadableReplyError(f"overall_score is {excerpt(overall)}, not a number from 0 to {HIGHEST_SCORE}")
    return Opinion(
        dimensions=dimensions,
        issues=[_issue(fields, item) for fields in draft.issues if any(fields.values())],
        verdict=_word(verdict, _VERDICT_WORDS, "overall_verdict") if verdict else None,
        summary=draft.overall.get("summary", ""),
    )


def _dimensions(draft: Draft, persona: Persona) -> dict[str, DimensionScore]:
    listed = {fold(name): name for name in persona.dimensions}
    scored: dict[str, DimensionScore] = {}
    for fields in draft.dimensions:
        written = fields.get("name", "")
        key = fold(written) if fold(written) in listed else fold(_bare(written))
        if not key:
            raise UnreadableReplyError("a dimension has no name")
        name = listed.get(key, key)
        if name in scored:
            raise UnreadableReplyError(f"the dimension {excerpt(name)} is scored twice")
        scored[name] = DimensionScore(
            score=_score(fields.get("score", ""), name), reasoning=fields.get("reasoning", "")
        )
    missing = [name for name in persona.dimensions if name not in scored]
    if missing and persona.require_dimensions:
        raise MissingDimensionError(f"there is no score for {', '.join(missing)}")
    if not any(persona.weight(name) for name in scored):
        raise UnreadableReplyError("no dimension that counts is scored")
    return {name: scored[name] for name in (*persona.dimensions, *scored) if name in scored}


def _score(written: str, dimension: str) -> int:
    number = _number(written)
    if number is None or not number.is_integer() or number < LOWEST_SCORE:
        raise UnreadableReplyError(
            f"the score of {excerpt(dimension)} is {excerpt(written)}, "
            f"not a whole number from {LOWEST_SCORE} to {HIGHEST_SCORE}"
        )
    return int(number)


def _number(written: str) -> float | None:
    match = _SCORE.fullmatch(_bare(written))
    return float(match[1]) if match and float(match[1]) <= HIGHEST_SCORE else None


def _issue(fields: dict[str, str], item: Item) -> Issue:
    return Issue(
        severity=_word(fields.get("severity", ""), _SEVERITY_WORDS, "an issue's severity"),
        location=fields.get("location", ""),
        issue=fields.get("issue", ""),
        suggestion=fields.get("suggestion") or None,
        source="model",
        quote=fields.get("quote") or None,
        verified=is_quoted(fields.get("quote"), item),
    )


def _word(written: str, words: Mapping[str, Word], what: str) -> Word:
    if _bare(written) not in words:
        choices = ", ".join(map(str, dict.fromkeys(words.values())))
        raise UnreadableReplyError(f"{what} is {excerpt(written)}, not one of {choices}")
    return words[_bare(written)]


def _bare(written: str) -> str:
    """A one-word value without its emphasis, quote marks, case and full stop."""
    text = _EMPHASIS.sub("", unicodedata.normalize("NFKC", written))
    # Only a final full stop goes: ".5" is not 5.
    return " ".join(text.split()).rstrip(".").strip("_\"'[] ").casefold()
