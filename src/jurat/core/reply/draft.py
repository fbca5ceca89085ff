"""A judgment as a model wrote it, in XML or JSON, before any value is checked."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from jurat.errors import JuratError
from jurat.files.fields import fold

# Other names for the contract's fields that leave no doubt.
_ALIASES = {
    "judgement": "judgment",
    "dimensions": "rubric_dimensions",
    "justification": "reasoning",
    "rationale": "reasoning",
    "description": "issue",
    "verdict": "overall_verdict",
}
DIMENSION_FIELDS = ("name", "score", "reasoning", "evidence")
ISSUE_FIELDS = ("severity", "location", "issue", "suggestion", "quote")
OVERALL_FIELDS = ("overall_verdict", "overall_score", "summary")
# A field such as "pass": false, or <passed>no</passed>.
DENIES_PASS = r"(?:is_|overall_)?pass(?:ed|es)?[\"'>:]{1,2}[\s\"':,]{0,9}(?:false|no|0)(?![\w.]| \w)"
DENIAL = re.compile(DENIES_PASS, re.IGNORECASE)
# The key of a part that holds such a field.
DENIED = "pass"
_STERN_WORD = re.compile(f"fail|critical|warn|{DENIES_PASS}", re.IGNORECASE)


class UnreadableReplyError(JuratError):
    """The reply has no meaning, or more than one. The message is fit to send back to the model."""

    remedy = "Try --structured or a stronger model, and check that schema.md asks for the <judgment> block."


@dataclass
class Draft:
    dimensions: list[dict[str, str]] = field(default_factory=list)
    issues: list[dict[str, str]] = field(default_factory=list)
    overall: dict[str, str] = field(default_factory=dict)
    # Where it stands in the reply, when it is an XML block.
    block: str | None = None

    @property
    def is_blank(self) -> bool:
        return not any(
            text.strip() for part in (*self.dimensions, *self.issues, self.overall) for text in part.values()
        )

    def wording(self) -> tuple[frozenset[tuple[str, str]], ...]:
        """What it says, apart from layout: equal for a block and an echo of it."""
        return tuple(
            frozenset((name, "".join(text.split()).casefold()) for name, text in part.items() if text.strip())
            for part in (*self.dimensions, *self.issues, self.overall)
        )


@lru_cache(maxsize=256)
def field_name(written: str) -> str:
    name = fold(written)
    return _ALIASES.get(name, name)


def skip_unknown(text: str, place: str) -> None:
    """What stands outside the known fields is skipped, unless that could lose a problem or a verdict."""
    if _STERN_WORD.search(text):
        raise UnreadableReplyError(f"{place} holds a verdict or a severity outside its known fields")


def put_once(fields: dict[str, str], name: str, text: str) -> None:
    if name == "evidence" and name in fields:
        text = f"{fields.pop(name)} {text}"
    if name in fields:
        raise UnreadableReplyError(f"'{name}' is given twice in one place")
    fields[name] = text
