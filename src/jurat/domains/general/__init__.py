"""Any text or JSON."""

from jurat.core.domain import Domain


class General(Domain):
    pass
