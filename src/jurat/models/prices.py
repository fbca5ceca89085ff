"""What tokens cost, and how many a request holds."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from jurat.files.writing import json_text
from jurat.models.protocol import Reply, Request, Usage
from jurat.models.providers import provider_class
from jurat.settings import Options

_MILLION = 1_000_000
# Roles and other framing that a service adds around the text.
_FRAMING_TOKENS = 50
_BYTES_PER_TOKEN = 4
# No tokenizer comes near this, so a smaller count is a placeholder.
_MOST_CREDIBLE_BYTES_PER_TOKEN = 100
# Where a service bills a write to its prompt cache, it charges this many times the price of input.
_CACHE_WRITE_FACTOR = 1.25
# What a batch API charges, as a share of the listed price.
BATCH_API_SHARE = 0.5


@dataclass(frozen=True)
class Price:
    """US dollars for one token of each kind."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    # Past so many input tokens, every token of the call has this other price. The shortest comes first.
    long_prompts: tuple[tuple[int, Self], ...] = ()

    def for_prompt(self, input_tokens: int) -> Self:
        return next((price for start, price in reversed(self.long_prompts) if input_tokens > start), self)

    def of(self, usage: Usage) -> float:
        each = self.for_prompt(usage.input_tokens)
        fresh = max(usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens, 0)
        return (
            fresh * each.input
            + usage.cache_read_tokens * each.cache_read
            + usage.cache_write_tokens * each.cache_write
            + usage.output_tokens * each.output
        )

    def at_most(self, input_tokens: int, output_tokens: int) -> float:
        each = self.for_prompt(input_tokens)
        return input_tokens * max(each.input, each.cache_write) + output_tokens * each.output


def price_of(provider: str, model: str, options: Options) -> Price | None:
    """The price that the user gave, else the listed one, else None."""
    if options.input_price is not None and options.output_price is not None:
        each_input = options.input_price / _MILLION
        return Price(each_input, options.output_price / _MILLION, each_input, each_input * _CACHE_WRITE_FACTOR)
    return _listed_price(provider_class(provider).price_list, model)


def cost_of(reply: Reply, provider: str, model: str, options: Options) -> float | None:
    """What a reply cost, or None if that is unknown. The user's own prices win over the service's figure."""
    usage = reply.usage
    # Some servers fill in a 0 where they did not count.
    if usage and not (usage.input_tokens and (usage.output_tokens or not reply.text)):
        return reply.cost_usd or None
    if reply.cost_usd is not None and (options.input_price is None or usage is None):
        return reply.cost_usd
    price = price_of(provider, model, options)
    return price.of(usage) if price and usage else None


def is_credible(reply: Reply, most_input_tokens: int = 0) -> bool:
    """Whether a cap may go by the reply's own account of what it used."""
    if reply.usage is None:
        return bool(reply.cost_usd)
    read, written = (
        tokens * _MOST_CREDIBLE_BYTES_PER_TOKEN for tokens in (reply.usage.input_tokens, reply.usage.output_tokens)
    )
    return read > most_input_tokens and written > len(reply.text)


@cache
def _listed_price(price_list: str | None, model: str) -> Price | None:
    import genai_prices

    def listed(**tokens: int) -> "genai_prices.types.PriceCalculation":
        return genai_prices.calc_price(genai_prices.Usage(**tokens), model, provider_id=price_list)

    def for_prompt(size: int) -> Price:
        def each(**tokens: int) -> float:
            return float(listed(input_tokens=size, **tokens).total_price) / size

        output = float(listed(input_tokens=size, output_tokens=size).output_price) / size
        return Price(each(), output, each(cache_read_tokens=size), each(cache_write_tokens=size))

    try:
        rates = vars(listed(input_tokens=1).model_price).values()
    except LookupError:
        return None
    starts = sorted({tier.start for rate in rates for tier in getattr(rate, "tiers", ())})
    return replace(for_prompt(1000), long_prompts=tuple((start, for_prompt(start + 1)) for start in starts))


def most_input_tokens(request: Request) -> int:
    """An upper bound: a token is at least one byte."""
    text = request.system + request.prompt + (json_text(request.schema) if request.schema else "")
    return len(text.encode(errors="replace")) + _FRAMING_TOKENS


def likely_input_tokens(most: int) -> int:
    """An estimate from the upper bound."""
    return most // _BYTES_PER_TOKEN
