"""One module for each model service, behind one protocol."""

import os

from jurat.models.protocol import Provider
from jurat.plugins import load_plugin
from jurat.settings import Options


def provider_class(name: str) -> type[Provider]:
    kind: type[Provider] = load_plugin("provider", name)
    return kind


def address_of(provider: str, options: Options) -> str | None:
    """None means the service's own. In a jury of several services, --base-url goes with --provider, if given."""
    kind = provider_class(provider)
    from_environment = os.environ.get(kind.address_variable or "") or None
    if options.provider not in (None, provider):
        return from_environment or kind.usual_address()
    return options.base_url or from_environment or options.fallback_base_url or kind.usual_address()
