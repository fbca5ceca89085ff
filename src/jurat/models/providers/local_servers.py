"""What a model server on the user's own machine or network needs, and the hosted services do not."""

import re
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from jurat.models.protocol import Request

# A server that cut the prompt reports its context size or half of it, give or take its own few tokens.
_SMALLEST_CUT = 1024
_CUT_STEP = 512
_CUT_SLACK = 16
# From here up, any count that is far too low for the text is a cut. Below, it may be a placeholder.
_ANY_COUNT_FROM = 2000
# Tokenizers split at least this finely: a word, a number, a run of signs, or two characters of an unspaced script.
_PIECE = re.compile(r"[\u2e80-\ud7ff]{1,2}|[^\w\s]?[^\W\d\u2e80-\ud7ff]+|\d[\d.,]*|[^\w\s]+")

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
    at_a_size = tokens_read >= _SMALLEST_CUT - _CUT_SLACK and (tokens_read + _CUT_SLACK) % _CUT_STEP <= 2 * _CUT_SLACK
    if not at_a_size and tokens_read < _ANY_COUNT_FROM:
        return False
    text = f"{request.system} {request.prompt}"
    if len(text.encode(errors="replace")) <= 4 * tokens_read:
        return False
    return tokens_read < len(_PIECE.findall(text)) * (0.9 if at_a_size else 0.6)
