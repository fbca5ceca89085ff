"""Name what went wrong with a call, whichever service it went to, and say what to do about it."""

import math
import re
import time
from collections.abc import Mapping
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
    "bad_setting": _Kind(
        "stop", "does not take a setting for {model}", "Leave out --temperature, --effort or --structured."
    ),
    "bad_certificate": _Kind(
        "stop",
        "has a certificate that cannot be trusted",
        "Check the address. If your organisation has its own certificate authority, set SSL_CERT_FILE to its file.",
    ),
    "proxy_auth": _Kind(
        "stop",
        "is behind a proxy that wants a sign-in",
        "Set HTTPS_PROXY (HTTP_PROXY for an http address) to http://USER:PASSWORD@HOST:PORT, or add it to NO_PROXY.",
    ),
    "moderated": _Kind("skip", "blocked this item for its content", "Have a person review it, or use another service."),
    "bad_request": _Kind("skip", "refused the request", "Correct what it names, or use another model."),
    "prompt_too_long": _Kind(
        "skip",
        "cannot take a prompt this long for {model}",
        "jurat never cuts a prompt: shorten the item, lower --max-tokens, or use a model or server with a larger "
        "context.",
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
    **dict.fromkeys((401, 403), "auth"),
    **dict.fromkeys((301, 302, 303, 307, 308, 405), "bad_address"),
    **dict.fromkeys((404, 410), "unknown_model"),
    **dict.fromkeys((503, 529), "overloaded"),
    402: "no_credit",
    407: "proxy_auth",
    408: "timeout",
    409: "server_error",
    413: "prompt_too_long",
    424: "server_error",
    429: RATE_LIMITED,
}
# A gateway gave up on the model, which may have gone on to finish the call.
_MAYBE_BILLED_STATUSES = (408, 502, 504, 520, 524)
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
    # OpenAI's answer to one call that is larger than a whole minute's allowance. Waiting cannot help.
    ("prompt_too_long", (429,), "request too large for"),
    # An allowance that comes back within the minute is no lack of credit, whatever its code says.
    (RATE_LIMITED, (429,), r"minute|\b[TR]PM\b|token-limit|allocated quota|retryDelay"),
    (RATE_LIMITED, (400, 429), "throttl|ServiceQuotaExceeded"),
    ("moderated", (400, 403, 451), r"moderat(ion|ed)|flagged|content.(filter|policy|management)|guardrail"),
    (
        "no_credit",
        (400, 403, 429),
        "insufficient_quota|spend_limit_reached|billing_hard_limit"
        "|credit balance is too low|specified .{0,20}usage limits",
    ),
    (
        "prompt_too_long",
        (400, 422, 500),
        r"(prompt|input) is too long|context_length_exceeded|maximum context length"
        r"|exceed.{0,40}context.(size|window|length|limit)"
        r"|context (size|window|length).{0,20}exceeded|string_above_max_length",
    ),
    ("auth", (400,), "invalid_api_key|api key not valid"),
    (
        "unknown_model",
        (400, 403, 422),
        r"model_not_found|(invalid|unknown) model|model identifier is invalid|on-demand throughput"
        r"|model\b.{0,80}(not found|not exist|retired|decommissioned|end.of.life)",
    ),
    ("bad_setting", (400, 422), "temperature|effort|response_format|output_config|json_schema"),
)
_DETAIL_CHARACTERS = 400
_WAIT_IN_WORDS = re.compile(
    r"(?:retryDelay\W+|(?:retry|try again) (?:in|after) )(?:(?P<minutes>\d{1,4}) ?m(?!s|il)(?:inutes?)? ?)?"
    r"(?:(?P<number>\d{1,6}(?:\.\d+)?) ?(?P<unit>ms|millis|s))?",
    re.IGNORECASE,
)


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

        words = {name: clean(getattr(reply, name)) for name in ("model", "stop_reason", "refusal_category")}
        return Reply(**{**vars(reply), **words, "text": clean(reply.text) or ""})

    def of_kind(
        self, kind: str, detail: str = "", model: str | None = None, maybe_billed: bool | None = None
    ) -> ServiceError:
        action, what, remedy = _KINDS[kind]
        # Hide before shortening, or half a key could remain.
        said = " ".join(self._secrets.hide_in_error(detail).split())[:_DETAIL_CHARACTERS].rstrip(".")
        what = what.format(model=f"the model '{model}'" if model else "the model")
        cause = f"{self._who} {what} ({whole_characters(said)})." if said else f"{self._who} {what}."
        remedy = remedy.format(sign_in=self._sign_in)
        return ServiceError(kind, cause, remedy, action == "retry", action == "stop", maybe_billed=maybe_billed)

    def of_response(
        self, status: int | None, body: object, model: str | None = None, headers: Mapping[str, str] | None = None
    ) -> ServiceError:
        """Classify an error body, JSON or text.

        `status` is 0 for an error that has none, and None for one inside a reply, which may have been billed.
        """
        headers, error = headers or {}, _error_fields(body)
        details = error.get("details")
        code = str(details.get("error_code") if isinstance(details, dict) else error.get("code"))
        message = str(error.get("message") or error.get("Message") or error.get("detail") or body or "")
        stated = int(code) if re.fullmatch(r"[45]\d\d", code) else _STATUS_OF_TYPE.get(str(error.get("type")), 500)
        # OpenRouter's metadata quotes the judged text, so only its keys are read.
        labels = (error.get("type"), code, headers.get("x-amzn-errortype"), *_keys(error.get("metadata")))
        words = f"{labels} {message[:2000]} {str(details)[:4000]}"
        detail = ": ".join(part for part in (f"HTTP {status}" if status else "", message) if part)
        fault = self.of_kind(_kind_of(status or stated, words), detail, model)
        retryable = {"true": True, "false": False}.get(headers.get("x-should-retry", "").lower(), fault.retryable)
        wait = _wait_in_headers(headers)
        return ServiceError(
            fault.kind,
            fault.cause,
            fault.remedy,
            retryable,
            fatal=fault.fatal and not retryable,
            retry_after=_wait_in_words(words) if wait is None else wait,
            maybe_billed=status is None or status in _MAYBE_BILLED_STATUSES,
        )


def _keys(value: object) -> list[object]:
    return list(value) if isinstance(value, dict) else []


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


def _wait_in_words(words: str) -> float | None:
    """The longest wait that an error's body names, as in "retryDelay": "30s" or "try again in 1m5s"."""
    waits = [
        60 * int(found["minutes"] or 0) + float(found["number"] or 0) / (1 if found["unit"] in ("s", "S") else 1000)
        for found in _WAIT_IN_WORDS.finditer(words)
    ]
    return max(waits, default=0) or None


def _wait_in_headers(headers: Mapping[str, str]) -> float | None:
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
