"""A skill's text, taken apart once however many candidates edit it."""

from functools import cached_property, lru_cache
from typing import Any

from jurat.errors import InputError
from jurat.files.yaml_files import parse_yaml


class SkillText:
    def __init__(self, text: str) -> None:
        # As the executor reads it, and writes it back.
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.pieces = self.text.split("\n")
        self.lines = self.pieces if self.pieces[-1] else self.pieces[:-1]

    @cached_property
    def line_numbers(self) -> dict[str, int]:
        """Where each line, stripped, first stands."""
        return {line.strip(): index for index, line in reversed(list(enumerate(self.pieces)))}

    @cached_property
    def body_start(self) -> int:
        """The first line after the front matter; 0 when there is none."""
        if not self.lines or self.lines[0].strip() != "---":
            return 0
        return next((index + 1 for index, line in enumerate(self.lines) if index and line.rstrip() == "---"), 0)

    @property
    def front_matter_text(self) -> str:
        return "\n".join(self.lines[1 : self.body_start - 1]) if self.body_start else ""

    @cached_property
    def front_matter(self) -> dict[str, Any] | None:
        """The front matter's fields, or None when it is not a YAML mapping."""
        try:
            fields = parse_yaml(self.front_matter_text, "front matter") or {}
        except InputError:
            return None
        return {str(key): value for key, value in fields.items()} if isinstance(fields, dict) else None


@lru_cache(maxsize=64)
def read_skill(text: str) -> SkillText:
    return SkillText(text)


def split_lines(text: str) -> list[str]:
    lines = text.replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def heading_level(line: str) -> int:
    return len(line) - len(line.lstrip("#"))


def is_heading(line: str) -> bool:
    level = heading_level(line)
    return 0 < level <= 6 and line[level : level + 1].isspace()


def is_fence(line: str) -> bool:
    """Whether the line opens or closes a code fence, inside a list or quotation too."""
    text = line.lstrip(" \t>-*")
    return text.startswith("~~~") or (text.startswith("```") and "`" not in text.lstrip("`"))
