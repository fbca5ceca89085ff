"""A check for recipes, as a package of its own."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat import Finding, Item


@dataclass(frozen=True)
class OvenFirst:
    """Nothing goes into the oven before a step has heated it."""

    fields: tuple[str, ...] = ("text",)
    verbs: tuple[str, ...] = ("bake", "roast")

    def run(self, item: Item) -> Iterator[Finding]:
        for location, text in item.texts(self.fields):
            for step in text.splitlines():
                if "heat" in step.lower() and "oven" in step.lower():
                    break
                if step.lower().startswith(self.verbs):
                    yield Finding("critical", location, "The oven is still cold.", "Heat it first.", quote=step)
