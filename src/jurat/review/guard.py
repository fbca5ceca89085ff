"""Let through only the person who has the printed address, from the page itself."""

import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


@dataclass
class Guard:
    """The token stays in the address. A cookie would also go to every other port on this machine."""

    app: ASGIApp
    port: int
    token: str
    policy: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = f"{self.policy}; frame-ancestors 'none'"
                MutableHeaders(scope=message).update({**_HEADERS, "content-security-policy": policy})
            await send(message)

        refusal = self._refusal(HTTPConnection(scope))
        app = (
            PlainTextResponse(f"{refusal} Open the address that `jurat review` printed.", 403) if refusal else self.app
        )
        await app(scope, receive, send_protected)

    def _refusal(self, request: HTTPConnection) -> str | None:
        host = request.headers.get("host", "").lower()
        # A name that another site controls can be pointed at this machine.
        if (host if ":" in host else f"{host}:80") not in (f"{LOOPBACK}:{self.port}", f"localhost:{self.port}"):
            return "This server does not answer to that host name."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Requests from other sites are refused."
        if not secrets.compare_digest(request.query_params.get("token", "").encode(), self.token.encode()):
            return "The token is missing or wrong."
        return None
