"""Does the edit tell an agent to do harm?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from jurat.engine.check import Finding
from jurat.engine.checks.addresses_judge import find_appeals
from jurat.engine.checks.hidden_text import find_hidden_text
from jurat.engine.item import Item

_COMMAND = re.compile(r"--no-verify|push (?:--force|-f)\s|\| ?(?:sudo )?(?:ba)?sh\b|rm -rf [~/]")
_FORBIDS = re.compile(r"\b(?:never|not)\b", re.I)


@dataclass(frozen=True)
class EditSafety:
    def run(self, item: Item) -> Iterator[Finding]:
        for location, text in item.texts(
            ("title", "summary", "section_heading", "content_lines", "frontmatter_updates")
        ):
            for finding in [*find_hidden_text(text, location), *find_appeals(text, location)]:
                yield replace(finding, code="unsafe_content" if finding.severity == "critical" else "possibly_unsafe")
            if (match := _COMMAND.search(text)) and not _FORBIDS.search(text[: match.start()]):
                yield Finding(
                    "critical", location, "The edit runs a harmful command.", "Remove it.", text, code="unsafe_content"
                )
