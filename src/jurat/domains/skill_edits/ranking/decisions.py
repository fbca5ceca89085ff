"""People's verdicts on candidates, from a labels file. Each counts only for the digest that its rater saw."""

import logging
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from jurat.core.judgment import Verdict, as_verdict, strictest
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold, trim
from jurat.files.tables import Table

logger = logging.getLogger(__name__)

# No person's accept makes the executor able to apply such a plan.
_BEYOND_LIFTING = frozenset({"invalid_plan", "no_effect"})


class Decision(NamedTuple):
    verdict: Verdict
    by: str
    note: str = ""


class Labels(NamedTuple):
    path: Path
    # The strictest verdict on each digest, with everyone who gave it.
    decisions: dict[str, Decision]
    # The id of each item that has a verdict, with a digest or without.
    items: set[str]

    def remark_on(self, digests: Mapping[str, str]) -> None:
        """Say which verdicts miss the candidates, whose digests are given by id. One may have been a reject."""
        if missed := [id for id, digest in digests.items() if id in self.items and digest not in self.decisions]:
            logger.warning(
                "%s: the labels on %s decide nothing, as their digest is blank or is that of another edit. "
                "Label the candidates in `jurat review`.",
                self.path,
                excerpt(missed, 300),
            )
        elif self.decisions and self.decisions.keys().isdisjoint(digests.values()):
            logger.info("No label in %s is for one of these edits, as they and their targets stand now.", self.path)


def decided(judged: Verdict, blockers: Collection[str], decision: Verdict) -> Verdict:
    """A candidate's verdict once a person has given theirs."""
    can_lift = judged == "warn" and _BEYOND_LIFTING.isdisjoint(blockers)
    return decision if can_lift else strictest(judged, decision)


def read_labels(path: Path) -> Labels:
    table = Table(path, required=("value",))
    if "digest" not in table.header:
        logger.warning("%s has no digest column, so it decides nothing. Label the candidates in `jurat review`.", path)
        return Labels(path, {}, set())
    given: dict[str, list[Decision]] = defaultdict(list)
    items = set()
    for line, cells in table.rows():
        # A row that is passed over could be a reject.
        if isinstance(cells, InputError):
            raise cells
        row = dict(zip(table.header, map(trim, cells), strict=True))
        if not row["value"] or fold(row.get("dimension", "")) not in ("", "verdict"):
            continue
        items.add(row.get("item", ""))
        if not row["digest"]:
            continue
        if (verdict := as_verdict(row["value"])) is None:
            raise InputError(f"{path}, line {line}: {excerpt(row['value'])} is no verdict. Write pass, warn or fail.")
        given[row["digest"].lower()].append(Decision(verdict, row.get("rater") or path.name, row.get("note", "")))
    return Labels(path, {digest: _strictest(decisions) for digest, decisions in given.items()}, items)


def _strictest(decisions: list[Decision]) -> Decision:
    verdict = strictest(*(it.verdict for it in decisions))
    counted = sorted(it for it in decisions if it.verdict == verdict)
    names, notes = dict.fromkeys(it.by for it in counted), dict.fromkeys(it.note for it in counted if it.note)
    return Decision(verdict, " + ".join(names), " ".join(notes))
