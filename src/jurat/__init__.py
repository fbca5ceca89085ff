"""Judge AI-written text against a rubric, with verdicts that people can act on and audit.

These names, and `jurat.testing`, are the public API. Each is imported on first use, so that commands start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jurat.candidates.scoring import score as score
    from jurat.candidates.scoring import score_async as score_async
    from jurat.cohorts.batch import batch as batch
    from jurat.cohorts.batch import batch_async as batch_async
    from jurat.cohorts.estimate import estimate_batch as estimate_batch
    from jurat.cohorts.single import judge as judge
    from jurat.cohorts.single import judge_async as judge_async
    from jurat.engine.authoring import new_persona as new_persona
    from jurat.engine.check import Check as Check
    from jurat.engine.check import Finding as Finding
    from jurat.engine.item import Item as Item
    from jurat.engine.judgment import Failure as Failure
    from jurat.engine.judgment import Issue as Issue
    from jurat.engine.judgment import Judgment as Judgment
    from jurat.engine.persona import Persona as Persona
    from jurat.engine.persona import load_persona as load_persona
    from jurat.engine.persona import shipped_personas as shipped_personas
    from jurat.errors import InputError as InputError
    from jurat.errors import JuratError as JuratError
    from jurat.measure.agreement import agree as agree
    from jurat.measure.audit.auditing import audit as audit
    from jurat.measure.audit.auditing import audit_async as audit_async
    from jurat.measure.calibrating import calibrate as calibrate
    from jurat.measure.ratings import ratings_from as ratings_from
    from jurat.measure.trend import trends as trends
    from jurat.providers.protocol import Provider as Provider
    from jurat.providers.protocol import Reply as Reply
    from jurat.providers.protocol import Request as Request
    from jurat.providers.protocol import ServiceError as ServiceError
    from jurat.providers.protocol import Usage as Usage
    from jurat.reports.judging import judge_report as judge_report
    from jurat.reports.judging import judge_report_async as judge_report_async
    from jurat.review.offline import write_review_page as write_review_page
    from jurat.review.server import serve_review as serve_review
    from jurat.runs.result import Result as Result
    from jurat.schemas.catalogue import schema as schema
    from jurat.settings import Options as Options

_NAMES_BY_MODULE = {
    "candidates.scoring": ("score", "score_async"),
    "cohorts.batch": ("batch", "batch_async"),
    "cohorts.estimate": ("estimate_batch",),
    "cohorts.single": ("judge", "judge_async"),
    "engine.authoring": ("new_persona",),
    "engine.check": ("Check", "Finding"),
    "engine.item": ("Item",),
    "engine.judgment": ("Failure", "Issue", "Judgment"),
    "engine.persona": ("Persona", "load_persona", "shipped_personas"),
    "errors": ("InputError", "JuratError"),
    "measure.agreement": ("agree",),
    "measure.audit.auditing": ("audit", "audit_async"),
    "measure.calibrating": ("calibrate",),
    "measure.ratings": ("ratings_from",),
    "measure.trend": ("trends",),
    "providers.protocol": ("Provider", "Reply", "Request", "ServiceError", "Usage"),
    "reports.judging": ("judge_report", "judge_report_async"),
    "review.offline": ("write_review_page",),
    "review.server": ("serve_review",),
    "runs.result": ("Result",),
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
