"""What a model server on the user's own machine or network needs, and the hosted services do not."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from jurat.models.protocol import Request

# A server that cut the prompt reports its context size: a multiple of 1,024, give or take its own few tokens.
_SMALLEST_CONTEXT = 2048
_CONTEXT_STEP = 1024
_CONTEXT_SLACK = 8
# Prose has about four characters a token, and JSON and other scripts fewer.
_MOST_CHARACTERS_A_TOKEN = 5.5

_LONGEST_TEXT = 300
_LONGEST_LIST = 5


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))


def with_bounds(schema: dict[str, Any]) -> dict[str, Any]:
    """A small model repeats itself inside a string or a list until its tokens run out, unless the grammar ends it."""
    match schema:
        case {"type": "object", "properties": properties}:
            return {**schema, "properties": {name: with_bounds(inner) for name, inner in properties.items()}}
        case {"type": "array", "items": items}:
            return {"maxItems": _LONGEST_LIST, **schema, "items": with_bounds(items)}
        case {"type": "string"} if "enum" not in schema:
            return {"maxLength": _LONGEST_TEXT, **schema}
    return schema


def prompt_was_cut(request: Request, tokens_read: int) -> bool:
    """Ollama drops what does not fit its context and says nothing. Only the token count gives it away."""
    context = round(tokens_read / _CONTEXT_STEP) * _CONTEXT_STEP
    if context < _SMALLEST_CONTEXT or abs(tokens_read - context) > _CONTEXT_SLACK:
        return False
    # A run of white space may be a single token.
    characters = len(" ".join(f"{request.system} {request.prompt}".split()))
    return characters > tokens_read * _MOST_CHARACTERS_A_TOKEN
