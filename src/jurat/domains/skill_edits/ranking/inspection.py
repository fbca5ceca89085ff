"""What code can establish about a candidate, the same for every reviewer: its findings and blockers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from jurat.core.check import CheckCrashError, Checked
from jurat.core.item import Item
from jurat.core.judge import Judge
from jurat.core.judgment import BAD_ITEM, Failure, Issue
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.edit import read_change
from jurat.domains.skill_edits.ranking.evidence import STANDALONE, Evaluation, Measured
from jurat.domains.skill_edits.ranking.policy import Policy
from jurat.domains.skill_edits.ranking.proposal import Candidate
from jurat.domains.skill_edits.ranking.reasons import describe
from jurat.domains.skill_edits.ranking.relevance import relevance
from jurat.domains.skill_edits.ranking.rubric import rubric_evaluation
from jurat.domains.skill_edits.ranking.scored import Reason
from jurat.domains.skill_edits.reach import Reach, reach_of
from jurat.errors import InputError, excerpt
from jurat.files.writing import digest
from jurat.run.cores import map_on_cores

# A finding whose code or rule is one of these is a blocker.
_CHECK_BLOCKERS = frozenset(
    {
        *("unsafe_content", "possibly_unsafe", "new_capability", "removes_safeguard", "widens_permissions"),
        *("invalid_plan", "no_effect", "duplicate"),
        *("invalid_skill", "breaks_markup", "dead_link", "empties_section", "not_markdown"),
    }
)


@dataclass(frozen=True)
class Inspection:
    candidate: Candidate
    checked: Checked
    reach: Reach
    diff: str
    relevance: float
    evaluation: Evaluation
    blockers: tuple[Reason, ...]

    @property
    def item(self) -> Item:
        """As a model sees it."""
        return self.reach.shown_in(self.candidate.item())

    @cached_property
    def digest(self) -> str:
        """Of all that a person sees of the edit, and of nothing that the generator only claims about it."""
        edit, plan = self.candidate.edit, self.candidate.edit.plan
        target = (edit.folder_name, edit.file_name, self.candidate.target.digest or self.candidate.target_path)
        updates = sorted(plan.frontmatter_updates.items())
        return digest(target, plan.action, plan.section_heading, plan.content_lines, updates, self.reach.called)

    @property
    def points_lost(self) -> float:
        return sum(STANDARD.highest - scored.score for scored in self.checked.dimensions.values())

    @property
    def remarks(self) -> list[str]:
        """The findings that are no blocker."""
        return [describe(issue) for issue in self.checked.issues if not _blocker_code(issue)]


def inspect_all(
    candidates: Sequence[Candidate], judge: Judge, policy: Policy, measured: Measured | None = None
) -> list[Inspection]:
    """`measured` is None where no evaluator's evidence is wanted."""
    findings = map_on_cores(partial(_inspect, judge, policy, measured), candidates)
    return [Inspection(candidate, *found) for candidate, found in zip(candidates, findings, strict=True)]


def _inspect(
    judge: Judge, policy: Policy, measured: Measured | None, candidate: Candidate
) -> tuple[Checked, Reach, str, float, Evaluation, tuple[Reason, ...]]:
    """An Inspection less its candidate, whose skill need not come back from another process."""
    item, edit, evaluation = candidate.item(), candidate.edit, Evaluation()
    if isinstance(checked := judge.check(item), Failure):
        error = InputError if checked.kind == BAD_ITEM else CheckCrashError
        raise error(f"The candidate {excerpt(candidate.id)} cannot be checked. {checked.cause}")
    if measured is not None:
        evaluation = measured.get(candidate.id) or measured.get(STANDALONE) or rubric_evaluation(edit, checked)
    blockers = tuple(_blockers(candidate, checked, policy))
    return checked, reach_of(item.view(read_change)), edit.diff, relevance(edit), evaluation, blockers


def _blockers(candidate: Candidate, checked: Checked, policy: Policy) -> Iterator[Reason]:
    if candidate.target.problem:
        yield candidate.target.problem
    for issue in checked.issues:
        if code := _blocker_code(issue):
            yield Reason(code=code, why=describe(issue), lift=issue.suggestion or "Rewrite that part of the edit.")
    yield from _by_metadata(candidate, policy)


def _blocker_code(issue: Issue) -> str | None:
    if issue.severity != "info" and (named := [name for name in (issue.code, issue.rule) if name in _CHECK_BLOCKERS]):
        return named[0]
    # A user's own check has its own codes, and its critical finding must still stop an edit.
    return "unsafe_content" if issue.severity == "critical" else None


def _by_metadata(candidate: Candidate, policy: Policy) -> Iterator[Reason]:
    if not candidate.risk_stated:
        why = "Its risk_level is not low, medium or high, so it counts as high."
        yield Reason(code="risk_high", why=why, lift="Give it one of those levels.")
    elif candidate.risk != "low":
        lift = "Have a person approve it, or narrow it to a low-risk edit."
        yield Reason(code=f"risk_{candidate.risk}", why=f"Its risk level is {candidate.risk}.", lift=lift)
    if candidate.protected:
        lift = "Have a person apply it, or aim it at a file that is not protected."
        yield Reason(code="protected_target", why="Its target is protected.", lift=lift)
    if not candidate.edit.plan.supported:
        why = f"The executor has no action {excerpt(candidate.edit.plan.action)}."
        yield Reason(code="executor_not_supported", why=why, lift="Use one of its four actions, or apply it by hand.")
    elif not candidate.executor_support:
        lift = "Set it to true if the executor may apply this, or apply it by hand."
        yield Reason(code="executor_not_supported", why="Its executor_support is not true.", lift=lift)
    if candidate.category not in policy.auto_keep_categories:
        why = f"The category {excerpt(candidate.category)} is not applied automatically."
        lift = f"Have a person approve it. Only these go ahead by themselves: {', '.join(policy.auto_keep_categories)}."
        yield Reason(code="not_auto_keep_category", why=why, lift=lift)
