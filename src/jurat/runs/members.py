"""Work out from the options which models judge, and where their services are."""

import os
from collections import Counter
from typing import TYPE_CHECKING

from jurat.engine.bench import Member
from jurat.engine.persona import Persona
from jurat.errors import InputError, excerpt
from jurat.plugins import load_plugin, plugin_names, split_model
from jurat.settings import RULES, Options

if TYPE_CHECKING:
    from jurat.providers.protocol import Provider


def provider_class(name: str) -> "type[Provider]":
    kind: type[Provider] = load_plugin("provider", name)
    return kind


def choose_members(options: Options, persona: Persona) -> tuple[Member, ...]:
    """The jury, in an order that does not depend on the flags' order. It is empty under `rules`."""
    if not options.names_a_model:
        return ()
    counts = Counter(_resolve(written, options, persona) for written in options.models or ("",))
    members = []
    for (provider, model), times in sorted(counts.items()):
        _require_price(provider, model, options)
        # A model that is named twice is sampled twice.
        samples = times * options.samples
        name = provider if provider == model else f"{provider}:{model}"
        members += [Member(f"{name}#{n + 1}" if samples > 1 else name, provider, model, n) for n in range(samples)]
    return tuple(members)


def address_of(provider: str, options: Options) -> str | None:
    """None means the service's own. In a jury of several services, --base-url goes with --provider, if given."""
    variable = provider_class(provider).address_variable
    from_environment = os.environ.get(variable or "") or None
    if options.provider not in (None, provider):
        return from_environment
    return options.base_url or from_environment or options.fallback_base_url


def _resolve(written: str, options: Options, persona: Persona) -> tuple[str, str]:
    named, model = split_model(written)
    provider = named or options.provider
    if provider is None or RULES in (provider, options.provider):
        raise InputError(
            f"The model {excerpt(written)} needs a provider other than rules. Write it as PROVIDER:NAME, or name one "
            f"with --provider (--llm-judge in score): {', '.join(plugin_names('provider'))}."
        )
    kind = provider_class(provider)
    return provider, model or (kind.takes_persona_model and persona.model) or kind.default_model


def _require_price(provider: str, model: str, options: Options) -> None:
    from jurat.runs.prices import price_of

    if options.max_cost is not None and not provider_class(provider).free and price_of(model, options) is None:
        raise InputError(
            f"--max-cost needs the price of {excerpt(model)}, which is not known. "
            "Give --input-price and --output-price, in US dollars for a million tokens."
        )
