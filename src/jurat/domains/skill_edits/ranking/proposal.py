"""Read candidates.json, the generator's proposal, with the files that it would change."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from jurat import limits
from jurat.core.item import Item
from jurat.domains.skill_edits.edit import Edit, item_of
from jurat.domains.skill_edits.plan import read_plan
from jurat.domains.skill_edits.ranking.scored import RESULT_FIELDS
from jurat.domains.skill_edits.ranking.targets import Target, read_targets, real_path
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, trim
from jurat.files.json_files import read_json

logger = logging.getLogger(__name__)

Risk = Literal["low", "medium", "high"]

_RISKS: dict[str, Risk] = {"low": "low", "medium": "medium", "high": "high"}
_DEFAULT_LANE = "generic-skill"


@dataclass(frozen=True)
class Candidate:
    id: str
    # As written.
    target_path: str
    target: Target
    edit: Edit
    category: str
    risk: Risk
    # False when the input gave no risk level that is known, and `risk` is high for that reason.
    risk_stated: bool
    source_refs: frozenset[str]
    executor_support: bool
    protected: bool
    # The input's fields, to pass on to the next stage.
    fields: dict[str, Any]

    def item(self) -> Item:
        """Not kept, as its views hold a copy of the skill."""
        return item_of(self.edit, self.id)


@dataclass(frozen=True)
class Proposal:
    path: Path
    run_id: str
    lane: str
    target: dict[str, Any]
    candidates: list[Candidate]


def read_proposal(path: Path, protected_globs: Sequence[str] = ()) -> Proposal:
    data = read_json(path, limits.CANDIDATES_BYTES)
    document = Fields({"candidates": data} if isinstance(data, list) else data, str(path))
    entries = document.entries("candidates")
    if not entries:
        raise InputError(f"{path} holds no candidates. There is nothing to rank: check the generator's run.")
    if len(entries) > limits.CANDIDATES:
        raise InputError(
            f"{path} holds {len(entries):,} candidates, past the limit of {limits.CANDIDATES:,}. Split it."
        )
    written = [Fields(entry, str(path), f"candidates[{index}]") for index, entry in enumerate(entries)]
    named = document.values.get("target")
    target = Fields({"path": named}, str(path)) if isinstance(named, str) else document.section("target")
    skill_path = target.text("path").strip()
    targets = read_targets(path.parent, skill_path, [it.text("target_path").strip() for it in written], protected_globs)

    candidates: dict[str, Candidate] = {}
    for fields in written:
        candidate = _read_candidate(fields, targets)
        if candidates.setdefault(candidate.id, candidate) is not candidate:
            raise fields.error("id", f"{excerpt(candidate.id)} is repeated. Give each candidate its own.")
    if unstated := [candidate.id for candidate in candidates.values() if not candidate.risk_stated]:
        logger.warning(
            "%s: the risk_level of %s is not low, medium or high, so it counts as high.", path, excerpt(unstated)
        )
    return Proposal(
        path=path,
        run_id=trim(document.text("run_id")) or path.stem,
        lane=trim(document.text("lane")) or _DEFAULT_LANE,
        target=_with_tidied(target, {"path": skill_path and str(real_path(path.parent, skill_path))}),
        candidates=list(candidates.values()),
    )


def _read_candidate(fields: Fields, targets: Mapping[str, Target]) -> Candidate:
    fields.require("id")
    plan_fields, target_path = fields.section("execution_plan"), fields.text("target_path").strip()
    plan, target = read_plan(plan_fields), targets[target_path]
    risk = _RISKS.get(fold(fields.text("risk_level")))
    refs = [ref if isinstance(ref, str) else repr(ref) for ref in fields.entries("source_refs") if ref is not None]
    # The executor and the gate are not tolerant. They must get the values that were judged, in the plain spelling.
    plain: dict[str, Any] = {
        "id": trim(fields.text("id")) if isinstance(fields.values["id"], str) else fields.values["id"],
        "title": fields.text("title"),
        # The executor starts a relative path from its own working folder.
        "target_path": target_path and str(target.path),
        "category": fold(fields.text("category")),
        "risk_level": risk or fields.values.get("risk_level"),
        "source_refs": fields.entries("source_refs"),
        "executor_support": fields.flag("executor_support"),
        "protected_target": fields.flag("protected_target"),
        "execution_plan": _with_tidied(plan_fields, vars(plan) | {"content_lines": list(plan.content_lines)}),
    }
    # A result that arrives in the input is dropped, not believed.
    passed_on = _with_tidied(fields, plain, dropped=RESULT_FIELDS)
    if target.protected:
        passed_on["protected_target"] = True
    return Candidate(
        id=str(plain["id"]),
        target_path=target_path,
        target=target,
        edit=target.edited(plan, plain["title"], fields.text("proposed_change_summary")),
        category=plain["category"],
        risk=risk or "high",
        risk_stated=risk is not None,
        source_refs=frozenset(trim(ref).casefold() for ref in refs) - {""},
        executor_support=plain["executor_support"],
        protected=plain["protected_target"] or target.protected,
        fields=passed_on,
    )


def _with_tidied(fields: Fields, tidied: dict[str, Any], dropped: frozenset[str] = frozenset()) -> dict[str, Any]:
    """The object as written, but for the keys in `tidied` that it has."""
    return {
        name if name in tidied else key: tidied.get(name, value)
        for (key, value), name in zip(fields.raw.items(), fields.values, strict=True)
        if name not in dropped
    }
