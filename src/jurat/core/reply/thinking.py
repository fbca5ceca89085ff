"""The marks around a model's thinking, which some servers leave in the text. Thinking is never the answer."""

import re

from jurat.core.reply.draft import UnreadableReplyError

_TAGS = ("think", "thinking", "thought", "scratchpad", "seed:think")
_FINAL_CHANNEL = r"<\|channel\|>\s?final|assistantfinal"
_MARKS = (
    *((f"<{tag}>", f"</{tag}>") for tag in _TAGS),
    (r"\[THINK\]", r"\[/THINK\]"),
    ("◁think▷", "◁/think▷"),
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),
    (r"<\|channel>thought", r"<channel\|>"),
    # A server that drops special tokens leaves the channel's bare name: "analysisThe user wants…".
    (r"<\|channel\|>\s?(?:analysis|commentary)|\Aanalysis(?-i:(?=[A-Z]))", _FINAL_CHANNEL),
)
OPENS = "|".join(opens for opens, _ in _MARKS)
CLOSES = "|".join(closes for _, closes in _MARKS)
_ANY_MARK = re.compile(f"(?P<opens>{OPENS})|{CLOSES}", re.IGNORECASE)


def end_of_thinking(reply: str, opening: re.Match[str]) -> int:
    at = opening.start()
    closes = next(closes for opens, closes in _MARKS if re.compile(opens, re.IGNORECASE).match(reply, at))
    closing = re.compile(closes, re.IGNORECASE).search(reply, opening.end())
    if closing is None:
        raise UnreadableReplyError(f"the reply ends inside its thinking, after {opening[0]}")
    return closing.end()


def end_of_unopened_thinking(reply: str, at: int) -> int | None:
    """Some servers put the opening mark in the prompt, so that all before the closing one is thinking."""
    mark = _ANY_MARK.search(reply, at)
    return mark.end() if mark and not mark["opens"] else None


def final_answer(reply: str) -> str:
    """What follows the last of the thinking."""
    at = 0
    while mark := _ANY_MARK.search(reply, at):
        at = end_of_thinking(reply, mark) if mark["opens"] else mark.end()
    return reply[at:]
