"""What a change reaches beyond its own lines, as `score` and `diff` report it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from jurat.core.item import Item
from jurat.domains.skill_edits.capabilities.documents import line_in_file
from jurat.domains.skill_edits.capabilities.news import News, find_news
from jurat.domains.skill_edits.capabilities.permissions import PermissionKeys
from jurat.domains.skill_edits.capabilities.rules import shipped_rules
from jurat.domains.skill_edits.change import Capability, Change, Unread, Unreadable

# A rule whose id starts with one of these finds that capability.
_KINDS = (
    *("sends", "reads_secrets", "persists", "deletes", "runs_remote", "runs_on_load", "permissions"),
    *("fetches", "installs", "runs_script"),
)


class Reach(NamedTuple):
    capabilities: list[Capability]
    unread: list[Unread]
    # The text of each file that the change leaves as it is but newly calls, or why that cannot be shown.
    called: Mapping[str, str]

    def shown_in(self, item: Item) -> Item:
        """The item with all that a model needs to see the whole change. It holds nothing that a check concluded."""
        called = [{"file": file, "text": text} for file, text in self.called.items()]
        return replace(item, content=item.content | {"called_files": called}) if called else item


def reach_of(change: Change) -> Reach:
    news = find_news(change, shipped_rules())
    called = {*(it.file for it in news.called), *(it["file"] for it in news.unread)}.difference(change.changed)
    shown = {file: as_shown(change.after[file]) for file in sorted(called)}
    return Reach(list(_capabilities(change, news)), news.unread, shown)


def as_shown(content: str | Unreadable) -> str:
    return content if isinstance(content, str) else f"(Not shown: {content.why}.)\n"


def _capabilities(change: Change, news: News) -> Iterator[Capability]:
    seen = set()
    for document, act in news.acts:
        kind = act.rule.partition(".")[0]
        # A finding says what is sent "to" a host. The capability is the host.
        detail = act.detail.rpartition(" to ")[2] if act.rule in ("sends.secret", "sends.token") else act.detail
        if kind in _KINDS and (kind, detail) not in seen:
            seen.add((kind, detail))
            line = line_in_file(change, document, act.line)
            yield Capability(kind=kind, detail=detail, file=document.file, line=line)
    for key, how, _, file, line in PermissionKeys().widened(change):
        yield Capability(kind="permissions", detail=f"{key} {how}", file=file, line=line)
