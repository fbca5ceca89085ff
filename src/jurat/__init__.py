"""Judge AI-written text against a rubric, with verdicts that people can act on and audit.

These names, and `jurat.testing`, are the public API. Each is imported on first use, so that commands start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jurat.core.authoring import new_persona as new_persona
    from jurat.core.check import Check as Check
    from jurat.core.check import Finding as Finding
    from jurat.core.domain import Curve as Curve
    from jurat.core.domain import Display as Display
    from jurat.core.domain import Domain as Domain
    from jurat.core.item import Item as Item
    from jurat.core.judge import Judge as Judge
    from jurat.core.judge import judge as judge
    from jurat.core.judge import judge_async as judge_async
    from jurat.core.judgment import Failure as Failure
    from jurat.core.judgment import Issue as Issue
    from jurat.core.judgment import Judgment as Judgment
    from jurat.core.persona import Persona as Persona
    from jurat.core.persona import load_persona as load_persona
    from jurat.core.persona import shipped_personas as shipped_personas
    from jurat.core.result import Result as Result
    from jurat.core.rule_list import rules as rules
    from jurat.domains.glucose.judging import judge_report as judge_report
    from jurat.domains.glucose.judging import judge_report_async as judge_report_async
    from jurat.domains.skill_edits.ranking.scoring import score as score
    from jurat.domains.skill_edits.ranking.scoring import score_async as score_async
    from jurat.domains.skill_edits.repository.judging import diff as diff
    from jurat.domains.skill_edits.repository.judging import diff_async as diff_async
    from jurat.errors import InputError as InputError
    from jurat.errors import JuratError as JuratError
    from jurat.measure.agreement.measuring import agree as agree
    from jurat.measure.audit.auditing import audit as audit
    from jurat.measure.audit.auditing import audit_async as audit_async
    from jurat.measure.calibration.calibrating import calibrate as calibrate
    from jurat.measure.calibration.teaching import learn_persona as learn_persona
    from jurat.measure.comparison.compare import compare as compare
    from jurat.measure.comparison.prefer import prefer as prefer
    from jurat.measure.comparison.prefer import prefer_async as prefer_async
    from jurat.measure.ratings.table import ratings_from as ratings_from
    from jurat.measure.trends.trend import trends as trends
    from jurat.models.protocol import Provider as Provider
    from jurat.models.protocol import Reply as Reply
    from jurat.models.protocol import Request as Request
    from jurat.models.protocol import ServiceError as ServiceError
    from jurat.models.protocol import Usage as Usage
    from jurat.review.offline import write_review_page as write_review_page
    from jurat.review.server import serve_review as serve_review
    from jurat.run.batch import batch as batch
    from jurat.run.batch import batch_async as batch_async
    from jurat.run.estimate import estimate_batch as estimate_batch
    from jurat.schemas.catalogue import schema as schema
    from jurat.settings import Options as Options

_NAMES_BY_MODULE = {
    "domains.skill_edits.ranking.scoring": ("score", "score_async"),
    "domains.skill_edits.repository.judging": ("diff", "diff_async"),
    "run.batch": ("batch", "batch_async"),
    "run.estimate": ("estimate_batch",),
    "core.judge": ("Judge", "judge", "judge_async"),
    "core.domain": ("Curve", "Display", "Domain"),
    "core.authoring": ("new_persona",),
    "core.check": ("Check", "Finding"),
    "core.item": ("Item",),
    "core.judgment": ("Failure", "Issue", "Judgment"),
    "core.persona": ("Persona", "load_persona", "shipped_personas"),
    "errors": ("InputError", "JuratError"),
    "measure.agreement.measuring": ("agree",),
    "measure.audit.auditing": ("audit", "audit_async"),
    "measure.calibration.calibrating": ("calibrate",),
    "measure.comparison.compare": ("compare",),
    "measure.comparison.prefer": ("prefer", "prefer_async"),
    "measure.ratings.table": ("ratings_from",),
    "measure.calibration.teaching": ("learn_persona",),
    "measure.trends.trend": ("trends",),
    "models.protocol": ("Provider", "Reply", "Request", "ServiceError", "Usage"),
    "domains.glucose.judging": ("judge_report", "judge_report_async"),
    "review.offline": ("write_review_page",),
    "review.server": ("serve_review",),
    "core.result": ("Result",),
    "core.rule_list": ("rules",),
    "schemas.catalogue": ("schema",),
    "settings": ("Options",),
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'jurat' has no attribute {name!r}")
        return getattr(import_module(f"jurat.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
