"""People's verdicts on candidates, from a labels file. Each counts only for the digest that its rater saw."""

import logging
from collections import defaultdict
from collections.abc import Collection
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


def decided(judged: Verdict, blockers: Collection[str], decision: Verdict) -> Verdict:
    """A candidate's verdict once a person has given theirs."""
    can_lift = judged == "warn" and _BEYOND_LIFTING.isdisjoint(blockers)
    return decision if can_lift else strictest(judged, decision)


def read_decisions(path: Path) -> dict[str, Decision]:
    """The strictest verdict on each digest, with everyone who gave it."""
    table = Table(path, required=("value",))
    if "digest" not in table.header:
        logger.warning("%s has no digest column, so it decides nothing. Label the candidates in `jurat review`.", path)
        return {}
    given: dict[str, list[Decision]] = defaultdict(list)
    for line, cells in table.rows():
        # A row that is passed over could be a reject.
        if isinstance(cells, InputError):
            raise cells
        row = dict(zip(table.header, map(trim, cells), strict=True))
        if not (row["digest"] and row["value"]) or fold(row.get("dimension", "")) not in ("", "verdict"):
            continue
        if (verdict := as_verdict(row["value"])) is None:
            raise InputError(f"{path}, line {line}: {excerpt(row['value'])} is no verdict. Write pass, warn or fail.")
        given[row["digest"].lower()].append(Decision(verdict, row.get("rater") or path.name, row.get("note", "")))
    return {digest: _strictest(decisions) for digest, decisions in given.items()}


def _strictest(decisions: list[Decision]) -> Decision:
    verdict = strictest(*(it.verdict for it in decisions))
    counted = sorted(it for it in decisions if it.verdict == verdict)
    names, notes = dict.fromkeys(it.by for it in counted), dict.fromkeys(it.note for it in counted if it.note)
    return Decision(verdict, " + ".join(names), " ".join(notes))
