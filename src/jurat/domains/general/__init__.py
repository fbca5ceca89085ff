"""Any text or JSON, and conversations."""

from pathlib import Path
from typing import Any

from jurat.core.domain import Domain
from jurat.core.item import MESSAGES, Item
from jurat.errors import InputError, excerpt


class General(Domain):
    personas = Path(__file__).parent / "personas"
    json_columns = (MESSAGES,)

    def read(self, content: Any, context: Any, *, id: str, source: str) -> Item:
        item = super().read(content, context, id=id, source=source)
        if (turns := item.turns) and not any(turn.judged for turn in turns) and not item.texts():
            roles = excerpt(sorted({turn.role for turn in turns}))
            raise InputError(f"{source}: the conversation has no turn with the role 'assistant', only {roles}.")
        return item

    def text_location(self, item: Item) -> str | None:
        said = [location for turn in item.turns or () if turn.judged for location, _ in turn.texts]
        return said[-1] if said else ""
