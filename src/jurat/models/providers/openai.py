"""OpenAI, and any server that speaks its Chat Completions API."""

import re
from typing import Any, ClassVar

from jurat.models.protocol import Reply, Request
from jurat.models.providers.connection import Sdk
from jurat.models.providers.local_servers import is_local, with_bounds
from jurat.models.providers.openai_batches import OpenAIBatches
from jurat.models.providers.payloads import ending_of, openai_usage, part, text_of, word
from jurat.models.providers.sdk_provider import SdkProvider

_OPENAI_MODEL = re.compile(r"(.*/)?(gpt-\d|o\d)")
_OPENAI_HOST = re.compile(r"https://[^/]*\.(openai(\.azure)?|cognitiveservices\.azure)\.com(/|$)")


class ChatCompletionsApi(SdkProvider):
    """The requests and replies that OpenAI, Azure and compatible servers share."""

    default_model = "gpt-5.4-mini"
    reply_path = "/chat/completions"

    def body_for(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": request.model,
            "max_completion_tokens": request.max_tokens,
            # OpenAI caches a prompt's stable start by itself.
            "messages": [{"role": "system", "content": request.system}, {"role": "user", "content": request.prompt}],
        }
        # Reasoning models refuse the first, and the others the second, whatever its value.
        if request.temperature is not None:
            body["temperature"] = request.temperature
        if request.effort:
            body["reasoning_effort"] = request.effort
        if request.schema is not None:
            named = {"name": "judgment", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return body

    def _read(self, payload: dict[str, Any]) -> Reply | None:
        choice = part(payload, "choices", 0)
        message, stop_reason = part(choice, "message"), word(part(choice, "finish_reason"))
        if not isinstance(message, dict) or stop_reason == "error":
            return None
        refusal = text_of(message.get("refusal"))
        filters = part(choice, "content_filter_results")
        filtered = [name for name in filters if part(filters, name, "filtered")] if isinstance(filters, dict) else []
        return Reply(
            text=refusal or text_of(message.get("content")),
            ending="refused" if refusal else ending_of(stop_reason),
            stop_reason="refusal" if refusal else stop_reason,
            model=word(payload.get("model")),
            usage=openai_usage(payload.get("usage")),
            refusal_category=", ".join(filtered) or None,
        )


class OpenAI(ChatCompletionsApi):
    address_variable = "OPENAI_BASE_URL"
    sdk = Sdk("openai", "AsyncOpenAI")
    service_name = "OpenAI"
    own_address = "https://api.openai.com/v1"
    key_variables: ClassVar = {"OPENAI_API_KEY": "api_key"}

    def body_for(self, request: Request) -> dict[str, Any]:
        body, address = super().body_for(request), self._base_url()
        if _OPENAI_MODEL.match(request.model) or _OPENAI_HOST.match(address):
            return body | {"store": False}
        # Other servers ignore max_completion_tokens, and some refuse `store`.
        body["max_tokens"] = body.pop("max_completion_tokens")
        if request.schema is not None and is_local(address):
            body["response_format"]["json_schema"]["schema"] = with_bounds(request.schema)
        return body

    def batches(self) -> OpenAIBatches:
        return OpenAIBatches(self)

    def _lacks(self) -> list[str]:
        unset = "OPENAI_API_KEY is not set. Set it, or name a local server with --base-url."
        return [] if self._key or self.is_elsewhere else [unset]
