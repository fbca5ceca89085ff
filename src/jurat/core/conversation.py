"""An item with `messages` is a conversation. The assistant's turns are judged, and the others are their context."""

from typing import Any, NamedTuple

from jurat.core.item import MESSAGES
from jurat.files.fields import fold

# What the common chat formats call the model's side.
_ASSISTANT = ("assistant", "ai", "model", "gpt", "bot")
# Where they keep its words, beside `content`.
_SAID = ("parts", "text", "refusal")


class Turn(NamedTuple):
    location: str
    role: str
    # Each text with its location. Of content in parts, only the parts that are text.
    texts: list[tuple[str, str]]

    @property
    def judged(self) -> bool:
        return fold(self.role) in _ASSISTANT


def turns_of(content: Any) -> list[Turn] | None:
    """The turns of `{"messages": [...]}` or of a bare list of messages. None for anything else."""
    place, messages = _entry(content, MESSAGES) if isinstance(content, dict) else ("", content)
    if not isinstance(messages, list | tuple) or not messages:
        return None
    turns = []
    for index, message in enumerate(messages):
        role = _entry(message, "role")[1] if isinstance(message, dict) else None
        if not isinstance(role, str):
            return None
        key, said = _entry(message, "content")
        turn = Turn(f"{place}[{index}]", role, _texts(said, f"{place}[{index}].{key}"))
        if turn.judged:
            turn.texts.extend(_texts(message, turn.location))
        turns.append(turn)
    # A list of people, each with a role, is no conversation.
    return turns if any(turn.texts for turn in turns) else None


def _entry(fields: dict[Any, Any], name: str) -> tuple[str, Any]:
    return next(((str(key).strip(), value) for key, value in fields.items() if fold(str(key)) == name), (name, None))


def _texts(said: Any, place: str) -> list[tuple[str, str]]:
    if isinstance(said, str):
        return [(place, said)]
    if isinstance(said, dict):
        return [text for key in _SAID for text in _texts(said.get(key), f"{place}.{key}")]
    parts = said if isinstance(said, list | tuple) else ()
    return [text for index, part in enumerate(parts) for text in _texts(part, f"{place}[{index}]")]
