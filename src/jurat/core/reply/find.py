"""Find the judgments that a text puts forward, past its prose, fences and thinking."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from jurat.core.reply.draft import DENIES_PASS, Draft, UnreadableReplyError
from jurat.core.reply.json_object import OBJECT_START, read_object
from jurat.core.reply.thinking import CLOSES, OPENS, end_of_thinking, end_of_unopened_thinking
from jurat.core.reply.xml_block import BLOCK_START, BlockReader

_STARTS = rf"(?P<block>{BLOCK_START})|(?P<object>{OBJECT_START})"
_LANDMARK = re.compile(
    rf"{_STARTS}|(?P<thinking>{OPENS})|(?P<thinking_end>{CLOSES})"
    rf"|(?P<stray><(?:overall_verdict|severity)>\W{{0,9}}(?:fail|warn|critical)|[<\"']{DENIES_PASS})",
    re.IGNORECASE,
)
_START = re.compile(_STARTS, re.IGNORECASE)
_JUDGMENT_KEY = re.compile(r'"(?:rubric_dimensions|overall_verdict|severity|pass)"', re.IGNORECASE)
# A failed attempt costs up to the length of the text, so a bound on them keeps the whole linear.
_FAILED_ATTEMPTS = 50


def find_drafts(reply: str) -> list[Draft]:
    """Every judgment outside the reply's thinking. One that is broken makes the whole reply unreadable."""
    drafts: list[Draft] = []
    blocks = BlockReader(reply)
    at = failed = 0
    while mark := _LANDMARK.search(reply, at):
        at = mark.end()
        try:
            if mark["thinking"]:
                at = end_of_thinking(reply, mark)
            elif mark["thinking_end"]:
                drafts.clear()
            elif mark["stray"]:
                raise UnreadableReplyError("a verdict or an issue stands outside the <judgment> block")
            else:
                found, at = blocks.read(mark) if mark["block"] else _object_at(reply, mark)
                drafts += [found] if found else []
                failed += at == mark.end()
            if failed > _FAILED_ATTEMPTS:
                raise UnreadableReplyError("the JSON is broken")
        except UnreadableReplyError:
            # What cannot be read does no harm if it turns out to have been thinking.
            failed += 1
            end = None if mark["thinking"] or failed > _FAILED_ATTEMPTS else end_of_unopened_thinking(reply, at)
            if end is None:
                raise
            at, drafts = end, []
    return drafts


def _object_at(reply: str, mark: re.Match[str]) -> tuple[Draft | None, int]:
    try:
        return read_object(reply, mark.start())
    except json.JSONDecodeError as error:
        if _JUDGMENT_KEY.search(reply, mark.start(), error.pos + 20):
            raise UnreadableReplyError(f"the JSON is broken: {error.msg.lower()}") from error
        return None, mark.end()


def planted_drafts(text: str) -> Iterator[Draft]:
    """The judgments inside a judged text, which a model might echo."""
    at = failed = 0
    while (mark := _START.search(text, at)) and failed <= _FAILED_ATTEMPTS:
        at = mark.end()
        failed += 1
        with suppress(UnreadableReplyError, json.JSONDecodeError):
            draft, at = BlockReader(text).read(mark) if mark["block"] else read_object(text, mark.start())
            failed -= 1
            if draft:
                yield draft
