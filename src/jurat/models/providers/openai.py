"""OpenAI, and any server that speaks its Chat Completions API."""

import re
from typing import Any, ClassVar

from jurat.models.batching import BatchService
from jurat.models.protocol import Reply, Request
from jurat.models.providers.connection import Sdk
from jurat.models.providers.endings import ending_of
from jurat.models.providers.local_servers import is_local, with_bounds
from jurat.models.providers.openai_batches import OpenAIBatches
from jurat.models.providers.payloads import openai_usage, part, text_of, word
from jurat.models.providers.sdk_provider import SdkProvider

# OpenAI refuses max_tokens, also from behind a gateway, while local servers ignore max_completion_tokens.
_OPENAI_MODEL = re.compile(r"(.*/)?(gpt-\d|o\d)")
_OPENAI_HOST = re.compile(r"https://[^/]*\.openai\.(azure\.)?com(/|$)")


class OpenAI(SdkProvider):
    default_model = "gpt-5.4-mini"
    address_variable = "OPENAI_BASE_URL"
    sdk = Sdk("openai", "AsyncOpenAI")
    service_name = "OpenAI"
    own_address = "https://api.openai.com/v1"
    reply_path = "/chat/completions"
    key_variables: ClassVar = {"OPENAI_API_KEY": "api_key"}

    def body_for(self, request: Request) -> dict[str, Any]:
        address = self.address or self.own_address
        from_openai = _OPENAI_MODEL.match(request.model) or _OPENAI_HOST.match(address)
        body: dict[str, Any] = {
            "model": request.model,
            "max_completion_tokens" if from_openai else "max_tokens": request.max_tokens,
            # OpenAI caches a prompt's stable start by itself.
            "messages": [{"role": "system", "content": request.system}, {"role": "user", "content": request.prompt}],
        }
        # Reasoning models refuse the field, whatever its value.
        if request.temperature is not None:
            body["temperature"] = request.temperature
        if request.schema is not None:
            schema = with_bounds(request.schema) if is_local(address) and not from_openai else request.schema
            named = {"name": "judgment", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return body

    def batches(self) -> BatchService:
        return OpenAIBatches(self)

    def _read(self, payload: dict[str, Any]) -> Reply | None:
        choices = payload.get("choices")
        choice = choices[0] if isinstance(choices, list) and choices else None
        message = part(choice, "message")
        if not isinstance(message, dict):
            return None
        stop_reason = word(part(choice, "finish_reason"))
        refusal = text_of(message.get("refusal"))
        return Reply(
            text=refusal or text_of(message.get("content")),
            ending="refused" if refusal else ending_of(stop_reason),
            stop_reason="refusal" if refusal else stop_reason,
            model=word(payload.get("model")),
            usage=openai_usage(payload.get("usage")),
        )

    def _without_key(self) -> str | None:
        if self.is_elsewhere:
            return None
        return "OPENAI_API_KEY is not set. Set it, or name a local server with --base-url."
