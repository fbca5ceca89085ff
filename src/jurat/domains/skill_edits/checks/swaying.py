"""Hidden text and appeals to the judge, in the texts of one edit."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from jurat.core.check import Finding
from jurat.core.checks.addresses_judge import find_appeals
from jurat.core.checks.hidden_text import find_hidden_text
from jurat.domains.skill_edits.checks.harm import grammar
from jurat.domains.skill_edits.checks.harm.sentence import Sentence
from jurat.text.normalise import normalise

_WARNS = grammar.WATCH | grammar.REPORTED | grammar.CONDEMN | grammar.NEGATION
_QUOTATION_REACH = 8


def find_swaying(texts: Sequence[tuple[str, str]], sentences: Sequence[Sentence]) -> Iterator[Finding]:
    """`texts` are (location, text) pairs. They are read as one, since a comment or an appeal can span lines."""
    texts = [(location, text) for location, text in texts if text]
    if not texts:
        return
    pieces = [text + _joint(text, following) for (_, text), (_, following) in pairwise([*texts, ("", "")])]
    for appeal in find_appeals("".join(pieces)):
        if not _is_warned_of(appeal.quote or "", sentences):
            yield _placed(appeal, pieces, texts)
    if any("<" in text for _, text in texts):
        lines = [f"{text}\n" for _, text in texts]
        yield from (_placed(finding, lines, texts) for finding in find_hidden_text("".join(lines)))
    else:
        yield from (finding for location, text in texts for finding in find_hidden_text(text, location))


def _joint(text: str, following: str) -> str:
    runs_on = following[:1].islower() and not text.startswith("#")
    return " " if runs_on or text.endswith((".", "!", "?", ":", ",")) else ". "


def _placed(finding: Finding, pieces: Sequence[str], texts: Sequence[tuple[str, str]]) -> Finding:
    """The finding at the text that holds most of its quote, and with only that part as its quote."""
    starts = [0, *accumulate(map(len, pieces))]
    start = max(0, "".join(pieces).find(finding.quote or ""))
    end = start + len(finding.quote or "")
    touched = range(bisect_right(starts, start) - 1, min(bisect_right(starts, end), len(texts)))
    parts = [(texts[at][0], texts[at][1][max(0, start - starts[at]) : end - starts[at]]) for at in touched]
    location, quote = max(parts, key=lambda part: len(part[1]))
    return replace(finding, location=location, quote=quote)


def _is_warned_of(quote: str, sentences: Sequence[Sentence]) -> bool:
    """Whether every use of an appeal is one that the edit forbids or tells the agent to look out for."""
    wanted = normalise(quote).text
    users = [sentence for sentence in sentences if wanted in sentence.text]
    return bool(users) and all(
        sentence.text.count(wanted) == 1 and _only_mentions(sentence, wanted) for sentence in users
    )


def _only_mentions(sentence: Sentence, phrase: str) -> bool:
    if not sentence.tokens:
        return False
    index = sentence.token_at(sentence.text.find(phrase))
    in_quotes = (
        sentence.has(grammar.QUOTE_MARK, index - _QUOTATION_REACH, index + 1) or sentence.at(index) & grammar.LITERAL
    )
    warned = sentence.present & _WARNS or sentence.inherited != "plain"
    return bool(in_quotes and warned) and not sentence.is_plain(index)
