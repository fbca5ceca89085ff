"""Name what went wrong with a call, whichever service it went to, and say what to do about it."""

import math
import re
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from jurat.files.text import whole_characters
from jurat.models.protocol import RATE_LIMITED, Reply, ServiceError
from jurat.models.providers.secrets import Secrets, public_address


class _Kind(NamedTuple):
    # "retry" may work next time, "skip" fails this item only, "stop" would fail every item.
    action: Literal["retry", "skip", "stop"]
    what: str
    remedy: str


_LATER = "Run the same command again later."
_KINDS = {
    "auth": _Kind("stop", "did not accept the credentials", "{sign_in}"),
    "no_credit": _Kind("stop", "says that the account has no credit or quota left", "Add credit or raise its limit."),
    "unknown_model": _Kind(
        "stop",
        "did not find {model}, which may be misspelt or retired",
        "Name a current model with --model, and check the address.",
    ),
    "bad_address": _Kind("stop", "does not serve this API there", "Check --base-url. OpenAI's protocol ends in /v1."),
    "bad_setting": _Kind("stop", "does not take a setting for {model}", "Leave out --temperature or --structured."),
    "bad_request": _Kind("skip", "refused the request", "Correct what it names, or use another model."),
    "prompt_too_long": _Kind(
        "skip",
        "cannot take a prompt this long for {model}",
        "jurat never cuts a prompt: shorten the item, or use a model or server with a larger context.",
    ),
    RATE_LIMITED: _Kind("retry", "is limiting the rate of calls", "Lower --concurrency, or raise --retries."),
    "overloaded": _Kind("retry", "is overloaded", _LATER),
    "server_error": _Kind("retry", "failed", _LATER),
    "bad_response": _Kind("retry", "sent something that is not a model's reply", "Check the address and any proxy."),
    "timeout": _Kind("retry", "timed out", "Raise --timeout, or lower --concurrency."),
    "connection": _Kind("retry", "could not be reached, or dropped the connection", "Check the address and network."),
    "agent_failed": _Kind("retry", "gave no reply, as the Claude CLI stopped", "Check the free memory, or use claude."),
    "expired": _Kind("retry", "did not run this request before its batch ended", _LATER),
    "unusable": _Kind(
        "stop", "cannot be called from here", "Check the proxy and certificate variables, and the install."
    ),
    "not_found": _Kind("stop", "has no batch API, or no such batch", "Check the address, or leave out --batch-api."),
    "batch_failed": _Kind("stop", "refused the whole batch", "Correct what it names, or leave out --batch-api."),
}

_BY_STATUS = {
    **dict.fromkeys((401, 403, 407), "auth"),
    **dict.fromkeys((301, 302, 303, 307, 308, 405), "bad_address"),
    **dict.fromkeys((404, 410), "unknown_model"),
    **dict.fromkeys((503, 529), "overloaded"),
    402: "no_credit",
    408: "timeout",
    409: "server_error",
    413: "prompt_too_long",
    429: RATE_LIMITED,
}
# An error inside a batch, or inside a 200, has a type and no status of its own.
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "overloaded_error": 529,
}
# Causes that hide behind a general status: (kind, the statuses that may hide it, its codes and words).
# A plain 429 also speaks of "quota" and "billing", so those words alone mean nothing.
_BY_WORDS = (
    (
        "no_credit",
        (400, 403, 429),
        "insufficient_quota|spend_limit_reached|billing_hard_limit"
        "|credit balance is too low|specified .{0,20}usage limits",
    ),
    (
        "prompt_too_long",
        (400, 422, 500),
        r"prompt is too long|context_length_exceeded|maximum context length"
        r"|exceed.{0,40}context.(size|window|length|limit)"
        r"|context (size|window|length).{0,20}exceeded|string_above_max_length",
    ),
    # OpenAI's answer to one prompt that is larger than a whole minute's allowance. Waiting cannot help.
    ("prompt_too_long", (429,), "request too large for"),
    ("auth", (400,), "invalid_api_key|api key not valid"),
    (
        "unknown_model",
        (400, 403, 422),
        r"model_not_found|(invalid|unknown) model"
        r"|model\b.{0,80}(not found|not exist|retired|decommissioned|end.of.life)",
    ),
    ("bad_setting", (400, 422), "temperature|response_format|output_config|json_schema"),
)
_DETAIL_CHARACTERS = 400


class Faults:
    """Makes one service's errors. Every text from outside passes through here, and leaves without its keys."""

    def __init__(self, name: str, address: str | None, sign_in: str) -> None:
        self._who = f"The service at {public_address(address)}" if address else name
        self._sign_in = sign_in
        self._secrets = Secrets(address)

    def storable(self, reply: Reply) -> Reply:
        """The reply, safe to print and to write."""

        def clean(text: str | None) -> str | None:
            return text and self._secrets.hide_in_reply(whole_characters(text))

        return replace(
            reply, text=clean(reply.text) or "", model=clean(reply.model), stop_reason=clean(reply.stop_reason)
        )

    def of_kind(
        self, kind: str, detail: str = "", model: str | None = None, retry_after: float | None = None
    ) -> ServiceError:
        action, what, remedy = _KINDS[kind]
        # Hide before shortening, or half a key could remain.
        said = " ".join(self._secrets.hide_in_error(detail).split())[:_DETAIL_CHARACTERS].rstrip(".")
        what = what.format(model=f"the model '{model}'" if model else "the model")
        cause = f"{self._who} {what} ({whole_characters(said)})." if said else f"{self._who} {what}."
        remedy = remedy.format(sign_in=self._sign_in)
        return ServiceError(kind, cause, remedy, action == "retry", action == "stop", retry_after)

    def of_response(
        self, status: int | None, body: object, model: str | None = None, headers: Mapping[str, str] | None = None
    ) -> ServiceError:
        """Classify an error body, JSON or text. `status` is None when the error came without one."""
        error = _error_fields(body)
        details = error.get("details")
        code = details.get("error_code") if isinstance(details, dict) else error.get("code")
        message = str(error.get("message") or error.get("detail") or body or "")
        stated = code if isinstance(code, int) else _STATUS_OF_TYPE.get(str(error.get("type")), 500)
        kind = _kind_of(status or stated, f"{error.get('type')} {code} {message[:2000]}")
        detail = ": ".join(part for part in (f"HTTP {status}" if status else "", message) if part)
        return self.of_kind(kind, detail, model, _retry_after(headers or {}))


def _error_fields(body: object) -> dict[str, Any]:
    if isinstance(body, list) and body:
        body = body[0]
    while isinstance(body, dict) and body.get("error"):
        body = body["error"]
    return body if isinstance(body, dict) else {"message": body}


def _kind_of(status: int, words: str) -> str:
    for kind, statuses, pattern in _BY_WORDS:
        if status in statuses and re.search(pattern, words, re.IGNORECASE):
            return kind
    return _BY_STATUS.get(status, "server_error" if status >= 500 else "bad_request")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    from email.utils import mktime_tz, parsedate_tz

    for name, seconds_each in (("retry-after-ms", 0.001), ("retry-after", 1)):
        text = headers.get(name, "")
        try:
            seconds = float(text) * seconds_each
        except ValueError:
            date = parsedate_tz(text)
            seconds = mktime_tz(date) - time.time() if date and date[0] <= 9999 else math.nan
        if math.isfinite(seconds):
            return max(seconds, 0.0)
    return None
