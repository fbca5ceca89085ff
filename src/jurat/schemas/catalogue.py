"""Each format by its name."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import SkipJsonSchema

from jurat.core.asking.prompts_shown import Prompts
from jurat.core.calibration.saved import Calibration
from jurat.core.instructions import reply_schema
from jurat.core.judgment import Failure, Judgment
from jurat.core.result import Result
from jurat.core.rule_list import RuleList
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.ranking.policy import Policy
from jurat.domains.skill_edits.ranking.scored import Ranking
from jurat.domains.skill_edits.repository.base import DiffSettings
from jurat.domains.skill_edits.repository.report import DiffReport
from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import fold
from jurat.measure.agreement.measuring import Agreement
from jurat.measure.audit.report import PrintedAudit
from jurat.measure.calibration.misses import Miss
from jurat.measure.calibration.report import CalibrationReport, Route
from jurat.measure.calibration.teaching import LearnedPersona
from jurat.measure.comparison.compare import Comparison
from jurat.measure.comparison.prefer import Preference, Preferences
from jurat.measure.trends.trend import Trends
from jurat.run.estimate import Estimate
from jurat.run.judge_folder import Meta
from jurat.run.summary import Summary
from jurat.schemas import inputs
from jurat.settings import Options
from jurat.text.rules import RuleFile

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


@dataclass(frozen=True, kw_only=True)
class Settings(Options):
    """jurat.toml."""

    calibration: str | None = None
    loaded_from: SkipJsonSchema[None] = None
    score: Policy | None = None
    diff: DiffSettings | None = None


_FORMATS: dict[str, Any] = {
    "report": inputs.Report,
    "forecast": inputs.Forecast,
    "candidates": inputs.Candidates,
    "evidence": inputs.Evidence,
    "item": inputs.ItemRow,
    "ratings": inputs.RatingRow,
    "persona": inputs.PersonaFile,
    "settings": Settings,
    "judgment": Judgment,
    "meta": Meta,
    "error": Failure,
    "result": Result,
    "batch": Summary,
    "estimate": Estimate,
    "scored": Ranking,
    "diff": DiffReport,
    "calibration": Calibration,
    "calibration_report": CalibrationReport,
    "route": Route,
    "miss": Miss,
    "learned_persona": LearnedPersona,
    "audit": PrintedAudit,
    "prompts": Prompts,
    "agree": Agreement,
    "trends": Trends,
    "compare": Comparison,
    "prefer": Preferences,
    "preference": Preference,
    "rules": RuleList,
    "rule_file": RuleFile,
}
_REPLY = "reply"


def format_names() -> list[str]:
    return [*_FORMATS, _REPLY]


def schema(name: str) -> dict[str, Any]:
    """The JSON Schema of a format, such as "judgment" or "scored"."""
    known = fold(name).removesuffix(".json")
    if known == _REPLY:
        # Models are asked for `evidence`. Both are read, and programs know the field by its stored name.
        reply = json.dumps(reply_schema((), STANDARD)).replace('"evidence"', '"reasoning"')
        return {"$schema": _DIALECT, **json.loads(reply)}
    if known not in _FORMATS:
        raise InputError(f"There is no format named {excerpt(name)}. {suggest(name, format_names())}")
    # What jurat writes is described as it is written, without the fields that stay in memory.
    return {"$schema": _DIALECT, **TypeAdapter(_FORMATS[known]).json_schema(mode="serialization")}
