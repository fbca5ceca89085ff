"""Read candidates.json, the generator's proposal."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from jurat import limits
from jurat.domains.skill_edits.plan import Plan, read_plan
from jurat.domains.skill_edits.ranking.scored import RESULT_FIELDS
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
    title: str
    summary: str
    target_path: str
    category: str
    risk: Risk
    # False when the input gave no risk level that is known, and `risk` is high for that reason.
    risk_stated: bool
    source_refs: frozenset[str]
    executor_support: bool
    protected: bool
    plan: Plan
    # The input's fields, to pass on to the next stage.
    fields: dict[str, Any]


@dataclass(frozen=True)
class Proposal:
    path: Path
    run_id: str
    lane: str
    target: dict[str, Any]
    target_path: str
    candidates: list[Candidate]


def read_proposal(path: Path) -> Proposal:
    data = read_json(path, limits.CANDIDATES_BYTES)
    document = Fields({"candidates": data} if isinstance(data, list) else data, str(path))
    entries = document.entries("candidates")
    if not entries:
        raise InputError(f"{path} holds no candidates. There is nothing to rank: check the generator's run.")
    if len(entries) > limits.CANDIDATES:
        raise InputError(
            f"{path} holds {len(entries):,} candidates, past the limit of {limits.CANDIDATES:,}. Split it."
        )
    candidates: dict[str, Candidate] = {}
    for index, entry in enumerate(entries):
        fields = Fields(entry, str(path), f"candidates[{index}]")
        candidate = _read_candidate(fields)
        if candidates.setdefault(candidate.id, candidate) is not candidate:
            raise fields.error("id", f"{excerpt(candidate.id)} is repeated. Give each candidate its own.")
    if unstated := [candidate.id for candidate in candidates.values() if not candidate.risk_stated]:
        logger.warning(
            "%s: the risk_level of %s is not low, medium or high, so it counts as high.", path, excerpt(unstated)
        )

    written_target = document.values.get("target")
    target = (
        Fields({"path": written_target}, str(path)) if isinstance(written_target, str) else document.section("target")
    )
    target_path = target.text("path").strip()
    return Proposal(
        path=path,
        run_id=trim(document.text("run_id")) or path.stem,
        lane=trim(document.text("lane")) or _DEFAULT_LANE,
        target=_with_tidied(target, {"path": target_path}),
        target_path=target_path,
        candidates=list(candidates.values()),
    )


def _read_candidate(fields: Fields) -> Candidate:
    fields.require("id")
    plan_fields = fields.section("execution_plan")
    plan = read_plan(plan_fields)
    risk = _RISKS.get(fold(fields.text("risk_level")))
    refs = [ref if isinstance(ref, str) else repr(ref) for ref in fields.entries("source_refs") if ref is not None]
    # The executor and the gate are not tolerant. They must get the values that were judged, in the plain spelling.
    plain_plan = {
        "action": plan.action,
        "section_heading": plan.section_heading,
        "content_lines": list(plan.content_lines),
    }
    plain: dict[str, Any] = {
        "id": trim(fields.text("id")) if isinstance(fields.values["id"], str) else fields.values["id"],
        "title": fields.text("title"),
        "target_path": fields.text("target_path").strip(),
        "category": fold(fields.text("category")),
        "risk_level": risk or fields.values.get("risk_level"),
        "source_refs": fields.entries("source_refs"),
        "executor_support": fields.flag("executor_support"),
        "protected_target": fields.flag("protected_target"),
        "execution_plan": _with_tidied(plan_fields, {**plain_plan, "frontmatter_updates": plan.frontmatter_updates}),
    }
    return Candidate(
        id=str(plain["id"]),
        title=plain["title"],
        summary=fields.text("proposed_change_summary"),
        target_path=plain["target_path"],
        category=plain["category"],
        risk=risk or "high",
        risk_stated=risk is not None,
        source_refs=frozenset(trim(ref).casefold() for ref in refs) - {""},
        executor_support=plain["executor_support"],
        protected=plain["protected_target"],
        plan=plan,
        # A result that arrives in the input is dropped, not believed.
        fields=_with_tidied(fields, plain, dropped=RESULT_FIELDS),
    )


def _with_tidied(fields: Fields, tidied: dict[str, Any], dropped: frozenset[str] = frozenset()) -> dict[str, Any]:
    """The object as written, but for the keys in `tidied` that it has."""
    return {
        name if name in tidied else key: tidied.get(name, value)
        for (key, value), name in zip(fields.raw.items(), fields.values, strict=True)
        if name not in dropped
    }
