"""The services' words for why a reply ended."""

from jurat.models.protocol import Ending

_ENDINGS: dict[str | None, Ending] = {
    # Some compatible servers give no reason. The parser still refuses a block that does not close.
    **dict.fromkeys((None, "", "end_turn", "stop_sequence", "stop", "eos", "eos_token"), "complete"),
    **dict.fromkeys(("max_tokens", "length", "model_length", "model_context_window_exceeded"), "cut_off"),
    **dict.fromkeys(("refusal", "content_filter"), "refused"),
}


def ending_of(stop_reason: str | None) -> Ending:
    """A reason that jurat does not know is never taken for a complete reply."""
    return _ENDINGS.get(stop_reason and stop_reason.lower(), "malformed")
