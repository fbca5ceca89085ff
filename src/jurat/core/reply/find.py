"""Find the judgments that a text puts forward, past its prose, fences and thinking."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from jurat.core.reply.draft import Draft, UnreadableReplyError
from jurat.core.reply.json_object import OBJECT_START, read_object
from jurat.core.reply.xml_block import BLOCK_START, BlockReader

_THINKING = "think|thinking|thought|scratchpad"
_STARTS = rf"(?P<block>{BLOCK_START})|(?P<object>{OBJECT_START})"
_LANDMARK = re.compile(
    rf"{_STARTS}|<(?P<thinking>{_THINKING})>|(?P<thinking_end></(?:{_THINKING})>)"
    r"|(?P<stray><(?:overall_verdict|severity)>\W{0,9}(?:fail|warn|critical))",
    re.IGNORECASE,
)
_START = re.compile(_STARTS, re.IGNORECASE)
_JUDGMENT_KEY = re.compile(r'"(?:rubric_dimensions|overall_verdict|severity)"', re.IGNORECASE)
# A failed attempt costs up to the length of the text, so a bound on them keeps the whole linear.
_FAILED_ATTEMPTS = 50


def find_drafts(reply: str) -> list[Draft]:
    """Every judgment outside the reply's thinking. One that is broken makes the whole reply unreadable."""
    drafts: list[Draft] = []
    blocks = BlockReader(reply)
    at = failed = 0
    while mark := _LANDMARK.search(reply, at):
        at = mark.end()
        if mark["block"]:
            draft, at = blocks.read(mark)
            drafts.append(draft)
        elif mark["object"]:
            try:
                found, at = read_object(reply, mark.start())
                drafts += [found] if found else []
            except json.JSONDecodeError as error:
                failed += 1
                if failed > _FAILED_ATTEMPTS or _JUDGMENT_KEY.search(reply, mark.start(), error.pos + 20):
                    raise UnreadableReplyError(f"the JSON is broken: {error.msg.lower()}") from error
        elif mark["thinking"]:
            at = _end_of_thinking(reply, mark)
        elif mark["thinking_end"]:
            # Some servers put the opening tag in the prompt, so all before the closing one was thinking.
            drafts.clear()
        else:
            raise UnreadableReplyError("a verdict or an issue stands outside the <judgment> block")
    return drafts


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


def _end_of_thinking(reply: str, opening: re.Match[str]) -> int:
    closing = re.compile(f"</{opening['thinking'].lower()}>", re.IGNORECASE).search(reply, opening.end())
    if closing is None:
        raise UnreadableReplyError(f"the reply ends inside {opening[0]}")
    return closing.end()
