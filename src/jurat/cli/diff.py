from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.model_options import (
    fail_on_option,
    json_option,
    quiet_option,
    show_prompt_option,
    skip_failed_option,
    with_model_flags,
)
from jurat.cli.score import llm_judge_option, llm_options
from jurat.cli.terminal import exit_code, print_json

if TYPE_CHECKING:
    from jurat.core.judgment import Verdict
    from jurat.settings import Options

_PATH = click.Path(path_type=Path)


@click.command("diff")
@click.argument("repo", type=_PATH, default=".")
@click.option("--base", default="HEAD", metavar="REF", help="What the change goes into. [default: HEAD]")
@click.option("--head", metavar="REF", help="The change. [default: the working tree]")
@click.option("--staged", is_flag=True, help="Judge the index, which is what a commit would hold.")
@click.option("--persona", metavar="NAME_OR_PATH", help="[default: skill-edit]")
@click.option("--output", type=_PATH, metavar="FILE", help="Write the JSON, which `jurat review` opens.")
@click.option("--sarif", type=_PATH, metavar="FILE", help="Write SARIF 2.1.0, for code scanning.")
@click.option("--markdown", type=_PATH, metavar="FILE", help="Write a comment for the pull request.")
@llm_judge_option
@show_prompt_option
@fail_on_option
@json_option
@quiet_option
@with_model_flags
@skip_failed_option
def command(
    repo: Path,
    base: str,
    head: str | None,
    staged: bool,
    persona: str | None,
    output: Path | None,
    sarif: Path | None,
    markdown: Path | None,
    llm_judge: str | None,
    show_prompt: bool,
    fail_on: "Verdict | None",
    as_json: bool,
    quiet: bool,
    config: Path | None,
    **flags: Any,
) -> int:
    """Judge the changes to every skill of a git repository.

    It compares from the merge base, as a pull request does, and runs nothing in the change. jurat.toml, and any persona
    in the repository, are read as they stand at the base.
    """
    from jurat.cli.diff_view import show_changes, show_failures
    from jurat.cli.prompt_view import show_prompts, with_a_model
    from jurat.core.result import reaches
    from jurat.core.sync import run_sync
    from jurat.domains.skill_edits.repository.git import Repository
    from jurat.domains.skill_edits.repository.judging import Changes
    from jurat.domains.skill_edits.repository.outputs import Outputs

    def choose_options(settings: Path, setting: str | None) -> "Options":
        options = llm_options(llm_judge, setting, settings, flags)
        return with_a_model(options) if show_prompt else options

    outputs = Outputs(output, sarif, markdown)
    with Repository(repo) as repository:
        changes = Changes(repository, base, head, staged, persona, config, choose_options, outputs)
        if show_prompt:
            return show_prompts(changes.prompts(), as_json)
        report = run_sync(changes.judge_all())
    if as_json:
        print_json(report)
    elif not quiet:
        show_changes(report)
    show_failures(report)
    verdicts = (None if it["verdict"] == "error" else it["verdict"] for it in report["changes"])
    return exit_code(not any("error" in it for it in report["changes"]), reaches(verdicts, fail_on))
