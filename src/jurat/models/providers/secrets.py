"""Keep keys out of everything that jurat shows or stores. A server may echo what it was sent."""

import os
import re
from base64 import b64encode
from urllib.parse import parse_qsl, unquote, urlsplit

HIDDEN = "[hidden]"

_KEY_VARIABLES = (
    *("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN", "OPENAI_API_KEY"),
    *("AWS_BEARER_TOKEN_BEDROCK", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "CLOUDSDK_AUTH_ACCESS_TOKEN"),
    *("ANTHROPIC_FOUNDRY_API_KEY", "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"),
)
_PROXY_VARIABLES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "https_proxy", "http_proxy", "all_proxy")
# A key that jurat was never given, such as a gateway's own, one that the server half masked, or one
# that a cloud's sign-in fetched.
_KEY_SHAPE = re.compile(r"\bsk-[\w*-]{8,}|\bya29\.[\w.-]{8,}|(?<=x-amz-security-token:)[\w+/=]+")
_LOGIN = re.compile(r"^(\w+://)?.*@", re.DOTALL)
# People give local servers a word such as "none" or "anything" for a key, and hiding a word garbles text.
_SHORTEST_IN_ERRORS = 6
_SHORTEST_IN_REPLIES = 16


def public_address(address: str) -> str:
    """An address without its user name, password and query. It need not be a valid one."""
    return _LOGIN.sub(r"\1", address).partition("?")[0]


class Secrets:
    """The keys in the environment, and any in the service's or a proxy's address."""

    def __init__(self, address: str | None) -> None:
        found = {os.environ.get(name, "").strip() for name in _KEY_VARIABLES}
        found.update(*map(_in_address, (address or "", *(os.environ.get(name, "") for name in _PROXY_VARIABLES))))
        self._values = sorted(found, key=len, reverse=True)

    def hide_in_error(self, text: str) -> str:
        return _KEY_SHAPE.sub(HIDDEN, self._hide(text, _SHORTEST_IN_ERRORS))

    def hide_in_reply(self, text: str) -> str:
        return self._hide(text, _SHORTEST_IN_REPLIES)

    def _hide(self, text: str, shortest: int) -> str:
        for value in self._values:
            if len(value) >= shortest:
                text = text.replace(value, HIDDEN)
        return text


def _in_address(address: str) -> list[str]:
    try:
        parts = urlsplit(address)
    except ValueError:
        return []
    found = [value for name, value in parse_qsl(parts.query) if name != "api-version"]
    if secret := parts.password or parts.username:
        login = unquote(f"{parts.username}:{parts.password or ''}")
        found += [secret, unquote(secret), b64encode(login.encode(errors="replace")).decode()]
    return found
