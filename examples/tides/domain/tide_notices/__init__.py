"""A domain in a package of its own: a harbour's notices, each judged against its tide table."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jurat import Curve, Display, Domain, Finding, InputError, Item

QUAY_METRES = 5


class Notices(Domain):
    noun = "notice"
    personas = Path(__file__).parent / "personas"
    folder_files = ("notice.json", "tide.json")

    def recognises(self, content: object) -> bool:
        return isinstance(content, dict) and content.keys() >= {"harbour", "notice"}

    def read(self, content: Any, context: Any, *, id: str, source: str) -> Item:
        if not self.recognises(content):
            raise InputError(f"{source}: a notice needs the fields harbour and notice.")
        if not _heights(context):
            raise InputError(f"{source}: the tide table needs a list of heights under metres.")
        return Item(content, context, id)

    def text_location(self, item: Item) -> str:
        return "notice"

    def show(self, item: Item) -> Display | None:
        if not self.recognises(item.content):
            return None
        heights = _heights(item.context)
        return Display("notice", curve=Curve(heights, 60, "metres", 1, QUAY_METRES) if heights else None)


@dataclass(frozen=True)
class FloodWarning:
    """When the tide will top the quay, the notice says so."""

    def run(self, item: Item) -> Iterator[Finding]:
        highest = max(_heights(item.context))
        if highest > QUAY_METRES and "will flood" not in item.content["notice"]:
            yield Finding("critical", "notice", f"The tide reaches {highest} m.", "Say that the quay will flood.")


def _heights(table: Any) -> list[float]:
    heights = table.get("metres") if isinstance(table, dict) else None
    return heights if isinstance(heights, list) and all(isinstance(it, int | float) for it in heights) else []
