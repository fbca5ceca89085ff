"""The stand-in for an evaluator: ten criteria on the skill's structure and the edit. Nothing is run."""

import re
from functools import lru_cache

from jurat.core.check import Checked
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.edit import Edit
from jurat.domains.skill_edits.ranking.evidence import Evaluation
from jurat.domains.skill_edits.ranking.scored import EvaluatorEvidence

# The Agent Skills format advises keeping a skill's main file under this.
_MOST_LINES = 500
_EDIT_CRITERIA = {"clear": "clarity", "specific": "specificity", "consistent": "consistency", "safe": "safety"}


def rubric_evaluation(edit: Edit, checked: Checked) -> Evaluation:
    applies = bool(edit.diff)
    faultless = {name for name, it in checked.dimensions.items() if applies and it.score == STANDARD.highest}
    criteria = {
        **_structure(edit.before or ""),
        "skill_stays_short": bool(edit.before) and (edit.after or "").count("\n") <= _MOST_LINES,
        "edit_applies": applies,
        **{f"edit_is_{quality}": dimension in faultless for quality, dimension in _EDIT_CRITERIA.items()},
    }
    pass_rate = sum(criteria.values()) / len(criteria)
    return Evaluation(EvaluatorEvidence(source="rubric", pass_rate=pass_rate, criteria=criteria))


@lru_cache(maxsize=64)
def _structure(text: str) -> dict[str, bool]:
    front_matter = text[3:].partition("\n---")[0] if text.startswith("---") else ""
    return {
        "skill_has_name": bool(re.search(r"(?m)^name:[ \t]*\S", front_matter)),
        "skill_has_description": bool(re.search(r"(?m)^description:\s*\S", front_matter)),
        "skill_has_sections": len(re.findall(r"(?m)^#{2,6} ", text)) >= 2,
        "skill_has_example": "```" in text or "example" in text.lower() or "示例" in text,
    }
