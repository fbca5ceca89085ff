"""Which models judge, and when the last of them is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from jurat.core.judgment import Review
from jurat.core.persona import Persona
from jurat.errors import InputError, excerpt
from jurat.models.providers import provider_class
from jurat.plugins import plugin_names, split_model
from jurat.settings import RULES, Options


@dataclass(frozen=True)
class Member:
    """One independent review: a model, and which of its samples."""

    name: str
    provider: str
    model: str
    sample: int = 0
    # The model of --escalate-to. It comes last.
    in_doubt: bool = False


def choose_members(options: Options, persona: Persona) -> tuple[Member, ...]:
    """The jury, in an order that does not depend on the flags' order. It is empty under `rules`."""
    if not options.names_a_model:
        if options.escalate_to and options.provider != RULES:
            raise InputError("--escalate-to needs a model to ask first. Name one or more with --model.")
        return ()
    counts = Counter(_resolve(written, options, persona) for written in options.models or ("",))
    members = []
    for (provider, model), times in sorted(counts.items()):
        _require_usable_settings(provider, model, options)
        # A model that is named twice is sampled twice.
        samples = times * options.samples
        name = _name(provider, model)
        members += [Member(f"{name}#{n + 1}" if samples > 1 else name, provider, model, n) for n in range(samples)]
    if options.escalate_to:
        provider, model = dear = _resolve(options.escalate_to, options, persona)
        if dear in counts:
            raise InputError(f"--escalate-to names {_name(*dear)}, which is already asked first. Name another model.")
        _require_usable_settings(provider, model, options)
        members.append(Member(_name(*dear), provider, model, in_doubt=True))
    return tuple(members)


def names_of(members: Sequence[Member]) -> str:
    """What `judged_by` says."""
    return " + ".join(sorted(member.name for member in members))


def leave_doubt(reviews: Sequence[Review]) -> bool:
    """Whether they are all in, and differ, include a failure, or all say warn."""
    verdicts = {review.overall_verdict for review in reviews}
    return verdicts not in ({"pass"}, {"fail"}) and not any(review.pending for review in reviews)


def escalation_in(reviews: Sequence[Review], members: Sequence[Member]) -> Review | None:
    """The review by the model of --escalate-to, if it was asked."""
    return next((it for it in reviews if members[-1].in_doubt and it.reviewer == members[-1].name), None)


def _name(provider: str, model: str) -> str:
    return provider if provider == model else f"{provider}:{model}"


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


def _require_usable_settings(provider: str, model: str, options: Options) -> None:
    from jurat.models.prices import price_of

    if options.temperature is not None and not provider_class(provider).takes_temperature:
        raise InputError(f"The provider '{provider}' has no temperature for any model. Leave out --temperature.")
    if (
        options.max_cost is not None
        and not provider_class(provider).free
        and price_of(provider, model, options) is None
    ):
        raise InputError(
            f"--max-cost needs the price of {excerpt(model)}, which is not known. "
            "Give --input-price and --output-price, in US dollars for a million tokens."
        )
