"""Claude, through Anthropic's Messages API."""

from typing import Any, ClassVar

from jurat.models.protocol import Reply, Request
from jurat.models.providers.claude_batches import ClaudeBatches
from jurat.models.providers.connection import Sdk
from jurat.models.providers.payloads import anthropic_usage, ending_of, part, text_of, word
from jurat.models.providers.sdk_provider import SdkProvider


class MessagesApi(SdkProvider):
    """The requests and replies that Anthropic and the clouds that serve Claude share."""

    reply_path = "/v1/messages"
    # The version of the API that the SDK asks for has none.
    takes_temperature = False

    def body_for(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {"model": request.model, "max_tokens": request.max_tokens}
        if request.system:
            body["system"] = [{"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}]
        body["messages"] = [{"role": "user", "content": request.prompt}]
        return body | optional_fields(request)

    def _read(self, payload: dict[str, Any]) -> Reply | None:
        if "content" not in payload:
            return None
        stop_reason = word(payload.get("stop_reason"))
        return Reply(
            text=text_of(payload["content"]),
            ending=ending_of(stop_reason),
            stop_reason=stop_reason,
            model=word(payload.get("model")),
            usage=anthropic_usage(payload.get("usage")),
            refusal_category=word(part(payload, "stop_details", "category")),
        )

    def _arguments(self) -> dict[str, Any]:
        # The SDK's traces can carry the judged text to a collector.
        return {**super()._arguments(), "open_telemetry": False}


class Claude(MessagesApi):
    default_model = "claude-haiku-4-5-20251001"
    takes_persona_model = True
    address_variable = "ANTHROPIC_BASE_URL"
    sdk = Sdk("anthropic", "AsyncAnthropic")
    service_name = "Anthropic"
    own_address = "https://api.anthropic.com"
    key_variables: ClassVar = {"ANTHROPIC_API_KEY": "api_key", "ANTHROPIC_AUTH_TOKEN": "auth_token"}

    def batches(self) -> ClaudeBatches:
        return ClaudeBatches(self)

    def _lacks(self) -> list[str]:
        unset = "ANTHROPIC_API_KEY is not set. Set it, or use claude-agent if you are signed in to the Claude CLI."
        return [] if self._key else [unset]


def optional_fields(request: Request) -> dict[str, Any]:
    fields: dict[str, Any] = {} if request.temperature is None else {"temperature": request.temperature}
    output = {"format": request.schema and {"type": "json_schema", "schema": request.schema}, "effort": request.effort}
    if any(output.values()):
        fields["output_config"] = {name: value for name, value in output.items() if value}
    return fields
