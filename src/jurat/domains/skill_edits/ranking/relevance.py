"""How near an edit keeps to its skill's own subject."""

from collections import Counter
from functools import lru_cache
from math import log1p
from statistics import fmean

from jurat.domains.skill_edits.change import SKILL_FILE
from jurat.domains.skill_edits.edit import Edit
from jurat.domains.skill_edits.wording import read_statement


def relevance(edit: Edit) -> float:
    """From 0, where the skill has none of the edit's terms, towards 1, where it uses them all on many lines."""
    proposed = "\n".join([*edit.plan.content_lines, *map(str, edit.plan.frontmatter_updates.values())])
    terms = [term for term in read_statement(proposed).terms if not term.isdigit()]
    if edit.skill is None or not terms:
        return 0.0
    main = edit.folder.get(SKILL_FILE) if edit.file_name != SKILL_FILE else None
    lines_with = _lines_with(edit.skill.text, main if isinstance(main, str) else "")
    use = fmean(log1p(lines_with[term]) for term in terms)
    return round(use / (1 + use), 4)


@lru_cache(maxsize=64)
def _lines_with(*texts: str) -> Counter[str]:
    return Counter(term for text in texts for line in text.split("\n") for term in read_statement(line).terms)
