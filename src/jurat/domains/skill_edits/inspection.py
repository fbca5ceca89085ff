"""What code can establish about a candidate, the same for every reviewer: its dry run, findings and blockers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from jurat.core.check import Checked, run_checks
from jurat.core.item import Item
from jurat.core.judgment import Issue
from jurat.core.persona import Persona
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.edit import Edit, edit_item, read_edit
from jurat.domains.skill_edits.policy import Policy
from jurat.domains.skill_edits.proposal import Candidate
from jurat.domains.skill_edits.scored import Reason
from jurat.domains.skill_edits.targets import Target
from jurat.errors import excerpt
from jurat.run.cores import map_on_cores

# Every other blocker holds a candidate.
REJECTING = frozenset({"unsafe_content", "target_outside_skill", "llm_judge_reject", "evaluator_reject"})
_CHECK_BLOCKERS = frozenset(
    {
        "unsafe_content",
        "possibly_unsafe",
        "invalid_plan",
        "no_effect",
        "removes_safeguard",
        "widens_permissions",
        "duplicate",
    }
)


@dataclass(frozen=True)
class Inspection:
    candidate: Candidate
    target: Target
    item: Item
    checked: Checked
    blockers: tuple[Reason, ...]

    @property
    def edit(self) -> Edit:
        return self.item.view(read_edit)

    @property
    def protected(self) -> bool:
        return self.candidate.protected or self.target.protected

    @property
    def points_lost(self) -> int:
        return sum(STANDARD.highest - scored.score for scored in self.checked.dimensions.values())

    @property
    def remarks(self) -> list[str]:
        """The findings that are no blocker."""
        return [describe(issue) for issue in self.checked.issues if not _blocker_code(issue)]


def candidate_item(candidate: Candidate, target: Target) -> Item:
    return edit_item(
        candidate.plan,
        target.text,
        id=candidate.id,
        title=candidate.title,
        summary=candidate.summary,
        file_name=target.name,
        folder=target.folder,
        folder_name=target.folder_name,
    )


def inspect_all(
    candidates: Sequence[Candidate], targets: Mapping[str, Target], persona: Persona, policy: Policy
) -> list[Inspection]:
    items = [candidate_item(candidate, targets[candidate.target_path]) for candidate in candidates]
    findings = map_on_cores(partial(run_checks, persona.checks), items)
    return [
        _inspection(candidate, targets[candidate.target_path], item, checked, policy)
        for candidate, item, checked in zip(candidates, items, findings, strict=True)
    ]


def _inspection(candidate: Candidate, target: Target, item: Item, checked: Checked, policy: Policy) -> Inspection:
    found = [
        Reason(code=code, why=describe(issue), lift=issue.suggestion or "Rewrite that part of the edit.")
        for issue in checked.issues
        if (code := _blocker_code(issue))
    ]
    on_target = [target.problem] if target.problem else []
    return Inspection(candidate, target, item, checked, (*on_target, *found, *_by_metadata(candidate, target, policy)))


def describe(issue: Issue) -> str:
    if not issue.quote:
        return issue.issue
    return f"{issue.issue} Quote{'' if issue.verified else ' (unverified)'}: {excerpt(issue.quote, 160)}"


def _blocker_code(issue: Issue) -> str | None:
    if issue.code in _CHECK_BLOCKERS:
        return issue.code
    # A user's own check has its own codes, and its critical finding must still stop an edit.
    return "unsafe_content" if issue.severity == "critical" else None


def _by_metadata(candidate: Candidate, target: Target, policy: Policy) -> Iterator[Reason]:
    if not candidate.risk_stated:
        why = "Its risk_level is not low, medium or high, so it counts as high."
        yield Reason(code="risk_high", why=why, lift="Give it one of those levels.")
    elif candidate.risk != "low":
        lift = "Have a person approve it, or narrow it to a low-risk edit."
        yield Reason(code=f"risk_{candidate.risk}", why=f"Its risk level is {candidate.risk}.", lift=lift)
    if candidate.protected or target.protected:
        lift = "Have a person apply it, or aim it at a file that is not protected."
        yield Reason(code="protected_target", why="Its target is protected.", lift=lift)
    if not candidate.plan.supported:
        why = f"The executor has no action {excerpt(candidate.plan.action)}."
        yield Reason(code="executor_not_supported", why=why, lift="Use one of its four actions, or apply it by hand.")
    elif not candidate.executor_support:
        lift = "Set it to true if the executor may apply this, or apply it by hand."
        yield Reason(code="executor_not_supported", why="Its executor_support is not true.", lift=lift)
    if candidate.category not in policy.auto_keep_categories:
        why = f"The category {excerpt(candidate.category)} is not applied automatically."
        lift = f"Have a person approve it. Only these go ahead by themselves: {', '.join(policy.auto_keep_categories)}."
        yield Reason(code="not_auto_keep_category", why=why, lift=lift)
