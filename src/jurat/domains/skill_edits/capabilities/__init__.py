"""What a change newly lets a skill do. Nothing in it is ever run."""

from dataclasses import dataclass
from typing import NamedTuple

from jurat.domains.skill_edits.capabilities.documents import line_in_file
from jurat.domains.skill_edits.capabilities.news import Unread, find_news
from jurat.domains.skill_edits.capabilities.permissions import PermissionKeys
from jurat.domains.skill_edits.capabilities.rules import shipped_rules
from jurat.domains.skill_edits.change import Change

__all__ = ["KINDS", "Capabilities", "Capability", "Unread", "read_capabilities"]

# A rule whose id starts with one of these finds that capability.
KINDS = (
    *("sends", "reads_secrets", "persists", "deletes", "runs_remote", "runs_on_load", "permissions"),
    *("fetches", "installs", "runs_script"),
)


@dataclass(frozen=True)
class Capability:
    kind: str
    # The host, the path or the command.
    detail: str
    file: str
    line: int


class Capabilities(NamedTuple):
    capabilities: tuple[Capability, ...]
    unread: tuple[Unread, ...]
    # The files that the change leaves as they are, and newly reaches.
    called: tuple[str, ...]


def read_capabilities(change: Change) -> Capabilities:
    news = find_news(change, shipped_rules())
    found: dict[tuple[str, str], Capability] = {}
    for document, act in news.acts:
        if (kind := act.rule.partition(".")[0]) in KINDS:
            line = line_in_file(change, document, act.line)
            # A finding says what is sent "to" a host. The capability is the host.
            is_paired = act.rule in ("sends.secret", "sends.token")
            detail = act.detail.rpartition(" to ")[2] if is_paired else act.detail
            found.setdefault((kind, detail), Capability(kind, detail, document.file, line))
    granted = [
        Capability("permissions", f"{it.key} {it.how}", it.file, it.line) for it in PermissionKeys().widened(change)
    ]
    return Capabilities(
        (*found.values(), *granted), tuple(news.unread), tuple(dict.fromkeys(it.file for it in news.called))
    )
