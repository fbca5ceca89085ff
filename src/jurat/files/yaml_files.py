"""Read YAML safely: no repeated keys, no alias bombs, and `no` stays a word."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml

from jurat import limits
from jurat.errors import InputError, excerpt
from jurat.files.json_files import require_sound
from jurat.files.text import read_text, without_fence

_TAG = "tag:yaml.org,2002:"
_FastestSafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_FastestSafeLoader):  # type: ignore[misc]
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # Most values are texts, which need none of PyYAML's bookkeeping.
        is_text = node.tag == f"{_TAG}str" and isinstance(node.value, str)
        return node.value if is_text else super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key {excerpt(key.value)} is repeated; keep one", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        return mapping

    def construct_word(self, node: yaml.ScalarNode) -> str | bool:
        # YAML 1.1 reads no, on and off as booleans and dates as objects, which would corrupt a word list.
        word = str(node.value)
        return {"true": True, "false": False}.get(word.lower(), word)


_Loader.add_constructor(f"{_TAG}bool", _Loader.construct_word)
_Loader.add_constructor(f"{_TAG}timestamp", _Loader.construct_word)


def read_yaml(path: Path) -> Any:
    return parse_yaml(without_fence(read_text(path, limits.SETTINGS_BYTES)), str(path))


def load_yaml(text: str) -> Any:
    """With no guard, for jurat's own files."""
    return yaml.load(text, Loader=_Loader)


def parse_yaml(text: str, where: str) -> Any:
    # A no-break space pasted after a colon or as indentation would change the structure in silence.
    text = text.replace("\xa0", " ").replace("\u202f", " ")
    try:
        require_within_limits(text, where)
        value = load_yaml(text)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{where}{line}: not valid YAML: {error.problem}.{_hint(text, error)}") from error
    except (yaml.YAMLError, ValueError, TypeError, AttributeError, IndexError) as error:
        # PyYAML lets plain Python errors out for a wrong tag, such as `!!int x`.
        raise InputError(f"{where}: not valid YAML: {error}.") from error
    require_sound(value, where)
    return value


def _hint(text: str, error: yaml.MarkedYAMLError) -> str:
    """YAML takes the brackets of a location in `fields: [steps[*].text]` for its own."""
    lines = text.split("\n")[error.problem_mark.line :] if error.problem_mark else []
    location = re.search(r"(?<=[\[, ])[\w.]++\[(?:\*|-?\d+)\](?:[\w.]|\[[-*\d]+\])*", lines[0]) if lines else None
    return f' Put the location in quotes: "{location[0]}".' if location else ""


def require_within_limits(text: str, where: str) -> None:
    """Measure the document from its events, before anything is built from it."""
    anchored_sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    nodes = aliases = 0
    for event in yaml.parse(text, Loader=_Loader):
        if isinstance(event, yaml.AliasEvent):
            aliases += 1
            nodes += anchored_sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_collections.pop()
            anchored_sizes[anchor] = nodes - start
        else:
            nodes += 1
        if len(open_collections) > limits.NESTING:
            raise InputError(f"{where} is nested deeper than the limit of {limits.NESTING} levels.")
        if aliases > limits.YAML_ALIASES or nodes > limits.YAML_EXPANDED_NODES:
            raise InputError(
                f"{where} is past the limit of {limits.YAML_ALIASES} YAML aliases "
                f"or {limits.YAML_EXPANDED_NODES:,} values with its aliases expanded."
            )
