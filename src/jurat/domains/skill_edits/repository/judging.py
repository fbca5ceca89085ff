"""Judge each changed skill, and write the reports."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from jurat.core.judge import Judge
from jurat.core.persona import Persona
from jurat.core.result import Result, total_cost
from jurat.core.sync import blocking
from jurat.domains.skill_edits.repository.base import ChooseOptions, setup_at_base
from jurat.domains.skill_edits.repository.git import Repository
from jurat.domains.skill_edits.repository.outputs import Outputs
from jurat.domains.skill_edits.repository.report import DiffReport, Outcome, SkillReport
from jurat.domains.skill_edits.repository.skills import ChangedSkill, changed_skills
from jurat.domains.skill_edits.repository.waivers import in_repository, with_waivers
from jurat.errors import InputError
from jurat.files.writing import require_writable, timestamp
from jurat.run.overwriting import refuse_overwriting
from jurat.run.schedule import with_one_client
from jurat.settings import Options, StrPath

if TYPE_CHECKING:
    from jurat.core.asking.prompts_shown import Prompt

_HEAD = "HEAD"
# The rule and the code of a model's issue.
_BY_A_MODEL = "llm_judge"


async def diff_async(
    repo: StrPath = ".",
    *,
    base: str = _HEAD,
    head: str | None = None,
    staged: bool = False,
    persona: StrPath | Persona | None = None,
    options: Options | None = None,
    config: StrPath | None = None,
    output: StrPath | None = None,
    sarif: StrPath | None = None,
    markdown: StrPath | None = None,
) -> DiffReport:
    """Judge what changed in each skill of a git repository, from the merge base of `base` and `head`.

    Without `head`, that is the working tree, or with `staged` the index. Nothing in the change is run. The provider or
    models in `options` are the LLM judge. Waivers and personas in the repository are read as they stand at `base`.
    """
    with Repository(Path(repo)) as repository:
        chosen, outputs = options or Options(), Outputs(output, sarif, markdown)
        return await Changes(repository, base, head, staged, persona, config, lambda *_: chosen, outputs).judge_all()


diff = blocking(diff_async)


class Changes:
    """The changed skills of a repository, and the Judge that its base appoints."""

    def __init__(
        self,
        repository: Repository,
        base: str,
        head: str | None,
        staged: bool,
        persona: StrPath | Persona | None,
        config: StrPath | None,
        choose_options: ChooseOptions,
        outputs: Outputs,
    ) -> None:
        if head is not None and staged:
            raise InputError("--staged judges the index, and --head a commit. Give one of them.")
        if repository.is_bare and not head:
            raise InputError(f"{repository.root} has no working tree. Name a commit with --head.")
        base_id = head_id = start = ""  # Before the first commit, everything is new.
        if head is not None or base != _HEAD or repository.find(_HEAD):
            base_id = repository.commit(base, "--base")
            head_id = repository.commit(_HEAD if head is None else head, "--head")
            start = base_id if base_id == head_id else repository.merge_base(base_id, head_id)
        old = repository.tree(start)
        new = repository.tree(head_id) if head else repository.index() if staged else repository.working_tree()
        for file in new.keys() - old.keys():
            if outputs.holds_earlier_report(new[file].on_disk):
                del new[file]
        at_base = old if start == base_id else repository.tree(base_id)
        persona, options, waivers = setup_at_base(repository, at_base, new, config, persona, choose_options)
        self.root, self.outputs = repository.root, outputs
        self.base, self.merge_base = base_id or None, start or None
        self.head = head_id if head else "index" if staged else "working tree"
        self.skills = changed_skills(repository, old, new)
        self.judge = Judge(with_waivers(persona, waivers, self.skills), options)
        # The files that no report may be written over, from the root.
        self.inputs = {*at_base, *old, *(it.new.from_root(file) for it in self.skills for file in it.new.own)}

    def prompts(self) -> Iterator["Prompt"]:
        from jurat.core.asking.prompts_shown import prompts_for

        return (prompt for skill in self.skills for prompt in prompts_for(self.judge, skill.item()))

    async def judge_all(self) -> DiffReport:
        judge, outputs = self.judge, {f"--{flag}": path for flag, path in self.outputs._asdict().items()}
        names = {Path(path).name.lower() for path in filter(None, outputs.values())}
        inputs = [self.root / file for file in self.inputs if file.lower().rpartition("/")[2] in names]
        refuse_overwriting(outputs, inputs, personas=[judge.persona], options=judge.options)
        for path in filter(None, outputs.values()):
            require_writable(Path(path).parent)
        results = await with_one_client(self.skills, lambda it, client: judge.result(it.item(), client), judge.options)
        changes = list(map(_skill_report, self.skills, results))
        counts = Counter(change["verdict"] for change in changes)
        report = DiffReport(
            format_version=1,
            created_at=timestamp(),
            base=self.base,
            merge_base=self.merge_base,
            head=self.head,
            judge_persona=judge.persona.name,
            persona_fingerprint=judge.persona.fingerprint,
            judged_by=judge.judged_by,
            cost_usd_equiv=total_cost([result.telemetry.cost_usd_equiv for result in results]),
            summary={outcome: counts[outcome] for outcome in get_args(Outcome)},
            changes=changes,
        )
        self.outputs.write(report)
        return report


def _skill_report(skill: ChangedSkill, result: Result) -> SkillReport:
    judgment, from_root = result.judgment, skill.new.from_root
    report = SkillReport(
        skill=skill.new.path,
        status=skill.status,
        digest=skill.digest,
        verdict=result.verdict or "error",
        summary=judgment.summary if judgment else "There is no verdict.",
        scores={name: scored.score for name, scored in judgment.rubric_dimensions.items()} if judgment else {},
        issues=[*(in_repository(issue, skill, _BY_A_MODEL) for issue in result.outcome.issues), *skill.waived],
        capabilities=[{**it, "file": from_root(it["file"])} for it in skill.reach.capabilities],
        unread=[{**it, "file": from_root(it["file"])} for it in skill.reach.unread],
        files=[from_root(file) for file in skill.change.changed],
        diff=skill.diff,
    )
    if skill.status == "renamed":
        report["renamed_from"] = skill.old.path
    if result.failures:
        report["error"] = result.failures[0].to_json()
    return report
