import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.model_options import (
    Decorator,
    calibration_option,
    fail_on_option,
    json_option,
    quiet_option,
    show_prompt_option,
    skip_failed_option,
    with_model_flags,
)
from jurat.cli.terminal import NOT_JUDGED, exit_code, print_json, say
from jurat.errors import InputError

if TYPE_CHECKING:
    from jurat.core.judgment import Verdict
    from jurat.settings import Options

_PATH = click.Path(path_type=Path)

llm_judge_option = click.option("--llm-judge", "--provider", metavar="PROVIDER", help="Such as claude, openai or mock.")


def _setting(flag: str, **how: Any) -> Decorator:
    """A flag that a variable can set too, since an orchestrator passes none."""
    variable = "JURAT" + flag.partition("/")[0][1:].replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **how)


@click.command("score")
@click.option("--input", "candidates", required=True, type=_PATH, help="The generator's candidates.json.")
@click.option("--output", type=_PATH, help="[default: in the state root, else scored.json beside the input]")
@_setting("--panel/--no-panel", help="Have several blind reviewers vote.")
@llm_judge_option
@_setting("--use-evaluator-evidence", is_flag=True, help="Blend in an evaluator's pass rate, else the rubric.")
@_setting("--evidence", multiple=True, type=_PATH, help="An evaluator's file, or a folder of them. Repeatable.")
@_setting("--decisions", type=_PATH, help="A labels file: people's verdicts lift a hold, hold or reject.")
@_setting(
    "--partial-exit", type=click.Choice([0, NOT_JUDGED]), default=NOT_JUDGED, help="When a model gave no verdict."
)
@click.option("--state-root", type=_PATH, help="The orchestrator's state folder.")
@click.option("--verbose", "-v", is_flag=True, help="Show each reviewer's arithmetic and notes.")
@show_prompt_option
@fail_on_option
@json_option
@quiet_option
@with_model_flags
@skip_failed_option
@calibration_option
def command(
    candidates: Path,
    output: Path | None,
    panel: bool,
    llm_judge: str | None,
    use_evaluator_evidence: bool,
    evidence: tuple[Path, ...],
    decisions: Path | None,
    partial_exit: int,
    state_root: Path | None,
    verbose: bool,
    show_prompt: bool,
    fail_on: "Verdict | None",
    as_json: bool,
    quiet: bool,
    config: Path | None,
    **flags: Any,
) -> int:
    """Rank proposed edits to an agent skill.

    It prints the path of scored.json on stdout and the ranking on stderr, and never changes a target file. For
    --fail-on, a hold is a warn and a reject is a fail.
    """
    from jurat.cli.ranking_view import show_ranking, show_unavailable
    from jurat.core.result import reaches
    from jurat.domains.skill_edits.ranking.policy import read_policy
    from jurat.domains.skill_edits.ranking.scored import RECOMMENDATIONS
    from jurat.domains.skill_edits.ranking.scoring import score, score_prompts
    from jurat.settings import read_settings, settings_path

    options = llm_options(llm_judge, read_policy(read_settings(config)).llm_judge, config, flags)
    if show_prompt:
        from jurat.cli.prompt_view import show_prompts, with_a_model

        return show_prompts(score_prompts(candidates, panel, with_a_model(options), settings_path(config)), as_json)
    if decisions and not decisions.exists() and Path(os.environ.get("JURAT_DECISIONS", "")) == decisions:
        # An orchestrator's first round comes before anyone has labelled.
        say(f"warning: JURAT_DECISIONS names {decisions}, which does not exist yet.", stderr=True)
        decisions = None
    ranking = score(
        candidates,
        output=output,
        panel=panel,
        use_evaluator_evidence=use_evaluator_evidence,
        evidence=evidence,
        state_root=state_root,
        options=options,
        config=settings_path(config),
        decisions=decisions,
    )
    if not quiet:
        show_ranking(ranking, verbose)
    show_unavailable(ranking)
    if as_json:
        print_json(ranking)
    else:
        print(ranking["truth_anchor"])
    given = [verdict for verdict, recommendation in RECOMMENDATIONS.items() if ranking["summary"][recommendation]]
    return exit_code(ranking["status"] == "success" or not partial_exit, reaches(given, fail_on))


def llm_options(flag: str | None, setting: str | None, config: Path | None, flags: dict[str, Any]) -> "Options":
    """The provider that is set for `judge` and `batch` does not switch the LLM judge on: only naming it here does."""
    from jurat.settings import RULES, Options

    named = flag or os.environ.get("JURAT_LLM_JUDGE") or setting
    if not named and flags["escalate_to"] and not flags["model"]:
        raise InputError("--escalate-to needs a model to ask first. Name one with --llm-judge or --model.")
    if not named and flags["model"]:
        return replace(Options.load(config, **flags), provider=None)
    return Options.load(config, provider=named or RULES, **flags)
