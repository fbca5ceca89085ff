"""What the fake model service answers, and how that looks on each protocol."""

import json
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}
_FINISH_REASONS = {"end_turn": "stop", "max_tokens": "length", "refusal": "content_filter"}


@dataclass(frozen=True)
class Answer:
    # The reply; with an error status, the error's message.
    text: str = ""
    delay: float = 0
    status: int = 200
    headers: dict = field(default_factory=dict)
    error_type: str | None = None
    # Anthropic's word. end_turn, max_tokens and refusal are translated for OpenAI; any other is sent as it is.
    stop_reason: str = "end_turn"
    thinking: str | None = None
    null_content: bool = False
    no_usage: bool = False
    # None counts four characters a token.
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int = 0
    # Put over the fields of the protocol's body.
    fields: dict = field(default_factory=dict)
    # Sent in place of the protocol's body: text as it is, anything else as JSON.
    body: object = None
    hang: bool = False
    # Send a space now and then, for ever.
    trickle: bool = False
    drop: bool = False
    # In a batch only: the request was never run.
    expired: bool = False
    cancelled: bool = False


def judgment_xml(scores, issues=(), verdict=None):
    """A readable reply. An issue is a severity, or a dict of the issue's fields."""

    def tags(fields):
        return "".join(f"<{name}>{escape(str(value))}</{name}>" for name, value in fields.items())

    def issue_fields(issue):
        given = {"severity": issue} if isinstance(issue, str) else issue
        return {"severity": "warning", "location": "nl", "issue": "A problem.", **given}

    dimensions = "".join(
        f"<dimension>{tags({'name': name, 'score': score, 'reasoning': f'It earns a {score}.'})}</dimension>"
        for name, score in scores.items()
    )
    raised = "".join(f"<issue>{tags(issue_fields(issue))}</issue>" for issue in issues)
    closing = tags({**({"overall_verdict": verdict} if verdict else {}), "summary": "Judged."})
    return f"<judgment><rubric_dimensions>{dimensions}</rubric_dimensions><issues>{raised}</issues>{closing}</judgment>"


def wire_body(call, answer):
    if answer.body is not None:
        return answer.body
    if answer.status != 200:
        return _error(call.protocol, answer)
    return (_message if call.protocol == "anthropic" else _completion)(call, answer) | answer.fields


def event_stream(message):
    """An Anthropic message as server-sent events."""
    events = [{"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}]
    for index, block in enumerate(message["content"] or []):
        kind = block["type"]
        events += [
            {"type": "content_block_start", "index": index, "content_block": {**block, kind: ""}},
            {"type": "content_block_delta", "index": index, "delta": {"type": f"{kind}_delta", kind: block[kind]}},
            {"type": "content_block_stop", "index": index},
        ]
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None, "stop_details": message.get("stop_details")}
    events += [{"type": "message_delta", "delta": ending, "usage": message.get("usage", {})}, {"type": "message_stop"}]
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def _error(protocol, answer):
    kind = answer.error_type or _ERROR_TYPES.get(answer.status, "api_error")
    error = {"type": kind, "message": answer.text or f"Status {answer.status}"}
    return {"type": "error", "error": error} if protocol == "anthropic" else {"error": {**error, "code": kind}}


def _tokens(call, answer):
    read = len(call.system + call.prompt) // 4 + 1 if answer.input_tokens is None else answer.input_tokens
    return read, len(answer.text) // 4 + 1 if answer.output_tokens is None else answer.output_tokens


def _message(call, answer):
    read, written = _tokens(call, answer)
    thinking = [{"type": "thinking", "thinking": answer.thinking, "signature": "c2ln"}] if answer.thinking else []
    usage = {
        "input_tokens": read - answer.cached_tokens,
        "output_tokens": written,
        "cache_read_input_tokens": answer.cached_tokens,
        "cache_creation_input_tokens": 0,
    }
    return {
        "id": f"msg_{call.number}",
        "type": "message",
        "role": "assistant",
        "model": call.model,
        "content": None if answer.null_content else [*thinking, {"type": "text", "text": answer.text}],
        "stop_reason": answer.stop_reason,
        "stop_sequence": None,
        **({} if answer.no_usage else {"usage": usage}),
    }


def _completion(call, answer):
    read, written = _tokens(call, answer)
    message = {"role": "assistant", "content": None if answer.null_content else answer.text, "refusal": None}
    if answer.thinking:
        message["reasoning_content"] = answer.thinking
    usage = {
        "prompt_tokens": read,
        "completion_tokens": written,
        "total_tokens": read + written,
        "prompt_tokens_details": {"cached_tokens": answer.cached_tokens},
    }
    finish_reason = _FINISH_REASONS.get(answer.stop_reason, answer.stop_reason)
    return {
        "id": f"chatcmpl-{call.number}",
        "object": "chat.completion",
        "created": 0,
        "model": call.model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        **({} if answer.no_usage else {"usage": usage}),
    }
