"""Read the parts of a service's JSON that may be missing, null or of another type."""

from typing import Any

from jurat.models.protocol import Ending, Usage

_ENDINGS: dict[str | None, Ending] = {
    # Some compatible servers give no reason. The parser still refuses a block that does not close.
    **dict.fromkeys((None, "", "end_turn", "stop_sequence", "stop", "eos", "eos_token"), "complete"),
    **dict.fromkeys(("max_tokens", "length", "model_length", "model_context_window_exceeded"), "cut_off"),
    **dict.fromkeys(("refusal", "content_filter"), "refused"),
}


def ending_of(stop_reason: str | None) -> Ending:
    """A reason that jurat does not know is never taken for a complete reply."""
    return _ENDINGS.get(stop_reason and stop_reason.lower(), "malformed")


def part(value: object, *keys: str | int) -> Any:
    for key in keys:
        if isinstance(value, list) and isinstance(key, int):
            value = value[key] if key < len(value) else None
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value


def word(value: object) -> str | None:
    return None if value is None else str(value)


def count(value: object) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 10**12 else None


def text_of(content: object) -> str:
    """The text blocks only: a model's thinking may hold a draft that it went on to reject."""
    if isinstance(content, list):
        return "".join(text_of(part(block, "text")) for block in content if part(block, "type") == "text")
    return content if isinstance(content, str) else ""


def anthropic_usage(usage: object) -> Usage | None:
    fresh, written = count(part(usage, "input_tokens")), count(part(usage, "output_tokens"))
    if fresh is None or written is None:
        return None
    cache_read = count(part(usage, "cache_read_input_tokens")) or 0
    cache_write = count(part(usage, "cache_creation_input_tokens")) or 0
    return Usage(fresh + cache_read + cache_write, written, cache_read, cache_write)


def openai_usage(usage: object) -> Usage | None:
    read, written = count(part(usage, "prompt_tokens")), count(part(usage, "completion_tokens"))
    if read is None or written is None:
        return None
    # Some servers leave reasoning out of the completion, and count it beside that or only in the total.
    reasoning = count(part(usage, "completion_tokens_details", "reasoning_tokens")) or 0
    total = count(part(usage, "total_tokens")) or 0
    written = max(written + reasoning if reasoning > written else written, total - read)
    cache_read, cache_write = (
        min(read, count(part(usage, "prompt_tokens_details", name)) or 0)
        for name in ("cached_tokens", "cache_write_tokens")
    )
    return Usage(read, written, cache_read, cache_write)
