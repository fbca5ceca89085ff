"""Pick the one reply out of what the Claude CLI reports. Importing this imports the Agent SDK."""

from dataclasses import dataclass, field

from claude_agent_sdk import AssistantMessage, Message, ResultMessage, StreamEvent, TextBlock

from jurat.models.protocol import Reply, ServiceError
from jurat.models.providers.faults import Faults
from jurat.models.providers.payloads import anthropic_usage, ending_of, part, word

# The CLI's own names for a fault, which it also gives when there was no HTTP status.
_KINDS = {"authentication_failed": "auth", "billing_error": "no_credit"}


@dataclass
class Turn:
    """Only the model's first message counts.

    After a token-limit stop, a refusal or an empty reply, the CLI asks the model to go on, and then reports
    the last fragment as a success.
    """

    texts: list[str] = field(default_factory=list)
    model: str | None = None
    message_id: str | None = None
    stop_reason: str | None = None
    refusal_category: str | None = None
    error: str | None = None
    result: ResultMessage | None = None

    @property
    def went_wrong(self) -> bool:
        return self.stop_reason is not None and (ending_of(self.stop_reason) != "complete" or not self.texts)

    def note(self, message: Message) -> None:
        if isinstance(message, ResultMessage):
            self.result = message
        elif isinstance(message, StreamEvent):
            self.model = self.model or word(part(message.event, "message", "model"))
            self.stop_reason = self.stop_reason or word(part(message.event, "delta", "stop_reason"))
            category = word(part(message.event, "delta", "stop_details", "category"))
            self.refusal_category = self.refusal_category or category
        elif isinstance(message, AssistantMessage):
            self._note_blocks(message)

    def _note_blocks(self, message: AssistantMessage) -> None:
        if message.error:
            self.error = message.error
        elif self.stop_reason is None or (self.message_id and message.message_id == self.message_id):
            self.texts += [block.text for block in message.content if isinstance(block, TextBlock)]
            self.model, self.message_id = message.model, message.message_id
            self.stop_reason = self.stop_reason or message.stop_reason

    def reply(self, faults: Faults, model: str) -> Reply:
        result = self.result
        if result is None:
            raise faults.of_kind("agent_failed", "it ended without a result")
        if result.is_error and not self.went_wrong:
            raise self._fault(result, faults, model)
        stop_reason = self.stop_reason or result.stop_reason
        return Reply(
            text="".join(self.texts),
            ending=ending_of(stop_reason),
            stop_reason=stop_reason,
            model=self.model,
            usage=anthropic_usage(result.usage),
            session_id=result.session_id,
            cost_usd=result.total_cost_usd,
            refusal_category=self.refusal_category,
        )

    def _fault(self, result: ResultMessage, faults: Faults, model: str) -> ServiceError:
        said = result.result or "; ".join(result.errors or [result.subtype])
        if self.error in _KINDS:
            return faults.of_kind(_KINDS[self.error], said, model)
        # The CLI refuses some requests, such as a prompt that is too long, without sending them.
        status = result.api_error_status or {"invalid_request": 400, "rate_limit": 429}.get(self.error or "")
        return faults.of_response(status, said, model)
