"""What tokens cost, and how many a request holds."""

from dataclasses import dataclass
from functools import cache

from jurat.files.writing import json_text
from jurat.models.protocol import Reply, Request, Usage
from jurat.settings import Options

_MILLION = 1_000_000
# Roles and other framing that a service adds around the text.
_FRAMING_TOKENS = 50
_BYTES_PER_TOKEN = 4
# What a batch API charges, as a share of the listed price.
BATCH_API_SHARE = 0.5


@dataclass(frozen=True)
class Price:
    """US dollars for one token of each kind."""

    input: float
    output: float
    cache_read: float
    cache_write: float

    def of(self, usage: Usage) -> float:
        fresh = max(usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens, 0)
        return (
            fresh * self.input
            + usage.cache_read_tokens * self.cache_read
            + usage.cache_write_tokens * self.cache_write
            + usage.output_tokens * self.output
        )

    def at_most(self, input_tokens: int, output_tokens: int) -> float:
        return input_tokens * max(self.input, self.cache_write) + output_tokens * self.output


def price_of(model: str, options: Options) -> Price | None:
    """The price that the user gave, else the listed one, else None."""
    if options.input_price is not None and options.output_price is not None:
        each_input = options.input_price / _MILLION
        return Price(each_input, options.output_price / _MILLION, each_input, each_input)
    return _listed_price(model)


def cost_of(reply: Reply, model: str, options: Options) -> float | None:
    """What a reply cost, or None if that is unknown. The user's own prices win over the service's figure."""
    if reply.cost_usd is not None and (options.input_price is None or reply.usage is None):
        return reply.cost_usd
    price = price_of(model, options)
    return price.of(reply.usage) if price and reply.usage else None


@cache
def _listed_price(model: str) -> Price | None:
    import genai_prices

    probe = 1000

    def each(**tokens: int) -> float:
        return float(genai_prices.calc_price(genai_prices.Usage(**tokens), model).total_price) / probe

    try:
        return Price(
            input=each(input_tokens=probe),
            output=each(output_tokens=probe),
            cache_read=each(input_tokens=probe, cache_read_tokens=probe),
            cache_write=each(input_tokens=probe, cache_write_tokens=probe),
        )
    except LookupError:
        return None


def most_input_tokens(request: Request) -> int:
    """An upper bound: a token is at least one byte."""
    text = request.system + request.prompt + (json_text(request.schema) if request.schema else "")
    return len(text.encode(errors="replace")) + _FRAMING_TOKENS


def likely_input_tokens(most: int) -> int:
    """An estimate from the upper bound."""
    return most // _BYTES_PER_TOKEN
