"""What jurat asks of a model service."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from jurat.errors import JuratError

Ending = Literal["complete", "cut_off", "refused", "malformed"]


@dataclass(frozen=True)
class Request:
    """Everything that shapes a reply. `system` is the same for every item of a persona."""

    model: str
    system: str
    prompt: str
    max_tokens: int
    temperature: float | None = None
    # A JSON Schema that the service must hold the reply to.
    schema: dict[str, Any] | None = None
    # Which of several independent samples this is. It is never sent.
    sample: int = 0
    # The persona's dimensions, for a stand-in that cannot read the prompt. They are never sent.
    dimensions: tuple[str, ...] = ()
    # Whole replies for a stand-in to choose from, where the answer is not a score from 1 to 5. They are never sent.
    stand_ins: tuple[str, ...] = ()
    # The service's own word for how hard the model reasons.
    effort: str | None = None


@dataclass(frozen=True)
class Usage:
    """Token counts. `input_tokens` includes those read from and written to the service's prompt cache."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    # Only a complete reply is ever parsed.
    ending: Ending = "complete"
    # The service's own word for why it stopped.
    stop_reason: str | None = None
    model: str | None = None
    usage: Usage | None = None
    session_id: str | None = None
    cost_usd: float | None = None
    # The service's own word for why it refused.
    refusal_category: str | None = None


class ServiceError(JuratError):
    """A call gave no reply. A `retryable` one may work next time; a `fatal` one would fail for every item.

    One that is `maybe_billed` counts toward --max-cost at the most that it could have cost. Unless it is given, that
    holds for the kinds timeout, connection, bad_response and agent_failed.
    """

    def __init__(
        self,
        kind: str,
        cause: str,
        remedy: str,
        retryable: bool = False,
        fatal: bool = False,
        retry_after: float | None = None,
        maybe_billed: bool | None = None,
    ) -> None:
        super().__init__(kind, cause, remedy, retryable, fatal, retry_after, maybe_billed)
        self.kind = kind
        self.cause = cause
        self.remedy = remedy
        self.retryable = retryable
        self.fatal = fatal
        self.retry_after = retry_after
        self.maybe_billed = kind in _ANSWER_LOST if maybe_billed is None else maybe_billed

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


# The kind of ServiceError that slows the whole run.
RATE_LIMITED = "rate_limited"
_ANSWER_LOST = ("timeout", "connection", "bad_response", "agent_failed")


class Provider(ABC):
    """One model service. Making one is cheap: it imports its SDK and connects on the first call."""

    default_model: ClassVar[str]
    # Whether a persona's `model`, which names a Claude model, applies.
    takes_persona_model: ClassVar[bool] = False
    takes_temperature: ClassVar[bool] = True
    # The standard variable that moves the service's address.
    address_variable: ClassVar[str | None] = None
    # The service's id in genai-prices, where its prices are not those of the model's maker.
    price_list: ClassVar[str | None] = None
    max_concurrency: ClassVar[int | None] = None
    # A stand-in costs nothing and is not worth caching.
    free: ClassVar[bool] = False

    def __init__(self, address: str | None, timeout: float) -> None:
        """`address` is None for the service's own. `timeout` bounds one whole call, in seconds."""
        self.address = address
        self.timeout = timeout

    @classmethod
    def usual_address(cls) -> str | None:
        """Where calls go when no address is given, for a service that has one for each region or customer."""
        return None

    def unusable_because(self) -> str | None:
        """Why no call can work, with the remedy, such as a missing key or SDK. Sends nothing."""
        return None

    def remark(self) -> str | None:
        """What `jurat doctor` should add about the set-up."""
        return None

    def body_for(self, request: Request) -> dict[str, Any] | None:
        """The JSON that a call sends, for --show-prompt."""
        return None

    @abstractmethod
    async def complete(self, request: Request) -> Reply:
        """Make one call, with no retry. Raises ServiceError, whose text never holds a key.

        It is called only when `unusable_because` gives no reason.
        """

    async def close(self) -> None:  # noqa: B027 - a provider with no connection has nothing to close
        """Release connections and child processes."""
