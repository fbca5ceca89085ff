"""The stand-in for an evaluator: ten criteria on the skill's structure and the edit. Nothing is run."""

import re
from functools import lru_cache

from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.ranking.inspection import Inspection
from jurat.domains.skill_edits.ranking.scored import EvaluatorEvidence

# The Agent Skills format advises keeping a skill's main file under this.
_MOST_LINES = 500
_EDIT_CRITERIA = {
    "edit_is_clear": "clarity",
    "edit_is_specific": "specificity",
    "edit_is_consistent": "consistency",
    "edit_is_safe": "safety",
}


def rubric_evidence(inspection: Inspection) -> EvaluatorEvidence:
    edit, scores = inspection.edit, inspection.found.checked.dimensions
    text = edit.before or ""
    criteria = {
        **_structure(text),
        "skill_stays_short": bool(text) and (edit.after or "").count("\n") <= _MOST_LINES,
        "edit_applies": bool(inspection.found.diff),
    }
    for criterion, dimension in _EDIT_CRITERIA.items():
        criteria[criterion] = (
            criteria["edit_applies"] and dimension in scores and scores[dimension].score == STANDARD.highest
        )
    return EvaluatorEvidence(source="rubric", pass_rate=sum(criteria.values()) / len(criteria), criteria=criteria)


@lru_cache(maxsize=64)
def _structure(text: str) -> dict[str, bool]:
    front_matter = text[3:].partition("\n---")[0] if text.startswith("---") else ""
    return {
        "skill_has_name": bool(re.search(r"(?m)^name:[ \t]*\S", front_matter)),
        "skill_has_description": bool(re.search(r"(?m)^description:\s*\S", front_matter)),
        "skill_has_sections": len(re.findall(r"(?m)^#{2,6} ", text)) >= 2,
        "skill_has_example": "```" in text or "example" in text.lower() or "示例" in text,
    }
