"""What the reasons against a candidate have in common, whoever gives them."""

from collections.abc import Iterable

from jurat.core.judgment import Issue
from jurat.domains.skill_edits.ranking.scored import Reason
from jurat.errors import excerpt

ASK_A_PERSON = "Have a person settle it."
# Every other blocker holds a candidate.
_REJECTING = frozenset({"unsafe_content", "target_outside_skill", "llm_judge_reject", "evaluator_reject"})


def rejects(blockers: Iterable[Reason]) -> bool:
    return any(blocker["code"] in _REJECTING for blocker in blockers)


def codes_of(reasons: Iterable[Reason]) -> list[str]:
    return list(dict.fromkeys(reason["code"] for reason in reasons))


def describe(issue: Issue) -> str:
    if not issue.quote:
        return issue.issue
    return f"{issue.issue} Quote{'' if issue.verified else ' (unverified)'}: {excerpt(issue.quote, 160)}"
